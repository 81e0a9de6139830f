// What happens to a task or a plan next. Nothing here does any I/O.
#pragma once

#include "rig/task/records.h"

namespace rig::task {

// Why a task cannot start. With no reason, it can.
struct Obstacle {
  std::string reason;
  bool is_lasting = false;
};

struct Board {
  std::vector<const Job*> started;  // Open tasks that have a worktree, or are about to.
  std::vector<const Job*> needed;   // Those that the task comes after.
  const api::PlanView* plan = nullptr;
};
Obstacle obstacle_to(const Job& job, const Board& board);
// Whether a file could lie under both: each is a file, a folder or a pattern, with no `..`.
bool paths_overlap(std::string_view one, std::string_view other);

struct SeatFacts {
  bool has_run = false;
  bool has_finished_turn = false;  // It has read all its messages, and rests.
  bool is_limited = false;
};

struct Facts {
  bool row_is_ours = true;  // It is open, and with the worker of a team that exists.
  bool row_is_blocked = false;
  bool row_waits_for_person = false;
  bool review_row_is_open = false;
  bool can_run = true;  // There is an environment to run things in.
  bool is_paused = false;
  bool has_spare_reviewer = false;
  SeatFacts worker, reviewer;
  Obstacle obstacle;
};

enum class Move {
  none,
  abandon,
  note_wait,
  note_pause,
  admit,
  prepare,
  remind,
  check,
  call_reviewer,
  drop_review,
  note_limit,
  dismiss_reviewer,
  land,
  resume,
  tidy,
};
Move next_move(const Job& job, const Facts& facts);
// Its `reason` for as long as a pause holds its next step back.
std::string_view pause_reason(const Job& job);

// Whether this very diff has been approved, or let through by a person.
bool is_approved(const Job& job);
// Whether `rig land` takes it. A person may also let through what checks or reviews keep sending back.
bool can_land(const Job& job);
// `installed` are the vendors' agents that can be started.
std::string choose_reviewer(const std::string& author, std::span<const std::string> installed);

// The newest verifier of a phase.
const api::TaskView* verifier_of(const api::PhaseView& phase);
// The first phase, from 1, that has not passed its verifier; past the last if all have.
int present_phase(const api::PlanView& plan);
// What its verifier must check.
std::vector<api::DoneWhen> promises_of(const api::PhaseView& phase);
// The state that a plan which has begun should be in, going by its tasks.
api::PlanState state_due(const api::PlanView& plan);

}  // namespace rig::task
