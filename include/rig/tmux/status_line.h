// The status line of a seat's session: the seat, its state and the way back. It is one format that runs no
// command, and it is set on that session alone.
#pragma once

#include "rig/tmux/panes.h"

namespace rig::tmux {

// As a person would press them: "d" after the prefix, or "F12" alone.
struct Key {
  std::string name;
  bool after_prefix = true;
};
// From the output of `list-keys`. One that needs no prefix is preferred.
std::optional<Key> key_bound_to(std::string_view command, std::string_view bindings);

// Also marks the session as that pane's own.
std::vector<Command> status_line_setup(std::string_view session, const Pane& pane, std::string_view address,
                                       std::string_view bindings);

struct Label {
  Pane pane;
  std::string state;
  bool operator==(const Label&) const = default;
};
// Changes the lines of these panes' own sessions, where they differ. `news` is shown on each.
Task<> show_labels(Control& control, std::vector<Label> labels, std::string news);

}  // namespace rig::tmux
