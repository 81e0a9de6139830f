// Which tasks and plans there are, and which of the waiting tasks may start.
#include <list>

#include "rig/task/foreman.h"
#include "rig/task/plans.h"

namespace rig::task {

void Foreman::take_in_new_tasks() {
  const Database& database = world_->store.read();
  for (const int64_t last = next_number(database) - 1; newest_ < last;) {
    Job job = get_job(database, std::to_string(newest_ + 1));
    if (job.plan) outdated_plans_.insert(*job.plan);
    live_[++newest_] = std::make_shared<Live>(world_->loop, std::move(job));
    board_changed_ = true;
    look_soon();
  }
}

void Foreman::catch_up() {
  take_in_new_tasks();
  for (const std::string& id : outdated_plans_) {
    if (auto plan = find_plan(world_->store.read(), id); plan && is_open(plan->state)) {
      plans_[id] = std::move(*plan);
    } else {
      plans_.erase(id);
    }
  }
  outdated_plans_.clear();
}

Task<> Foreman::move_plans() {
  const auto state_for = [this](const Database& database, const api::PlanView& plan) {
    return next_state(database, plan, teams_->find_team(plan.team) != nullptr);
  };
  std::vector<std::string> due;
  for (const auto& [id, plan] : plans_) {
    if (state_for(world_->store.read(), plan) != plan.state) due.push_back(id);
  }
  if (due.empty()) co_return;
  co_await world_->store.write([&](Database& database) {
    for (const std::string& id : due) {
      const auto plan = find_plan(database, id);
      if (!plan || !is_open(plan->state)) continue;
      if (const api::PlanState state = state_for(database, *plan); state != plan->state)
        move_plan(database, *plan, state, std::string{api::rig_itself});
    }
  });
  outdated_plans_.insert(due.begin(), due.end());
  board_changed_ = true;
  catch_up();
}

void Foreman::schedule() {
  Board board;
  std::vector<Live*> waiting;
  std::map<std::string_view, const Job*> by_id;
  for (const auto& [number, live] : live_) {
    const Job& job = live->job;
    by_id[job.id] = &job;
    // A place that it could not take up, as while its team was paused, may no longer be due to it.
    if (job.stage == Stage::waiting && !(live->admitted && live->busy)) {
      waiting.push_back(live.get());
    } else if (is_open(job.stage)) {
      board.started.push_back(&job);
    }
  }
  std::list<Job> cleared_away;
  const api::PlanView ended_plan{.state = api::PlanState::canceled};
  for (Live* live : waiting) {
    const Job& job = live->job;
    board.plan = nullptr;
    if (job.plan) board.plan = plans_.contains(*job.plan) ? &plans_.at(*job.plan) : &ended_plan;
    board.needed.clear();
    for (const std::string& id : job.after) {
      const Job*& needed = by_id[id];
      if (needed == nullptr) needed = &cleared_away.emplace_back(get_job(world_->store.read(), id));
      board.needed.push_back(needed);
    }
    live->obstacle = obstacle_to(job, board);
    live->admitted = live->obstacle.reason.empty();
    if (live->admitted) board.started.push_back(&job);
  }
}

}  // namespace rig::task
