// Tasks and plans, as commands give them.
#pragma once

#include "rig/api/wire.h"

namespace rig::api {

// A `scout` reads, and answers a question. A `verifier` ends a plan's phase.
enum class TaskKind { change, scout, verifier };
constexpr auto names_of(TaskKind) { return std::array{"change", "scout", "verifier"}; }

// `done` is the end of a task that had nothing to land.
enum class Stage {
  waiting,
  preparing,
  working,
  checking,
  reviewing,
  landing,
  ready_to_land,
  needs_person,
  landed,
  done,
  failed,
  canceled,
};
constexpr auto names_of(Stage) {
  return std::array{"waiting",       "preparing",    "working", "checking", "reviewing", "landing",
                    "ready-to-land", "needs-person", "landed",  "done",     "failed",    "canceled"};
}
constexpr bool is_open(Stage stage) { return stage < Stage::landed; }
Tint tint_of(Stage stage);

struct TaskReport {
  std::string summary, decisions, verification, open_questions, steps_for_person;
  std::vector<std::string> changes, artifacts;
  std::vector<std::string> left_out;  // Litter.

  void fields(auto& f) {
    f("summary", summary);
    f("changes", changes);
    f("decisions", decisions);
    f("verification", verification);
    f("openQuestions", open_questions);
    f("stepsForPerson", steps_for_person);
    f("artifacts", artifacts);
    f("leftOut", left_out);
  }
};

enum class CheckOutcome { passed, failed, timed_out, fails_on_base, skipped };
constexpr auto names_of(CheckOutcome) {
  return std::array{"passed", "failed", "timed-out", "fails-on-base", "skipped"};
}

struct CheckRun {
  std::string name, command, commit;
  CheckOutcome outcome = CheckOutcome::skipped;
  int status = 0;
  Duration took{};
  std::string log;  // The artifact that holds it.

  bool blocks() const { return outcome == CheckOutcome::failed || outcome == CheckOutcome::timed_out; }
  void fields(auto& f) {
    f("name", name);
    f("command", command);
    f("commit", commit);
    f("outcome", outcome);
    f("exitStatus", status);
    f("took", took);
    f("log", log);
  }
};

enum class Verdict { pending, approved, changes_needed, overruled, withdrawn };
constexpr auto names_of(Verdict) {
  return std::array{"pending", "approved", "changes-needed", "overruled", "withdrawn"};
}

struct ReviewRound {
  std::string row, reviewer, runtime, commit;
  std::string diff;  // Its fingerprint. The verdict is about no other.
  bool same_vendor = false;
  Verdict verdict = Verdict::pending;
  std::string note;

  void fields(auto& f) {
    f("qitemId", row);
    f("reviewer", reviewer);
    f("runtime", runtime);
    f("commit", commit);
    f("diff", diff);
    f("sameVendor", same_vendor);
    f("verdict", verdict);
    f("note", note);
  }
};

enum class FindingState { open, fixed, dismissed };
constexpr auto names_of(FindingState) { return std::array{"open", "fixed", "dismissed"}; }

// Its number is its place in the task's list, from 1.
struct ReviewFinding {
  std::string text;
  FindingState state = FindingState::open;
  std::string reason;

  void fields(auto& f) {
    f("text", text);
    f("state", state);
    f("reason", reason);
  }
};

enum class Standing { not_checked, met, not_met };
constexpr auto names_of(Standing) { return std::array{"not checked", "met", "not met"}; }

struct DoneWhen {
  std::string text;
  Standing standing = Standing::not_checked;  // As a verifier found it.
  std::string evidence;

  void fields(auto& f) {
    f("text", text);
    f("standing", standing);
    f("evidence", evidence);
  }
};

struct TaskView {
  std::string id;
  int64_t number = 0;
  TaskKind kind = TaskKind::change;
  Stage stage = Stage::waiting;
  std::string reason;  // What it waits for, or why it ended.
  std::string team, delegator, title, brief, runtime;
  std::vector<DoneWhen> done_when;
  std::vector<std::string> files, after;
  std::optional<std::string> plan;
  int phase = 0;  // From 1, in a plan.
  Time created, updated;

  std::string worker;
  std::optional<fs::path> worktree;
  std::optional<std::string> branch, reviewer;
  std::string target;  // The person's branch.
  std::string base, commit;
  std::optional<std::string> saved;  // The ref with the work of a task that did not land.

  std::optional<TaskReport> report;
  std::vector<CheckRun> checks;  // Of the newest commit.
  std::vector<ReviewRound> reviews;
  std::vector<ReviewFinding> findings;

  void fields(auto& f) {
    f("qitemId", id);
    f("number", number);
    f("kind", kind);
    f("stage", stage);
    f("reason", reason);
    f("rigName", team);
    f("delegator", delegator);
    f("title", title);
    f("brief", brief);
    f("runtime", runtime);
    f("doneWhen", done_when);
    f("files", files);
    f("after", after);
    f("plan", plan);
    f("phase", phase);
    f("tsCreated", created);
    f("tsUpdated", updated);
    f("worker", worker);
    f("worktree", worktree);
    f("branch", branch);
    f("reviewer", reviewer);
    f("target", target);
    f("base", base);
    f("commit", commit);
    f("savedRef", saved);
    f("report", report);
    f("checks", checks);
    f("reviews", reviews);
    f("findings", findings);
  }
};

// Each is plain text, for a page, a message or a row's note.
std::string describe(const TaskReport& report);
std::string describe(std::span<const DoneWhen> lines);
// "lint passed, tests failed", or "not checked".
std::string summary_of_checks(const TaskView& task);
std::string summary_of_review(const TaskView& task);

struct Row;
// For a row on which a task waits for the person: why, in one line.
std::optional<std::string> why_task_waits(const Row& row);

void render(const TaskView& task, Page& page);
void render(const std::vector<TaskView>& tasks, Page& page);

// `held`: a phase did not pass its verifier, and the plan is back with whoever proposed it.
enum class PlanState { proposed, running, held, done, denied, canceled };
constexpr auto names_of(PlanState) {
  return std::array{"proposed", "running", "held", "done", "denied", "canceled"};
}
constexpr bool is_open(PlanState state) { return state < PlanState::done; }

struct PhaseView {
  std::string title;
  std::vector<std::string> done_when;  // Beyond those of its tasks.
  std::vector<TaskView> tasks;         // Worked out on reading.

  void fields(auto& f) {
    f("title", title);
    f("doneWhen", done_when);
    f("tasks", tasks);
  }
};

struct PlanView {
  std::string id, team, proposer, title;
  PlanState state = PlanState::proposed;
  std::optional<std::string> approval;  // Its row in the person's inbox.
  std::vector<PhaseView> phases;

  void fields(auto& f) {
    f("qitemId", id);
    f("rigName", team);
    f("proposer", proposer);
    f("title", title);
    f("state", state);
    f("approval", approval);
    f("phases", phases);
  }
};
std::string describe(const PlanView& plan);
void render(const PlanView& plan, Page& page);

}  // namespace rig::api
