#include "rig/api/task_view.h"

#include <algorithm>

#include "rendering.h"
#include "rig/api/queue_row.h"
#include "rig/base/text.h"

namespace rig::api {
namespace {

std::string labelled(std::string_view label, std::string_view text) {
  return text.empty() ? "" : fmt::format("{}:{}{}\n", label, contains(text, "\n") ? '\n' : ' ', text);
}

void section(Page& page, std::string_view heading) {
  page.blank();
  page.text(heading, Tint::strong);
}

void render_checks(const TaskView& task, Page& page) {
  section(page, "Checks");
  if (task.checks.empty()) return page.text("  " + summary_of_checks(task));
  std::vector<TableRow> rows;
  for (const CheckRun& run : task.checks) {
    const Tint unless_bad = run.outcome == CheckOutcome::passed ? Tint::good : Tint::warning;
    rows.push_back({run.name,
                    {name_of(run.outcome), run.blocks() ? Tint::bad : unless_bad},
                    run.log.empty() ? "" : format_age(run.took),
                    run.log,
                    {run.command, Tint::faint}});
  }
  page.table({}, std::move(rows), 2);
}

void render_review(const TaskView& task, Page& page) {
  section(page, "Review");
  page.text("  " + summary_of_review(task));
  if (!task.reviews.empty() && !task.reviews.back().note.empty())
    page.text(indented(task.reviews.back().note, 2));
  for (size_t number = 1; const ReviewFinding& finding : task.findings) {
    page.line("  {}. [{}] {}", number++, name_of(finding.state), finding.text);
    if (!finding.reason.empty()) page.text("     " + finding.reason, Tint::faint);
  }
}

std::string describe_in_plan(const TaskView& task, const PlanView& plan) {
  std::string text =
      fmt::format("  {}. {} [{}, {}]\n", task.number, task.title, task.runtime, name_of(task.stage));
  if (plan.state == PlanState::proposed && task.kind != TaskKind::verifier) {
    text += indented(task.brief, 5);
    text += indented(labelled("Files", join(task.files, ", ")), 5);
    for (const DoneWhen& line : task.done_when) text += fmt::format("     Done when: {}\n", line.text);
  } else if (task.kind == TaskKind::verifier && task.report) {
    text += indented(describe(task.done_when), 5);
  } else if (task.stage == Stage::landed) {
    text += fmt::format("     {:.10}; checks: {}; {}\n", task.commit, summary_of_checks(task),
                        summary_of_review(task));
  } else {
    text += indented(task.reason, 5);
  }
  if (task.report) text += indented(labelled("For the person", task.report->steps_for_person), 5);
  return text;
}

}  // namespace

Tint tint_of(Stage stage) {
  switch (stage) {
    case Stage::waiting:
    case Stage::canceled: return Tint::faint;
    case Stage::ready_to_land:
    case Stage::needs_person: return Tint::warning;
    case Stage::landed:
    case Stage::done: return Tint::good;
    case Stage::failed: return Tint::bad;
    default: return Tint::none;
  }
}

std::string describe(const TaskReport& report) {
  return labelled("Summary", report.summary) + labelled("Changes", join(report.changes, ", ")) +
         labelled("Left out as litter", join(report.left_out, ", ")) + labelled("Decisions", report.decisions) +
         labelled("Verification", report.verification.empty() ? "none was given" : report.verification) +
         labelled("Open questions", report.open_questions) +
         labelled("Steps for the person", report.steps_for_person) +
         labelled("Artifacts", join(report.artifacts, ", "));
}

std::string describe(std::span<const DoneWhen> lines) {
  std::string text;
  for (const DoneWhen& line : lines) {
    text += fmt::format("- {}: {}{}\n", name_of(line.standing), line.text,
                        line.evidence.empty() ? "" : fmt::format(" ({})", line.evidence));
  }
  return text;
}

std::string summary_of_checks(const TaskView& task) {
  std::vector<std::string> parts;
  for (const CheckRun& run : task.checks) {
    constexpr std::array outcomes{"passed", "failed", "timed out", "fails, as it does without this change"};
    if (run.outcome != CheckOutcome::skipped)
      parts.push_back(fmt::format("{} {}", run.name, outcomes.at(static_cast<size_t>(run.outcome))));
  }
  return parts.empty() ? "not checked" : join(parts, ", ");
}

std::string summary_of_review(const TaskView& task) {
  if (task.reviews.empty() || task.reviews.back().verdict == Verdict::withdrawn) return "not reviewed";
  const ReviewRound& round = task.reviews.back();
  if (round.verdict == Verdict::overruled) return "not approved by a reviewer: the person let it land";
  constexpr std::array verdicts{"being reviewed", "approved", "sent back"};
  return fmt::format("{} by {}{}", verdicts.at(static_cast<size_t>(round.verdict)),
                     round.reviewer == human ? "the person" : round.runtime,
                     round.same_vendor ? " (the author's own vendor, in a fresh conversation)" : "");
}

std::optional<std::string> why_task_waits(const Row& row) {
  const std::string note = row.blocked_note.value_or("");
  // A worker's own question has a note of its own. Rig's further lines are commands.
  if (row.blocked_on != human || std::ranges::count(row.tags, "task") == 0 || !note.starts_with("Task "))
    return std::nullopt;
  return fmt::format("{} ({})", one_line(note.substr(0, note.find('\n')), 200), headline(row));
}

void render(const TaskView& task, Page& page) {
  page.text(fmt::format("Task {} ({}): {}", task.number, task.id, task.title), Tint::strong);
  page.text(task.reason.empty() ? std::string{name_of(task.stage)}
                                : fmt::format("{}: {}", name_of(task.stage), task.reason),
            tint_of(task.stage));
  std::vector<TableRow> facts{{{"From", Tint::faint}, task.delegator},
                              {{"Worker", Tint::faint}, fmt::format("{} ({})", task.worker, task.runtime)}};
  if (task.plan) facts.push_back({{"Plan", Tint::faint}, fmt::format("{}, phase {}", *task.plan, task.phase)});
  if (task.worktree) facts.push_back({{"Worktree", Tint::faint}, task.worktree->native()});
  if (task.branch)
    facts.push_back({{"Branch", Tint::faint}, fmt::format("{}, for {}", *task.branch, task.target)});
  if (!task.commit.empty()) facts.push_back({{"Commit", Tint::faint}, task.commit});
  if (task.saved) facts.push_back({{"Saved on", Tint::faint}, *task.saved});
  page.table({}, std::move(facts));

  if (task.brief != task.title) {
    section(page, "Brief");
    page.text(indented(task.brief, 2));
  }
  if (!task.done_when.empty()) section(page, "Done when");
  if (task.kind == TaskKind::verifier && task.report) {
    page.text(indented(describe(task.done_when), 2));
  } else {
    for (const DoneWhen& line : task.done_when) page.line("  - {}", line.text);
  }
  if (!task.report) return;
  section(page, "Report");
  page.text(indented(describe(*task.report), 2));
  if (task.kind != TaskKind::change) return;
  render_checks(task, page);
  render_review(task, page);
  if (task.stage == Stage::ready_to_land)
    page.line("\nRead it: rig task diff {0}\nTake it: rig land {0}", task.number);
}

void render(const std::vector<TaskView>& tasks, Page& page) {
  if (tasks.empty())
    return page.text("There are no tasks. `rig delegate TEXT` gives one; --all lists ended ones.");
  std::vector<TableRow> rows;
  for (const TaskView& task : tasks) {
    rows.push_back({std::to_string(task.number),
                    {name_of(task.stage), tint_of(task.stage)},
                    format_age(now() - task.updated),
                    task.runtime,
                    task.reason.empty() ? task.title : fmt::format("{} ({})", task.title, task.reason)});
  }
  page.table({"TASK", "STAGE", "FOR", "AGENT", "TITLE"}, std::move(rows));
}

std::string describe(const PlanView& plan) {
  std::string text;
  for (size_t number = 1; const PhaseView& phase : plan.phases) {
    text += fmt::format("Phase {}{}\n", number++, phase.title.empty() ? "" : ": " + phase.title);
    for (const TaskView& task : phase.tasks) text += describe_in_plan(task, plan);
    if (std::ranges::any_of(
            phase.tasks, [](const TaskView& task) { return task.kind == TaskKind::verifier && task.report; })) {
      continue;
    }
    for (const std::string& line : phase.done_when) text += fmt::format("  Done when: {}\n", line);
    if (!is_open(plan.state)) text += "  It was not verified.\n";
  }
  return text;
}

void render(const PlanView& plan, Page& page) {
  page.text(fmt::format("Plan {} ({}): {}", plan.id, name_of(plan.state), plan.title), Tint::strong);
  page.text(describe(plan));
  if (plan.state == PlanState::proposed)
    page.line("It waits for the person, as {}.", plan.approval.value_or(""));
}

}  // namespace rig::api
