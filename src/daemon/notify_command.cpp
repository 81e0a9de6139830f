#include "notify_command.h"

#include <algorithm>
#include <iterator>

#include "rig/base/log.h"
#include "rig/base/tether.h"
#include "rig/base/text.h"
#include "rig/queue/for_person.h"
#include "rig/queue/for_seats.h"
#include "untold.h"

namespace rig::daemon {
namespace {

constexpr auto command_patience = 30s;
constexpr auto pause_after_failure = 10s;
constexpr std::string_view alert_key = "notify.command";

struct Batch {
  std::vector<api::Cause> news;
  std::optional<api::Cause> alert;  // Of an earlier failure.

  api::Notification notification() const {
    const auto is_need = [](const api::Cause& cause) { return cause.kind == api::CauseKind::needs_person; };
    api::Notification whole{.at = now()};
    std::ranges::copy_if(news, std::back_inserter(whole.causes), is_need);
    if (alert) whole.causes.push_back(*alert);
    std::ranges::remove_copy_if(news, std::back_inserter(whole.causes), is_need);
    return whole;
  }
};

// An open alert goes with every run, since a success clears it.
Batch take_batch(store::Database& database) {
  Batch batch{.news = untold_in(database, Pile::queued)};
  clear_untold(database, Pile::queued);
  if (const auto alert = queue::open_record_about(database, fmt::format("alert:{}", alert_key))) {
    batch.alert = api::Cause{.row = alert->id, .text = alert->summary};
    std::erase_if(batch.news, [&](const api::Cause& cause) { return cause.row == alert->id; });
  }
  return batch;
}

// Each new alert is itself announced, which is the retry. A retry that fails raises none, so it ends there.
void report_loss(store::Database& database, std::vector<api::Cause> lost, std::string_view error) {
  if (lost.empty()) return;
  if (queue::alert_is_open(database, alert_key)) {
    const std::vector<api::Cause> earlier = untold_in(database, Pile::lost);
    lost.insert(lost.end(), earlier.begin(), earlier.end());
  }
  clear_untold(database, Pile::lost);
  add_untold(database, Pile::lost, lost);

  std::string body = fmt::format("{}\nIt did not send:\n", error);
  for (const api::Cause& cause : lost) body += fmt::format("  {}\n", cause.text);
  body += "Change it with `rig config set notify.command`, and try it with `rig notify test`.";
  const api::Notification unsent{now(), std::move(lost)};
  queue::clear_alert(database, alert_key, now());
  queue::raise_alert(database, alert_key, "", fmt::format("Not sent: {} ({})", unsent.message(), error), body,
                     now());
}

Task<> send_batch(Daemon& daemon) {
  const Batch batch = co_await daemon.store.write(take_batch);
  api::Notification notification = batch.notification();
  if (notification.causes.empty()) co_return;
  const std::string error = co_await run_notify_command(daemon, std::move(notification));
  if (error.empty() && !batch.alert) co_return;
  co_await daemon.store.write([&](store::Database& database) {
    if (!error.empty()) return report_loss(database, batch.news, error);
    clear_untold(database, Pile::lost);
    queue::clear_alert(database, alert_key, now());
  });
}

}  // namespace

Task<std::string> run_notify_command(Daemon& daemon, api::Notification notification) {
  if (daemon.settings.notify_command.empty()) co_return "";
  const std::string line = api::json_line(to_json(notification));
  const Program shell{.arguments = {"/bin/sh", "-c", daemon.settings.notify_command},
                      .environment = current_environment(),
                      .folder = daemon.home.state};
  try {
    const Finished finished =
        co_await daemon.loop.offload([&] { return run_tethered(shell, line, command_patience); });
    if (finished.timed_out)
      co_return fmt::format("notify.command took over {}", format_duration(command_patience));
    if (finished.status == 0) co_return "";
    const std::string said = one_line(finished.errors, 300);
    co_return fmt::format("notify.command exited with {}{}{}", finished.status, said.empty() ? "" : ": ", said);
  } catch (const Error& error) {
    co_return fmt::format("notify.command could not run: {}", error.what());
  }
}

Task<> feed_notify_command(Daemon& daemon) {
  const store::Database& database = daemon.store.read();
  while (true) {
    bool failed = false;
    try {
      while (!has_untold(database, Pile::queued)) co_await daemon.store.committed().wait();
      co_await send_batch(daemon);
    } catch (const Error& error) {
      log("cannot run notify.command: {}", error.what());
      failed = true;
    }
    if (failed) co_await daemon.loop.sleep(pause_after_failure);
  }
}

}  // namespace rig::daemon
