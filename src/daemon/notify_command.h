// The person's own way of being told: `notify.command`.
#pragma once

#include "rig/api/person.h"
#include "rig/daemon/daemon.h"

namespace rig::daemon {

// What went wrong, if anything. With no command set, nothing does.
Task<std::string> run_notify_command(Daemon& daemon, api::Notification notification);

// Runs the command for the queued causes, one run at a time, for as long as the daemon.
Task<> feed_notify_command(Daemon& daemon);

}  // namespace rig::daemon
