#include "rig/delivery/judge.h"
#include "support/testing.h"

namespace rig::delivery {

TEST_CASE("an unreadable screen gets no typing, and holds a message only once it has lasted") {
  const bool just_unreadable = GENERATE(true, false);
  const Verdict verdict = judge({.process = Process::running, .just_unreadable = just_unreadable});
  CHECK(verdict.state == api::SeatState::unknown);
  CHECK_FALSE(verdict.can_type);
  CHECK(verdict.passes == just_unreadable);
}

}  // namespace rig::delivery
