#include "rig/api/machine.h"

#include "rig/api/ledger.h"
#include "rig/base/text.h"

namespace rig::api {

void render(const DaemonInfo& info, Page& page) {
  if (!info.pid) return page.text("The daemon is not running. Any command starts it.");
  page.line("The daemon is running: pid {}, version {}, up for {}, {} running.", *info.pid, info.version,
            format_age(now() - info.started.value_or(now())), counted(static_cast<size_t>(info.seats), "seat"));
  page.line("Its state is in {}.", info.home.native());
}

void render(const DaemonStopped& stopped, Page& page) {
  if (!stopped.process) return page.text("The daemon was not running.");
  page.line("Stopped the daemon.{}",
            stopped.seats == 0
                ? ""
                : fmt::format(" Still running: {}.", counted(static_cast<size_t>(stopped.seats), "seat")));
}

void render(const LogLines& log, Page& page) {
  for (const std::string& line : log.lines) page.text(line);
}

std::vector<Command> machine_commands() {
  return {command<Demo>(),        command<ShowLedger>(), command<Cleanup>(),
          command<StartDaemon>(), command<StopDaemon>(), command<DaemonStatus>(),
          command<DaemonLogs>(),  command<ServeMcp>(),   command<Version>()};
}

}  // namespace rig::api
