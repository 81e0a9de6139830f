#include "rows.h"

#include <algorithm>

#include "briefs.h"
#include "rig/base/ids.h"
#include "rig/base/text.h"
#include "rig/queue/for_seats.h"
#include "rig/store/events.h"
#include "rig/store/messages.h"
#include "rig/task/moves.h"

namespace rig::task {
namespace {

using api::RowState;
using api::Verb;

void claim(Database& database, const queue::Record& row, const std::string& note) {
  if (row.state != RowState::in_progress)
    queue::apply({&database, row.destination, now()}, row, {.verb = Verb::claim, .note = note, .quiet = true});
}

// What the person reads in their inbox.
std::string choices_for(const Job& job) {
  if (job.interrupted) {
    return fmt::format(
        "Task {0} has stopped: {1}\nTo try again: rig task retry {0}\nTo give it up: rig task cancel {0}",
        job.number, job.reason);
  }
  const std::string state = job.stage == Stage::ready_to_land ? "is ready to land" : "needs your decision";
  const std::string landing =
      job.commit.empty() ? "" : fmt::format("\nTo take it as it is: rig land {}", job.number);
  return fmt::format(
      "Task {0} {1}{2}{3}\nTo read it: rig task show {0}, rig task diff {0}{4}\nTo send it back: rig answer "
      "{5} TEXT",
      job.number, state, job.reason.empty() ? "" : ": ", job.reason, landing, job.id);
}

}  // namespace

fs::path passing_scratch(const Home& home) { return home.passing() / ("rig-call-" + random_hex(12)); }

void remove_passing_scratch(const Home& home) {
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator{home.passing(), ignored}) {
    if (entry.path().filename().native().starts_with("rig-call-")) fs::remove_all(entry, ignored);
  }
}

std::string last_note(const Database& database, const std::string& row) {
  const api::Transition last = queue::history_of(database, queue::get_record(database, row)).back();
  return last.note.empty() ? "by " + last.actor : last.note;
}

void tell_delegator(Database& database, const std::string& delegator, const std::string& team,
                    const std::string& about, const std::string& summary, const std::string& text) {
  if (delegator != api::human) return store::post_notice(database, delegator, text);
  queue::raise_alert(database, "outcome:" + about, team, summary, text, now());
}

void open_task(Database& database, Job& job) {
  job.id = queue::unused_id(database);
  job.number = next_number(database);
  job.worker = fmt::format("task-{}@{}", job.number, job.team);
  job.created = now();
  queue::Record row;
  row.id = job.id;
  row.destination = job.worker;
  row.tags = {"task"};
  row.summary = fmt::format("Task {}: {}", job.number, job.title);
  row.body = job.brief;
  queue::open_row({&database, job.delegator, job.created}, std::move(row), true);
  Change{database, job, job.delegator}.enter(Stage::waiting);
  save(database, job);
}

void Change::log() const {
  store::record_event(database, {.at = job.updated,
                                 .kind = api::EventKind::task_changed,
                                 .team = job.team,
                                 .subject = job.id,
                                 .actor = actor_,
                                 .detail = fmt::format("task {} {}{}{}", job.number, name_of(job.stage),
                                                       job.reason.empty() ? "" : ": ", one_line(job.reason))});
}

void Change::enter(Stage stage, std::string reason) {
  job.stage = stage;
  job.reason = std::move(reason);
  job.updated = now();
  job.reminded = false;
  if (stage != Stage::needs_person) job.interrupted.reset();
  log();
  queue::Record row = queue::get_record(database, job.id);
  if (!is_open(row.state)) return;
  if (stage == Stage::working) return claim(database, row, job.reason);
  const bool is_for_person = stage >= Stage::ready_to_land;
  constexpr std::array waits{"its turn", "its worktree", "", "its checks", "its review", "its landing"};
  const std::string wait{is_for_person ? api::human : waits.at(static_cast<size_t>(stage))};
  row.blocked_note = is_for_person ? std::optional{choices_for(job)} : std::nullopt;
  const queue::Step step{
      .verb = Verb::block, .note = row.blocked_note.value_or(job.reason), .target = wait, .quiet = true};
  queue::apply(edit(), std::move(row), step);
}

