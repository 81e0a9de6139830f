#include "rig/base/letters.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include "rig/base/text.h"

namespace rig {
namespace {

struct Range {
  char32_t first, last;
};

constexpr auto ideographs = std::to_array<Range>({{0x3400, 0x9FFF}, {0xF900, 0xFAFF}, {0x20000, 0x3FFFF}});
// Thai and Lao, Myanmar, Khmer, kana and Hangul.
constexpr auto syllables = std::to_array<Range>(
    {{0x0E00, 0x0EFF}, {0x1000, 0x109F}, {0x1780, 0x17FF}, {0x3005, 0x30FF}, {0xAC00, 0xD7AF}});
// The marks that writers leave out at will: European accents, and Hebrew and Arabic vowel points.
constexpr auto accents = std::to_array<Range>({{0x0300, 0x036F}, {0x05B0, 0x05BD}, {0x064B, 0x0652}});

bool lies_in(std::span<const Range> ranges, char32_t point) {
  return std::ranges::any_of(ranges,
                             [&](const Range& range) { return point >= range.first && point <= range.last; });
}

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
}

// Ends within a run of marks that is longer than any script has, since utf8proc sorts a run in quadratic time.
std::string_view take_piece(std::string_view& text) {
  constexpr int longest_run = 30;
  const std::string_view whole = text;
  for (int run = 0; !text.empty() && run < longest_run;) {
    const auto* property = utf8proc_get_property(static_cast<utf8proc_int32_t>(take_code_point(text)));
    // Some modifier letters decompose to marks, and the marks around an ignored character come together.
    const bool is_mark =
        property->category >= UTF8PROC_CATEGORY_MN && property->category <= UTF8PROC_CATEGORY_ME;
    run = is_mark || property->category == UTF8PROC_CATEGORY_LM || property->ignorable ? run + 1 : 0;
  }
  return whole.substr(0, whole.size() - text.size());
}

std::string mapped(std::string_view text, int options) {
  std::string result;
  while (!text.empty()) {
    const std::string piece = valid_utf8(take_piece(text));
    utf8proc_uint8_t* bytes = nullptr;
    const auto length = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(piece.data()),
                                     static_cast<utf8proc_ssize_t>(piece.size()), &bytes,
                                     static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE));
    if (length < 0) throw std::bad_alloc{};
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner{bytes, std::free};
    result.append(bytes, bytes + length);
  }
  return result;
}

}  // namespace

Glyph glyph_of(char32_t point) {
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(point));
  if (category == UTF8PROC_CATEGORY_LU || category == UTF8PROC_CATEGORY_LT) return Glyph::capital;
  if (category == UTF8PROC_CATEGORY_LL) return Glyph::small;
  if (category >= UTF8PROC_CATEGORY_LM && category <= UTF8PROC_CATEGORY_ME) {
    if (lies_in(ideographs, point)) return Glyph::ideograph;
    return lies_in(syllables, point) ? Glyph::syllable : Glyph::small;
  }
  if (category >= UTF8PROC_CATEGORY_ND && category <= UTF8PROC_CATEGORY_NO) return Glyph::digit;
  if (category < UTF8PROC_CATEGORY_PC || category > UTF8PROC_CATEGORY_SO) return Glyph::space;
  return category >= UTF8PROC_CATEGORY_SM && point >= 0x80 ? Glyph::symbol : Glyph::punctuation;
}

std::string composed(std::string_view text) {
  return is_ascii(text) ? std::string{text} : mapped(text, UTF8PROC_COMPOSE);
}

std::string unaccented(std::string_view text) {
  if (is_ascii(text)) return std::string{text};
  const std::string apart = mapped(text, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_IGNORE);
  std::string kept;
  for (std::string_view rest = apart; !rest.empty();) {
    const char32_t point = take_code_point(rest);
    if (!lies_in(accents, point)) append_code_point(kept, point);
  }
  return mapped(kept, UTF8PROC_COMPOSE);
}

std::string case_folded(std::string_view text) {
  return is_ascii(text) ? lowercase(text) : mapped(text, UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
}

}  // namespace rig
