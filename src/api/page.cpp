#include "rig/api/page.h"

#include <array>

#include "rig/base/text.h"

namespace rig::api {
namespace {

constexpr size_t column_gap = 2;
constexpr size_t narrowest_last_column = 16;
constexpr size_t longest_cell = 1000;

}  // namespace

void Page::write(std::string_view safe, Tint tint) {
  constexpr std::array codes{"", "1", "2", "32", "33", "31"};
  if (style_.colour && tint != Tint::none && !safe.empty()) {
    out_ += fmt::format("\x1b[{}m{}\x1b[m", codes.at(static_cast<size_t>(tint)), safe);
  } else {
    out_ += safe;
  }
}

void Page::text(std::string_view content, Tint tint) {
  std::string safe = plain_text(content);
  if (safe.ends_with('\n')) safe.pop_back();
  write(safe, tint);
  out_ += '\n';
}

void Page::table(const std::vector<std::string_view>& headings, std::vector<TableRow> rows, size_t indent) {
  if (!headings.empty()) {
    TableRow first;
    for (const std::string_view heading : headings) first.emplace_back(heading, Tint::faint);
    rows.insert(rows.begin(), std::move(first));
  }
  std::vector<size_t> widths;
  for (TableRow& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (size_t i = 0; i < row.size(); ++i) {
      row[i].text = one_line(row[i].text, longest_cell);
      widths[i] = std::max(widths[i], display_width(row[i].text));
    }
    while (!row.empty() && row.back().text.empty()) row.pop_back();
  }
  const auto page_width = static_cast<size_t>(std::max(style_.width, 0));
  for (TableRow& row : rows) {
    out_.append(indent, ' ');
    size_t used = indent;
    for (size_t i = 0; i < row.size(); ++i) {
      if (i + 1 == widths.size() && page_width > 0) {
        row[i].text =
            fit(row[i].text, std::max(page_width - std::min(used, page_width), narrowest_last_column));
      }
      write(row[i].text, row[i].tint);
      if (i + 1 < row.size()) out_.append(widths[i] + column_gap - display_width(row[i].text), ' ');
      used += widths[i] + column_gap;
    }
    out_ += '\n';
  }
}

}  // namespace rig::api
