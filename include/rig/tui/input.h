// From a terminal's bytes to keys, pastes and clicks. ncurses would pass on the bytes of any sequence that
// terminfo lacks as if they had been typed, and here a letter is a command.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace rig::tui {

// A character, a control character, or one of the names below.
using Key = char32_t;

namespace keys {
constexpr Key control(char letter) { return static_cast<Key>(letter) & 0x1F; }
constexpr Key tab = '\t', enter = '\r', escape = 0x1B, backspace = 0x7F;
// Past the last code point.
constexpr Key none = 0x110000;
constexpr Key up = none + 1, down = none + 2, left = none + 3, right = none + 4, home = none + 5,
              end = none + 6, page_up = none + 7, page_down = none + 8, erase = none + 9, back_tab = none + 10;
constexpr Key word_left = none + 11, word_right = none + 12, f8 = none + 13, paste = none + 14,
              click = none + 15, wheel_up = none + 16, wheel_down = none + 17;
}  // namespace keys

constexpr size_t longest_input = size_t{64} * 1024;

struct Point {
  int x = 0, y = 0;
  bool operator==(const Point&) const = default;
};

struct Input {
  Key key = keys::none;
  std::string text;  // Of a paste. One that is too long is cut just past `longest_input`.
  Point at;          // Of the mouse.

  bool is_character() const { return key >= ' ' && key != keys::backspace && key < keys::none; }
};

class InputReader {
 public:
  void feed(std::string_view bytes) { bytes_ += bytes; }
  std::optional<Input> take();
  // An ESC at the end may be the key, or begin a sequence. If no more follows soon, call `take_escape`.
  bool ends_in_escape() const { return !paste_ && bytes_ == "\x1b"; }
  Input take_escape();

 private:
  std::optional<Input> take_paste();
  std::optional<Input> take_sequence();

  std::string bytes_;
  std::optional<std::string> paste_;
};

// The text of an input line, and the cursor in it.
class Editor {
 public:
  Editor() = default;
  explicit Editor(std::string text) : text_(std::move(text)), cursor_(text_.size()) {}

  // False if it would make the text longer than `longest_input`, in which case nothing changes.
  bool apply(const Input& input);
  const std::string& text() const { return text_; }
  size_t cursor() const { return cursor_; }

 private:
  size_t character_before() const;
  size_t character_after() const;
  size_t word_before() const;
  size_t word_after() const;
  void erase_to(size_t position);

  std::string text_;
  size_t cursor_ = 0;
};

}  // namespace rig::tui
