#include "rig/queue/records.h"

#include <algorithm>

#include "rig/api/events.h"
#include "rig/base/text.h"

namespace rig::queue {
namespace {

constexpr std::string_view columns =
    "sequence, id, state, source, destination, team, subject, priority, tier, tags, created, updated, moved, "
    "revision, spell, claimed, deadline, expires, blocked_on, remind_at, reminded, closure_reason, "
    "closure_target, dangling, chain, handed_off_from, handed_off_to, evidence, target_repo, summary, "
    "body_bytes, body_start, handoff_note, blocked_note, continuation, resolution";

// The fields, in the order of `columns`.
void with_fields(auto& r, auto use) {
  use(r.sequence, r.id, r.state, r.source, r.destination, r.team, r.subject, r.priority, r.tier, r.tags,
      r.created, r.updated, r.moved, r.revision, r.spell, r.claimed, r.deadline, r.expires, r.blocked_on,
      r.remind_at, r.reminded, r.closure_reason, r.closure_target, r.dangling, r.chain, r.handed_off_from,
      r.handed_off_to, r.evidence, r.target_repo, r.summary, r.body_bytes, r.body, r.handoff_note,
      r.blocked_note, r.continuation, r.resolution);
}

template <class... Values>
std::vector<Record> select(const Database& database, std::string_view condition, const Values&... values) {
  std::vector<Record> found;
  const std::string sql = fmt::format("SELECT {} FROM queue WHERE {}", columns, condition);
  for (store::Rows rows = database.query(sql, values...); rows.next();) {
    Record& record = found.emplace_back();
    with_fields(record, [&](auto&... fields) { rows.into(fields...); });
    record.body_truncated = record.body.size() < record.body_bytes;
  }
  return found;
}

std::optional<Record> only(std::vector<Record> found) {
  return found.empty() ? std::nullopt : std::optional{std::move(found.front())};
}

// One number that puts rows in the order of a list, so that an index can hold that order.
int64_t place_of(const Record& record) {
  constexpr int64_t band = int64_t{1} << 40;
  constexpr auto bands = static_cast<int64_t>(names_of(api::Priority{}).size()) + 1;
  return is_open(record.state) ? static_cast<int64_t>(record.priority) * band + record.sequence
                               : bands * band - record.sequence;
}

std::optional<std::string> other_team_of(const Record& record) {
  std::string team = api::team_of(record.source);
  return team.empty() || team == record.team ? std::nullopt : std::optional{std::move(team)};
}

// One stretch of one index, which is in the order of a list.
struct Lane {
  std::string_view column;
  std::optional<std::string> value;
};

std::vector<Lane> lanes_for(const Filter& filter) {
  if (filter.blocked_on) return {{"blocked_on", filter.blocked_on}};
  if (filter.destination) return {{"destination", filter.destination}};
  if (filter.source) return {{"source", filter.source}};
  if (filter.team) return {{"team", filter.team}, {"other_team", filter.team}};
  return {{"state", std::nullopt}};
}

// Conditions that the lane meets by itself are left out, so that the index alone usually answers.
std::string lane_query(const Lane& lane, const Filter& filter) {
  std::string sql =
      fmt::format("SELECT place, sequence FROM queue INDEXED BY queue_by_{} WHERE state = ?1", lane.column);
  if (lane.value) sql += fmt::format(" AND {} = ?2", lane.column);
  if (filter.destination && lane.column != "destination") sql += " AND destination = ?3";
  if (filter.source && lane.column != "source") sql += " AND source = ?4";
  if (filter.team && !lane.column.ends_with("team")) sql += " AND ?5 IN (team, other_team)";
  return sql + " ORDER BY place LIMIT ?6";
}

}  // namespace

std::optional<Record> find_record(const Database& database, std::string_view id) {
  return only(select(database, "id = ?", id));
}

Record get_record(const Database& database, std::string_view id) {
  id = trim(id);
  if (auto record = find_record(database, id)) return std::move(*record);
  if (auto record = find_record(database, fmt::format("{}{}", id_prefix, id))) return std::move(*record);
  throw Error{Code::not_found, fmt::format("there is no row '{}'", one_line(id)),
              "`rig queue list` shows the open rows"}
      .named("qitem_not_found");
}

Record record_at(const Database& database, int64_t sequence) {
  return std::move(select(database, "sequence = ?", sequence).at(0));
}

std::optional<Record> open_record_about(const Database& database, std::string_view subject) {
  // Spelled as the partial index is, so that SQLite uses it.
  return only(select(database, "subject = ? AND state IN ('pending', 'in-progress', 'blocked')", subject));
}

std::vector<Record> dangling_records(const Database& database) { return select(database, "dangling"); }

std::vector<Record> records_to_remind(const Database& database, Time now) {
  return select(database, "remind_at <= ?", now);
}

std::vector<Record> chain_of(const Database& database, const Record& record) {
  return select(database, "chain = ? ORDER BY sequence", record.chain);
}

std::string whole_body(const Database& database, const Record& record) {
  if (!record.body_truncated) return record.body;
  return database.value<std::string>("SELECT body FROM long_bodies WHERE row = ?", record.sequence)
      .value_or(record.body);
}

void insert_record(Database& database, Record& record) {
  record.sequence = database.value<int64_t>("SELECT max(sequence) FROM queue").value_or(0) + 1;
  if (record.chain == 0) record.chain = record.sequence;
  record.body_bytes = record.body.size();
  std::string_view rest = record.body;
  for (size_t taken = 0; taken < body_start_length && !rest.empty(); ++taken) take_code_point(rest);
  record.body_truncated = !rest.empty();
  if (record.body_truncated) {
    database.run("INSERT INTO long_bodies VALUES (?, ?)", record.sequence, record.body);
    record.body.resize(record.body.size() - rest.size());
  }
  save_record(database, record);
}

void save_record(Database& database, const Record& record) {
  static const std::string sql = [] {
    std::string marks = "?, ?";
    std::string updates = "place = excluded.place, other_team = excluded.other_team";
    for (const std::string_view column : split(columns, ',')) {
      marks += ", ?";
      // Setting a column rewrites its indexes even if the value is the same.
      constexpr std::array fixed{"sequence", "id", "chain"};
      if (std::ranges::find(fixed, trim(column)) == fixed.end())
        updates += fmt::format(",{0} = excluded.{0}", column);
    }
    return fmt::format(
        "INSERT INTO queue (place, other_team, {}) VALUES ({}) ON CONFLICT (sequence) DO UPDATE SET {}",
        columns, marks, updates);
  }();
  with_fields(record, [&](const auto&... fields) {
    database.run(sql, place_of(record), other_team_of(record), fields...);
  });
}

void log_transition(Database& database, const Record& record, const api::Transition& transition) {
  database.run(
      "INSERT INTO transitions (row, at, verb, state, actor, target, closure_reason, closure_target, note) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
      record.sequence, transition.at, transition.verb, transition.state, transition.actor, transition.target,
      transition.closure_reason, transition.closure_target, transition.note);
}

std::vector<api::Transition> history_of(const Database& database, const Record& record) {
  std::vector<api::Transition> history;
  for (store::Rows rows =
           database.query("SELECT id, at, verb, state, actor, target, closure_reason, closure_target, note "
                          "FROM transitions WHERE row = ? ORDER BY id",
                          record.sequence);
       rows.next();) {
    api::Transition& t = history.emplace_back(api::Transition{.row = record.id});
    rows.into(t.id, t.at, t.verb, t.state, t.actor, t.target, t.closure_reason, t.closure_target, t.note);
  }
  return history;
}

std::vector<Record> select_records(const Database& database, const std::vector<Filter>& filters, int limit) {
  std::vector<std::pair<int64_t, int64_t>> places;
  for (const Filter& filter : filters) {
    for (const Lane& lane : lanes_for(filter)) {
      const std::string sql = lane_query(lane, filter);
      for (const api::RowState state : filter.states) {
        for (store::Rows rows =
                 database.query(sql, state, lane.value, filter.destination, filter.source, filter.team, limit);
             rows.next();) {
          places.emplace_back(rows.get<int64_t>(0), rows.get<int64_t>(1));
        }
      }
    }
  }
  std::ranges::sort(places);
  places.erase(std::ranges::unique(places).begin(), places.end());
  if (limit != no_limit) places.resize(std::min(places.size(), static_cast<size_t>(limit)));
  std::vector<Record> records;
  records.reserve(places.size());
  for (const auto& [place, sequence] : places) records.push_back(record_at(database, sequence));
  return records;
}

}  // namespace rig::queue
