// Seats that stand at a dialog, and their rows in the person's inbox.
#include <set>

#include "person.h"
#include "rig/base/log.h"
#include "rig/queue/for_seats.h"

namespace rig::daemon {
namespace {

using seat::Seat;

// A person who is at the pane has closed their own picker by then, or answered.
constexpr Duration dialog_patience = 2s;
// So that a large team's changes of state are gone through together.
constexpr auto look_spacing = 20ms;

std::string dialog_key(const std::string& address) { return "dialog:" + address; }

Task<> list(Daemon& daemon, Seat& seat) {
  const std::string address = seat.address();
  const std::string summary = fmt::format("{} needs you: {}", address, seat.pane().verdict().reason);
  const std::string advice = seat.state() == api::SeatState::dialog
                                 ? fmt::format("rig never answers a dialog. Go there: rig attach {}", address)
                                 : fmt::format(
                                       "Its messages wait. Go there: rig attach {0}\n"
                                       "If you mend it from elsewhere: rig seat resume {0}",
                                       address);
  co_await daemon.store.write([&](store::Database& database) {
    queue::raise_alert(database, dialog_key(address), api::team_of(address), summary,
                       fmt::format("{}.\n{}", summary, advice), now());
  });
}

// Returns whether some seat's row has yet to follow.
Task<bool> bring_up_to_date(Daemon& daemon, std::set<std::string>& listed) {
  std::vector<std::string> changed;
  for (Seat* seat : daemon.teams.seats()) {
    if (stands_waiting(*seat) != listed.contains(seat->address())) changed.push_back(seat->address());
  }
  for (const std::string& address : listed) {
    if (daemon.teams.find_seat(address) == nullptr) changed.push_back(address);
  }
  for (const std::string& address : changed) {
    Seat* seat = daemon.teams.find_seat(address);
    const bool waits = seat != nullptr && stands_waiting(*seat);
    // A screen that is half drawn, or not yet read after a restart, would have the person told twice.
    const bool is_unread = seat != nullptr && (seat->state() == api::SeatState::unknown ||
                                               seat->state() == api::SeatState::starting);
    if ((waits || is_unread) && seat->pane().time_in_state() < dialog_patience) continue;
    if (waits) {
      co_await list(daemon, *seat);
      listed.insert(address);
    } else {
      co_await daemon.store.write(
          [&](store::Database& database) { queue::clear_alert(database, dialog_key(address), now()); });
      listed.erase(address);
    }
  }
  co_return !changed.empty();
}

}  // namespace

bool stands_waiting(Seat& seat) {
  if (seat.state() != api::SeatState::limited) return seat.state() == api::SeatState::dialog;
  const runtime::Reading& reading = seat.pane().reading();
  const bool mends_itself = reading.limit == runtime::Limit::usage ||
                            (reading.limit == runtime::Limit::context && seat.spec().handover.automatic);
  return !reading.can_type || !mends_itself;
}

Task<> list_dialogs(Daemon& daemon) {
  std::set<std::string> listed;
  for (const Seat* seat : daemon.teams.seats()) {
    if (queue::alert_is_open(daemon.store.read(), dialog_key(seat->address()))) listed.insert(seat->address());
  }
  while (true) {
    bool look_again = true;
    try {
      look_again = co_await bring_up_to_date(daemon, listed);
    } catch (const Error& error) {
      log("cannot list dialogs in the inbox: {}", error.what());
    }
    co_await daemon.seat_changed.wait_until(Steady::now() + (look_again ? dialog_patience / 4 : Duration{24h}));
    co_await daemon.loop.sleep(look_spacing);
  }
}

}  // namespace rig::daemon
