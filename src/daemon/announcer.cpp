// Tells the person of each cause once. What has been told is stored first, so a crash cannot repeat it.
#include <algorithm>

#include "notify_command.h"
#include "person.h"
#include "rig/base/log.h"
#include "rig/base/terminal.h"
#include "rig/queue/for_person.h"
#include "rig/tmux/clients.h"
#include "untold.h"

namespace rig::daemon {
namespace {

// For the causes that come of one event to gather.
constexpr auto gathering = 300ms;
constexpr auto time_to_draw = 500ms;
constexpr auto pause_after_failure = 10s;
// tmux does not report that a client has gone quiet, so it is asked while a dialog is put off.
constexpr auto look_interval = 1s;

Task<std::vector<tmux::Client>> clients_now(Daemon& daemon) {
  std::vector<tmux::Client> clients;
  try {
    if (daemon.panes > 0) clients = co_await tmux::attached_clients(daemon.tmux);
  } catch (const Error& error) {
    log("cannot list tmux's clients: {}", error.what());
  }
  co_return clients;
}

// Whether the person has touched that seat's pane lately, and not before `earliest`.
bool is_attended(const Daemon& daemon, const api::Cause& cause, const std::vector<tmux::Client>& clients,
                 Time earliest = {}) {
  const seat::Seat* seat = daemon.teams.find_seat(cause.seat);
  const Duration quiet = std::clamp<Duration>(6 * daemon.settings.notify_gap, 5s, 1min);
  const auto since = std::chrono::floor<std::chrono::seconds>(std::max<Time>(earliest, now() - quiet));
  return seat != nullptr && std::ranges::any_of(clients, [&](const tmux::Client& client) {
           return client.pane == seat->record().presence.pane.id && client.last_key &&
                  *client.last_key >= since;
         });
}

// A picker that the person opened, or a dialog that they are answering. It is a guess: to tmux, a focus
// report is a key too.
bool is_in_hand(const Daemon& daemon, const api::Cause& cause, const std::vector<tmux::Client>& clients) {
  seat::Seat* seat = daemon.teams.find_seat(cause.seat);
  if (seat == nullptr || seat->state() != api::SeatState::dialog ||
      queue::get_record(daemon.store.read(), cause.row).source != api::rig_itself) {
    return false;
  }
  const Time opened = std::chrono::floor<Duration>(now() - seat->pane().time_in_state() - time_to_draw);
  return is_attended(daemon, cause, clients, opened);
}

struct Round {
  int64_t up_to = 0;  // The last transition that it covers.
  std::vector<api::Cause> due, put_off;
};

Round round_after(const Daemon& daemon, int64_t seen, const std::vector<tmux::Client>& clients) {
  const store::Database& database = daemon.store.read();
  const auto snapshot = database.snapshot();
  Round round{.up_to = queue::last_transition_id(database)};
  for (api::Cause& cause : untold_in(database, Pile::put_off))
    (is_attended(daemon, cause, clients) ? round.put_off : round.due).push_back(std::move(cause));
  for (api::Cause& cause : queue::causes_after(database, seen))
    (is_in_hand(daemon, cause, clients) ? round.put_off : round.due).push_back(std::move(cause));
  return round;
}

// Until there is a new cause, or one that was put off is due. Returns how far there is nothing new.
Task<int64_t> wait_for_causes(Daemon& daemon, int64_t seen) {
  const store::Database& database = daemon.store.read();
  auto next_look = Steady::now() + look_interval;
  while (queue::causes_after(database, seen).empty()) {
    seen = queue::last_transition_id(database);
    const std::vector<api::Cause> put_off = untold_in(database, Pile::put_off);
    if (put_off.empty()) {
      while (queue::last_transition_id(database) == seen) co_await daemon.store.committed().wait();
    } else if (Steady::now() < next_look) {
      co_await daemon.store.committed().wait_until(next_look);
    } else {
      const std::vector<tmux::Client> clients = co_await clients_now(daemon);
      const auto can_wait = [&](const api::Cause& cause) { return is_attended(daemon, cause, clients); };
      if (!std::ranges::all_of(put_off, can_wait)) break;
      next_look = Steady::now() + look_interval;
    }
  }
  co_return seen;
}

Task<int> tell_terminals(Daemon& daemon, std::vector<tmux::Client> clients, std::string text) {
  int told = 0;
  for (const tmux::Client& client : clients) {
    write_to_terminal(client.terminal, tmux::alert_sequence(daemon.settings.notify_terminal, client, text));
    const std::vector<tmux::Command> message{tmux::message_for(client.name, "rig: " + text)};
    try {
      co_await daemon.tmux.run(message);
      ++told;
    } catch (const Error& error) {
      log("cannot show a message on {}: {}", client.name, error.what());
    }
  }
  co_return told;
}

}  // namespace

Task<api::Notified> notify(Daemon& daemon, api::Notification notification) {
  api::Notified notified{.has_command = !daemon.settings.notify_command.empty()};
  std::vector<tmux::Client> clients = co_await clients_now(daemon);
  std::string message = notification.message();
  notified.terminals = co_await tell_terminals(daemon, std::move(clients), std::move(message));
  notified.command_error = co_await run_notify_command(daemon, std::move(notification));
  co_return notified;
}

Task<> announce_causes(Daemon& daemon) {
  // Apart, so that a slow command holds up no terminal.
  daemon.loop.spawn(feed_notify_command(daemon));
  int64_t seen = queue::announced_up_to(daemon.store.read());
  Steady::time_point last_told = Steady::time_point::min();
  while (true) {
    bool failed = false;
    try {
      seen = co_await wait_for_causes(daemon, seen);
      co_await daemon.loop.sleep(gathering);
      while (Steady::now() < last_told + daemon.settings.notify_gap)
        co_await daemon.settings_changed.wait_until(last_told + daemon.settings.notify_gap);

      std::vector<tmux::Client> clients = co_await clients_now(daemon);
      const Round round = round_after(daemon, seen, clients);
      co_await daemon.store.write([&](store::Database& database) {
        queue::mark_announced(database, round.up_to);
        clear_untold(database, Pile::put_off);
        add_untold(database, Pile::put_off, round.put_off);
        add_untold(database, Pile::queued, round.due);
      });
      seen = round.up_to;
      if (round.due.empty()) continue;
      last_told = Steady::now();
      std::string message = api::Notification{now(), round.due}.message();
      co_await tell_terminals(daemon, std::move(clients), std::move(message));
    } catch (const Error& error) {
      log("cannot tell the person: {}", error.what());
      failed = true;
    }
    if (failed) co_await daemon.loop.sleep(pause_after_failure);
  }
}

}  // namespace rig::daemon
