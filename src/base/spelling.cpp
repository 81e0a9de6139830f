#include "rig/base/spelling.h"

#include <fmt/core.h>

#include "rig/base/text.h"

namespace rig {

std::string spelled_out(std::string_view text, Marks marks) {
  std::string result;
  while (!text.empty()) {
    std::string character;
    const char32_t point = take_code_point(text);
    append_code_point(character, point);
    const bool is_ordinary = point == '\n' || point == '\t' || (point >= ' ' && point <= '~');
    const bool shows =
        is_ordinary || ((marks == Marks::kept || cell_width(point) > 0) && plain_text(character) == character);
    result += shows ? character : fmt::format("<U+{:04X}>", static_cast<unsigned>(point));
  }
  return result;
}

}  // namespace rig
