#include "rig/queue/edit.h"

#include "rig/base/ids.h"
#include "rig/base/text.h"
#include "rig/queue/for_person.h"
#include "rig/queue/for_seats.h"
#include "rig/queue/wakes.h"
#include "rig/store/decisions.h"
#include "rig/store/events.h"
#include "rig/store/messages.h"

namespace rig::queue {
namespace {

using api::ClosureReason;

constexpr size_t id_digits = 8;
constexpr std::string_view finding_prefix = "finding:";
constexpr std::string_view custody_note = "custody-verified:";

// Returns the message's id, or nothing if nobody needs waking.
std::string post(const Edit& edit, store::MessageKind kind, const std::string& about, const std::string& seat,
                 std::string text) {
  if (text.empty() || seat == api::human || seat == api::rig_itself || seat == edit.actor) return "";
  store::Message message = store::from_rig(kind, seat, std::move(text), about);
  message.created = edit.now;
  return store::post_message(*edit.database, message);
}

std::string wake(const Edit& edit, const Record& record, const std::string& seat, std::string text) {
  return post(edit, store::MessageKind::wake, record.id, seat, std::move(text));
}

void log(const Edit& edit, const Record& record, const Step& step) {
  api::Transition transition{.at = edit.now,
                             .verb = step.verb,
                             .state = record.state,
                             .actor = edit.actor,
                             .target = step.target,
                             .note = step.note};
  if (step.verb != Verb::note) {
    transition.closure_reason = record.closure_reason;
    transition.closure_target = record.closure_target;
  }
  log_transition(*edit.database, record, transition);
  const bool is_new = step.verb == Verb::create;
  const std::string about = is_new ? headline(record) : one_line(step.note);
  store::record_event(*edit.database,
                      {.at = edit.now,
                       .kind = is_new ? api::EventKind::row_created : api::EventKind::row_changed,
                       .team = record.team,
                       .subject = record.id,
                       .actor = edit.actor,
                       .detail = deed_of(transition) + (about.empty() ? "" : ": " + about)});
}

// What the person answers to a seat's question, or to a row that waits for them, holds for the whole team.
void keep_answer(const Edit& edit, const Record& asked, const Step& step) {
  const bool ends_wait =
      asked.state == RowState::blocked && (step.verb == Verb::resolve || step.verb == Verb::unblock);
  const bool is_question = asked.destination == api::human && asked.source != api::human;
  const bool answers =
      (is_question || asked.blocked_on == api::human) && (step.verb == Verb::done || step.verb == Verb::deny);
  if (edit.actor != api::human || asked.subject || asked.team.empty() || trim(step.note).empty()) return;
  if (!ends_wait && !answers) return;
  constexpr size_t longest_question = 300;
  const std::string question = one_line(asked.blocked_note.value_or(asked.body), longest_question);
  store::record_decision(*edit.database,
                         {.team = asked.team,
                          .actor = edit.actor,
                          .at = edit.now,
                          .text = fmt::format("{}\n({} to: {})", trim(step.note),
                                              step.verb == Verb::deny ? "a refusal" : "in answer", question),
                          .row = asked.id});
}

void address_to(Record& record, const std::string& destination) {
  record.destination = destination;
  if (std::string team = api::team_of(destination); !team.empty()) record.team = std::move(team);
}

bool names_missing_successor(const Database& database, const Record& record) {
  if (record.closure_reason != ClosureReason::handed_off_to &&
      record.closure_reason != ClosureReason::superseded) {
    return false;
  }
  return !database.value<int>("SELECT 1 FROM queue WHERE id = ?", record.closure_target) &&
         !database.value<int>(
             "SELECT 1 FROM queue NOT INDEXED WHERE sequence > ? AND destination = ? AND subject IS NULL",
             record.sequence, record.closure_target);
}

// The fields that belong to the state that the row leaves, and to the one that it enters.
void move(const Edit& edit, Record& record, RowState to, const Step& step) {
  const bool ends_wait = record.state == RowState::blocked && to != RowState::blocked;
  if (ends_wait) {
    record.blocked_on.reset();
    record.remind_at.reset();
    if (step.verb == Verb::resolve || (step.verb == Verb::unblock && !step.note.empty()))
      record.resolution = step.note;
  }
  if (step.verb == Verb::block) {
    record.blocked_on = step.target;
    record.remind_at = step.remind_at;
    record.resolution.reset();
  }
  if (step.verb == Verb::fallback) address_to(record, step.target.value_or(""));
  if (to == RowState::pending || step.verb == Verb::fallback) {
    record.claimed.reset();
    record.deadline.reset();
  } else if (to == RowState::in_progress) {
    record.claimed = edit.now;
    const auto allowed = time_allowed(record.tier.value_or(""));
    record.deadline = allowed ? std::optional{edit.now + *allowed} : std::nullopt;
  }
  const Closure closure = closure_for(to, step.closure);
  record.closure_reason = closure.reason;
  record.closure_target = closure.target;
  record.handed_off_to = step.successor ? step.target : std::nullopt;
  record.dangling = !step.successor && names_missing_successor(*edit.database, record);
  record.state = to;
  record.spell = record.revision;
  record.moved = edit.now;
}

// Frees the rows that waited on one that has closed, unless its work goes on with somebody else.
std::vector<Record> release_waiters(const Edit& edit, const Record& closed, const Step& step) {
  std::vector<Record> freed;
  for (Record& waiter :
       select_records(*edit.database, {{.states = {RowState::blocked}, .blocked_on = closed.id}})) {
    if (step.successor && step.target != waiter.destination) {
      const Step follow{.verb = Verb::block,
                        .note = fmt::format("{} was handed off", closed.id),
                        .target = step.successor,
                        .remind_at = waiter.remind_at};
      apply(edit.by_rig(), std::move(waiter), follow);
      continue;
    }
    apply(edit.by_rig(), waiter,
          {.verb = Verb::unblock,
           .note = ending_of(closed, step, edit.actor),
           .quiet = waiter.destination == edit.actor});
    freed.push_back(std::move(waiter));
  }
  return freed;
}

std::string lost_goal_key(const Record& record) { return "goal:" + record.id; }

// A seat hears by a wake that its row came to nothing. The person has only the inbox.
void report_lost_goal(const Edit& edit, const Record& record, const Step& step) {
  if (api::team_of(edit.actor).empty() || !is_given_up(record)) return;
  const auto goal = goal_of(*edit.database, record);
  if (!goal) return;
  const std::string summary =
      fmt::format("{} {} your goal: {}", edit.actor, ending_name(record), headline(*goal));
  raise_alert(*edit.database, lost_goal_key(record), record.team, summary,
              fmt::format("{0}\n\n{1}\n\nSee what happened: rig queue trace {2}\n"
                          "Have it tried again: rig queue update {2} --reopen --note WHY",
                          summary, trim(step.note).empty() ? "It gave no reason." : step.note, record.id),
              edit.now);
}

}  // namespace

std::string finding_subject(std::string_view row) { return fmt::format("{}{}", finding_prefix, row); }

std::optional<std::string> stuck_row_of(const Record& finding) {
  if (!finding.subject || !finding.subject->starts_with(finding_prefix)) return std::nullopt;
  return finding.subject->substr(finding_prefix.size());
}

std::string unused_id(const Database& database) {
  while (true) {
    std::string id = std::string{id_prefix} + random_hex(id_digits);
    if (!find_record(database, id)) return id;
  }
}

Outcome open_row(const Edit& edit, Record record, bool quiet) {
  Database& database = *edit.database;
  if (record.id.empty()) record.id = unused_id(database);
  record.source = edit.actor;
  if (record.team.empty()) record.team = api::team_of(edit.actor);
  address_to(record, std::string{record.destination});
  record.created = record.updated = record.moved = edit.now;
  insert_record(database, record);
  log(edit, record, {.verb = Verb::create, .target = record.destination});
  if (!record.subject) {
    database.run("UPDATE queue SET dangling = 0 WHERE dangling AND closure_target IN (?, ?)", record.id,
                 record.destination);
  }
  return {.verb = Verb::create,
          .row = record.id,
          .wake = quiet ? "" : wake(edit, record, record.destination, new_row_wake(record))};
}

Outcome apply(const Edit& edit, Record record, const Step& step) {
  Database& database = *edit.database;
  const RowState from = record.state;
  const std::string former_owner = record.destination;
  const RowState to = decide(record, step.verb, edit.actor);
  const bool moves = step.verb != Verb::note;
  // Closed as done, it would read as approved.
  if (record.subject && record.destination == api::human && edit.actor == record.source &&
      edit.actor != api::rig_itself && moves && step.verb != Verb::cancel) {
    throw Error{Code::refused, fmt::format("{} is the person's to decide", record.id),
                fmt::format("to take it back: rig queue cancel {}", record.id)};
  }
  keep_answer(edit, record, step);
  ++record.revision;
  record.updated = edit.now;
  record.reminded.reset();
  if (moves) move(edit, record, to, step);
  if (trim(step.note).starts_with(custody_note)) record.dangling = false;
  save_record(database, record);
  log(edit, record, step);

  Outcome outcome{.verb = step.verb, .row = record.id};
  if (!moves) return outcome;
  store::withdraw_wakes_about(database, record.id, edit.now);
  if (auto finding = open_record_about(database, finding_subject(record.id))) {
    apply(edit.by_rig(), std::move(*finding),
          {.verb = Verb::done, .note = fmt::format("{} has moved on", record.id), .quiet = true});
  }
  if (!step.quiet)
    outcome.wake = wake(edit, record, record.destination, owner_wake(record, from, step, edit.actor));
  if (from == RowState::in_progress && former_owner != record.destination && !step.former_owner_is_gone &&
      !record.subject) {
    // Not a wake, which the new owner's claim would withdraw.
    post(edit, store::MessageKind::notice, "", former_owner, moved_away_notice(record, edit.actor));
  }
  if (!is_open(from)) clear_alert(database, lost_goal_key(record), edit.now);
  if (is_open(to)) return outcome;
  report_lost_goal(edit, record, step);
  if (const auto stuck = stuck_row_of(record); stuck && !step.successor) {
    // Closing the finding settles a dangling closure, which the sweep would otherwise read for ever.
    database.run(
        "UPDATE queue SET dangling = 0 WHERE id = ? AND spell = (SELECT spell FROM sweep_reports WHERE row = "
        "sequence)",
        *stuck);
  }

  bool source_knows = !outcome.wake.empty() && record.source == record.destination;
  for (const Record& freed : release_waiters(edit, record, step)) {
    outcome.freed.push_back(freed.id);
    source_knows = source_knows || freed.destination == record.source;
  }
  if (!source_knows && !step.quiet) wake(edit, record, record.source, source_wake(record, step, edit.actor));
  return outcome;
}

void remind(const Edit& edit, Record record) {
  record.remind_at.reset();
  record.reminded = edit.now;
  save_record(*edit.database, record);
  log(edit, record, {.verb = Verb::remind});
  wake(edit, record, record.destination, reminder_wake(record));
}

}  // namespace rig::queue
