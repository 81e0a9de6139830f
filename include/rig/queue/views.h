// Rows as commands give them, with the fields that are worked out on reading.
#pragma once

#include "rig/api/queue_views.h"
#include "rig/queue/diagnosis.h"

namespace rig::queue {

enum class Body { start, whole };

api::Row view(const Database& database, Record record, Body body, const Scene& scene);

// The newest wake about a row that was for its present owner.
std::optional<store::Message> owner_wake_of(const Database& database, const Record& record);

// In each of these an empty `team` means every team, and addresses must be whole.
api::RowList list_rows(const Database& database, const api::QueueList& request, const std::string& caller,
                       const Scene& scene);
api::RowList list_inbox(const Database& database, const api::Listing& request, const Scene& scene);
api::RowList list_overdue(const Database& database, const api::Listing& request, const Scene& scene);
api::RowList list_undelivered(const Database& database, const api::Listing& request, const Scene& scene);

std::vector<api::TracedRow> trace(const Database& database, std::string_view id, const Scene& scene);
api::QueuePosition position_of(const Database& database, const std::string& caller, const Scene& scene);

}  // namespace rig::queue
