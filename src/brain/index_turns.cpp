#include "rig/brain/index_turns.h"

#include "rig/base/allocator.h"

namespace rig::brain {

Task<Loop::Guard> IndexTurns::take() {
  await_lull();
  return turns_.take();
}

void IndexTurns::await_lull() {
  timer_ = loop_->after(lull_, [this] {
    if (turns_.taken()) {
      await_lull();
      return;
    }
    free_memory_();
    trim_heap();
  });
}

}  // namespace rig::brain
