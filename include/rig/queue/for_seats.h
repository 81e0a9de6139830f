// What the code that runs seats needs from the queue.
#pragma once

#include "rig/api/queue_row.h"
#include "rig/store/database.h"

namespace rig::queue {

// In priority order. Each `body` is only its start; api::headline gives a row's one line.
std::vector<api::Row> open_rows_of(const store::Database& database, std::string_view seat);

struct Workload {
  int pending = 0, in_progress = 0, blocked = 0;
  std::string current;  // One line about the claimed row.
};
Workload workload_of(const store::Database& database, std::string_view seat);

// `to` may be the person. Claimed rows become pending, and blocked ones stay blocked.
void reassign_open_rows(store::Database& database, std::string_view from, std::string_view to,
                        std::string_view actor, Time time);

// A row from rig for the person, tagged `alert:KEY`. While one is open, raising it again does nothing.
void raise_alert(store::Database& database, std::string_view key, std::string_view team,
                 std::string_view summary, std::string_view body, Time time);
void clear_alert(store::Database& database, std::string_view key, Time time);
bool alert_is_open(const store::Database& database, std::string_view key);

// The id of the actor's newest transition, or 0 if it has made none.
int64_t last_change_by(const store::Database& database, std::string_view actor);

}  // namespace rig::queue
