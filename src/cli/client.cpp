#include "rig/cli/client.h"

#include "rig/api/following.h"
#include "rig/base/ids.h"
#include "rig/base/mailbox.h"
#include "rig/base/poll.h"
#include "rig/base/socket.h"
#include "rig/base/text.h"

namespace rig::cli {
namespace {

constexpr int most_attempts = 20;
constexpr auto start_patience = 60s;
constexpr auto mailbox_patience = 20s;
constexpr size_t largest_reply = 1024 * mebibyte;

// Nothing if the daemon went away first. `bookmark` is then how far its output had got.
std::optional<api::Frame> call_by_socket(int socket, std::string_view request,
                                         const Client::FrameHandler& on_frame, std::string& bookmark) {
  // A failed write is no verdict: the daemon may have refused the request before its end, and said why.
  write_all(socket, request);
  LineBuffer received;
  bool can_ask_again = true;
  while (const auto line = received.read_line(socket)) {
    auto frame = from_json<api::MarkedFrame>(*line);
    if (frame.kind == api::FrameKind::answer) return std::move(static_cast<api::Frame&>(frame));
    if (on_frame) on_frame(frame);
    if (frame.kind != api::FrameKind::output) continue;
    can_ask_again = !frame.bookmark.empty();
    bookmark = std::move(frame.bookmark);
  }
  // Asking again would repeat what was shown, or skip what came between.
  if (!can_ask_again)
    throw Error{Code::unavailable, "the daemon has stopped, so there is nothing to follow",
                "run the command again"};
  return std::nullopt;
}

std::string with_bookmark(const std::string& arguments, std::string_view bookmark) {
  const Json given = Json::parse(arguments);
  JsonWriter out;
  out.begin_object();
  for (const auto& [name, value] : given.root().members()) {
    if (name != api::bookmark_param) out.key(name).raw(value.serialize());
  }
  return out.key(api::bookmark_param).text(bookmark).end_object().take();
}

// Polls, because closing an inotify descriptor takes the kernel several times as long as the whole exchange.
api::Frame call_by_mailbox(const fs::path& folder, const std::string& id, std::string_view request) {
  const Mailbox mailbox{folder};
  const auto file = [&](std::string_view suffix) { return id + std::string{suffix}; };
  mailbox.put(file(api::request_suffix), request);
  const auto deadline = Steady::now() + mailbox_patience;
  for (Backoff backoff{50us, 20ms};; backoff.pause()) {
    const bool unanswered = mailbox.holds(file(api::request_suffix));
    if (const auto reply = mailbox.read(file(api::reply_suffix), largest_reply)) {
      mailbox.remove(file(api::reply_suffix));
      return from_json<api::Frame>(*reply);
    }
    if (!unanswered || (Steady::now() > deadline && !mailbox.holds(file(api::busy_suffix)))) {
      mailbox.remove(file(api::request_suffix));
      throw Error{Code::unavailable, "rig's daemon did not answer, and a seat cannot start it",
                  "ask a person to run `rig daemon start`, which says what is wrong"};
    }
  }
}

}  // namespace

std::optional<fs::path> Client::mailbox() const {
  const fs::path folder = variable(api::mailbox_variable);
  std::error_code unreadable;
  return is_within(folder, home_.seats()) && fs::is_directory(folder, unreadable) ? std::optional{folder}
                                                                                  : std::nullopt;
}

bool Client::daemon_is_running() const { return static_cast<bool>(connect_to(home_.socket()).socket); }

void Client::start_daemon() const {
  make_private_folder(home_.state);
  const Fd turn = wait_for_lock(home_.start_lock());
  if (daemon_is_running()) return;

  // The daemon says one line on this pipe: an empty frame once it listens, or why it cannot start.
  Pipe ready = make_pipe();
  const Program daemon{.arguments = {libexec_program("rigd"), home_.state, home_.config},
                       .environment = current_environment()};
  const int pid = spawn(daemon, {.output = ready.write.get()});
  ready.write = {};
  wait_for_exit(pid);
  const auto line = LineBuffer{}.read_line(ready.read.get(), Steady::now() + start_patience);
  if (!line) {
    // It was killed as it started, which the caller's next attempt puts right, or it is broken.
    throw Error{Code::unavailable, "the daemon ended before it was ready", "see " + home_.log().native()}.named(
        "daemon_died");
  }
  if (const auto failure = from_json<api::Frame>(*line).failure) {
    throw Error{failure->code, "the daemon cannot start: " + failure->message, failure->hint};
  }
}

std::string Client::peek(const api::Doc& doc, std::string arguments, const api::Style& style,
                         Duration patience) const {
  const Connection connection = connect_to(home_.socket());
  if (!connection.socket) return "";
  std::error_code deleted;
  // With no build, it is never the newer one.
  const api::Request request{.command = std::string{doc.name},
                             .arguments = {std::move(arguments)},
                             .style = style,
                             .folder = fs::current_path(deleted)};
  write_all(connection.socket.get(), to_json(request) + '\n');
  const auto line = LineBuffer{}.read_line(connection.socket.get(), Steady::now() + patience);
  return line ? from_json<api::Frame>(*line).text : "";
}

api::Frame Client::call(const api::Doc& doc, std::string arguments, const api::Style& style,
                        const FrameHandler& on_frame) const {
  std::error_code deleted;
  api::Request request{
      .build = Build::installed(),
      .id = random_hex(20),
      .command = std::string{doc.name},
      .arguments = {std::move(arguments)},
      .style = style,
      .folder = fs::current_path(deleted),
      .as = as_,
      .environment = doc.needs_environment && !mailbox() ? current_environment() : Environment{}};

  std::string bookmark;
  for (int attempt = 1; attempt <= most_attempts; ++attempt) {
    const std::string line = to_json(request) + '\n';
    const Connection connection = connect_to(home_.socket());
    if (connection.socket) {
      if (auto frame = call_by_socket(connection.socket.get(), line, on_frame, bookmark))
        return std::move(*frame);
    }
    if (!bookmark.empty()) {
      request.arguments.text = with_bookmark(request.arguments.text, bookmark);
      if (on_frame)
        on_frame({.kind = api::FrameKind::progress, .text = "Waiting for the daemon to be started"});
      // Starting one would undo `rig daemon stop`.
      for (Backoff backoff{10ms, 500ms}; !daemon_is_running(); backoff.pause()) {
      }
      attempt = 0;
    } else if (connection.socket) {
      continue;
    } else if (const auto folder = mailbox()) {
      // Also when there is no daemon: the seat's keeper starts one, which must not descend from an agent.
      return call_by_mailbox(*folder, request.id, line);
    } else if (connection.forbidden) {
      throw Error{Code::unavailable, "a sandbox keeps this command from reaching rig's daemon",
                  "run it outside the sandbox; only a team's own seats can reach rig from inside one"};
    } else {
      try {
        start_daemon();
      } catch (const Error& error) {
        if (error.name() != "daemon_died" || attempt > most_attempts / 2) throw;
      }
    }
  }
  throw Error{Code::unavailable, "the daemon keeps ending before it answers", "see `rig daemon logs`"};
}

}  // namespace rig::cli
