#pragma once

namespace rig {

// Gives the system back the memory that has been freed, which the allocator would otherwise keep. It blocks.
void trim_heap();

}  // namespace rig
