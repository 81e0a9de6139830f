#include "rig/task/moves.h"

#include "support/testing.h"

using namespace rig;
using namespace rig::task;
using testing::has;

namespace {

Job job(int number, Stage stage, std::vector<std::string> files = {}, TaskKind kind = TaskKind::change) {
  Job made;
  made.number = number;
  made.stage = stage;
  made.files = std::move(files);
  made.kind = kind;
  made.phase = 1;
  return made;
}

Job verifier(Stage stage, api::Standing standing = api::Standing::met) {
  Job made = job(9, stage, {}, TaskKind::verifier);
  made.done_when = {{.text = "it works", .standing = standing}};
  return made;
}

}  // namespace

TEST_CASE("paths overlap by whole parts") {
  CHECK(paths_overlap("src", "src/a.c"));
  CHECK(paths_overlap("./src/a.c", "src/"));
  CHECK(paths_overlap("src/*.c", "src/a.c"));
  CHECK(paths_overlap(".", "a"));
  CHECK_FALSE(paths_overlap("src", "src2/a.c"));
  CHECK_FALSE(paths_overlap("src/a.c", "src/a.cpp"));
  CHECK_FALSE(paths_overlap("src/*.c", "docs/*.md"));
}

TEST_CASE("a task waits for its turn, its files and what it needs") {
  const Job next = job(5, Stage::waiting, {"src/a.c"});
  const Job other = job(1, Stage::working, {"docs"});
  const Job parked = job(2, Stage::ready_to_land, {"tests"});
  const Job rival = job(3, Stage::ready_to_land, {"src"});
  Job strayed = job(4, Stage::checking);
  strayed.report = api::TaskReport{.changes = {"src/a.c"}};
  const Job scout = job(6, Stage::working, {"src"}, TaskKind::scout);

  CHECK(obstacle_to(next, {.started = {&other, &parked}}).reason.empty());
  CHECK(obstacle_to(next, {.started = {&scout}}).reason.empty());
  CHECK(has(obstacle_to(next, {.started = {&other, &scout}}).reason, "2 tasks at a time"));
  CHECK(obstacle_to(next, {.started = {&rival}}).reason == "for task 3, which also changes src/a.c");
  CHECK(has(obstacle_to(next, {.started = {&strayed}}).reason, "task 4"));
  CHECK(obstacle_to(next, {.needed = {&parked}}).reason == "for task 2");
  const Job landed = job(1, Stage::landed);
  const Job failed = job(1, Stage::failed);
  CHECK(obstacle_to(next, {.needed = {&landed}}).reason.empty());
  CHECK(obstacle_to(next, {.needed = {&parked, &failed}}).is_lasting);
}

TEST_CASE("a plan goes on only past a verifier that found nothing unmet") {
  api::PlanView plan{.state = api::PlanState::running,
                     .phases = {{.tasks = {job(1, Stage::working).view(), verifier(Stage::waiting).view()}},
                                {.tasks = {verifier(Stage::waiting).view()}}}};
  Job later = job(2, Stage::waiting);
  later.phase = 2;
  CHECK(obstacle_to(verifier(Stage::waiting), {.plan = &plan}).reason == "for the tasks of its phase");
  CHECK(obstacle_to(later, {.plan = &plan}).reason == "for phase 1 to be verified");

  auto& first = plan.phases[0].tasks;
  first[0].stage = Stage::failed;
  CHECK(obstacle_to(verifier(Stage::waiting), {.plan = &plan}).reason.empty());
  for (const Job& ended :
       {verifier(Stage::done, api::Standing::not_met), verifier(Stage::failed), verifier(Stage::canceled)}) {
    first[1] = ended.view();
    CHECK(state_due(plan) == api::PlanState::held);
  }
  first.push_back(verifier(Stage::done, api::Standing::not_checked).view());
  CHECK(state_due(plan) == api::PlanState::running);
  CHECK(obstacle_to(later, {.plan = &plan}).reason.empty());
  plan.phases[1].tasks[0] = verifier(Stage::done).view();
  CHECK(state_due(plan) == api::PlanState::done);
}

TEST_CASE("a failed task's promises are still owed, and a canceled one's are not") {
  api::PhaseView phase{.done_when = {"whole"},
                       .tasks = {job(1, Stage::failed).view(), job(2, Stage::canceled).view()}};
  phase.tasks[0].done_when = {{.text = "owed"}, {.text = "whole"}};
  phase.tasks[1].done_when = {{.text = "withdrawn"}};
  const auto promises = promises_of(phase);
  REQUIRE(promises.size() == 2);
  CHECK(promises[0].text == "owed");
}

TEST_CASE("an approval belongs to one diff") {
  Job task = job(1, Stage::checking);
  task.diff = "one";
  CHECK_FALSE(is_approved(task));
  task.reviews = {{.diff = "one", .verdict = api::Verdict::approved}};
  CHECK(is_approved(task));
  task.diff = "two";
  CHECK_FALSE(is_approved(task));
}

TEST_CASE("the other vendor reviews, where there is one") {
  const std::vector<std::string> both{"claude-code", "codex"};
  const std::vector<std::string> one{"codex"};
  CHECK(choose_reviewer("claude-code", both) == "codex");
  CHECK(choose_reviewer("codex", both) == "claude-code");
  CHECK(choose_reviewer("codex", one) == "codex");
  CHECK(choose_reviewer("pi", one) == "codex");
  CHECK(choose_reviewer("stub", both) == "stub");
}

TEST_CASE("nothing runs for a team that is down, but an ended task is still cleared away") {
  for (const Stage stage :
       {Stage::waiting, Stage::preparing, Stage::working, Stage::checking, Stage::reviewing, Stage::landing}) {
    CHECK(next_move(job(1, stage), {.can_run = false}) == Move::none);
    CHECK(next_move(job(1, stage), {.row_is_ours = false, .can_run = false}) == Move::abandon);
  }
  CHECK(next_move(job(1, Stage::canceled), {.can_run = false}) == Move::tidy);
}

TEST_CASE("a pause holds each step back, and the task says so until it is over") {
  for (const Stage stage :
       {Stage::waiting, Stage::preparing, Stage::working, Stage::checking, Stage::reviewing, Stage::landing}) {
    Job task = job(1, stage);
    CHECK(next_move(task, {.is_paused = true}) == Move::note_pause);
    task.reason = pause_reason(task);
    CHECK(next_move(task, {.is_paused = true}) == Move::none);
    CHECK(next_move(task, {.row_is_ours = false, .is_paused = true}) == Move::abandon);
    CHECK(next_move(task, {}) == Move::note_pause);
  }
  CHECK(next_move(job(1, Stage::working), {.is_paused = true, .worker = {.has_run = true}}) == Move::none);
}

TEST_CASE("a worker that rests is reminded once, unless it waits for an answer") {
  Job task = job(1, Stage::working);
  Facts facts{.worker = {.has_run = true, .has_finished_turn = true}};
  CHECK(next_move(task, facts) == Move::remind);
  facts.row_is_blocked = true;
  CHECK(next_move(task, facts) == Move::none);
  facts.row_is_blocked = false;
  task.reminded = true;
  CHECK(next_move(task, facts) == Move::none);
}
