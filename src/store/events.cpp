#include "rig/store/events.h"

namespace rig::store {

void record_event(Database& database, const api::Event& event) {
  database.run("INSERT INTO events (at, kind, team, subject, actor, detail) VALUES (?, ?, ?, ?, ?, ?)",
               event.at, event.kind, event.team, event.subject, event.actor, event.detail);
}

std::vector<api::Event> events_after(const Database& database, int64_t id, int limit) {
  std::vector<api::Event> events;
  for (Rows rows = database.query(
           "SELECT id, at, kind, team, subject, actor, detail FROM events WHERE id > ? ORDER BY id LIMIT ?", id,
           limit);
       rows.next();) {
    api::Event& event = events.emplace_back();
    rows.into(event.id, event.at, event.kind, event.team, event.subject, event.actor, event.detail);
  }
  return events;
}

int64_t last_event_id(const Database& database) {
  return database.value<int64_t>("SELECT max(id) FROM events").value_or(0);
}

int64_t event_before(const Database& database, Time time) {
  const auto first =
      database.value<int64_t>("SELECT id FROM events WHERE at >= ? ORDER BY at, id LIMIT 1", time);
  return first ? *first - 1 : last_event_id(database);
}

int64_t event_before_newest(const Database& database, int count, std::string_view team) {
  return database
      .value<int64_t>("SELECT id FROM events WHERE ? IN ('', team) ORDER BY id DESC LIMIT 1 OFFSET ?", team,
                      count)
      .value_or(0);
}

}  // namespace rig::store
