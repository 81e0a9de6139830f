// A seat's state, from its process, its hooks and its screen together. Each is wrong alone: no hook fires on
// Esc, and a killed agent leaves its input box drawn.
#pragma once

#include "rig/runtime/runtime.h"

namespace rig::delivery {

enum class Process { none, launching, running, exited };

struct Facts {
  Process process = Process::none;
  int exit_status = 0;
  bool is_shell = false;
  bool ready = true;  // It has shown its input box, and fired its start hook if it has one.
  runtime::Reading reading;
  bool turn_just_began = false;   // A hook says so, and the screen may not have caught up.
  bool dialog_announced = false;  // By a hook, and not drawn yet.
  bool dialog_just_closed = false;
  bool just_unreadable = false;  // A look can catch a frame that is half drawn.
  // A limit's notice stays on the screen until the next prompt, so after a while only a message can tell.
  bool limit_may_be_over = false;
};

struct Verdict {
  api::SeatState state = api::SeatState::stopped;
  bool can_type = false;
  bool passes = false;  // What is in the way will clear by itself in a moment.
  std::string reason;   // Why not, as a clause.
  std::string remedy;   // What would unblock it; SEAT stands for the address.

  bool operator==(const Verdict&) const = default;
};

Verdict judge(const Facts& facts);

}  // namespace rig::delivery
