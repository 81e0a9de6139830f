// Whether the system ends a user's processes when they log out.
#pragma once

#include "rig/base/process.h"

namespace rig {

struct LoginPolicy {
  bool kills_sessions = false;   // logind's KillUserProcesses, as it applies to this user.
  bool in_user_manager = false;  // We run under `systemd --user`, as in most desktops' terminals.
  bool lingers = false;          // That manager outlives the user's last login.

  bool ends_at_logout() const { return in_user_manager ? !lingers : kills_sessions; }
};

// Nothing if no systemd-logind answers.
std::optional<LoginPolicy> login_policy(const Environment& environment);

}  // namespace rig
