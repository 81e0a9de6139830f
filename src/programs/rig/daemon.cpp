#include <algorithm>
#include <span>

#include "commands.h"
#include "rig/base/folders.h"
#include "rig/base/poll.h"
#include "rig/base/socket.h"
#include "rig/base/text.h"

namespace rig::client {
namespace {

constexpr auto stop_patience = 30s;
// A daemon that hangs must not hang every prompt for long.
constexpr auto prompt_patience = 1s;
constexpr size_t largest_log = 64 * mebibyte;

// Reads each part once. When the log is rotated, it finishes the old file and goes on in the new one.
class LogReader {
 public:
  explicit LogReader(fs::path path) : path_(std::move(path)) {}

  std::string take_new() {
    const uint64_t inode = version_of(path_).inode;
    std::string text = rest();
    if (inode == 0 || std::exchange(inode_, inode) == inode) return text;
    file_ = open_for_reading(path_);
    return text + rest();
  }

 private:
  std::string rest() const { return file_ ? read_all(file_.get(), largest_log, "the log") : ""; }

  fs::path path_;
  Fd file_;
  uint64_t inode_ = 0;
};

api::LogLines last_lines(std::string_view text, size_t count) {
  const auto lines = lines_of(text);
  const auto last = std::span{lines}.last(std::min(lines.size(), count));
  return {.lines = {last.begin(), last.end()}};
}

}  // namespace

api::Frame status(JsonView arguments, const cli::Invocation& invocation) {
  const auto& [client, style] = invocation;
  if (!api::read_request<api::Status>(arguments).is_short)
    return client.call(api::Status::doc, arguments.serialize(), style);
  const std::string text = client.peek(api::Status::doc, arguments.serialize(), style, prompt_patience);
  return text.empty() ? api::answer_frame(api::Glance{.is_short = true, .at = now()}, style)
                      : api::Frame{.text = text};
}

api::DaemonInfo daemon_status(const api::DaemonStatus& /*request*/, const cli::Invocation& invocation) {
  const cli::Client& client = invocation.client;
  if (client.daemon_is_running() || client.mailbox()) return client.ask(api::StartDaemon{});
  return {.version = std::string{version()}, .home = client.home().state};
}

api::DaemonStopped stop_daemon(const api::StopDaemon& request, const cli::Invocation& invocation) {
  if (!invocation.client.daemon_is_running() && !invocation.client.mailbox()) return {};
  api::DaemonStopped stopped = invocation.client.ask(request);
  const ProcessId process = stopped.process.value_or(ProcessId{});
  // The socket outlasts the main thread for a moment, and a command that reached it would start a new daemon.
  const auto lingers = [&] {
    const Fd socket = connect_to(invocation.client.home().socket()).socket;
    return is_running(process) || (socket && trusted_peer(socket.get()) == process.pid);
  };
  const auto deadline = Steady::now() + stop_patience;
  for (Backoff backoff{1ms, 50ms}; lingers(); backoff.pause()) {
    if (Steady::now() > deadline)
      throw Error{Code::unavailable, "the daemon has not stopped", "see `rig daemon logs`"};
  }
  return stopped;
}

api::LogLines daemon_logs(const api::DaemonLogs& request, const cli::Invocation& invocation) {
  LogReader log{invocation.client.home().log()};
  api::LogLines lines = last_lines(log.take_new(), static_cast<size_t>(std::max(request.lines, 0)));
  if (!request.follow) return lines;
  invocation.show(lines);
  for (Backoff backoff{250ms, 250ms};; backoff.pause()) {
    if (const std::string added = log.take_new(); !added.empty())
      invocation.show(last_lines(added, added.size()));
  }
}

}  // namespace rig::client
