// Keeping the person informed: the seats' status lines, and notifications.
#pragma once

#include "rig/api/person.h"
#include "rig/daemon/daemon.h"

namespace rig::daemon {

// These run for as long as the daemon, and sleep while nothing changes.
// Keeps a row in the inbox for each seat that stands waiting.
Task<> list_dialogs(Daemon& daemon);
Task<> keep_status_lines(Daemon& daemon);
Task<> announce_causes(Daemon& daemon);

// Tells the attached terminals, and runs `notify.command`.
Task<api::Notified> notify(Daemon& daemon, api::Notification notification);

// At a dialog, or at a limit that leaves it no input box.
bool stands_waiting(seat::Seat& seat);

// Where a running seat's pane is.
api::Whereabouts whereabouts_of(const seat::Seat& seat);

void route_person(Router& router);
void route_recap(Router& router);

}  // namespace rig::daemon
