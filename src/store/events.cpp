#include "rig/store/events.h"

namespace rig::store {
namespace {

// As two texts, so that SQLite uses the index for one team.
std::string_view of_team(std::string_view team) { return team.empty() ? "?1 = ''" : "team = ?1"; }

}  // namespace

void record_event(Database& database, const api::Event& event) {
  database.run("INSERT INTO events (at, kind, team, subject, actor, detail) VALUES (?, ?, ?, ?, ?, ?)",
               event.at, event.kind, event.team, event.subject, event.actor, event.detail);
}

std::vector<api::Event> events_after(const Database& database, int64_t id, int limit, std::string_view team) {
  const std::string sql = fmt::format(
      "SELECT id, at, kind, team, subject, actor, detail FROM events WHERE id > ?2 AND {} ORDER BY id LIMIT ?3",
      of_team(team));
  std::vector<api::Event> events;
  for (Rows rows = database.query(sql, team, id, limit); rows.next();) {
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
  const std::string sql =
      fmt::format("SELECT id FROM events WHERE {} ORDER BY id DESC LIMIT 1 OFFSET ?2", of_team(team));
  return database.value<int64_t>(sql, team, count).value_or(0);
}

}  // namespace rig::store
