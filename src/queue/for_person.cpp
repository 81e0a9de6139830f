#include "rig/queue/for_person.h"

#include <algorithm>

#include "rig/api/task_view.h"
#include "rig/base/text.h"

namespace rig::queue {
namespace {

using api::ClosureReason;
using api::RowState;
using api::Verb;

bool is_seat(std::string_view address) { return contains(address, "@"); }

bool is_task(const Record& record) { return std::ranges::count(record.tags, "task") > 0; }

template <class... Values>
std::vector<Record> records_among(const Database& database, std::string_view sequences,
                                  const Values&... values) {
  const auto snapshot = database.snapshot();
  std::vector<Record> records;
  for (const int64_t row : database.column<int64_t>(sequences, values...))
    records.push_back(record_at(database, row));
  return records;
}

// The arrival, and each later block on the person that asks something else.
std::vector<api::Transition> askings_in(std::span<const api::Transition> history,
                                        const api::Transition& arrival) {
  std::vector<api::Transition> askings{arrival};
  for (const api::Transition& step : history) {
    if (step.id <= arrival.id || step.verb != Verb::block || step.target != api::human) continue;
    // With no note, the earlier one stands.
    const std::string_view question = trim(step.note);
    if (!question.empty() && question != trim(askings.back().note)) askings.push_back(step);
  }
  return askings;
}

std::optional<api::Cause> cause_in(const Database& database, const Record& record, int64_t after) {
  const std::vector<api::Transition> history = history_of(database, record);
  const auto is_news = [&](const api::Transition& step) { return step.id > after && step.actor != api::human; };
  if (const auto arrival = arrival_in_inbox(history)) {
    return std::ranges::any_of(askings_in(history, *arrival), is_news) ? std::optional{need_of(record)}
                                                                       : std::nullopt;
  }
  // A person's task ends by their own `rig land`, or else with a row in their inbox.
  const auto goal = is_achieved(record) && !is_task(record) ? goal_of(database, record) : std::nullopt;
  if (!goal || !is_news(last_move_in(history))) return std::nullopt;
  return api::Cause{api::CauseKind::goal_done, goal->id, record.team, record.destination,
                    fmt::format("{} has finished: {}", record.team, headline(*goal))};
}

}  // namespace

std::vector<Filter> inbox_filters(const std::optional<std::string>& team) {
  const std::string person{api::human};
  return {{.destination = person, .team = team},
          {.states = {RowState::blocked}, .blocked_on = person, .team = team}};
}

int count_inbox(const Database& database) {
  return database
      .value<int>(
          "SELECT count(*) FROM (SELECT sequence FROM queue WHERE destination = ?1 AND state IN ('pending', "
          "'in-progress', 'blocked') UNION SELECT sequence FROM queue WHERE blocked_on = ?1 AND state = "
          "'blocked')",
          api::human)
      .value_or(0);
}

std::optional<api::Transition> arrival_in_inbox(std::span<const api::Transition> history) {
  std::optional<api::Transition> arrival;
  bool is_owner = false;
  bool is_blocker = false;
  for (const api::Transition& step : history) {
    if (step.verb == Verb::create || step.verb == Verb::fallback) is_owner = step.target == api::human;
    if (step.verb == Verb::block) is_blocker = step.target == api::human;
    const bool is_there = is_open(step.state) && (is_owner || (is_blocker && step.state == RowState::blocked));
    if (!is_there) arrival.reset();
    if (is_there && !arrival) arrival = step;
  }
  return arrival;
}

api::Cause need_of(const Record& record) {
  api::Cause cause{.row = record.id, .team = record.team, .text = headline(record)};
  if (const auto why = api::why_task_waits(record)) {
    cause.text = *why;
  } else if (is_seat(record.destination)) {
    cause.seat = record.destination;
    cause.text = fmt::format("{} asks: {}", cause.seat, one_line(record.blocked_note.value_or(cause.text)));
  } else if (is_seat(record.source)) {
    cause.seat = record.source;
    cause.text = fmt::format("{} needs you: {}", cause.seat, cause.text);
  } else if (record.subject) {
    // An alert about a seat is `alert:TOPIC:ADDRESS`.
    const std::string last = record.subject->substr(record.subject->rfind(':') + 1);
    if (is_seat(last)) cause.seat = last;
  }
  return cause;
}

std::optional<Record> goal_of(const Database& database, const Record& record) {
  if (!is_seat(record.destination)) return std::nullopt;
  Record first = record.chain == record.sequence ? record : record_at(database, record.chain);
  return first.source == api::human ? std::optional{std::move(first)} : std::nullopt;
}

bool is_achieved(const api::Row& row) {
  return row.state == RowState::done &&
         row.closure_reason.value_or(ClosureReason::no_follow_on) == ClosureReason::no_follow_on;
}

bool is_given_up(const api::Row& row) {
  if (row.state == RowState::done)
    return row.closure_reason == ClosureReason::denied || row.closure_reason == ClosureReason::canceled;
  return row.state == RowState::failed || row.state == RowState::denied || row.state == RowState::canceled;
}

std::string_view ending_name(const api::Row& row) {
  const bool by_reason = row.state == RowState::done && is_given_up(row);
  return by_reason ? name_of(row.closure_reason.value_or(ClosureReason::canceled)) : name_of(row.state);
}

api::Transition last_move_in(std::span<const api::Transition> history) {
  return *std::find_if(history.rbegin(), history.rend(),
                       [](const api::Transition& step) { return step.verb != Verb::note; });
}

std::vector<Record> closed_since(const Database& database, Time since, const std::optional<std::string>& team) {
  return records_among(
      database,
      "SELECT sequence FROM queue WHERE moved >= ?1 AND state NOT IN ('pending', 'in-progress', 'blocked') "
      "AND (?2 IS NULL OR ?2 IN (team, other_team))",
      since, team);
}

std::vector<Record> open_goals_and_blocks(const Database& database, const std::optional<std::string>& team) {
  return records_among(
      database,
      "SELECT sequence FROM queue own WHERE state IN ('pending', 'in-progress', 'blocked') AND subject IS NULL "
      "AND (?2 IS NULL OR ?2 IN (team, other_team)) "
      "AND (state = 'blocked' OR ?1 = iif(chain = sequence, source, (SELECT source FROM queue WHERE sequence = "
      "own.chain)))",
      api::human, team);
}

int64_t last_transition_id(const Database& database) {
  return database.value<int64_t>("SELECT max(id) FROM transitions").value_or(0);
}

std::vector<api::Cause> causes_after(const Database& database, int64_t transition) {
  const auto snapshot = database.snapshot();
  // Only a first sifting, so that a long stretch of other work is not read row by row.
  const auto rows = database.column<int64_t>(
      "SELECT DISTINCT own.sequence FROM transitions CROSS JOIN queue own ON own.sequence = row "
      "CROSS JOIN queue origin ON origin.sequence = own.chain WHERE transitions.id > ?1 AND "
      "(?2 IN (own.destination, own.blocked_on) OR (own.state = 'done' AND origin.source = ?2)) "
      "ORDER BY transitions.id",
      transition, api::human);
  std::vector<api::Cause> causes;
  std::vector<api::Cause> good_news;
  for (const int64_t row : rows) {
    if (auto cause = cause_in(database, record_at(database, row), transition))
      (cause->kind == api::CauseKind::needs_person ? causes : good_news).push_back(std::move(*cause));
  }
  causes.insert(causes.end(), good_news.begin(), good_news.end());
  return causes;
}

int64_t announced_up_to(const Database& database) {
  return database.value<int64_t>("SELECT transition FROM announced").value_or(0);
}

void mark_announced(Database& database, int64_t transition) {
  database.run("UPDATE announced SET transition = ?", transition);
}

}  // namespace rig::queue
