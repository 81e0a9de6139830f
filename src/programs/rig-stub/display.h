// The stub's screen.
#pragma once

#include <deque>

#include "rig/base/terminal.h"
#include "rig/runtime/stub.h"

namespace rig::runtime::stub {

struct View {
  std::string address;
  Status status = Status::idle;
  std::string box;       // As it is shown, with placeholders for pastes.
  std::string question;  // While the status is `dialog`.
  bool garbled = false;
};

class Display {
 public:
  // Takes over the terminal.
  Display();
  // Gives it back.
  static void close();

  // Adds the start of a text to the conversation on show.
  void append(std::string_view mark, std::string_view text);
  void clear() { history_.clear(); }
  void resize();
  // In one write, and only the rows that changed.
  void draw(const View& view);

 private:
  std::vector<std::string> bottom_rows(const View& view) const;

  TerminalSize size_;
  std::deque<std::string> history_;
  std::vector<std::string> drawn_;
};

}  // namespace rig::runtime::stub
