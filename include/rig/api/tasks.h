// Delegating, reporting, reviewing and landing.
#pragma once

#include "rig/api/queue.h"
#include "rig/api/task_view.h"

namespace rig::api {

constexpr size_t largest_brief = 64 * kibibyte;
constexpr size_t largest_plan = 256 * kibibyte;
constexpr size_t largest_report = 4 * kibibyte;
constexpr size_t largest_artifact = 8 * mebibyte;
constexpr size_t most_artifacts = 50;
constexpr size_t excerpt_bytes = 16'000;

// What a command did to a task, in one line, or the whole task with --json.
struct TaskChanged {
  TaskView task;
  std::string news;
  void fields(auto& f) { task.fields(f); }
};
inline void render(const TaskChanged& changed, Page& page) { page.text(changed.news); }

struct Delegate {
  static constexpr Doc doc{
      .name = "delegate",
      .summary = "Give a task to a new worker, in a worktree of its own",
      .example = "rig delegate 'Add a --dry-run flag' --done-when 'it changes no file'",
      .details =
          "rig runs the team's checks on the result, and has the other vendor review it. A person's task\n"
          "then waits for `rig land`. A seat is sent the outcome, and need not ask for it.",
      .group = Group::tasks};
  std::string brief, title, team, runtime, plan;
  std::vector<std::string> done_when, files, after;
  bool scout = false, anyway = false;

  void describe(Params& p) {
    p.argument("brief", brief, "all that the worker needs to know")
        .required()
        .long_text(largest_brief)
        .or_file();
    p.option("title", title, "one line, which becomes the commit's subject");
    p.option("done-when", done_when, "statements that must be true afterwards").several();
    p.option("files", files, "files or folders that it will change; tasks that overlap run in turn").several();
    p.option("after", after, "tasks that must have landed first");
    p.flag("scout", scout, "only read, and answer a question");
    p.flag("anyway", anyway, "send a scout even if the brain has a fresh answer");
    p.option("runtime", runtime, "which agent, such as claude-code or codex");
    p.option("plan", plan, "add it to this plan's present phase");
    p.option("rig", team, "which team");
  }
  using Reply = TaskChanged;
};

struct NamedTask {
  std::string id;
  void describe(Params& p) { p.argument("id", id, "a task's id or number").required(); }
};

struct ListTasks {
  static constexpr Doc doc{.name = "task list",
                           .summary = "List the tasks, and what each waits for",
                           .example = "rig task list --all",
                           .group = Group::tasks};
  std::string team;
  bool all = false;
  int limit = 50;
  void describe(Params& p) {
    p.option("rig", team, "only this team's");
    p.flag("all", all, "also those that have ended").letter('a');
    p.option("limit", limit, "the newest so many");
  }
  using Reply = std::vector<TaskView>;
};

struct ShowTask : NamedTask {
  static constexpr Doc doc{.name = "task show",
                           .summary = "Show a task, with its report, checks and review",
                           .example = "rig task show 12",
                           .group = Group::tasks};
  using Reply = TaskView;
};

struct Excerpt {
  std::string text;
  int page = 1, pages = 1;
  bool is_diff = false;

  void fields(auto& f) {
    f("text", text);
    f("page", page);
    f("pages", pages);
  }
};
void render(const Excerpt& excerpt, Page& page);

struct PagedTask : NamedTask {
  std::optional<int> page;
  void describe(Params& p) {
    NamedTask::describe(p);
    p.option("page", page, "which 16 kB; a person gets all without it, and a seat the first");
  }
};

struct DiffTask : PagedTask {
  static constexpr Doc doc{.name = "task diff",
                           .summary = "Show a task's change, so far or as it will land",
                           .example = "rig task diff 12",
                           .group = Group::tasks};
  using Reply = Excerpt;
};

struct ReadArtifact : PagedTask {
  static constexpr Doc doc{.name = "task read",
                           .summary = "Read one of a task's artifacts, or a check's log",
                           .example = "rig task read 12 check-tests.log",
                           .group = Group::tasks};
  std::string name;
  void describe(Params& p) {
    PagedTask::describe(p);
    p.argument("name", name, "as `rig task show` lists it").required();
  }
  using Reply = Excerpt;
};

struct CancelTask : NamedTask {
  static constexpr Doc doc{.name = "task cancel",
                           .summary = "Stop a task's worker, or a whole plan",
                           .example = "rig task cancel 12 --note 'no longer needed'",
                           .details = "Its work is saved on a ref before anything is deleted.",
                           .group = Group::tasks};
  std::string note;
  void describe(Params& p) {
    NamedTask::describe(p);
    p.option("note", note, "why").long_text(largest_note);
  }
  using Reply = std::variant<TaskChanged, PlanView>;
};

struct RetryTask : NamedTask {
  static constexpr Doc doc{.name = "task retry",
                           .summary = "Try again the step at which a task stopped for you",
                           .example = "rig task retry 12",
                           .group = Group::tasks,
                           .audience = Audience::person,
                           .needs_environment = true};
  using Reply = TaskChanged;
};

struct ReleaseReview : NamedTask {
  static constexpr Doc doc{.name = "task release",
                           .summary = "Move a review that waits on a usage limit to the other vendor",
                           .example = "rig task release 12",
                           .group = Group::tasks,
                           .audience = Audience::person};
  using Reply = TaskChanged;
};

struct SubmitReport {
  static constexpr Doc doc{
      .name = "report",
      .summary = "Hand in your task",
      .example =
          "rig report 12 --summary 'Added the flag' --changes src/main.c --verification 'make test passes'",
      .details =
          "The texts together hold up to 4 KiB: put anything longer in a file in $RIG_OUTPUTS, and name it\n"
          "with --artifacts. You need not commit. A report with problems comes back with all of them.",
      .group = Group::tasks};
  std::string id, message;
  TaskReport report;
  std::vector<std::string> fixed;
  std::vector<std::string> dismissed;

