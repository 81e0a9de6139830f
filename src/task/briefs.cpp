#include "briefs.h"

#include <set>

#include "rig/api/brain.h"
#include "rig/base/text.h"
#include "rig/runtime/digest.h"
#include "rig/task/report.h"

namespace rig::task {
namespace {

constexpr size_t largest_inline_patch = 48 * kibibyte;
constexpr size_t log_tail = 3 * kibibyte;
constexpr size_t notes_recalled = 20;

std::string promise_of(const Job& job) {
  std::string text = job.brief + "\n";
  if (!job.done_when.empty()) text += "\nDone when:\n";
  for (size_t number = 1; const api::DoneWhen& line : job.done_when)
    text += fmt::format("{}. {}\n", number++, line.text);
  return text;
}

std::string findings_of(const Job& job, bool only_open) {
  std::string text;
  for (size_t i = 0; i < job.findings.size(); ++i) {
    const api::ReviewFinding& finding = job.findings[i];
    if (only_open && finding.state != api::FindingState::open) continue;
    text += fmt::format("{}. {}\n", i + 1, finding.text);
    if (!only_open)
      text += fmt::format("   {}{}{}\n", name_of(finding.state), finding.reason.empty() ? "" : ": ",
                          finding.reason);
  }
  return text;
}

std::string how_to_report(const Job& job) {
  constexpr std::array forms{"--changes PATH... --verification '…'", "--verification '…'",
                             "--verification 'one line for each number'"};
  return fmt::format("rig report {} --summary '…' {}", job.number, forms.at(static_cast<size_t>(job.kind)));
}

std::string how_to_review(const Job& job) {
  return fmt::format("`rig review {0} --approve --note '…'`, or `rig review {0} --findings '…' '…'`",
                     job.number);
}

}  // namespace

std::string tail_of(std::string_view log) {
  if (log.size() <= log_tail) return plain_text(trim(log));
  log.remove_prefix(log.size() - log_tail);
  return "…\n" + plain_text(trim(log.substr(log.find('\n') + 1)));
}

std::string brief_for_worker(const Job& job, std::span<const std::string> notes, std::string_view known) {
  std::string text = fmt::format("Task {} ({}) from {} is yours: {}\n\n{}\n", job.number, job.id, job.delegator,
                                 job.title, promise_of(job));
  if (!job.files.empty()) text += fmt::format("Keep to these files: {}\n", join(job.files, ", "));
  text += fmt::format("Your worktree is {}, at commit {:.10} of {}.\n", job.worktree.value_or("").native(),
                      job.origin, job.target);
  for (const std::string& note : notes) text += fmt::format("Note: {}\n", note);
  if (job.kind == TaskKind::change && !job.rules.checks.empty())
    text += "rig will run these checks on your change:\n";
  for (const spec::Check& check : job.rules.checks) {
    if (job.kind != TaskKind::scout) text += fmt::format("- check {}: {}\n", check.name, check.command);
  }
  if (!known.empty()) text += fmt::format("\n{}", known);
  return text + fmt::format("\nWhen you have finished: {}", how_to_report(job));
}

std::string brief_for_reviewer(const Job& job, std::string_view patch) {
  std::string text = fmt::format(
      "Review task {} ({}): {}\n\nWhat was asked for:\n{}\nThe author's report:\n{}\nChecks that rig ran: "
      "{}.\n",
      job.number, job.id, job.title, promise_of(job), describe(job.report.value_or(api::TaskReport{})),
      summary_of_checks(job));
  if (!job.findings.empty())
    text += "\nEarlier findings, and the author's answers:\n" + findings_of(job, false);
  text += fmt::format("\nYour folder is at commit {}, whose parent is {}.\nGive your verdict with {}.\n\n",
                      job.commit, job.base, how_to_review(job));
  // A message loses invisible characters, and a reviewer must not.
  if (patch.size() <= largest_inline_patch && plain_text(patch) == patch)
    return text + fmt::format("The diff:\n{}", patch);
  return text + fmt::format("The diff ({}) cannot be shown here exactly. Read all of it: git diff {} {}",
                            format_size(patch.size()), job.base, job.commit);
}

std::string account_of(const Job& job, std::span<const api::Transition> history, std::string_view patch) {
  std::string text = brief_for_worker(job, {}, {}) + fmt::format("\n\nIts stage is: {}.\n", name_of(job.stage));
  if (const std::string open = findings_of(job, true); !open.empty()) text += "\nOpen findings:\n" + open;
  text += "\nProgress log:\n";
  for (const api::Transition& step : history.last(std::min(history.size(), notes_recalled))) {
    if (!step.note.empty()) text += fmt::format("- {}: {}\n", step.actor, one_line(step.note, 400));
  }
  if (patch.empty()) return text;
  const api::Excerpt start = excerpt_of(patch, 1);
  return text +
         fmt::format("\nYour change so far{}:\n{}",
                     start.pages > 1 ? fmt::format(" (the rest: rig task diff {} --page 2)", job.number) : "",
                     start.text);
}

std::string question_of(const Job& job) {
  std::set<std::string> files, conditions;
  // With a slash in it, a word is compared exactly.
  for (const std::string& file : job.files)
    files.insert("./" + (file.ends_with('/') ? file.substr(0, file.size() - 1) : file));
  for (const api::DoneWhen& line : job.done_when) conditions.insert(line.text);
  std::string question = job.brief;
  for (const std::string& file : files) question += "\nIn: " + file;
  for (const std::string& condition : conditions) question += "\nDone when: " + condition;
  // The brain keeps only the start of a long one.
  if (question.size() > api::largest_entry)
    question.insert(0, fmt::format("({})\n", runtime::sha256(question)));
  return question;
}

std::string reminder_for(const Job& job) {
  if (job.stage == Stage::reviewing)
    return fmt::format("Your turn ended with no verdict. Give it with {}.", how_to_review(job));
  return fmt::format(
      "Your turn ended with no report, and nobody reads anything else that you say. If you have finished: {}\n"
      "If you need an answer: rig question '…'\nIf it cannot be done: rig queue fail {} --note 'why'",
      how_to_report(job), job.id);
}

std::string findings_for_worker(const Job& job) {
  return fmt::format(
      "The review of task {} has findings:\n{}\nFix them, then report again in full, adding `--fixed "
      "NUMBER...`, and "
      "`--dismissed 'NUMBER: the reason'` for any that is mistaken.",
      job.number, findings_of(job, true));
}

std::string failed_check_for_worker(const Job& job, const api::CheckRun& run, std::string_view log) {
  return fmt::format(
      "The check `{}` ({}) {}:\n{}\nIts whole log: rig task read {} {}\n\n", run.name, run.command,
      run.outcome == api::CheckOutcome::timed_out ? "ran out of time"
                                                  : fmt::format("failed with status {}", run.status),
      tail_of(log), job.number, shell_quote(run.log));
}

std::string conflict_for_worker(const Job& job, std::string_view files) {
  return fmt::format(
      "{0} has moved on, and your change conflicts with it. Your worktree is now at {1:.10}, with your change "
      "on top and "
      "conflict markers in: {2}\nResolve those, keeping what both sides meant, then report again in full.",
      job.target, job.origin, files);
}

std::string return_for_worker(const Job& job, std::string_view answer) {
  std::string text = fmt::format("Task {} is back with you.\n", job.number);
  if (!answer.empty()) text += fmt::format("The person says:\n{}\n", answer);
  for (const api::CheckRun& run : job.checks) {
    if (run.blocks())
      text += fmt::format("The check `{}` fails: rig task read {} {}\n", run.name, job.number,
                          shell_quote(run.log));
  }
  return text + (findings_of(job, true).empty() ? "Then report again in full." : findings_for_worker(job));
}

std::string outcome_of(const Job& job) {
  std::string text = fmt::format("Task {} ({}), \"{}\", ", job.number, job.id, job.title);
  if (job.stage == Stage::landed) {
    text += fmt::format("has landed on {} as {:.10}.\nChecks: {}.\nReview: {}.\n", job.target, job.commit,
                        summary_of_checks(job), summary_of_review(job));
  } else {
    text += fmt::format("is {}{}{}.\n", name_of(job.stage), job.reason.empty() ? "" : ": ", job.reason);
  }
  if (job.report) text += describe(*job.report);
  if (job.report && !job.report->artifacts.empty())
    text += fmt::format("To read one: rig task read {} NAME\n", job.number);
  return text;
}

}  // namespace rig::task
