#pragma once

#include "rig/api/events.h"
#include "rig/store/database.h"

namespace rig::store {

// The event's id is assigned here.
void record_event(Database& database, const api::Event& event);

// Oldest first.
std::vector<api::Event> events_after(const Database& database, int64_t id, int limit);
int64_t last_event_id(const Database& database);

}  // namespace rig::store
