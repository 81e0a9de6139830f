// The commands that run in the client itself.
#pragma once

#include "rig/api/installation.h"
#include "rig/api/machine.h"
#include "rig/api/person.h"
#include "rig/cli/main.h"

namespace rig::client {

api::Whereabouts attach(const api::Attach& request, const cli::Invocation& invocation);
api::Jump next(const api::Next& request, const cli::Invocation& invocation);
api::Frame status(JsonView arguments, const cli::Invocation& invocation);
api::Destroyed destroy(const api::Destroy& request, const cli::Invocation& invocation);
api::DaemonInfo daemon_status(const api::DaemonStatus& request, const cli::Invocation& invocation);
api::DaemonStopped stop_daemon(const api::StopDaemon& request, const cli::Invocation& invocation);
api::LogLines daemon_logs(const api::DaemonLogs& request, const cli::Invocation& invocation);

}  // namespace rig::client
