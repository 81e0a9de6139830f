#include "rig/api/hook.h"
#include "rig/api/ps_shapes.h"
#include "rig/base/text.h"
#include "rig/daemon/daemon.h"
#include "rig/queue/for_seats.h"
#include "rig/seat/limits.h"
#include "waiting.h"

namespace rig::daemon {
namespace {

using seat::Seat;

Task<api::Ps::Reply> ps(Daemon& daemon, Call& call, const api::Ps& request) {
  const Seat* only =
      request.session.empty() ? nullptr : &daemon.teams.resolve_seat(request.session, call.vantage());
  const seat::Team* scope = request.all ? nullptr : call.vantage().team;
  if (!request.rig.empty()) scope = &daemon.teams.resolve_team(request.rig, call.vantage());
  if (only != nullptr) scope = only->team();

  std::vector<api::TeamLine> teams;
  std::vector<api::SeatLine> seats;
  // One read transaction for all seats is much cheaper than one each.
  const store::Rows snapshot = daemon.store.read().snapshot();
  for (const seat::Team* team : daemon.teams.all()) {
    if (scope != nullptr && team != scope) continue;
    api::TeamLine line{.name = team->name(), .folder = team->record.repository};
    bool is_listed = !request.active;
    for (const Seat* seat : team->seats) {
      const bool matches =
          (only == nullptr || seat == only) && (!request.active || seat->state() == api::SeatState::working);
      is_listed = is_listed || matches;
      // A team's line counts all of its seats.
      if (matches || !request.nodes) (request.nodes ? seats : line.seats).push_back(seat->describe());
    }
    if (is_listed) teams.push_back(std::move(line));
  }
  if (request.nodes) co_return api::shape(request, std::move(seats));
  co_return api::shape(request, std::move(teams));
}

Task<api::Self> whoami(Daemon& daemon, Call& call, const api::WhoAmI& request) {
  const Seat* me = request.session.empty() ? call.caller().seat
                                           : &daemon.teams.resolve_seat(request.session, call.vantage());
  api::Self self{.identity = {.address = std::string{api::human}, .folder = call.request().folder}};
  if (me == nullptr || me->team() == nullptr) co_return self;

  const spec::Seat& spec = me->spec();
  const std::string id = spec.logical_id();
  self.identity = {me->address(), me->team()->name(), id, spec.pod, spec.member, spec.runtime, spec.folder};
  for (const Seat* peer : me->team()->seats) {
    if (peer != me)
      self.peers.push_back({peer->spec().logical_id(), peer->address(), peer->spec().runtime, peer->state()});
  }
  for (const spec::Edge& edge : me->team()->record.team.edges) {
    const api::EdgeLine line{std::string{name_of(edge.kind)}, edge.from, edge.to};
    if (edge.from == id) self.edges.outgoing.push_back(line);
    if (edge.to == id) self.edges.incoming.push_back(line);
  }
  co_return self;
}

Task<api::SeatLine> status(Daemon& daemon, Call& call, const api::SeatStatus& request) {
  Seat& seat = daemon.teams.resolve_seat(request.seat, call.vantage());
  co_await seat.pane().look();
  co_return seat.describe();
}

Task<api::SeatLine> stop(Daemon& daemon, Call& call, const api::StopSeat& request) {
  Seat& seat = daemon.teams.resolve_seat(request.seat, call.vantage());
  const auto errors = co_await seat.stop(std::string{api::human}, request.reason);
  daemon.seat_ended.notify();
  if (!errors.empty()) throw Error{Code::unavailable, join(errors, "; "), "`rig cleanup` tries again"};
  co_return seat.describe();
}

Task<api::SeatLine> pause(Daemon& daemon, Call& call, const api::PauseSeat& request) {
  Seat& seat = daemon.teams.resolve_seat(request.seat, call.vantage());
  co_await seat.set_paused(true, std::string{api::human});
  co_return seat.describe();
}

Task<api::SeatLine> resume(Daemon& daemon, Call& call, const api::ResumeSeat& request) {
  Seat& seat = daemon.teams.resolve_seat(request.seat, call.vantage());
  daemon.brake.forgive(seat.address());
  co_await daemon.store.write([&](store::Database& database) {
    for (const auto& [from, to] : store::release_messages(database, seat.address(), "")) {
      queue::clear_alert(database, delivery::loop_alert_key(from, to), now());
    }
  });
  co_await seat.limits().lift();
  co_await seat.set_paused(false, std::string{api::human});
  for (Seat* each : daemon.teams.seats()) each->courier().wake();
  co_return seat.describe();
}

Task<api::SeatLine> wait(Daemon& daemon, Call& call, const api::Wait& request) {
  Seat& seat = daemon.teams.resolve_seat(request.seat, call.vantage());
  const auto kept = seat.shared_from_this();
  call.let_go_of_seats();
  if (!co_await wait_for_state(call, seat, request.until, request.timeout)) {
    if (seat.team() == nullptr)
      throw Error{Code::not_found, fmt::format("{} has been removed", seat.address()), "see `rig ps`"}.named(
          "unknown_seat");
    throw Error{Code::refused,
                fmt::format("{} is still {} after {}", seat.address(), name_of(seat.state()),
                            format_duration(request.timeout.value_or(0s))),
                fmt::format("see `rig explain {}`", seat.address())}
        .named("timeout");
  }
  co_return seat.describe();
}

Task<api::Saved> checkpoint(Daemon& /*daemon*/, Call& call, const api::Checkpoint& request) {
  Seat* seat = call.caller().seat;
  if (seat == nullptr)
    throw Error{Code::usage, "a checkpoint belongs to a seat", "say whose: rig checkpoint --as SEAT TEXT"};
  co_await seat->save_checkpoint(request.text);
  co_return api::Saved{seat->address()};
}

Task<api::Nothing> hook(Daemon& /*daemon*/, Call& call, const api::Hook& request) {
  if (Seat* seat = call.caller().seat) co_await seat->on_hook(request);
  co_return api::Nothing{};
}

}  // namespace

void route_seats(Router& router) {
  router.on<api::Ps>(ps);
  router.on<api::WhoAmI>(whoami);
  router.on<api::SeatStatus>(status);
  router.on<api::StopSeat>(stop);
  router.on<api::PauseSeat>(pause);
  router.on<api::ResumeSeat>(resume);
  router.on<api::Wait>(wait);
  router.on<api::Checkpoint>(checkpoint);
  router.on<api::Hook>(hook);
}

}  // namespace rig::daemon
