// Telling the people who are attached to the server, whichever session they are looking at.
#pragma once

#include "rig/base/alert.h"
#include "rig/tmux/control.h"

namespace rig::tmux {

struct Client {
  std::string name;
  fs::path terminal;
  std::string term;              // Its TERM.
  std::string software;          // What the terminal says that it is, if it does.
  std::string pane;              // In view.
  std::optional<Time> last_key;  // Rounded down to the second.
};
// Without control clients.
Task<std::vector<Client>> attached_clients(Control& control);

// Shows the text on a client's status line for a few seconds; with no name, on the one that runs the command.
Command message_for(std::string_view client, std::string_view text);

// To be written to the client's terminal itself: tmux passes sequences on only from a pane that is in view.
std::string alert_sequence(Alert alert, const Client& client, std::string_view text);

}  // namespace rig::tmux
