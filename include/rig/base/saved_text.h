// Text as editors save it.
#pragma once

#include <string_view>

namespace rig {

inline std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view mark = "\uFEFF";
  return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

}  // namespace rig
