// The runtimes that there are.
#pragma once

#include "rig/runtime/runtime.h"

namespace rig::runtime {

std::shared_ptr<const Runtime> make_claude_code();
std::shared_ptr<const Runtime> make_codex();
std::shared_ptr<const Runtime> make_pi();
std::shared_ptr<const Runtime> make_terminal();
std::shared_ptr<const Runtime> make_stub();
// Throws if the file is not a valid definition.
std::shared_ptr<const Runtime> make_defined(const fs::path& file);

}  // namespace rig::runtime
