// Tells the person of each cause once. What has been told is stored first, so a crash cannot repeat it.
#include <algorithm>

#include "person.h"
#include "rig/base/log.h"
#include "rig/base/terminal.h"
#include "rig/base/text.h"
#include "rig/queue/for_person.h"
#include "rig/queue/for_seats.h"
#include "rig/tmux/clients.h"

namespace rig::daemon {
namespace {

// For the causes that come of one event to gather.
constexpr auto gathering = 300ms;
constexpr auto time_to_draw = 500ms;
constexpr auto command_patience = 30s;
constexpr auto pause_after_failure = 10s;
constexpr std::string_view broken_command_key = "notify.command";

Task<std::vector<tmux::Client>> clients_now(Daemon& daemon) {
  std::vector<tmux::Client> clients;
  try {
    if (daemon.panes > 0) clients = co_await tmux::attached_clients(daemon.tmux);
  } catch (const Error& error) {
    log("cannot list tmux's clients: {}", error.what());
  }
  co_return clients;
}

// A picker that the person opened, or a dialog that they are answering.
bool is_in_hand(const Daemon& daemon, const api::Cause& cause, const std::vector<tmux::Client>& clients) {
  seat::Seat* seat = daemon.teams.find_seat(cause.seat);
  if (seat == nullptr || seat->state() != api::SeatState::dialog ||
      queue::get_record(daemon.store.read(), cause.row).source != api::rig_itself) {
    return false;
  }
  const auto opened =
      std::chrono::floor<std::chrono::seconds>(now() - seat->pane().time_in_state() - time_to_draw);
  return std::ranges::any_of(clients, [&](const tmux::Client& client) {
    return client.pane == seat->record().presence.pane.id && client.last_key && *client.last_key >= opened;
  });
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

// What went wrong, if anything.
Task<std::string> run_command(Daemon& daemon, std::string line) {
  const Program shell{.arguments = {"/bin/sh", "-c", daemon.settings.notify_command},
                      .environment = current_environment(),
                      .folder = daemon.home.state};
  try {
    const Finished finished = co_await daemon.loop.offload([&] { return run(shell, line, command_patience); });
    if (finished.timed_out)
      co_return fmt::format("notify.command took over {}", format_duration(command_patience));
    if (finished.status == 0) co_return "";
    const std::string said = one_line(finished.errors, 300);
    co_return fmt::format("notify.command exited with {}{}{}", finished.status, said.empty() ? "" : ": ", said);
  } catch (const Error& error) {
    co_return fmt::format("notify.command could not run: {}", error.what());
  }
}

// A notification that never arrives would otherwise go unnoticed.
Task<> report_command(Daemon& daemon, std::string error) {
  if (queue::alert_is_open(daemon.store.read(), broken_command_key) != error.empty()) co_return;
  co_await daemon.store.write([&](store::Database& database) {
    if (error.empty()) return queue::clear_alert(database, broken_command_key, now());
    queue::raise_alert(
        database, broken_command_key, "", error,
        error + "\nChange it with `rig config set notify.command`, and try it with `rig notify test`.", now());
  });
}

}  // namespace

Task<api::Notified> notify(Daemon& daemon, api::Notification notification) {
  api::Notified notified{.has_command = !daemon.settings.notify_command.empty()};
  std::vector<tmux::Client> clients = co_await clients_now(daemon);
  std::string message = notification.message();
  notified.terminals = co_await tell_terminals(daemon, std::move(clients), std::move(message));
  std::string line = api::json_line(to_json(notification));
  if (notified.has_command) notified.command_error = co_await run_command(daemon, std::move(line));
  co_return notified;
}

Task<> announce_causes(Daemon& daemon) {
  const store::Database& database = daemon.store.read();
  int64_t seen = queue::announced_up_to(database);
  Steady::time_point last_told = Steady::time_point::min();
  while (true) {
    bool failed = false;
    try {
      while (queue::causes_after(database, seen).empty()) {
        seen = queue::last_transition_id(database);
        while (queue::last_transition_id(database) == seen) co_await daemon.store.committed().wait();
      }
      co_await daemon.loop.sleep(gathering);
      // The setting may change meanwhile.
      while (Steady::now() < last_told + daemon.settings.notify_gap) co_await daemon.loop.sleep(gathering);

      api::Notification notification{.at = now()};
      seen = co_await daemon.store.write([&](store::Database& writable) {
        const int64_t newest = queue::last_transition_id(writable);
        notification.causes = queue::causes_after(writable, seen);
        queue::mark_announced(writable, newest);
        return newest;
      });
      const std::vector<tmux::Client> clients = co_await clients_now(daemon);
      std::erase_if(notification.causes,
                    [&](const api::Cause& cause) { return is_in_hand(daemon, cause, clients); });
      if (notification.causes.empty()) continue;
      last_told = Steady::now();
      const api::Notified notified = co_await notify(daemon, std::move(notification));
      co_await report_command(daemon, notified.command_error);
    } catch (const Error& error) {
      log("cannot tell the person: {}", error.what());
      failed = true;
    }
    if (failed) co_await daemon.loop.sleep(pause_after_failure);
  }
}

}  // namespace rig::daemon
