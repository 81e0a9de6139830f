#include "input.h"

#include <algorithm>
#include <bit>

namespace rig::runtime::stub {

std::optional<Input> take_input(std::string& pending) {
  constexpr std::string_view paste_start = "\x1b[200~";
  constexpr std::string_view paste_end = "\x1b[201~";
  if (pending.empty()) return std::nullopt;

  if (pending.starts_with(paste_start)) {
    const size_t end = pending.find(paste_end);
    if (end == std::string::npos) return std::nullopt;
    Input paste{.pasted = true, .bytes = pending.substr(paste_start.size(), end - paste_start.size())};
    pending.erase(0, end + paste_end.size());
    return paste;
  }

  // A UTF-8 character's first byte tells its length.
  size_t length = std::max(std::countl_one(static_cast<unsigned char>(pending.front())), 1);
  if (pending.starts_with("\x1b[")) {
    length = 3;
    while (length <= pending.size() && pending[length - 1] < '@') ++length;
  }
  if (length > pending.size()) return std::nullopt;
  Input key{.bytes = pending.substr(0, length)};
  pending.erase(0, length);
  return key;
}

}  // namespace rig::runtime::stub
