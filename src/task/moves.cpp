#include "rig/task/moves.h"

#include <algorithm>

#include "rig/base/text.h"

namespace rig::task {
namespace {

// The folder or file that holds all that a pattern can match.
fs::path fixed_part(std::string_view pattern) {
  fs::path fixed;
  for (const fs::path& part : fs::path{pattern}.lexically_normal()) {
    if (part.native().find_first_of("*?[") != std::string::npos) break;
    if (!part.empty() && part != ".") fixed /= part;
  }
  return fixed;
}

std::optional<std::string> shared_path(const Job& job, const Job& other) {
  if (job.kind != TaskKind::change || other.kind != TaskKind::change ||
      job.place.repository.common != other.place.repository.common) {
    return std::nullopt;
  }
  // What a task has reported counts too, since that is what will land.
  std::vector<std::string> taken = other.files;
  if (other.report) taken.insert(taken.end(), other.report->changes.begin(), other.report->changes.end());
  for (const std::string& path : job.files) {
    if (std::ranges::any_of(taken, [&](const std::string& theirs) { return paths_overlap(path, theirs); }))
      return path;
  }
  return std::nullopt;
}

std::string wait_in_plan(const Job& job, const api::PlanView& plan) {
  if (plan.state == api::PlanState::proposed) return "for the person to approve the plan";
  if (!is_open(plan.state)) return "to be canceled with its plan";
  if (const int phase = present_phase(plan); job.phase > phase)
    return fmt::format("for phase {} to be verified", phase);
  const auto is_unfinished = [](const api::TaskView& task) {
    return task.kind != TaskKind::verifier && is_open(task.stage);
  };
  const auto& tasks = plan.phases.at(static_cast<size_t>(job.phase - 1)).tasks;
  return job.kind == TaskKind::verifier && std::ranges::any_of(tasks, is_unfinished)
             ? "for the tasks of its phase"
             : "";
}

bool has_passed(const api::PhaseView& phase) {
  const api::TaskView* verifier = verifier_of(phase);
  return verifier != nullptr && verifier->stage == Stage::done &&
         std::ranges::count(verifier->done_when, api::Standing::not_met, &api::DoneWhen::standing) == 0;
}

Move move_in_review(const Job& job, const Facts& facts) {
  if (job.pending_review() != nullptr && !facts.review_row_is_open) return Move::drop_review;
  if (job.pending_review() == nullptr || !facts.reviewer.has_run) return Move::call_reviewer;
  if (facts.reviewer.is_limited != job.told_of_limit) return Move::note_limit;
  return facts.reviewer.has_finished_turn && !job.reminded ? Move::remind : Move::none;
}

Move move_at_work(const Job& job, const Facts& facts) {
  if (!facts.worker.has_run) return Move::prepare;
  return !facts.row_is_blocked && facts.worker.has_finished_turn && !job.reminded ? Move::remind : Move::none;
}

Move move_forward(const Job& job, const Facts& facts) {
  switch (job.stage) {
    case Stage::waiting: return Move::admit;
    case Stage::preparing: return Move::prepare;
    case Stage::working: return move_at_work(job, facts);
    case Stage::checking: return Move::check;
    case Stage::reviewing: return move_in_review(job, facts);
    case Stage::landing: return Move::land;
    default: return Move::none;
  }
}

}  // namespace

bool paths_overlap(std::string_view one, std::string_view other) {
  const fs::path first = fixed_part(one);
  const fs::path second = fixed_part(other);
  const auto [left, right] = std::ranges::mismatch(first, second);
  return left == first.end() || right == second.end();
}

Obstacle obstacle_to(const Job& job, const Board& board) {
  if (board.plan != nullptr) {
    if (std::string wait = wait_in_plan(job, *board.plan); !wait.empty()) return {std::move(wait)};
  }
  for (const Job& earlier : board.needed) {
    if (earlier.stage == Stage::failed || earlier.stage == Stage::canceled)
      return {fmt::format("it needs task {}, which {}", earlier.number,
                          earlier.stage == Stage::failed ? "failed" : "was canceled"),
              true};
  }
  for (const Job& earlier : board.needed) {
    if (is_open(earlier.stage)) return {fmt::format("for task {}", earlier.number)};
  }
  int running = 0;
  for (const Job* other : board.started) {
    if (const auto path = shared_path(job, *other))
      return {fmt::format("for task {}, which also changes {}", other->number, *path)};
    // One that waits for the person spends nothing.
    if (other->team == job.team && other->stage < Stage::ready_to_land) ++running;
  }
  if (running < job.rules.parallel) return {};
  return {fmt::format("for its turn: {} at a time", counted(static_cast<size_t>(job.rules.parallel), "task"))};
}

Move next_move(const Job& job, const Facts& facts) {
  if (!is_open(job.stage)) return job.tidied ? Move::none : Move::tidy;
  if (!facts.row_is_ours || facts.obstacle.is_lasting) return Move::abandon;
  if (job.stage == Stage::waiting && !facts.obstacle.reason.empty())
    return facts.obstacle.reason == job.reason ? Move::none : Move::note_wait;
  if (job.stage >= Stage::ready_to_land && !facts.row_waits_for_person) return Move::resume;
  const Move move = facts.can_run ? move_forward(job, facts) : Move::none;
  return move == Move::none && facts.has_spare_reviewer ? Move::dismiss_reviewer : move;
}

bool is_approved(const Job& job) {
  if (job.reviews.empty() || job.reviews.back().diff != job.diff) return false;
  return job.reviews.back().verdict == api::Verdict::approved ||
         job.reviews.back().verdict == api::Verdict::overruled;
}

bool can_land(const Job& job) {
  const bool is_disputed = job.stage == Stage::needs_person && !job.diff.empty();
  return job.stage == Stage::ready_to_land ||
         (is_disputed && (!job.interrupted || job.interrupted >= Stage::landing));
}

std::string choose_reviewer(const std::string& author, std::span<const std::string> installed) {
  if (author == "stub") return author;
  const auto other =
      std::ranges::find_if(installed, [&](const std::string& vendor) { return vendor != author; });
  return other == installed.end() ? author : *other;
}

const api::TaskView* verifier_of(const api::PhaseView& phase) {
  const auto found =
      std::ranges::find(phase.tasks.rbegin(), phase.tasks.rend(), TaskKind::verifier, &api::TaskView::kind);
  return found == phase.tasks.rend() ? nullptr : &*found;
}

int present_phase(const api::PlanView& plan) {
  return static_cast<int>(std::ranges::find_if_not(plan.phases, has_passed) - plan.phases.begin()) + 1;
}

std::vector<api::DoneWhen> promises_of(const api::PhaseView& phase) {
  std::vector<api::DoneWhen> lines;
  const auto add = [&](const std::string& text) {
    if (std::ranges::find(lines, text, &api::DoneWhen::text) == lines.end()) lines.push_back({.text = text});
  };
  for (const api::TaskView& task : phase.tasks) {
    // Whoever cancels a task withdraws its promises. Those of one that failed are still owed.
    if (task.kind == TaskKind::verifier || task.stage == Stage::canceled) continue;
    for (const api::DoneWhen& line : task.done_when) add(line.text);
  }
  std::ranges::for_each(phase.done_when, add);
  return lines;
}

api::PlanState state_due(const api::PlanView& plan) {
  const auto phase = static_cast<size_t>(present_phase(plan));
  if (phase > plan.phases.size()) return api::PlanState::done;
  const api::TaskView* verifier = verifier_of(plan.phases.at(phase - 1));
  return verifier != nullptr && is_open(verifier->stage) ? api::PlanState::running : api::PlanState::held;
}

}  // namespace rig::task
