// The temporary seats of tasks. They are seats of the team like any other, until they are dismissed.
#include <algorithm>

#include "rig/base/ids.h"
#include "rig/base/text.h"
#include "rig/seat/lifecycle.h"
#include "rig/spec/load.h"
#include "rig/task/foreman.h"
#include "workbench.h"

namespace rig::task {
namespace {

constexpr std::string_view pod = "task";

}  // namespace

spec::Seat Foreman::seat_for(const Job& job, const std::string& address, const std::string& runtime) const {
  const seat::Team& team = teams_->resolve_team(job.team, {});
  const seat::Seat* found = team.seat_with_id(job.model_seat);
  if (found == nullptr) {
    throw Error{Code::not_found,
                fmt::format("{}, whose settings its seats take, has left the team", job.model_seat),
                "bring that seat back, or cancel the task and delegate it again"};
  }
  const spec::Seat& model = found->spec();
  const bool reviews = address != job.worker;
  const Places places{world_->home, job};
  const git::Worktree& worktree = reviews ? places.bench : places.work;
  constexpr std::array roles{"worker", "scout", "verifier"};
  const std::string role = reviews ? "task-reviewer" : roles.at(static_cast<size_t>(job.kind));

  spec::Seat seat{.pod = std::string{pod},
                  .member = address.substr(pod.size() + 1, address.find('@') - pod.size() - 1),
                  .label = fmt::format("{} of task {} ({}); `rig task show {}` has its brief",
                                       reviews ? "reviewer" : role, job.number, job.id, job.number),
                  .runtime = runtime,
                  .folder = folder_in(worktree, job),
                  .instructions = spec::stock_role(role),
                  .environment = with_ports(model.environment, job),
                  .access = reviews || job.kind == TaskKind::scout ? spec::Access::read : spec::Access::write,
                  .approval = model.approval,
                  .sandbox = model.sandbox,
                  .task = job.id,
                  .model_seat = job.model_seat,
                  .worktree = worktree};
  if (seat.access == spec::Access::read) seat.approval = std::min(seat.approval, spec::Approval::automatic);
  seat.skills = model.skills;
  seat.handover = model.handover;
  seat.launch_wrapper = model.launch_wrapper;
  // The rest means something to one agent only.
  if (runtime != model.runtime) return seat;
  seat.model = model.model;
  seat.effort = model.effort;
  seat.plugins = model.plugins;
  seat.subagents = model.subagents;
  seat.fragments = model.fragments;
  seat.codex_profile = model.codex_profile;
  seat.script = model.script;
  return seat;
}

// False if the team has gone down, or been paused, meanwhile.
Task<bool> Foreman::hire(const Job& job, std::string address, std::string runtime) {
  seat::Team& team = teams_->resolve_team(job.team, {});
  Loop::Guard turn = co_await team.changing.take();
  const Environment* environment = environment_of(job.team);
  if (environment == nullptr || is_paused(job)) co_return false;
  // `down` need not wait for an agent that is slow to start.
  seat::LaunchOptions options{.environment = *environment,
                              .actor = std::string{api::rig_itself},
                              .on_started = [&] { turn = nullptr; }};
  if (teams_->find_seat(address) == nullptr) {
    seat::TeamRecord record = team.record;
    record.team.seats.push_back(seat_for(job, address, runtime));
    co_await teams_->install(std::move(record));
  }
  const api::Node node = co_await teams_->resolve_in(team, address).launch(std::move(options));
  if (environment_of(job.team) == nullptr) co_return false;
  if (node.status == api::LaunchStatus::failed || node.status == api::LaunchStatus::awaiting_decision) {
    throw Error{
        Code::unavailable,
        std::string{trim(fmt::format("{} did not start: {}\n{}", address, node.reason, node.last_output))}};
  }
  if (seat::Seat* seat = teams_->find_seat(address)) seat->courier().wake();
  co_return true;
}

std::vector<std::string> Foreman::seats_of(const Job& job) const {
  std::vector<std::string> addresses{job.worker};
  for (const api::ReviewRound& round : job.reviews) addresses.push_back(round.reviewer);
  std::erase_if(addresses, [&](const std::string& address) {
    const seat::Seat* seat = teams_->find_seat(address);
    return seat == nullptr || seat->spec().task != job.id;
  });
  return addresses;
}

std::vector<std::string> Foreman::spare_reviewers(const Job& job) const {
  std::vector<std::string> addresses = seats_of(job);
  std::erase(addresses, job.worker);
  if (const api::ReviewRound* round = job.pending_review()) std::erase(addresses, round->reviewer);
  return addresses;
}

// The command that ended its work is part of a turn, which gets `grace` to finish.
Task<> Foreman::dismiss(std::vector<std::string> addresses, Duration grace) {
  // A person may remove one meanwhile.
  const auto remaining = [&] {
    std::vector<seat::Seat*> seats;
    for (const std::string& address : addresses) {
      if (seat::Seat* seat = teams_->find_seat(address)) seats.push_back(seat);
    }
    return seats;
  };
  const auto all_rest = [&] {
    return std::ranges::count(remaining(), api::SeatState::working, &seat::Seat::state) == 0;
  };
  co_await world_->seat_changed.until(all_rest, grace);
  const std::vector<seat::Seat*> seats = remaining();
  if (seats.empty()) co_return;
  seat::Team& team = *seats.front()->team();
  seat::Lifecycle lifecycle{
      *world_, *teams_, {.actor = std::string{api::rig_itself}, .request = random_hex(16)}};
  const std::string heir{api::human};
  co_await lifecycle.remove(team, seats, heir);
}

}  // namespace rig::task
