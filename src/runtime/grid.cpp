#include "grid.h"

#include <algorithm>

#include "rig/base/text.h"

namespace rig::runtime {
namespace {

constexpr char escape = '\x1b';

// Takes one parameter off the front, without the sub-parameters that follow a colon.
int take_parameter(std::string_view& parameters) {
  constexpr int largest = 9999;
  int value = 0;
  size_t at = 0;
  for (; at < parameters.size() && parameters[at] >= '0' && parameters[at] <= '9'; ++at) {
    value = std::min(value * 10 + (parameters[at] - '0'), largest);
  }
  while (at < parameters.size() && parameters[at] != ';') ++at;
  parameters.remove_prefix(std::min(at + 1, parameters.size()));
  return value;
}

void apply_sgr(std::string_view parameters, Style& style) {
  do {
    const bool self_contained = parameters.size() > 2 && parameters[2] == ':';
    const int code = take_parameter(parameters);
    if (code == 0) style = {};
    if (code == 2 || code == 22) style.dim = code == 2;
    if (code == 7 || code == 27) style.reverse = code == 7;
    if ((code >= 40 && code <= 49) || (code >= 100 && code <= 107)) style.shaded = code != 49;
    // A colour's own numbers are not attributes: 5;N or 2;R;G;B.
    if ((code == 38 || code == 48 || code == 58) && !self_contained) {
      for (int left = take_parameter(parameters) == 2 ? 3 : 1; left > 0; --left) take_parameter(parameters);
    }
  } while (!parameters.empty());
}

void take_escape_sequence(std::string_view& line, Style& style) {
  size_t end = 1;
  if (line.starts_with("\x1b[")) {
    end = 2;
    while (end < line.size() && (line[end] < '@' || line[end] > '~')) ++end;
    if (end < line.size() && line[end] == 'm') apply_sgr(line.substr(2, end - 2), style);
  } else if (line.starts_with("\x1b]")) {
    // A hyperlink, which tmux prints from 3.4 on. It ends in BEL, or in ESC and a backslash.
    end = std::min(line.find_first_of("\a\x1b", 2), line.size());
    if (end < line.size() && line[end] == escape) ++end;
  }
  line.remove_prefix(std::min(end + 1, line.size()));
}

// tmux prints only changes, so the style carries over from one row to the next.
Row read_row(std::string_view line, Style& style) {
  Row row;
  row.text.reserve(line.size());
  row.styles.reserve(line.size());
  while (!line.empty()) {
    if (line.front() == escape) {
      take_escape_sequence(line, style);
      continue;
    }
    const std::string_view run = line.substr(0, line.find(escape));
    row.text += run;
    row.styles.resize(row.text.size(), style);
    line.remove_prefix(run.size());
  }
  row.text.resize(row.text.find_last_not_of(' ') + 1);
  row.styles.resize(row.text.size());
  row.last = style;
  return row;
}

}  // namespace

size_t Row::offset_of(int column) const {
  std::string_view rest = text;
  for (int x = 0; x < column && !rest.empty();) x += cell_width(take_code_point(rest));
  return text.size() - rest.size();
}

Grid::Grid(const Screen& screen) {
  const auto lines = lines_of(screen.text);
  rows_.reserve(lines.size());
  Style style;
  for (const std::string_view line : lines) rows_.push_back(read_row(line, style));
}

const Row& Grid::operator[](int y) const {
  static const Row outside;
  return y >= 0 && y < size() ? rows_[static_cast<size_t>(y)] : outside;
}

int Grid::filled_row_from(int y) const {
  for (y = std::clamp(y, -1, size() - 1); y >= 0 && (*this)[y].blank();) --y;
  return y;
}

int Grid::unindented_row_from(int y) const {
  for (y = std::clamp(y, -1, size() - 1); y >= 0 && (*this)[y].indented();) --y;
  return y;
}

std::string Grid::words(int first, int end) const {
  std::string joined;
  for (int y = std::max(first, 0); y < std::min(end, size()); ++y) {
    if (!joined.empty() && joined.back() != ' ') joined += ' ';
    for (const char byte : (*this)[y].text) {
      if (byte != ' ' || (!joined.empty() && joined.back() != ' ')) joined += byte;
    }
  }
  if (joined.ends_with(' ')) joined.pop_back();
  return joined;
}

}  // namespace rig::runtime
