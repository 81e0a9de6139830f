// What Unicode says about letters, for code that splits text into words.
#pragma once

#include <string>
#include <string_view>

namespace rig {

// `small` is also any letter that has no case, and any mark. `ideograph` and `syllable` are of scripts whose
// words are not set apart by spaces.
enum class Glyph { space, punctuation, symbol, digit, small, capital, ideograph, syllable };
Glyph glyph_of(char32_t point);

// Without accents, invisible characters, ligatures and the like. Case stays.
std::string unaccented(std::string_view text);
std::string case_folded(std::string_view text);

}  // namespace rig
