#include "rig/task/plans.h"

#include <algorithm>

#include "rig/base/text.h"
#include "rig/guard/approvals.h"
#include "rig/store/decisions.h"
#include "rig/store/events.h"
#include "rig/task/moves.h"
#include "rows.h"

namespace rig::task {
namespace {

using api::PlanState;
using api::Verb;

constexpr const char* running_wait = "its tasks";

queue::Edit as_rig(Database& database) { return {&database, std::string{api::rig_itself}, now()}; }

void step_row(Database& database, const std::string& id, queue::Step step) {
  const queue::Record row = queue::get_record(database, id);
  step.quiet = true;
  if (is_open(row.state)) queue::apply(as_rig(database), row, step);
}

void log(Database& database, const api::PlanView& plan, const std::string& actor) {
  store::record_event(database, {.at = now(),
                                 .kind = api::EventKind::plan_changed,
                                 .team = plan.team,
                                 .subject = plan.id,
                                 .actor = actor,
                                 .detail = fmt::format("{}: {}", name_of(plan.state), plan.title)});
}

void open_in_phase(Database& database, Job& job, const api::PlanView& plan, int phase) {
  job.plan = plan.id;
  job.phase = phase;
  open_task(database, job);
}

void add_verifier(Database& database, const api::PlanView& plan, int phase, const Drafter& draft) {
  Job verifier =
      draft({.brief = fmt::format("Verify phase {} of the plan \"{}\". `rig plan show {}` lists its tasks.",
                                  phase, plan.title, plan.id),
             .title = fmt::format("Verify phase {}", phase),
             .scout = true});
  verifier.kind = TaskKind::verifier;
  open_in_phase(database, verifier, plan, phase);
}

std::string decision_of(const api::PlanView& plan) {
  std::vector<std::string> titles;
  for (const api::PhaseView& phase : plan.phases) {
    for (const api::TaskView& task : phase.tasks) {
      if (task.kind != TaskKind::verifier) titles.push_back(task.title);
    }
  }
  return fmt::format("Approved the plan \"{}\": {}", plan.title, join(titles, "; "));
}

void begin(Database& database, const api::PlanView& plan, const std::string& approver) {
  store::record_decision(
      database, {.team = plan.team, .actor = approver, .at = now(), .text = decision_of(plan), .row = plan.id});
}

}  // namespace

std::string open_plan(Database& database, api::PlanView plan, const Outline& outline, const Drafter& draft,
                      bool needs_approval) {
  plan.id = queue::unused_id(database);
  plan.title = outline.title;
  plan.state = needs_approval ? PlanState::proposed : PlanState::running;
  queue::Record row;
  row.id = plan.id;
  row.team = plan.team;
  row.destination = api::rig_itself;
  row.tags = {"plan"};
  row.summary = "Plan: " + plan.title;
  row.body = fmt::format("{}\nSee `rig plan show {}`.", plan.title, plan.id);
  queue::open_row({&database, plan.proposer, now()}, std::move(row), true);
  step_row(database, plan.id, {.verb = Verb::block, .target = running_wait});

  std::map<std::string, std::string> ids;
  for (const Phase& phase : outline.phases) {
    plan.phases.push_back({.title = phase.title, .done_when = phase.done_when});
    const auto number = static_cast<int>(plan.phases.size());
    for (const Step& step : phase.steps) {
      Job job = draft(step.order);
      for (const std::string& name : step.order.after) job.after.push_back(ids.at(name));
      open_in_phase(database, job, plan, number);
      ids[step.name] = job.id;
      plan.phases.back().tasks.push_back(job);
    }
    add_verifier(database, plan, number, draft);
  }
  if (needs_approval) {
    plan.approval =
        guard::ask_consent(database, plan.proposer, "Approve the plan: " + plan.title, describe(plan), now());
  } else {
    begin(database, plan, plan.proposer);
  }
  save(database, plan);
  log(database, plan, plan.proposer);
  return plan.id;
}

void add_to_plan(Database& database, const api::PlanView& plan, Job& job, const Drafter& draft) {
  const int phase = present_phase(plan);
  if (plan.state == PlanState::proposed || !is_open(plan.state) ||
      static_cast<size_t>(phase) > plan.phases.size()) {
    throw Error{Code::refused,
                fmt::format("the plan {} is {}, so it takes no more tasks", plan.id, name_of(plan.state)),
                "propose another, or leave --plan out"};
  }
  for (const std::string& id : job.after) {
    const Job earlier = get_job(database, id);
    if (earlier.plan != plan.id || (earlier.phase <= phase && earlier.kind != TaskKind::verifier)) continue;
    throw Error{Code::refused,
                fmt::format("task {} comes after phase {}, so neither would ever start", earlier.number, phase),
                "leave it out of --after"};
  }
  open_in_phase(database, job, plan, phase);
  const api::TaskView* verifier = verifier_of(plan.phases.at(static_cast<size_t>(phase - 1)));
  if (verifier != nullptr && verifier->stage == Stage::waiting) return;
  if (verifier != nullptr)
    step_row(database, verifier->id, {.verb = Verb::cancel, .note = "its phase has a new task"});
  add_verifier(database, plan, phase, draft);
}

PlanState next_state(const Database& database, const api::PlanView& plan, bool team_exists) {
  if (!team_exists || !is_open(queue::get_record(database, plan.id).state)) return PlanState::canceled;
  if (plan.state != PlanState::proposed) return state_due(plan);
  const api::RowState answer = queue::get_record(database, plan.approval.value_or("")).state;
  if (is_open(answer)) return PlanState::proposed;
  return guard::has_consent(database, plan.approval.value_or("")) ? PlanState::running : PlanState::denied;
}

void move_plan(Database& database, api::PlanView plan, PlanState state, const std::string& actor) {
  const PlanState before = std::exchange(plan.state, state);
  save(database, plan);
  log(database, plan, actor);
  const std::string heading = fmt::format("The plan {} (\"{}\")", plan.id, plan.title);
  if (state == PlanState::running && before == PlanState::proposed) {
    begin(database, plan, std::string{api::human});
  } else if (state == PlanState::running) {
    step_row(database, plan.id, {.verb = Verb::block, .target = running_wait});
    step_row(database, plan.id, {.verb = Verb::fallback, .target = std::string{api::rig_itself}});
  } else if (state == PlanState::held) {
    // With its proposer, so that the sweep notices if nothing is done about it.
    const std::string text = fmt::format(
        "{0} is held: phase {1} did not pass its verifier.\n{2}\nTo put it right: rig delegate --plan {3} '…', "
        "after which "
        "a new verifier looks. To give it up: rig task cancel {3}",
        heading, present_phase(plan), describe(plan), plan.id);
    step_row(database, plan.id, {.verb = Verb::fallback, .target = plan.proposer});
    step_row(database, plan.id, {.verb = Verb::note, .note = text});
    if (queue::get_record(database, plan.id).state == api::RowState::blocked)
      step_row(database, plan.id, {.verb = Verb::unblock});
    if (plan.proposer != api::human) tell_delegator(database, plan.proposer, plan.team, plan.id, "", text);
  } else if (state == PlanState::done) {
    const std::string text =
        fmt::format("{} is done. What was verified, and how:\n{}", heading, describe(plan));
    step_row(database, plan.id, {.verb = Verb::done, .note = text});
    tell_delegator(database, plan.proposer, plan.team, plan.id, "Plan done: " + plan.title, text);
  } else {
    const queue::Step cancel{.verb = Verb::cancel, .note = fmt::format("its plan was {}", name_of(state))};
    if (plan.approval) step_row(database, *plan.approval, cancel);
    for (const api::PhaseView& phase : plan.phases) {
      for (const api::TaskView& task : phase.tasks) step_row(database, task.id, cancel);
    }
    step_row(database, plan.id, {.verb = Verb::cancel, .note = std::string{name_of(state)}});
    if (actor == api::human && plan.proposer != api::human)
      tell_delegator(database, plan.proposer, plan.team, plan.id, "", heading + " was canceled by the person.");
  }
}

}  // namespace rig::task
