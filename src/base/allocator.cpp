#include "rig/base/allocator.h"

#include <malloc.h>

#include "rig/base/files.h"

namespace rig {

void keep_heap_small() {
  // Otherwise each thread gets an arena, whose free blocks no other can use.
  mallopt(M_ARENA_MAX, 2);
  // Setting these also stops glibc from raising them to the largest block that it has seen.
  mallopt(M_MMAP_THRESHOLD, mebibyte);
  mallopt(M_TRIM_THRESHOLD, 2 * mebibyte);
}

void trim_heap() { malloc_trim(0); }

}  // namespace rig
