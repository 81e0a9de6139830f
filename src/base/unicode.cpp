#include <utf8proc.h>

#include <algorithm>
#include <array>

#include "rig/base/text.h"

namespace rig {
namespace {

constexpr char32_t replacement = 0xFFFD;
constexpr char32_t escape = 0x1B;

bool is_invisible(char32_t point) {
  if (point < 0x7F) return point < 0x20;
  const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(point));
  return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_CF ||
         category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

bool is_joiner(char32_t point) { return point == 0x200C || point == 0x200D; }

// After an ESC: drops the rest of a control sequence such as a colour, which would otherwise remain as `[31m`.
void skip_control_sequence(std::string_view& text) {
  if (!text.starts_with('[')) return;
  const size_t last = text.find_first_not_of("0123456789:;<=>?", 1);
  if (last != std::string_view::npos && text[last] >= '@' && text[last] <= '~') text.remove_prefix(last + 1);
}

}  // namespace

char32_t take_code_point(std::string_view& text) {
  utf8proc_int32_t point = static_cast<unsigned char>(text.front());
  utf8proc_ssize_t length = 1;
  if (point >= 0x80) {
    length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                              static_cast<utf8proc_ssize_t>(text.size()), &point);
  }
  text.remove_prefix(length > 0 ? static_cast<size_t>(length) : 1);
  return length > 0 ? static_cast<char32_t>(point) : replacement;
}

void append_code_point(std::string& text, char32_t point) {
  if (point < 0x80) {
    text += static_cast<char>(point);
    return;
  }
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(point), bytes.data());
  text.append(bytes.begin(), bytes.begin() + length);
}

std::string_view head_of(std::string_view text, size_t size) {
  // No character has more than three further bytes, so text that is not UTF-8 loses no more.
  for (int back = 0; back < 3 && size > 0 && size < text.size() && continues_character(text[size]); ++back)
    --size;
  return text.substr(0, size);
}

size_t count_code_points(std::string_view text) {
  size_t count = 0;
  for (; !text.empty(); ++count) take_code_point(text);
  return count;
}

int cell_width(char32_t point) {
  return point >= 0x20 && point < 0x7F ? 1 : utf8proc_charwidth(static_cast<utf8proc_int32_t>(point));
}

size_t display_width(std::string_view text) {
  size_t width = 0;
  while (!text.empty()) width += static_cast<size_t>(cell_width(take_code_point(text)));
  return width;
}

std::string fit(std::string_view text, size_t width) {
  if (display_width(text) <= width) return std::string{text};
  std::string result;
  for (size_t used = 0; !text.empty();) {
    const char32_t point = take_code_point(text);
    used += static_cast<size_t>(cell_width(point));
    if (used >= width) break;
    append_code_point(result, point);
  }
  return width == 0 ? result : result + "…";
}

std::string valid_utf8(std::string_view bytes) {
  if (std::ranges::all_of(bytes, [](unsigned char c) { return c < 0x80; })) return std::string{bytes};
  std::string result;
  result.reserve(bytes.size());
  while (!bytes.empty()) append_code_point(result, take_code_point(bytes));
  return result;
}

std::string plain_text(std::string_view bytes) {
  std::string result;
  result.reserve(bytes.size());
  while (!bytes.empty()) {
    const char32_t point = take_code_point(bytes);
    if (point == '\r' || point == 0x85 || point == 0x2028 || point == 0x2029) {
      if (point != '\r' || !bytes.starts_with('\n')) result += '\n';
    } else if (point == escape) {
      skip_control_sequence(bytes);
    } else if (point == '\n' || point == '\t' || is_joiner(point) || !is_invisible(point)) {
      append_code_point(result, point);
    }
  }
  return result;
}

std::string one_line(std::string_view bytes, size_t limit) {
  std::u32string points;
  bool gap = false;
  while (!bytes.empty() && points.size() <= limit) {
    const char32_t point = take_code_point(bytes);
    if (point == ' ' || point == 0xA0 || is_invisible(point)) {
      gap = !points.empty();
      continue;
    }
    if (gap) points += U' ';
    gap = false;
    points += point;
  }
  if (points.size() > limit && limit > 0) {
    points.resize(limit - 1);
    points += U'…';
  }
  std::string result;
  for (const char32_t point : points) append_code_point(result, point);
  return result;
}

}  // namespace rig
