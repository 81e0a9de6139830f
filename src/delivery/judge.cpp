#include "rig/delivery/judge.h"

namespace rig::delivery {
namespace {

using api::SeatState;

Verdict blocked(SeatState state, std::string reason, std::string remedy) {
  return {.state = state, .reason = std::move(reason), .remedy = std::move(remedy)};
}

Verdict in_a_moment(SeatState state, std::string reason) {
  return {.state = state, .passes = true, .reason = std::move(reason), .remedy = "wait a moment"};
}

Verdict judge_running(const Facts& facts) {
  const runtime::Reading& reading = facts.reading;
  const auto because = [&](const char* otherwise) {
    return reading.reason.empty() ? otherwise : reading.reason;
  };
  if (facts.is_shell)
    return blocked(SeatState::idle, "it is a plain shell", "use it yourself: rig attach SEAT");
  if (reading.state == SeatState::dialog) {
    return blocked(SeatState::dialog, because("a dialog is open"), "answer it: rig attach SEAT");
  }
  if (!facts.ready || reading.state == SeatState::starting)
    return in_a_moment(SeatState::starting, "it is starting");
  if (reading.state == SeatState::limited) {
    if (reading.can_type && facts.limit_may_be_over)
      return {.state = SeatState::limited, .can_type = true, .reason = reading.reason};
    return blocked(SeatState::limited, because("it has reached a limit"), "see what it needs: rig attach SEAT");
  }
  if (reading.state == SeatState::draft) {
    return blocked(SeatState::draft, because("its input box holds a draft"),
                   "send or clear the draft: rig attach SEAT");
  }
  if (reading.state == SeatState::unknown) {
    if (facts.just_unreadable) return in_a_moment(SeatState::unknown, "its screen is changing");
    return blocked(
        SeatState::unknown, because("rig does not recognise its screen"),
        "bring back its input box (rig attach SEAT), or report the screen (rig explain SEAT --save FILE)");
  }
  const SeatState state =
      reading.state == SeatState::working || facts.turn_just_began ? SeatState::working : SeatState::idle;
  if (!reading.can_type)
    return blocked(state, because("it is waiting for an answer"), "answer it: rig attach SEAT");
  if (facts.dialog_announced) return in_a_moment(SeatState::working, "a dialog is about to open");
  if (facts.dialog_just_closed) return in_a_moment(state, "a dialog has just closed");
  return {.state = state, .can_type = true};
}

}  // namespace

Verdict judge(const Facts& facts) {
  switch (facts.process) {
    case Process::none: return blocked(SeatState::stopped, "it is not running", "start it: rig launch SEAT");
    case Process::launching: return in_a_moment(SeatState::starting, "it is starting");
    case Process::exited:
      return blocked(SeatState::exited, fmt::format("its agent exited with status {}", facts.exit_status),
                     "start it again: rig launch SEAT");
    case Process::running: break;
  }
  return judge_running(facts);
}

}  // namespace rig::delivery
