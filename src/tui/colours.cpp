// Reads the colours of a captured screen.
#include <algorithm>
#include <array>
#include <span>

#include "rig/base/text.h"
#include "rig/tui/line.h"

namespace rig::tui {
namespace {

// After the sixteen named colours come a cube of 6 by 6 by 6, and 24 greys.
constexpr int cube_start = 16;
constexpr int greys_start = 232;

int number_in(std::string_view text) {
  return static_cast<int>(std::clamp<int64_t>(parse_integer(text).value_or(0), 0, 255));
}

Colour nearest_colour(int red, int green, int blue) {
  const auto [least, most] = std::minmax({red, green, blue});
  if (most - least < 12 && least > 4 && most < 244)
    return static_cast<Colour>(greys_start + std::clamp((green - 3) / 10, 0, 23));
  const auto step = [](int level) { return level < 48 ? 0 : level < 115 ? 1 : (level - 35) / 40; };
  return static_cast<Colour>(cube_start + 36 * step(red) + 6 * step(green) + step(blue));
}

// Takes `5 N` or `2 R G B` off the front.
Colour take_colour(std::span<const std::string_view>& rest) {
  const size_t length = !rest.empty() && rest.front() == "2" ? 4 : 2;
  const auto taken = rest.first(std::min(length, rest.size()));
  rest = rest.subspan(taken.size());
  if (taken.size() < length) return default_colour;
  return length == 2 ? static_cast<Colour>(number_in(taken[1]))
                     : nearest_colour(number_in(taken[1]), number_in(taken[2]), number_in(taken[3]));
}

void apply_attribute(int code, Look& look) {
  if (code == 0) look = {};
  if (code == 1 || code == 22) look.bold = code == 1;
  if (code == 2 || code == 22) look.dim = code == 2;
  if (code == 3 || code == 23) look.italic = code == 3;
  if (code == 4 || code == 24) look.underline = code == 4;
  if (code == 7 || code == 27) look.reverse = code == 7;
  for (const auto& [first, colour] : {std::pair{30, &look.ink}, {40, &look.paper}}) {
    if (code >= first && code < first + 8) *colour = static_cast<Colour>(code - first);
    if (code >= first + 60 && code < first + 68) *colour = static_cast<Colour>(code - first - 52);
    if (code == first + 9) *colour = default_colour;
  }
}

void apply_sgr(std::string_view parameters, Look& look) {
  const auto all = split(parameters.empty() ? "0" : parameters, ';');
  for (std::span<const std::string_view> rest = all; !rest.empty();) {
    auto parts = split(rest.front().empty() ? "0" : rest.front(), ':');
    rest = rest.subspan(1);
    const int code = number_in(parts.front());
    if (code != 38 && code != 48 && code != 58) {
      apply_attribute(code, look);
      continue;
    }
    // With colons the colour is within the parameter, and may name a colour space first.
    if (parts.size() == 6) parts.erase(parts.begin() + 2);
    auto own = std::span<const std::string_view>{parts}.subspan(1);
    const Colour colour = take_colour(own.empty() ? rest : own);
    if (code != 58) (code == 38 ? look.ink : look.paper) = colour;
  }
}

void take_sequence(std::string_view& text, Look& look) {
  size_t last = 1;
  if (text.starts_with("\x1b[")) {
    for (last = 2; last < text.size() && (text[last] < '@' || text[last] > '~');) ++last;
    const std::string_view parameters = text.substr(2, last - 2);
    if (text.substr(last).starts_with('m') && parameters.find_first_not_of("0123456789;:") == parameters.npos)
      apply_sgr(parameters, look);
  } else if (text.size() > 1 && contains("]P_^X", text.substr(1, 1))) {
    // A string, such as a hyperlink, ends in BEL or in ESC and a backslash.
    last = std::min(text.find_first_of("\a\x1b", 2), text.size());
    if (text.substr(last).starts_with('\x1b')) ++last;
  }
  text.remove_prefix(std::min(last + 1, text.size()));
}

}  // namespace

Lines read_screen(std::string_view text) {
  Lines lines;
  Look look;  // tmux prints only changes, so it carries over from one row to the next.
  for (std::string_view row : lines_of(text)) {
    Line& line = lines.emplace_back();
    while (!row.empty()) {
      const std::string_view run = row.substr(0, row.find('\x1b'));
      line.add(run, look);
      row.remove_prefix(run.size());
      if (!row.empty()) take_sequence(row, look);
    }
  }
  return lines;
}

Colour basic_colour(Colour colour) {
  if (colour < cube_start) return colour < 0 ? colour : static_cast<Colour>(colour % 8);
  if (colour >= greys_start) return default_colour;
  const int cube = colour - cube_start;
  const std::array levels{cube / 36, cube / 6 % 6, cube % 6};
  const auto [least, most] = std::ranges::minmax(levels);
  // Black or white would be invisible on one background or the other.
  if (least == most) return default_colour;
  const auto bit = [middle = least + most](int level) { return 2 * level > middle ? 1 : 0; };
  return static_cast<Colour>(bit(levels[0]) + 2 * bit(levels[1]) + 4 * bit(levels[2]));
}

}  // namespace rig::tui
