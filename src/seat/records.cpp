#include "rig/seat/records.h"

namespace rig::seat {

void save(store::Database& database, const TeamRecord& team) {
  database.run("INSERT INTO teams VALUES (?1, ?2) ON CONFLICT DO UPDATE SET record = ?2", team.team.name, team);
}

void save(store::Database& database, const SeatRecord& seat) {
  database.run("INSERT INTO seats VALUES (?1, ?2) ON CONFLICT DO UPDATE SET record = ?2", seat.address, seat);
}

void forget_team(store::Database& database, std::string_view name) {
  database.run("DELETE FROM teams WHERE name = ?", name);
  database.run("DELETE FROM team_holds WHERE team = ?", name);
}

void forget_seat(store::Database& database, std::string_view address) {
  database.run("DELETE FROM seats WHERE address = ?", address);
  database.run("DELETE FROM handover_notes WHERE seat = ?", address);
}

std::vector<TeamRecord> load_teams(const store::Database& database) {
  return database.column<TeamRecord>("SELECT record FROM teams");
}

std::optional<SeatRecord> load_seat(const store::Database& database, std::string_view address) {
  return database.value<SeatRecord>("SELECT record FROM seats WHERE address = ?", address);
}

void save(store::Database& database, std::string_view team, const TeamHold& hold) {
  database.run("INSERT OR REPLACE INTO team_holds VALUES (?, ?)", team, hold);
}

TeamHold load_hold(const store::Database& database, std::string_view team) {
  return database.value<TeamHold>("SELECT record FROM team_holds WHERE team = ?", team).value_or(TeamHold{});
}

void save(store::Database& database, const Snapshot& snapshot, int kept) {
  const api::SnapshotLine& line = snapshot.line;
  database.run("INSERT INTO snapshots VALUES (?, ?, ?, ?)", line.id, line.team, line.at, snapshot);
  database.run("INSERT INTO snapshot_lines VALUES (?, ?)", line.id, line);
  database.run(
      "DELETE FROM snapshots WHERE id IN (SELECT id FROM snapshots WHERE team = ? ORDER BY rowid DESC LIMIT -1 "
      "OFFSET ?)",
      line.team, std::max(kept, 1));
}

std::optional<Snapshot> find_snapshot(const store::Database& database, std::string_view id) {
  return database.value<Snapshot>("SELECT record FROM snapshots WHERE id = ?", id);
}

std::vector<api::SnapshotLine> list_snapshots(const store::Database& database, std::string_view team) {
  return database.column<api::SnapshotLine>(
      "SELECT line FROM snapshots JOIN snapshot_lines ON snapshot = id WHERE ?1 = '' OR team = ?1 ORDER BY "
      "snapshots.rowid DESC",
      team);
}

}  // namespace rig::seat
