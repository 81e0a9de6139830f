// `rig status` and `rig notify test`.
#include <algorithm>
#include <set>
#include <tuple>

#include "person.h"
#include "rig/queue/for_person.h"

namespace rig::daemon {
namespace {

using api::SeatState;
using seat::Seat;

std::vector<api::WaitingSeat> waiting_seats(Daemon& daemon) {
  const store::Database& database = daemon.store.read();
  const store::Rows snapshot = database.snapshot();
  std::vector<api::WaitingSeat> all;
  for (const queue::Record& record : queue::select_records(database, queue::inbox_filters())) {
    const api::Cause need = queue::need_of(record);
    Seat* seat = daemon.teams.find_seat(need.seat);
    if (seat == nullptr || !seat->pane().keeper()) continue;
    const auto arrival = queue::arrival_in_inbox(queue::history_of(database, record));
    std::string why =
        need.text.starts_with(need.seat + " ") ? need.text.substr(need.seat.size() + 1) : need.text;
    if (record.source != api::rig_itself || record.destination != api::human)
      why += fmt::format(" ({})", record.id);
    all.push_back({whereabouts_of(*seat), arrival ? arrival->at : record.moved, std::move(why)});
  }
  // A dialog gets its row only after a while.
  for (Seat* seat : daemon.teams.seats()) {
    if (!stands_waiting(*seat)) continue;
    all.push_back({whereabouts_of(*seat), now() - std::chrono::floor<Duration>(seat->pane().time_in_state()),
                   "needs you: " + seat->pane().verdict().reason});
  }
  std::ranges::sort(all, {},
                    [](const api::WaitingSeat& each) { return std::tie(each.since, each.place.seat); });
  std::set<std::string> listed;
  std::erase_if(all, [&](const api::WaitingSeat& each) { return !listed.insert(each.place.seat).second; });
  return all;
}

Task<api::Glance> status(Daemon& daemon, Call& call, const api::Status& request) {
  api::Glance glance{
      .is_short = request.is_short, .inbox = queue::count_inbox(daemon.store.read()), .at = now()};
  for (const seat::Team* team : daemon.teams.all()) {
    const int before = glance.seats;
    for (const Seat* seat : team->seats) {
      if (seat->state() != SeatState::stopped && seat->state() != SeatState::exited) ++glance.seats;
      if (seat->state() == SeatState::working) ++glance.working;
    }
    if (glance.seats > before) ++glance.teams;
  }
  // What other seats ask, and where their panes are, is not for a seat to know.
  if (call.caller().is_person && (!request.is_short || call.request().style.json))
    glance.waiting = waiting_seats(daemon);
  co_return glance;
}

Task<api::Notified> test_notification(Daemon& daemon, Call& /*call*/,
                                      const api::TestNotification& /*request*/) {
  api::Notification notification{now(), {{.kind = api::CauseKind::test, .text = "this is a test"}}};
  co_return co_await notify(daemon, std::move(notification));
}

}  // namespace

api::Whereabouts whereabouts_of(const Seat& seat) {
  const seat::Presence& presence = seat.record().presence;
  return {seat.address(), presence.pane.id, presence.server.socket, presence.server.program, presence.pane.pid};
}

void route_person(Router& router) {
  router.on<api::Status>(status);
  router.on<api::TestNotification>(test_notification);
}

}  // namespace rig::daemon
