// The bytes from a terminal, as keys and pastes.
#pragma once

#include <optional>
#include <string>

namespace rig::runtime::stub {

struct Input {
  bool pasted = false;
  std::string bytes;  // A paste's text, one character, or one escape sequence.
};

// Takes one off the front; nothing while it is incomplete.
std::optional<Input> take_input(std::string& pending);

}  // namespace rig::runtime::stub
