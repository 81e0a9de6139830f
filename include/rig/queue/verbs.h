// The queue's commands. Addresses in a request must be whole by now. Run each in a transaction: one that
// throws may have written part of its change.
#pragma once

#include "rig/api/queue.h"
#include "rig/queue/edit.h"

namespace rig::queue {

// `human`, or one of OpenRig's spellings: human@kernel, human-ada@host.
bool names_the_person(std::string_view name);

Outcome create(const Edit& edit, const api::QueueCreate& request);
// `verb` is claim or unclaim.
Outcome change(const Edit& edit, Verb verb, const api::RowAndNote& request);
// `verb` is done, fail, deny or cancel.
Outcome close(const Edit& edit, Verb verb, const api::Closing& request);
Outcome update(const Edit& edit, const api::QueueUpdate& request);
Outcome block(const Edit& edit, const api::QueueBlock& request);
Outcome resolve(const Edit& edit, const api::QueueResolve& request);
// `verb` is handoff or handoff_and_complete.
Outcome hand_off(const Edit& edit, Verb verb, const api::Handoff& request);
Outcome fall_back(const Edit& edit, const api::QueueFallback& request);

std::optional<Time> next_reminder(const Database& database);
void send_due_reminders(Database& database, Time now);

}  // namespace rig::queue
