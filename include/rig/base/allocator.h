#pragma once

namespace rig {

// For a process that lives long. The C library would otherwise keep tens of MiB after one large request.
void return_large_blocks_at_once();
// Gives the system back the small blocks that have been freed, too. It blocks.
void trim_heap();

}  // namespace rig
