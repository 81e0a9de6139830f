// Working with the person at our terminal.
#pragma once

#include <functional>

#include "rig/base/process.h"

namespace rig {

// With our terminal, input and process group, so that it can ask for a password and be interrupted. All that it
// prints goes to `on_output`. Returns its exit status.
int run_in_foreground(const Program& program, const std::function<void(std::string_view)>& on_output);

// The bytes of the next key, with nothing echoed; empty if the terminal has gone. What was typed before is
// dropped.
std::string read_key(int terminal);

}  // namespace rig
