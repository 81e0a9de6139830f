// Text is UTF-8. What people and agents wrote passes through `plain_text` or `one_line` before it reaches a
// pane or a terminal.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rig {

std::string_view trim(std::string_view text);
std::string_view trim_end(std::string_view text);
std::string lowercase(std::string_view text);  // ASCII only
bool contains(std::string_view text, std::string_view part);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
// Keeps empty parts; an empty text has none.
std::vector<std::string_view> split(std::string_view text, char separator);
// Without the empty part after a final newline.
std::vector<std::string_view> lines_of(std::string_view text);
std::string join(std::span<const std::string> parts, std::string_view separator);
std::optional<int64_t> parse_integer(std::string_view text);
// "1 seat", "2 seats"
std::string counted(size_t count, std::string_view noun);
// One word for a POSIX shell; plain words stay bare.
std::string shell_quote(std::string_view word);
// The candidate that `typed` most likely misspells, if any is close.
std::optional<std::string> near_miss(std::string_view typed, std::span<const std::string> candidates);
// "did you mean 'x'?" if there is a near miss, else `otherwise`.
std::string suggest(std::string_view typed, std::span<const std::string> candidates, std::string otherwise);

// Takes one code point off the front; a byte that is not UTF-8 gives U+FFFD.
char32_t take_code_point(std::string_view& text);
void append_code_point(std::string& text, char32_t point);
inline bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }
// The longest start of at most `size` bytes that does not end inside a character.
std::string_view head_of(std::string_view text, size_t size);
size_t count_code_points(std::string_view text);
int cell_width(char32_t point);
size_t display_width(std::string_view text);
// At most `width` cells, ending in … if it was cut.
std::string fit(std::string_view text, size_t width);
std::string valid_utf8(std::string_view bytes);
std::string composed(std::string_view text);  // Unicode NFC

// Valid UTF-8 with LF line ends and no control or invisible characters but LF and tab. Joiners stay, since
// scripts and emoji need them. Terminal escape sequences go whole.
std::string plain_text(std::string_view bytes);
// A single line of at most `limit` code points: controls and invisibles become spaces, and runs collapse.
std::string one_line(std::string_view bytes, size_t limit = 120);

}  // namespace rig
