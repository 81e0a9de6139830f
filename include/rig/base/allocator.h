#pragma once

namespace rig {

// For a process that lives long. The C library would otherwise keep tens of MiB after one large request.
void return_large_blocks_at_once();

}  // namespace rig
