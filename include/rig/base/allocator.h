#pragma once

namespace rig {

// For a process that lives long. The C library would otherwise keep tens of MiB after one large request.
// Call it before any thread starts.
void keep_heap_small();
// Gives the system back the small blocks that have been freed, too.
void trim_heap();

}  // namespace rig
