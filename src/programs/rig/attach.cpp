#include "commands.h"
#include "rig/base/terminal.h"
#include "rig/base/text.h"

namespace rig::client {

api::Whereabouts attach(const api::Attach& request, const cli::Invocation& invocation) {
  api::Whereabouts place = invocation.client.ask<api::Locate>(request);
  if (invocation.style.json) return place;

  // TMUX is the server's socket, its pid and a session's number.
  const std::string inside = variable("TMUX");
  const std::string socket = inside.substr(0, inside.rfind(',', inside.rfind(',') - 1));
  // fs::equivalent cannot compare sockets.
  std::error_code missing;
  const fs::path our_socket = fs::canonical(socket, missing);
  const bool same_server = !our_socket.empty() && our_socket == fs::canonical(place.socket, missing);
  if (!same_server && !is_terminal(standard_input)) {
    throw Error{Code::refused, "attaching needs a terminal",
                fmt::format("to see the screen without one: rig capture {}", place.seat)};
  }
  Program tmux{.arguments = {place.tmux, "-S", place.socket, same_server ? "switch-client" : "attach-session",
                             "-t", place.pane},
               .environment = current_environment()};
  if (same_server) {
    // Left to itself, tmux would move the daemon's own client if no person's is attached.
    const Finished clients = run({.arguments = {place.tmux, "-S", place.socket, "list-clients", "-F",
                                                "#{client_control_mode}", "-t", variable("TMUX_PANE")},
                                  .environment = tmux.environment});
    if (trim(clients.output).empty()) {
      throw Error{Code::refused, "no terminal is attached to this tmux session, so there is none to switch",
                  fmt::format("run `rig attach {}` in a terminal", place.seat)};
    }
  } else if (!inside.empty()) {
    write_all(
        standard_error,
        "You are inside another tmux server, so this one opens within it.\n"
        "To detach from the seat, press your prefix key twice and then D (by default Ctrl-B Ctrl-B D).\n");
    tmux.environment.erase("TMUX");
    tmux.environment.erase("TMUX_PANE");
    tmux.arguments.insert(tmux.arguments.end(), {";", "display-message", "-d", "6000",
                                                 "Nested tmux: detach with your prefix key twice, then D"});
  }
  replace_process(tmux);
}

}  // namespace rig::client
