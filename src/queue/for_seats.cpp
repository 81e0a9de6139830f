#include "rig/queue/for_seats.h"

#include "rig/queue/edit.h"

namespace rig::queue {
namespace {

std::string alert_subject(std::string_view key) { return fmt::format("alert:{}", key); }

int count_rows(const Database& database, std::string_view seat, RowState state) {
  return database.value<int>("SELECT count(*) FROM queue WHERE destination = ? AND state = ?", seat, state)
      .value_or(0);
}

}  // namespace

std::vector<api::Row> open_rows_of(const Database& database, std::string_view seat) {
  const auto snapshot = database.snapshot();
  const std::vector<Record> records = select_records(database, {{.destination = std::string{seat}}});
  return {records.begin(), records.end()};
}

Workload workload_of(const Database& database, std::string_view seat) {
  const auto snapshot = database.snapshot();
  Workload load{.pending = count_rows(database, seat, RowState::pending),
                .in_progress = count_rows(database, seat, RowState::in_progress),
                .blocked = count_rows(database, seat, RowState::blocked)};
  if (load.in_progress > 0) {
    const Filter claimed{.states = {RowState::in_progress}, .destination = std::string{seat}};
    for (const Record& record : select_records(database, {claimed}, 1)) load.current = headline(record);
  }
  return load;
}

void reassign_open_rows(Database& database, std::string_view from, std::string_view to, std::string_view actor,
                        Time time) {
  // Whoever may remove a seat may move its rows, so rig makes the change and the note says for whom.
  const Edit edit{&database, std::string{actor == api::human ? api::human : api::rig_itself}, time};
  const Step step{.verb = Verb::fallback,
                  .note = fmt::format("{} moved the open rows of {}", actor, from),
                  .target = std::string{to},
                  .former_owner_is_gone = true};
  for (const Record& listed : select_records(database, {{.destination = std::string{from}}})) {
    // Moving a row closes the finding about it, which may be further down this list.
    if (Record record = record_at(database, listed.sequence); is_open(record.state)) {
      apply(edit, std::move(record), step);
    }
  }
}

void raise_alert(Database& database, std::string_view key, std::string_view team, std::string_view summary,
                 std::string_view body, Time time) {
  if (alert_is_open(database, key)) return;
  Record record;
  record.subject = alert_subject(key);
  record.tags = {alert_subject(key)};
  record.destination = api::human;
  record.team = team;
  record.summary = summary;
  record.body = body;
  open_row({&database, std::string{api::rig_itself}, time}, std::move(record));
}

void clear_alert(Database& database, std::string_view key, Time time) {
  if (auto alert = open_record_about(database, alert_subject(key))) {
    apply({&database, std::string{api::rig_itself}, time}, std::move(*alert),
          {.verb = Verb::done, .note = "its cause is gone"});
  }
}

bool alert_is_open(const Database& database, std::string_view key) {
  return open_record_about(database, alert_subject(key)).has_value();
}

int64_t last_change_by(const Database& database, std::string_view actor) {
  return database.value<int64_t>("SELECT max(id) FROM transitions WHERE actor = ?", actor).value_or(0);
}

}  // namespace rig::queue
