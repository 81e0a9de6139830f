#include "rig/base/text.h"
#include "rig/daemon/daemon.h"
#include "rig/seat/lifecycle.h"
#include "rig/spec/load.h"
#include "rig/spec/topology.h"
#include "rig/store/outcomes.h"

namespace rig::daemon {
namespace {

seat::Lifecycle lifecycle_for(Daemon& daemon, const Call& call) {
  return {daemon,
          daemon.teams,
          {.actor = call.caller().is_person ? std::string{api::human} : call.caller().address(),
           .request = call.request().id,
           .vantage = call.vantage(),
           .environment = call.request().environment,
           .progress = [&call](std::string_view line) { call.progress(line); }}};
}

template <class Request, Task<typename Request::Reply> (seat::Lifecycle::*Action)(const Request&)>
Task<typename Request::Reply> through_lifecycle(Daemon& daemon, Call& call, const Request& request) {
  seat::Lifecycle lifecycle = lifecycle_for(daemon, call);
  co_return co_await (lifecycle.*Action)(request);
}

Task<api::Stopped> down(Daemon& daemon, Call& call, const api::Down& request) {
  api::Stopped stopped = co_await through_lifecycle<api::Down, &seat::Lifecycle::down>(daemon, call, request);
  if (stopped.deleted) co_await daemon.foreman.until_cleared(stopped);
  co_return stopped;
}

Task<std::vector<api::Launched>> start(Daemon& daemon, Call& call, const api::Start& /*request*/) {
  seat::Lifecycle lifecycle = lifecycle_for(daemon, call);
  co_return co_await lifecycle.start();
}

Task<api::Removed> remove(Daemon& daemon, Call& call, const api::Remove& request) {
  if (auto earlier = store::earlier_outcome<api::Removed>(daemon.store.read(), call.request().id))
    co_return *earlier;
  seat::Seat& seat = daemon.teams.resolve_seat(request.seat, request.rig, call.vantage());
  std::vector<seat::Seat*> seats{&seat};
  seat::Lifecycle lifecycle = lifecycle_for(daemon, call);
  co_return co_await lifecycle.remove(*seat.team(), std::move(seats), request.fallback);
}

Task<api::Removed> shrink(Daemon& daemon, Call& call, const api::Shrink& request) {
  if (auto earlier = store::earlier_outcome<api::Removed>(daemon.store.read(), call.request().id))
    co_return *earlier;
  std::vector<seat::Seat*> seats = daemon.teams.select(request.rig, request.pod, call.vantage());
  seat::Team& team = *seats.front()->team();
  seat::Lifecycle lifecycle = lifecycle_for(daemon, call);
  co_return co_await lifecycle.remove(team, std::move(seats), request.fallback);
}

Task<api::Exported> export_team(Daemon& daemon, Call& call, const api::Export& request) {
  const seat::Team& team = daemon.teams.resolve_team(request.rig, call.vantage());
  co_return api::Exported{.team = team.name(),
                          .yaml = spec::export_team(spec::without_task_seats(team.record.team))};
}

Task<api::SnapshotLine> take_snapshot(Daemon& daemon, Call& call, const api::TakeSnapshot& request) {
  seat::Lifecycle lifecycle = lifecycle_for(daemon, call);
  co_return co_await lifecycle.snapshot(daemon.teams.resolve_team(request.rig, call.vantage()), "asked for");
}

Task<std::vector<api::SnapshotLine>> list_snapshots(Daemon& daemon, Call& call,
                                                    const api::ListSnapshots& request) {
  auto snapshots = seat::list_snapshots(daemon.store.read(), request.rig);
  // A deleted team still has snapshots, so only a name with none is checked.
  if (snapshots.empty() && !request.rig.empty()) daemon.teams.resolve_team(request.rig, call.vantage());
  co_return snapshots;
}

}  // namespace

void route_teams(Router& router) {
  using seat::Lifecycle;
  router.on<api::Up>(through_lifecycle<api::Up, &Lifecycle::up>);
  router.on<api::Down>(down);
  router.on<api::LaunchSeats>(through_lifecycle<api::LaunchSeats, &Lifecycle::launch>);
  router.on<api::Restore>(through_lifecycle<api::Restore, &Lifecycle::restore>);
  router.on<api::Grow>(through_lifecycle<api::Grow, &Lifecycle::grow>);
  router.on<api::Start>(start);
  router.on<api::Remove>(remove);
  router.on<api::Shrink>(shrink);
  router.on<api::Export>(export_team);
  router.on<api::TakeSnapshot>(take_snapshot);
  router.on<api::ListSnapshots>(list_snapshots);
}

}  // namespace rig::daemon
