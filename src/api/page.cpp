#include "rig/api/page.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "rig/base/text.h"

namespace rig::api {
namespace {

constexpr size_t column_gap = 2;
constexpr size_t longest_cell = 1000;
// The last column is prose, and gives way first. The others keep at least the width of a row's id.
constexpr size_t comfortable_last_column = 20;
constexpr size_t narrowest_column = 14;

size_t total_of(const std::vector<size_t>& widths) {
  return std::accumulate(widths.begin(), widths.end(), (widths.size() - 1) * column_gap);
}

void narrow(std::vector<size_t>& widths, size_t room) {
  const auto shrink_last = [&](size_t least) {
    while (total_of(widths) > room && widths.back() > least) --widths.back();
  };
  shrink_last(comfortable_last_column);
  while (total_of(widths) > room) {
    // Of equals the last, since the first column is what a person copies.
    const auto widest = std::max_element(widths.rbegin(), widths.rend());
    if (*widest > narrowest_column) {
      --*widest;
    } else if (widths.size() > 1) {
      widths.pop_back();
    } else {
      shrink_last(1);
      break;
    }
  }
}

// A word that is wider than the line stays whole: it may be a path.
std::vector<std::string> wrap(std::string_view text, size_t width) {
  std::vector<std::string> lines;
  for (const std::string_view word : split(text, ' ')) {
    if (lines.empty() || display_width(lines.back()) + 1 + display_width(word) > width) {
      lines.emplace_back(word);
    } else {
      (lines.back() += ' ') += word;
    }
  }
  return lines;
}

// Gives the rest of a long last cell rows of its own.
std::vector<TableRow> wrap_last_column(std::vector<TableRow> rows, size_t columns, size_t width) {
  std::vector<TableRow> wrapped;
  for (TableRow& row : rows) {
    if (row.size() < columns) {
      wrapped.push_back(std::move(row));
      continue;
    }
    const Cell whole = row.back();
    for (std::string& line : wrap(whole.text, width)) {
      row.back() = {std::move(line), whole.tint};
      wrapped.push_back(std::exchange(row, TableRow(columns, "")));
    }
  }
  return wrapped;
}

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
  while (!widths.empty() && widths.back() == 0) widths.pop_back();
  const size_t room = static_cast<size_t>(std::max(style_.width, static_cast<int>(indent) + 1)) - indent;
  const bool is_too_wide = style_.width > 0 && !widths.empty() && total_of(widths) > room;
  if (is_too_wide && headings.empty()) {
    const size_t others = total_of(widths) - widths.back();
    rows = wrap_last_column(std::move(rows), widths.size(),
                            std::max(room - std::min(others, room), narrowest_column));
  } else if (is_too_wide) {
    narrow(widths, room);
  }
  for (TableRow& row : rows) {
    out_.append(indent, ' ');
    const size_t shown = std::min(row.size(), widths.size());
    for (size_t i = 0; i < shown; ++i) {
      if (is_too_wide) row[i].text = fit(row[i].text, widths[i]);
      write(row[i].text, row[i].tint);
      if (i + 1 < shown) out_.append(widths[i] + column_gap - display_width(row[i].text), ' ');
    }
    out_ += '\n';
  }
}

}  // namespace rig::api
