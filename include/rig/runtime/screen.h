// A pane as tmux holds it.
#pragma once

#include <string>

namespace rig::runtime {

// Its JSON is the format of `rig explain --save`, and of the screens in the tests.
struct Screen {
  int width = 0, height = 0;
  int cursor_x = 0, cursor_y = 0;
  bool cursor_visible = false;
  std::string title;
  std::string text;  // As `capture-pane -p -e` prints it: one line a row, with SGR sequences.

  void fields(auto& f) {
    f("width", width);
    f("height", height);
    f("cursorX", cursor_x);
    f("cursorY", cursor_y);
    f("cursorVisible", cursor_visible);
    f("title", title);
    f("screen", text);
  }
};

}  // namespace rig::runtime
