// A screen as rows of text with the attributes of each cell.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "rig/runtime/screen.h"

namespace rig::runtime {

struct Style {
  bool dim : 1 = false;
  bool reverse : 1 = false;
  bool shaded : 1 = false;  // It has a background colour.
};

struct Row {
  std::string text;           // Without trailing spaces.
  std::vector<Style> styles;  // One for each byte of the text.
  Style last;                 // In force where the row ends, which is all that tells a blank row's shade.

  bool blank() const { return text.empty(); }
  bool indented() const { return blank() || text.front() == ' '; }
  bool shaded() const { return blank() ? last.shaded : styles.front().shaded; }
  // A horizontal line from the left edge, with or without a label in it.
  bool is_rule() const { return text.starts_with("─") && text.ends_with("─"); }
  // The byte at which that column starts, or the text's size.
  size_t offset_of(int column) const;
};

class Grid {
 public:
  explicit Grid(const Screen& screen);

  // A row outside the screen is blank.
  const Row& operator[](int y) const;
  int size() const { return static_cast<int>(rows_.size()); }
  // The nearest row at or above `y` that has text, or -1.
  int filled_row_from(int y) const;
  // The nearest row at or above `y` that has text in its first column, or -1.
  int unindented_row_from(int y) const;
  // The words of rows [first, end) with one space between them, so that wrapping does not matter.
  std::string words(int first, int end) const;

 private:
  std::vector<Row> rows_;
};

}  // namespace rig::runtime
