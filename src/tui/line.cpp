#include "rig/tui/line.h"

#include <algorithm>

#include "rig/base/text.h"

namespace rig::tui {

void Line::append(const Glyph& glyph) {
  text_ += glyph.text;
  width_ += glyph.width;
  if (runs_.empty() || runs_.back().look != glyph.look) runs_.push_back({.look = glyph.look});
  runs_.back().end = text_.size();
}

Line& Line::add(std::string_view text, Look look) {
  const std::string safe = replace_all(replace_all(plain_text(text), "\t", "    "), "\n", " ");
  if (!safe.empty()) append({safe, look, static_cast<int>(display_width(safe))});
  return *this;
}

Line& Line::add(const Line& other) {
  for (const Run& run : other.runs_) runs_.push_back({text_.size() + run.end, run.look});
  text_ += other.text_;
  width_ += other.width_;
  return *this;
}

Line& Line::column(std::string_view text, int width, Look look) {
  constexpr int gap = 2;
  return width > 0 ? add(Line{text, look}.fitted(width).pad_to(width + gap)) : *this;
}

Line& Line::pad_to(int width) {
  if (width > width_) append({std::string(static_cast<size_t>(width - width_), ' '), {}, width - width_});
  return *this;
}

std::vector<Glyph> Line::glyphs() const {
  std::vector<Glyph> glyphs;
  auto run = runs_.begin();
  for (std::string_view rest = text_; !rest.empty();) {
    const size_t start = text_.size() - rest.size();
    const int width = cell_width(take_code_point(rest));
    const size_t length = text_.size() - rest.size() - start;
    while (run->end <= start) ++run;
    if (width > 0) {
      glyphs.push_back({std::string_view{text_}.substr(start, length), run->look, width});
    } else if (!glyphs.empty()) {
      const size_t before = glyphs.back().text.size();
      glyphs.back().text = std::string_view{text_}.substr(start - before, before + length);
    }
  }
  return glyphs;
}

Line Line::clipped(int width) const {
  if (width_ <= width) return *this;
  Line result;
  for (const Glyph& glyph : glyphs()) {
    if (result.width_ + glyph.width > width) break;
    result.append(glyph);
  }
  return result;
}

Line Line::fitted(int width) const {
  if (width_ <= width || width <= 0) return clipped(width);
  Line result = clipped(width - 1);
  return result.add("…", result.runs_.empty() ? Look{} : result.runs_.back().look);
}

Line Line::restyled(Look look) const { return Line{text_, look}; }

Lines Line::wrapped(int width) const {
  if (width_ <= width) return {*this};
  const std::vector<Glyph> all = glyphs();
  const int indent = static_cast<int>(std::min(text_.find_first_not_of(' '), static_cast<size_t>(width / 3)));
  Lines rows;
  for (size_t start = 0; start < all.size();) {
    Line row = Line{}.pad_to(rows.empty() ? 0 : indent);
    size_t end = start;
    size_t after_space = 0;
    for (int used = row.width_; end < all.size() && (used + all[end].width <= width || end == start); ++end) {
      used += all[end].width;
      if (all[end].text == " " && used > indent) after_space = end + 1;
    }
    if (end < all.size() && after_space > 0) end = after_space;
    for (; start < end; ++start) row.append(all[start]);
    rows.push_back(std::move(row));
  }
  return rows;
}

Lines paragraphs(std::string_view text, Look look) {
  const std::string safe = plain_text(text);
  Lines lines;
  for (const std::string_view line : lines_of(safe)) lines.emplace_back(line, look);
  return lines;
}

Lines wrapped(const Lines& lines, int width) {
  Lines rows;
  for (const Line& line : lines) append(rows, line.wrapped(std::max(width, 1)));
  return rows;
}

void append(Lines& lines, const Lines& more) { lines.insert(lines.end(), more.begin(), more.end()); }

char ascii_for(char32_t point) {
  constexpr std::array<std::pair<std::u32string_view, char>, 14> likenesses{{{U"─━═╌–—·", '-'},
                                                                             {U"│║┊", '|'},
                                                                             {U"┃█", '#'},
                                                                             {U"●•⏺✻", '*'},
                                                                             {U"○◌", 'o'},
                                                                             {U"◆", '!'},
                                                                             {U"→❯›▸", '>'},
                                                                             {U"←↵", '<'},
                                                                             {U"↑", '^'},
                                                                             {U"↓", 'v'},
                                                                             {U"…", '~'},
                                                                             {U"✓", '+'},
                                                                             {U"✗", 'x'},
                                                                             {U"\u00A0", ' '}}};
  if (point < 0x7F) return static_cast<char>(point);
  for (const auto& [points, likeness] : likenesses) {
    if (points.find(point) != std::u32string_view::npos) return likeness;
  }
  return point >= U'─' && point <= U'╿' ? '+' : '?';
}

}  // namespace rig::tui
