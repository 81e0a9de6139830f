#include "rig/brain/index_turns.h"

#include "support/testing.h"

namespace rig::brain {
namespace {

struct Lull {
  // Each sleep spans many lulls.
  Task<> spell_of_use() {
    Loop::Guard turn = co_await turns.take();
    co_await loop.sleep(20ms);
    freed_during_turn = freed;
    turn.reset();
    co_await changed.wait();
    co_await loop.sleep(20ms);
  }

  Loop loop;
  Signal changed{loop};
  int freed = 0, freed_during_turn = -1;
  IndexTurns turns{loop,
                   [this] {
                     ++freed;
                     changed.notify();
                   },
                   1ms};
};

}  // namespace

TEST_CASE_METHOD(Lull, "an index's memory is freed once after each spell of use, and never during a turn") {
  for (int spell = 0; spell < 2; ++spell) {
    loop.finish(spell_of_use());
    CHECK(freed_during_turn == spell);
    CHECK(freed == spell + 1);
  }
}

}  // namespace rig::brain
