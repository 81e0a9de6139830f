#include "rig/api/machine.h"
#include "rig/daemon/daemon.h"
#include "rig/ledger/ledger.h"

namespace rig::daemon {
namespace {

int running_seats(const Daemon& daemon) { return static_cast<int>(daemon.teams.keepers().size()); }

Task<api::DaemonInfo> describe(Daemon& daemon, Call& /*call*/, const api::StartDaemon& /*request*/) {
  co_return api::DaemonInfo{.pid = own_pid(),
                            .version = std::string{version()},
                            .started = daemon.started,
                            .home = daemon.home.state,
                            .seats = running_seats(daemon)};
}

Task<api::DaemonStopped> stop(Daemon& daemon, Call& /*call*/, const api::StopDaemon& /*request*/) {
  daemon.loop.post([&daemon] { daemon.leave(std::nullopt); });
  co_return api::DaemonStopped{.process = own_process().id, .seats = running_seats(daemon)};
}

Task<std::vector<api::LedgerLine>> show_ledger(Daemon& daemon, Call& call, const api::ShowLedger& request) {
  const std::string owner =
      request.seat.empty() ? "" : daemon.teams.resolve_seat(request.seat, call.vantage()).address();
  auto keepers = daemon.teams.keepers();
  co_await ledger::take_census(daemon.loop, daemon.store, std::move(keepers));
  std::vector<api::LedgerLine> lines;
  for (const ledger::Item& item : ledger::items_of(daemon.store.read(), owner)) lines.push_back(item.line());
  co_return lines;
}

Task<api::Cleaned> cleanup(Daemon& daemon, Call& /*call*/, const api::Cleanup& request) {
  api::Cleaned cleaned{.dry_run = request.dry_run};
  for (const std::string& owner : ledger::owners(daemon.store.read())) {
    seat::Seat* seat = daemon.teams.find_seat(owner);
    if (seat != nullptr && seat->has_pane()) continue;
    auto items = ledger::leftovers_of(daemon.store.read(), owner);
    for (const ledger::Item& item : items) cleaned.released.push_back(item.line());
    if (request.dry_run) continue;
    std::vector<std::string> errors;
    if (seat != nullptr) {
      errors = co_await seat->tidy();
    } else {
      errors = co_await ledger::release(daemon.loop, daemon.store, daemon.tmux, std::move(items));
    }
    cleaned.errors.insert(cleaned.errors.end(), errors.begin(), errors.end());
  }
  co_return cleaned;
}

}  // namespace

void route_machine(Router& router) {
  router.on<api::StartDaemon>(describe);
  router.on<api::StopDaemon>(stop);
  router.on<api::ShowLedger>(show_ledger);
  router.on<api::Cleanup>(cleanup);
}

}  // namespace rig::daemon
