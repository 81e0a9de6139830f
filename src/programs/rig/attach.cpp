// `rig attach` and `rig next`.
#include <algorithm>

#include "commands.h"
#include "rig/base/terminal.h"
#include "rig/base/text.h"
#include "rig/tmux/clients.h"

namespace rig::client {
namespace {

// Where the command was given, if that is in tmux. TMUX is the server's socket, its pid and a session's number.
struct Origin {
  fs::path socket;
  std::string session;  // As a target. A key binding or a popup has no pane of its own.

  static Origin current() {
    const std::string inside = variable("TMUX");
    const size_t last = inside.rfind(',');
    if (last == std::string::npos) return {};
    const std::string pane = variable("TMUX_PANE");
    return {inside.substr(0, inside.rfind(',', last - 1)), pane.empty() ? "$" + inside.substr(last + 1) : pane};
  }

  bool is_on(const fs::path& server) const {
    // fs::equivalent cannot compare sockets.
    std::error_code missing;
    const fs::path own = fs::canonical(socket, missing);
    return !own.empty() && own == fs::canonical(server, missing);
  }
};

Program tmux_command(const api::Whereabouts& place, const std::vector<tmux::Command>& commands) {
  Program tmux{.arguments = {place.tmux, "-S", place.socket}, .environment = current_environment()};
  for (const tmux::Command& command : commands) {
    if (&command != &commands.front()) tmux.arguments.emplace_back(";");
    for (std::string word : command) {
      // Else it would end the command.
      if (word.ends_with(';')) word.insert(word.size() - 1, "\\");
      tmux.arguments.push_back(std::move(word));
    }
  }
  return tmux;
}

struct Viewer {
  std::string client, pane;
  // tmux 3.2 cannot be told whom a message is for. It takes the client that was active last.
  bool takes_named_message = true;

  tmux::Command message(std::string_view text) const {
    return tmux::message_for(takes_named_message ? client : "", text);
  }
};

// The terminal that was last used in the caller's session. Left to itself, tmux might take the daemon's client.
std::optional<Viewer> viewer_of(const Origin& origin, const api::Whereabouts& server) {
  const std::string clients =
      run(tmux_command(server,
                       {{"list-clients", "-t", origin.session, "-F",
                         "#{client_control_mode} #{client_activity} #{client_name} #{pane_id} #{version}"}}))
          .output;
  std::optional<Viewer> viewer;
  std::pair<bool, int64_t> best{false, -1};
  for (const std::string_view line : lines_of(clients)) {
    const auto fields = split(line, ' ');
    if (fields.size() != 5) continue;
    // iTerm2 attaches as a control client.
    const std::pair rank{fields[0] == "0", parse_integer(fields[1]).value_or(0)};
    if (rank <= best) continue;
    best = rank;
    viewer = {std::string{fields[2]}, std::string{fields[3]}, fields[4] != "3.2" && fields[4] != "3.2a"};
  }
  return viewer;
}

// If the socket's file was deleted, another server may have its path by now, and the same pane ids.
void require_own_pane(const api::Whereabouts& place) {
  const Finished found =
      run(tmux_command(place, {{"list-panes", "-t", place.pane, "-F", "#{pane_id} #{pane_pid}"}}));
  if (contains(found.output, fmt::format("{} {}\n", place.pane, place.pane_pid))) return;
  throw Error{Code::unavailable,
              fmt::format("the tmux server at {} does not have {}'s pane", place.socket, place.seat),
              "if that socket was deleted, `kill -USR1` on the seats' tmux server makes it again"};
}

[[noreturn]] void go_to(const api::Whereabouts& place, std::string note) {
  const Origin origin = Origin::current();
  const bool same_server = origin.is_on(place.socket);
  if (!same_server && !is_terminal(standard_input)) {
    throw Error{Code::refused, "attaching needs a terminal",
                fmt::format("to see the screen without one: rig capture {}", place.seat)};
  }
  require_own_pane(place);
  std::vector<tmux::Command> commands{{"attach-session", "-t", place.pane}};
  const auto viewer = same_server ? viewer_of(origin, place) : std::nullopt;
  if (same_server) {
    if (!viewer) {
      throw Error{Code::refused, "no terminal is attached to this tmux session, so there is none to switch",
                  fmt::format("run `rig attach {}` in a terminal", place.seat)};
    }
    commands.front() = {"switch-client", "-c", viewer->client, "-t", place.pane};
  } else if (!origin.socket.empty()) {
    write_all(
        standard_error,
        "You are inside another tmux server, so this one opens within it.\n"
        "To detach from the seat, press your prefix key twice and then D (by default Ctrl-B Ctrl-B D).\n");
    note = "Nested tmux: detach with your prefix key twice, then D. " + note;
  }
  if (!note.empty()) commands.push_back(viewer.value_or(Viewer{}).message(note));
  Program tmux = tmux_command(place, commands);
  if (!same_server) {
    tmux.environment.erase("TMUX");
    tmux.environment.erase("TMUX_PANE");
  }
  replace_process(tmux);
}

// What a key binding prints would cover the pane until it was dismissed.
bool shown_in_tmux(std::string_view text) {
  const Origin origin = Origin::current();
  const auto program = find_program("tmux", current_environment());
  if (!origin.session.starts_with('$') || is_terminal(standard_output) || !program) return false;
  const api::Whereabouts server{.socket = origin.socket, .tmux = *program};
  const auto viewer = viewer_of(origin, server);
  return viewer && run(tmux_command(server, {viewer->message(text)})).status == 0;
}

}  // namespace

api::Whereabouts attach(const api::Attach& request, const cli::Invocation& invocation) {
  api::Whereabouts place = invocation.client.ask<api::Locate>(request);
  if (invocation.style.json) return place;
  go_to(place, "");
}

api::Jump next(const api::Next& /*request*/, const cli::Invocation& invocation) {
  if (invocation.client.mailbox()) throw Error{Code::refused, "`rig next` is for a person", "see `rig ps`"};
  const api::Glance glance = invocation.client.ask(api::Status{});
  const auto& waiting = glance.waiting;
  if (waiting.empty()) {
    const std::string text = glance.inbox == 0
                                 ? "Nothing is waiting for you."
                                 : fmt::format("No seat is waiting, but `rig inbox` has {} for you.",
                                               counted(static_cast<size_t>(glance.inbox), "row"));
    return {.otherwise = !invocation.style.json && shown_in_tmux(text) ? "" : text};
  }
  auto chosen = waiting.begin();
  const Origin origin = Origin::current();
  if (const auto viewer =
          origin.is_on(chosen->place.socket) ? viewer_of(origin, chosen->place) : std::nullopt) {
    const auto here =
        std::ranges::find(waiting, viewer->pane, [](const auto& seat) { return seat.place.pane; });
    if (here != waiting.end() && here + 1 != waiting.end()) chosen = here + 1;
  }
  if (invocation.style.json) return {.to = *chosen};
  go_to(chosen->place, fmt::format("{} {}", chosen->place.seat, chosen->why));
}

}  // namespace rig::client
