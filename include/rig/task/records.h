// Tasks and plans as they are stored. A task is a `Job` here, since `Task` is the coroutine.
#pragma once

#include "rig/api/queue_row.h"
#include "rig/api/task_view.h"
#include "rig/git/worktrees.h"
#include "rig/spec/team.h"
#include "rig/store/database.h"

namespace rig::task {

using api::Stage;
using api::TaskKind;
using store::Database;

// How a check went without the task's change.
struct BaseRun {
  std::string base;
  api::CheckOutcome outcome = api::CheckOutcome::skipped;

  void fields(auto& f) {
    f("base", base);
    f("outcome", outcome);
  }
};

struct Job : api::TaskView {
  // As they were when it was delegated, so that nothing done since changes which checks apply.
  git::Target place;
  spec::TaskRules rules;
  std::string model_seat;  // The logical id of the seat whose sandbox and settings its seats get.
  fs::path subfolder;      // Where in the repository that seat works.
  bool lands_alone = false, needs_plan = false;

  int first_port = 0;
  std::string origin;  // The commit that the worker's files are compared with. A replay moves only `base`.
  bool has_worktree = false, has_bench = false;

  std::string tree, message;  // What was reported, for `commit`.
  std::string diff;           // The fingerprint of `commit`.
  std::map<std::string, BaseRun> on_base;

  // How often a review, and how often a check, has sent it back since a person last had a say.
  int returns = 0, failures = 0;
  int replays = 0;
  bool reminded = false, told_of_limit = false;
  bool cleared = false;                  // A person has run `rig land`.
  std::string cleared_commit;            // What `commit` was then, before any replay.
  std::vector<std::string> excused;      // The checks that were failing when they did.
  std::string caution;                   // Why this commit waits for a person.
  std::string review_runtime;            // If a person has chosen it.
  std::optional<Stage> interrupted;      // The stage whose error it needs the person for.
  std::vector<std::string> setup_notes;  // For the worker: what its worktree lacks.
  bool tidied = false;

  const TaskView& view() const { return *this; }
  bool is_live() const { return is_open(stage) || !tidied; }
  const api::ReviewRound* pending_review() const {
    return !reviews.empty() && reviews.back().verdict == api::Verdict::pending ? &reviews.back() : nullptr;
  }

  void fields(auto& f) {
    TaskView::fields(f);
    f("place", place);
    f("rules", rules);
    f("modelSeat", model_seat);
    f("subfolder", subfolder);
    f("landsAlone", lands_alone);
    f("firstPort", first_port);
    f("origin", origin);
    f("hasWorktree", has_worktree);
    f("hasBench", has_bench);
    f("tree", tree);
    f("message", message);
    f("diff", diff);
    f("onBase", on_base);
    f("returns", returns);
    f("failures", failures);
    f("reminded", reminded);
    f("toldOfLimit", told_of_limit);
    f("cleared", cleared);
    f("clearedCommit", cleared_commit);
    f("excused", excused);
    f("caution", caution);
    f("replays", replays);
    f("needsPlan", needs_plan);
    f("reviewRuntime", review_runtime);
    f("interrupted", interrupted);
    f("setupNotes", setup_notes);
    f("tidied", tidied);
  }
};

// Where a task's things are. Each is named after its row, so that no two states of rig's ever clash.
struct Places {
  Places(const Home& home, const Job& job);

  git::Worktree work;   // The worker's.
  git::Worktree bench;  // The exact commit, for hooks, checks and the reviewer. The worker cannot write it.
  fs::path scratch;
  fs::path artifacts;  // They outlast the task.
  std::string branch, saved_ref;
};

int64_t next_number(const Database& database);
void save(Database& database, const Job& job);
std::optional<Job> find_job(const Database& database, std::string_view id);
// By its id, its number, its worker or its review's row. Throws.
Job get_job(const Database& database, std::string_view name);

// Each is oldest first, and every team's if `team` is empty.
std::vector<Job> live_jobs(const Database& database);
std::vector<Job> newest_jobs(const Database& database, std::string_view team, int limit);
std::vector<Job> jobs_changed_since(const Database& database, Time since);

// Without its tasks.
void save(Database& database, api::PlanView plan);
// These give a plan with its tasks.
std::optional<api::PlanView> find_plan(const Database& database, std::string_view id);
std::optional<api::PlanView> newest_plan(const Database& database, std::string_view team);
std::vector<api::PlanView> open_plans(const Database& database);

// Throws if the verb is one that only rig may use on that row: it belongs to a task, a review or a plan.
void check_row_change(const Database& database, const std::string& row, api::Verb verb, std::string_view actor);

}  // namespace rig::task
