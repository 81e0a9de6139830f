// The terminal, by way of ncurses. No other file knows of that library.
#pragma once

#include "rig/base/terminal.h"
#include "rig/tui/view.h"

namespace rig::tui {

class Screen {
 public:
  // Throws if the terminal cannot show a dashboard.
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
