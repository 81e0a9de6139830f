// A reply as text for a person. Whatever is written here is made safe for a terminal first.
#pragma once

#include <fmt/core.h>

#include <string>
#include <vector>

namespace rig::api {

struct Style {
  bool json = false;
  bool colour = false;
  int width = 0;  // 0 when the output is no terminal: nothing is cut.

  void fields(auto& f) {
    f("json", json);
    f("colour", colour);
    f("width", width);
  }
};

enum class Tint { none, strong, faint, good, warning, bad };

struct Cell {
  // A table row reads best as a list of strings.
  Cell(std::string content, Tint colour = Tint::none) : text(std::move(content)), tint(colour) {}
  Cell(std::string_view content, Tint colour = Tint::none) : text(content), tint(colour) {}
  Cell(const char* content, Tint colour = Tint::none) : text(content), tint(colour) {}

  std::string text;
  Tint tint;
};

using TableRow = std::vector<Cell>;

class Page {
 public:
  explicit Page(const Style& style) : style_(style) {}

  template <class... Values>
  void line(fmt::format_string<Values...> pattern, Values&&... values) {
    text(fmt::format(pattern, std::forward<Values>(values)...));
  }
  // Any number of lines; a final newline is added if it lacks one.
  void text(std::string_view content, Tint tint = Tint::none);
  void blank() { out_ += '\n'; }
  // Aligned columns. Each cell becomes one line, and the last column is cut to fit a terminal.
  // With no headings there is no heading row.
  void table(const std::vector<std::string_view>& headings, std::vector<TableRow> rows, size_t indent = 0);

  std::string take() { return std::move(out_); }

 private:
  void write(std::string_view safe, Tint tint);

  Style style_;
  std::string out_;
};

}  // namespace rig::api
