#include "rig/task/moves.h"

#include <algorithm>

#include "rig/base/text.h"

namespace rig::task {
namespace {

// Takes the first name off a path. Empty at its end, and at a name that is a pattern.
std::string_view take_name(std::string_view& path) {
  while (!path.empty()) {
    const std::string_view name = path.substr(0, path.find('/'));
    path.remove_prefix(std::min(path.size(), name.size() + 1));
    if (name.find_first_of("*?[") != std::string_view::npos) break;
    if (!name.empty() && name != ".") return name;
  }
  return {};
}

std::optional<std::string> shared_path(const Job& job, const Job& other) {
  if (job.kind != TaskKind::change || other.kind != TaskKind::change ||
      job.place.repository.common != other.place.repository.common) {
    return std::nullopt;
  }
  for (const std::string& path : job.files) {
    const auto overlaps = [&](const std::string& theirs) { return paths_overlap(path, theirs); };
    // What a task has reported counts too, since that is what will land.
    if (std::ranges::any_of(other.files, overlaps) ||
        (other.report && std::ranges::any_of(other.report->changes, overlaps)))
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

bool is_held_by_pause(Move move) {
  return move == Move::admit || move == Move::prepare || move == Move::check || move == Move::call_reviewer ||
         move == Move::land;
}

}  // namespace

bool paths_overlap(std::string_view one, std::string_view other) {
  while (true) {
    const std::string_view left = take_name(one);
    const std::string_view right = take_name(other);
    if (left.empty() || right.empty()) return true;
    if (left != right) return false;
  }
}

Obstacle obstacle_to(const Job& job, const Board& board) {
  if (board.plan != nullptr) {
    if (std::string wait = wait_in_plan(job, *board.plan); !wait.empty()) return {std::move(wait)};
  }
  for (const Job* earlier : board.needed) {
    if (earlier->stage == Stage::failed || earlier->stage == Stage::canceled)
      return {fmt::format("it needs task {}, which {}", earlier->number,
                          earlier->stage == Stage::failed ? "failed" : "was canceled"),
              true};
  }
  for (const Job* earlier : board.needed) {
    if (is_open(earlier->stage)) return {fmt::format("for task {}", earlier->number)};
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
  const bool is_held = facts.is_paused && is_held_by_pause(move);
  if (is_held != (job.reason == pause_reason(job))) return Move::note_pause;
  if (!is_held && move != Move::none) return move;
  return facts.has_spare_reviewer ? Move::dismiss_reviewer : Move::none;
}

std::string_view pause_reason(const Job& job) {
  return job.stage == Stage::waiting ? "for its team to be resumed" : "its team is paused";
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
