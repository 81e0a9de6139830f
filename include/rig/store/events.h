#pragma once

#include "rig/api/events.h"
#include "rig/store/database.h"

namespace rig::store {

// The event's id is assigned here.
void record_event(Database& database, const api::Event& event);

// Oldest first. Every team's if `team` is empty.
std::vector<api::Event> events_after(const Database& database, int64_t id, int limit,
                                     std::string_view team = {});
int64_t last_event_id(const Database& database);

// The id after which come the events from `time` on.
int64_t event_before(const Database& database, Time time);
// The id after which come the newest `count` events of a team, or of all if `team` is empty.
int64_t event_before_newest(const Database& database, int count, std::string_view team);

}  // namespace rig::store
