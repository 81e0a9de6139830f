#include "rig/daemon/daemon.h"

#include "person.h"
#include "rig/base/allocator.h"
#include "rig/base/log.h"
#include "rig/base/poll.h"
#include "rig/store/events.h"
#include "server.h"

namespace rig::daemon {
namespace {

// For a daemon that is just leaving to let go of its lock.
constexpr auto lock_patience = 20s;
constexpr auto goodbye_patience = 1s;
constexpr auto chore_interval = 1min;
constexpr auto prune_interval = 1h;
constexpr auto outcomes_kept = 1h;

// Empty if another daemon is serving.
Fd take_lock(const Home& home) {
  const auto deadline = Steady::now() + lock_patience;
  for (Backoff backoff{1ms, 50ms}; Steady::now() < deadline; backoff.pause()) {
    if (Fd lock = try_lock(home.daemon_lock())) return lock;
    if (connect_to(home.socket()).socket) return {};
  }
  throw Error{Code::unavailable,
              fmt::format("another daemon holds {}, and does not answer", home.daemon_lock().native()),
              "end that rigd process, then try again"};
}

// RIG_HOME may be the prefix that rig is installed in, or hold the person's own files.
void link_program(const fs::path& link, const fs::path& program) {
  if (fs::is_symlink(link) || !fs::exists(link)) return point_link(link, program);
  if (fs::equivalent(link, program)) return;
  throw Error{Code::refused, fmt::format("{} is not rig's, and rig needs that name", link.native()),
              "move it away, or point RIG_HOME at another folder"};
}

void tell_starter(const api::Frame& frame) {
  write_all(standard_output, to_json(frame) + '\n');
  redirect_stream(standard_output, standard_input);
}

Task<> do_chores(Daemon& daemon) {
  auto next_prune = Steady::now();
  while (true) {
    co_await daemon.loop.sleep(chore_interval);
    // With its state deleted, nobody could ever reach this daemon again.
    if (!fs::exists(daemon.home.socket())) daemon.leave(0s);
    trim_heap();
    if (Steady::now() < next_prune) continue;
    next_prune = Steady::now() + prune_interval;
    try {
      // In slices, so that a long history does not hold up other writes.
      const auto prune = [&](store::Database& database) {
        return store::prune_history(database, now() - daemon.settings.history_kept, now() - outcomes_kept);
      };
      while (co_await daemon.store.write(prune)) {
      }
    } catch (const Error& error) {
      log("cannot prune the history: {}", error.what());
    }
  }
}

Task<> begin(Daemon& daemon, Server& server) {
  co_await server.open();
  daemon.loop.spawn(do_chores(daemon));
  daemon.loop.spawn(list_dialogs(daemon));
  daemon.loop.spawn(keep_memory(daemon));
  daemon.loop.spawn(keep_status_lines(daemon));
  daemon.loop.spawn(announce_causes(daemon));
  daemon.queue_watch.start();
  daemon.foreman.start();
  co_await daemon.store.write([&](store::Database& database) {
    store::record_event(database, {.at = now(),
                                   .kind = api::EventKind::daemon_started,
                                   .actor = std::string{api::rig_itself},
                                   .detail = fmt::format("version {}", version())});
  });
}

}  // namespace

Daemon::Daemon(Loop& event_loop, Home folders) : World(event_loop, std::move(folders)), teams(*this) {
  route_teams(router);
  route_seats(router);
  route_long_work(router);
  route_panes(router);
  route_person(router);
  route_recap(router);
  route_messages(router);
  route_approvals(router);
  route_machine(router);
  route_installation(router);
  route_queue_changes(router);
  route_queue_views(router);
  route_dashboard(router);
  route_commit(router);
  route_tasks(router);
  route_brain(router);
  route_config(router);
  route_events(router);
}

Task<api::Delivery> Daemon::delivery_of(std::string message, std::string address) const {
  if (seat::Seat* seat = teams.find_seat(address)) co_return co_await seat->courier().outcome(message);
  co_return api::Delivery{.seat = address, .message = message, .reason = "the seat was removed"};
}

void Daemon::leave(std::optional<Duration> revive_after) {
  if (!std::exchange(leaving_, true)) loop.spawn(finish(revive_after));
}

Task<> Daemon::finish(std::optional<Duration> revive_after) {
  const Loop::Guard kept = teams.keep_seats();
  std::vector<Loop::Guard> turns;
  const api::Order goodbye{.kind = api::OrderKind::goodbye, .revive_after = revive_after};
  // The next daemon could pick up from any point, but a message is better not left half typed.
  const auto deadline = Steady::now() + goodbye_patience;
  for (seat::Seat* seat : teams.seats()) {
    delivery::Pane& pane = seat->pane();
    co_await pane.changed().until([&] { return !pane.typing().taken(); }, deadline - Steady::now());
    if (!pane.typing().taken()) turns.push_back(co_await pane.typing().take());
  }
  for (seat::Seat* seat : teams.seats()) {
    if (const auto& keeper = seat->pane().keeper()) keeper->tell(goodbye);
  }
  log("stopping");
  loop.post([this] { loop.stop(); });
}

int run_daemon(const Home& home) {
  bool reported = false;
  try {
    detach_from_caller();
    ignore_broken_pipes();
    raise_open_file_limit();
    keep_heap_small();
    make_private_folder(home.bin());
    const Fd lock = take_lock(home);
    if (!lock) {
      tell_starter({});
      return 0;
    }
    fs::permissions(home.state, fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove);
    fs::remove(home.socket());  // In a read-only folder this fails, before the database is opened.
    log_to(home.log());
    Loop loop;
    Daemon daemon{loop, home};
    link_program(home.bin() / "rig", client_program());
    link_program(home.daemon_link(), own_program());
    Server server{daemon};
    log("version {} is listening as pid {}", version(), own_pid());
    tell_starter({});
    reported = true;
    loop.spawn(begin(daemon, server));
    loop.run();
    // Everything acknowledged is on disk, and coroutines that still wait have nothing to finish.
    std::_Exit(0);
  } catch (...) {
    const Error error = current_error();
    log("cannot run: {}", error.what());
    if (!reported) tell_starter(api::failure_frame(error));
    return 1;
  }
}

}  // namespace rig::daemon
