// What the queue holds for the person.
#pragma once

#include <span>

#include "rig/api/person.h"
#include "rig/queue/records.h"

namespace rig::queue {

// The rows of `rig inbox`.
std::vector<Filter> inbox_filters(const std::optional<std::string>& team = std::nullopt);
int count_inbox(const Database& database);

// The transition that began the row's present stay in the inbox. A note or a reminder begins none.
std::optional<api::Transition> arrival_in_inbox(std::span<const api::Transition> history);
// Its `seat` is the one to go to, if the row has any.
api::Cause need_of(const Record& record);

// The first row of its chain, if the person gave that to a seat.
std::optional<Record> goal_of(const Database& database, const Record& record);
// Closed with its work done, and with nothing that follows from it.
bool is_achieved(const api::Row& row);
// Closed with its work not done, which OpenRig's scripts may write as `done` with a reason.
bool is_given_up(const api::Row& row);
// "done", "failed", "denied" or "canceled", for a row that is one or the other.
std::string_view ending_name(const api::Row& row);
// The last transition that is more than a note.
api::Transition last_move_in(std::span<const api::Transition> history);
std::vector<Record> closed_since(const Database& database, Time since, const std::optional<std::string>& team);
// Those that are open and are blocked or belong to a chain that the person began, less rig's own.
std::vector<Record> open_goals_and_blocks(const Database& database, const std::optional<std::string>& team);

int64_t last_transition_id(const Database& database);
// What others have brought about since that transition, and still holds.
std::vector<api::Cause> causes_after(const Database& database, int64_t transition);
// The transition up to which the person has been told.
int64_t announced_up_to(const Database& database);
void mark_announced(Database& database, int64_t transition);

}  // namespace rig::queue