void Change::end(Stage stage, std::string reason) {
  close_review(api::Verdict::withdrawn, "the task has ended");
  job.stage = stage;
  job.reason = std::move(reason);
  job.updated = now();
  job.interrupted.reset();
  log();
  const queue::Record row = queue::get_record(database, job.id);
  const std::string ending = stage == Stage::landed ? fmt::format("landed as {:.10}", job.commit) : job.reason;
  const Verb unless_done = stage == Stage::failed ? Verb::fail : Verb::cancel;
  const Verb closing = stage <= Stage::done ? Verb::done : unless_done;
  queue::apply(edit(), row, {.verb = is_open(row.state) ? closing : Verb::note, .note = ending, .quiet = true});
  // Its questions need no answer any more.
  for (const queue::Record& asked : queue::select_records(database, {{.source = job.worker}})) {
    if (asked.destination == job.worker || asked.subject || std::ranges::count(asked.tags, "question") > 0)
      queue::apply(edit(), asked, {.verb = Verb::cancel, .note = "its task has ended", .quiet = true});
  }

  const bool has_steps = stage <= Stage::done && job.report && !job.report->steps_for_person.empty();
  // A verifier's word comes with its plan's, and the queue has told of a row that its worker failed.
  const bool is_told =
      job.kind == TaskKind::verifier || row.state == RowState::failed || row.state == RowState::denied;
  const bool knows = actor_ == job.delegator ||
                     (stage == Stage::canceled && job.plan && actor_ == api::rig_itself) ||
                     (job.delegator == api::human && (stage == Stage::landed || stage == Stage::canceled));
  const std::string summary =
      fmt::format("Task {} {}: {}", job.number,
                  has_steps ? "leaves steps for you" : fmt::format("is {}", name_of(stage)), job.title);
  if (!is_told && !knows) tell_delegator(database, job.delegator, job.team, job.id, summary, outcome_of(job));
  if (has_steps) tell_delegator(database, std::string{api::human}, job.team, job.id, summary, outcome_of(job));
}

void Change::send_back(int& times, int limit, const std::string& reason, const std::string& message) {
  job.cleared = false;
  if (++times >= limit) {
    return enter(Stage::needs_person,
                 fmt::format("{}, after {}", reason, counted(static_cast<size_t>(times), "round")));
  }
  enter(Stage::working, reason);
  tell(job.worker, message);
}

void Change::interrupt(std::string cause) {
  job.interrupted = job.stage;
  enter(Stage::needs_person, std::move(cause));
}

void Change::dismiss_open_findings() {
  for (api::ReviewFinding& finding : job.findings) {
    if (finding.state != api::FindingState::open) continue;
    finding.state = api::FindingState::dismissed;
    finding.reason = "the person let it pass";
  }
}

void Change::go_on() {
  if (!is_approved(job)) return enter(Stage::reviewing);
  if (job.cleared || (job.lands_alone && job.caution.empty())) return enter(Stage::landing);
  enter(Stage::ready_to_land, job.caution);
}

void Change::note(const std::string& text) {
  queue::Edit noting = edit();
  if (actor_ == job.worker || actor_ == api::human) noting.actor = actor_;
  queue::apply(noting, queue::get_record(database, job.id), {.verb = Verb::note, .note = text});
}

void Change::tell(const std::string& seat, std::string text) {
  store::post_notice(database, seat, std::move(text));
}

void Change::open_review(api::ReviewRound round, const std::string& brief) {
  queue::Record row;
  row.destination = round.reviewer;
  row.tags = {"review"};
  row.summary = fmt::format("Review of task {}: {}", job.number, job.title);
  row.body = brief;
  round.row = queue::open_row(edit(), std::move(row), true).row;
  claim(database, queue::get_record(database, round.row), "");
  tell(round.reviewer, brief);
  job.reviewer = round.reviewer;
  job.reviews.push_back(std::move(round));
}

void Change::close_review(api::Verdict verdict, const std::string& note) {
  if (job.pending_review() == nullptr) return;
  api::ReviewRound& round = job.reviews.back();
  round.verdict = verdict;
  round.note = note;
  if (std::exchange(job.told_of_limit, false)) queue::clear_alert(database, limit_alert(job), now());
  const queue::Record row = queue::get_record(database, round.row);
  if (!is_open(row.state)) return;
  queue::apply(edit(), row,
               {.verb = verdict == api::Verdict::withdrawn ? Verb::cancel : Verb::done,
                .note = fmt::format("{}{}{}", name_of(verdict), note.empty() ? "" : ": ", note),
                .quiet = true});
}

}  // namespace rig::task