  void describe(Params& p) {
    p.argument("id", id, "the task; your own if left out");
    p.option("summary", report.summary, "what you did or found").required().long_text(largest_note);
    p.option("changes", report.changes, "each changed file or its folder, from the worktree's top").several();
    p.option("decisions", report.decisions, "what you chose, and why").long_text(largest_note);
    p.option("verification", report.verification, "what you ran, and what it showed").long_text(largest_note);
    p.option("open-questions", report.open_questions, "what is still unknown").long_text(largest_note);
    p.option("steps", report.steps_for_person, "what only the person can do").long_text(largest_note);
    p.option("artifacts", report.artifacts, "files to keep with the report").several();
    p.option("fixed", fixed, "the numbers of the review's findings that you fixed").several();
    p.option("dismissed", dismissed, "for each of the others, 'NUMBER: the reason'").several();
    p.option("message", message, "the commit's message, in place of title and summary")
        .long_text(largest_report);
  }
  using Reply = TaskChanged;
};

struct SubmitReview : NamedTask {
  static constexpr Doc doc{.name = "review",
                           .summary = "Approve a task's change, or send it back with findings",
                           .example = "rig review 12 --findings 'main.c:40 drops the last line of a file'",
                           .group = Group::tasks};
  bool approve = false;
  std::vector<std::string> findings;
  std::string note;

  void describe(Params& p) {
    NamedTask::describe(p);
    p.flag("approve", approve, "it may land as it is");
    p.option("findings", findings, "one text for each thing that must change").several();
    p.option("note", note, "what you checked, and what you did not").long_text(largest_report);
  }
  using Reply = TaskChanged;
};

enum class LandOutcome { landed, ready_to_land, refused };
constexpr auto names_of(LandOutcome) { return std::array{"landed", "ready-to-land", "refused"}; }

struct Landed {
  std::string id;
  LandOutcome outcome = LandOutcome::refused;
  std::string reason, commit, branch;

  void fields(auto& f) {
    f("qitemId", id);
    f("outcome", outcome);
    f("reason", reason);
    f("commit", commit);
    f("branch", branch);
  }
};
void render(const Landed& landed, Page& page);
Exit exit_status(const Landed& landed);

struct Land : NamedTask {
  static constexpr Doc doc{
      .name = "land",
      .summary = "Bring a finished task into your branch, as one commit",
      .example = "rig land 12",
      .details =
          "If your branch has moved, the change is replayed and checked again. Your checkout changes only\n"
          "by fast-forward, and not at all if that would overwrite anything of yours.",
      .group = Group::tasks,
      .audience = Audience::person,
      .needs_environment = true};
  std::optional<std::string> commit;
  void describe(Params& p) {
    NamedTask::describe(p);
    p.option("commit", commit, "refuse unless this is still the task's commit");
  }
  using Reply = Landed;
};

struct ProposePlan {
  static constexpr Doc doc{
      .name = "plan propose",
      .summary = "Start a plan: phases of tasks, each phase ending with a verifier",
      .example = "rig plan propose --plan-file plan.yaml",
      .details =
          "A plan is YAML or JSON: {title, phases: [{title, done_when: [..], tasks: [{id, title, brief,\n"
          "done_when: [..], files: [..], after: [ids], runtime, scout}]}]}. A task needs brief and done_when.\n"
          "Under `approval: ask` a seat's plan waits for the person.",
      .group = Group::tasks};
  std::string plan, team;
  void describe(Params& p) {
    p.argument("plan", plan, "its text").required().long_text(largest_plan).or_file();
    p.option("rig", team, "which team");
  }
  using Reply = PlanView;
};

struct ShowPlan {
  static constexpr Doc doc{.name = "plan show",
                           .summary = "Show a plan, and what has been verified",
                           .example = "rig plan show",
                           .group = Group::tasks};
  std::string id, team;
  void describe(Params& p) {
    p.argument("id", id, "the newest if left out");
    p.option("rig", team, "which team");
  }
  using Reply = PlanView;
};

struct Asked {
  std::string row, whom;
  void fields(auto& f) {
    f("qitemId", row);
    f("destinationSession", whom);
  }
};
void render(const Asked& asked, Page& page);

struct Ask {
  static constexpr Doc doc{
      .name = "question",
      .summary = "Ask the person a question or for approval; a task's seat asks whoever gave the task",
      .example = "rig question 'May the old flag go? I recommend keeping it for one release.'",
      .details = "The answer comes as a message.",
      .group = Group::tasks};
  std::string question;
  bool approval = false;
  void describe(Params& p) {
    p.argument("question", question, "with what you recommend").required().long_text(largest_report);
    p.flag("approval", approval, "it takes the person's yes or no");
  }
  using Reply = Asked;
};

}  // namespace rig::api
