#include "rig/base/heap.h"

#include <malloc.h>

namespace rig {

void trim_heap() { malloc_trim(0); }

}  // namespace rig
