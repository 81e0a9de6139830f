#include "rig/daemon/queue_watch.h"

#include "rig/base/log.h"
#include "rig/queue/sweep.h"
#include "rig/queue/verbs.h"
#include "rig/spec/topology.h"

namespace rig::daemon {
namespace {

constexpr auto pause_after_failure = 10s;

std::string first_address(const seat::Team& team, const std::vector<std::string>& logical_ids) {
  const seat::Seat* seat = logical_ids.empty() ? nullptr : team.seat_with_id(logical_ids.front());
  return seat != nullptr ? seat->address() : "";
}

}  // namespace

void QueueWatch::start() {
  world_->loop.spawn(follow_teams());
  world_->loop.spawn(follow_exits());
  world_->loop.spawn(keep_time());
}

queue::Scene QueueWatch::scene() {
  uptime_.observe(now(), Steady::now());
  for (const seat::Team* team : teams_->all()) {
    // After a reboot a team is still marked as running, so that `rig start` finds it.
    // Nobody in a paused team can act, so it counts as down.
    if (team->record.running && team->has_panes() && !team->paused) {
      up_since_.try_emplace(team, uptime_.now());
    } else {
      up_since_.erase(team);
    }
  }
  return {this, &uptime_, &world_->settings};
}

std::optional<queue::SeatFacts> QueueWatch::find(const std::string& address) const {
  seat::Seat* seat = teams_->find_seat(address);
  if (seat == nullptr) return std::nullopt;
  const seat::Team& team = *seat->team();
  const std::string id = seat->spec().logical_id();
  queue::SeatFacts facts{
      .state = seat->state(),
      .in_state_for = std::chrono::floor<Duration>(seat->pane().time_in_state()),
      .parent = first_address(team, spec::edges_to(team.record.team, id, spec::EdgeKind::delegates_to)),
      .escalates_to =
          first_address(team, spec::edges_from(team.record.team, id, spec::EdgeKind::escalates_to))};
  if (const auto task = seat->spec().task.empty() ? std::nullopt
                                                  : queue::find_record(world_->store.read(), seat->spec().task))
    facts.parent = task->source;
  if (const auto up = up_since_.find(&team); up != up_since_.end()) facts.team_up_since = up->second;
  // One that waits its turn to be launched, or to be adopted, has not gone anywhere.
  if (facts.state == api::SeatState::stopped && (team.changing.taken() || seat->awaits_keeper())) {
    facts.state = api::SeatState::starting;
  }
  return facts;
}

QueueWatch::Still::Still(QueueWatch& watch)
    : uptime_(*watch.scene().uptime), settings_(watch.world_->settings) {
  for (const seat::Seat* seat : watch.teams_->seats()) {
    if (auto facts = watch.find(seat->address())) seats_.emplace(seat->address(), std::move(*facts));
  }
}

std::optional<queue::SeatFacts> QueueWatch::Still::find(const std::string& address) const {
  const auto found = seats_.find(address);
  return found == seats_.end() ? std::nullopt : std::optional{found->second};
}

Task<std::vector<std::string>> QueueWatch::sweep() {
  const bool has_work = co_await read_aside(queue::sweep_has_work);
  if (!has_work) co_return std::vector<std::string>{};
  co_return co_await world_->store.write(
      [&](store::Database& database) { return queue::sweep(database, scene()); });
}

Task<Steady::time_point> QueueWatch::do_what_is_due() {
  if (const auto due = queue::next_reminder(world_->store.read()); due && *due <= now()) {
    co_await world_->store.write(
        [&](store::Database& database) { queue::send_due_reminders(database, now()); });
  }
  if (std::exchange(seat_has_ended_, false) || Steady::now() >= last_sweep_ + world_->settings.sweep_interval) {
    last_sweep_ = Steady::now();
    co_await sweep();
  }
  // Worked out after the last wait, since a replan during one wakes nobody.
  if (seat_has_ended_) co_return Steady::now();
  const Steady::time_point next_sweep = last_sweep_ + world_->settings.sweep_interval;
  const auto reminder = queue::next_reminder(world_->store.read());
  co_return reminder ? std::min(next_sweep, Steady::now() + (*reminder - now())) : next_sweep;
}

Task<> QueueWatch::keep_time() {
  while (true) {
    Steady::time_point next;
    try {
      next = co_await do_what_is_due();
    } catch (const Error& error) {
      log("cannot sweep the queue: {}", error.what());
      next = Steady::now() + pause_after_failure;
    }
    co_await replan_.wait_until(next);
  }
}

Task<> QueueWatch::follow_teams() {
  while (true) {
    scene();
    co_await world_->seat_changed.wait();
  }
}

Task<> QueueWatch::follow_exits() {
  while (true) {
    co_await world_->seat_ended.wait();
    seat_has_ended_ = true;
    replan();
  }
}

}  // namespace rig::daemon
