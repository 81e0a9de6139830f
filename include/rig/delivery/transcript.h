// Reading an agent's own conversation file. These block, so offload them.
#pragma once

#include <set>

#include "rig/runtime/runtime.h"

namespace rig::delivery {

// Calls `visit` with each whole line from `offset` on, and returns where the next one will start.
uint64_t each_line(const fs::path& file, uint64_t offset, const std::function<void(std::string_view)>& visit);

// Which of these messages the model was given.
std::set<std::string> messages_in_transcript(const runtime::Runtime& runtime, const fs::path& file,
                                             const std::set<std::string>& ids);

}  // namespace rig::delivery
