// The terminal, by way of ncurses.
#pragma once

#include "rig/base/terminal.h"
#include "rig/tui/view.h"

namespace rig::tui {

// Throws if TERM names one that cannot show a dashboard.
void require_capable_terminal();

class Screen {
 public:
  Screen();
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  ~Screen();

  // Takes the terminal, whatever is on it, and returns its size.
  TerminalSize enter();
  // Puts it back as it was found.
  void leave();
  void show(const Picture& picture) const;

 private:
  void put(const Glyph& glyph, Point at) const;

  bool unicode_ = false;
  int colours_ = 0;
  bool entered_ = false;
};

}  // namespace rig::tui
