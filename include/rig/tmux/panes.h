// What rig does to panes. They are targeted by id, and options are set only on our own.
#pragma once

#include "rig/tmux/control.h"

namespace rig::tmux {

struct Pane {
  std::string id;  // `%12`. A new server uses the same ids again, hence the pid.
  int pid = 0;

  bool operator==(const Pane&) const = default;
  void fields(auto& f) {
    f("id", id);
    f("pid", pid);
  }
};

struct NewPane {
  Pane pane;
  std::string session;
};

// tmux would change these characters silently.
std::string session_name_for(std::string_view address);

// A detached session whose one pane runs `arguments` directly, and is marked with the address. A session of
// that name that is there already is somebody else's, so ours then gets a suffix.
Task<NewPane> open_session(Control& control, std::string address, fs::path folder, Arguments arguments);
// Does nothing unless that very pane is still there.
Task<> close_pane(Control& control, Pane pane);

struct Capture {
  int width = 0, height = 0, cursor_x = 0, cursor_y = 0;
  bool cursor_visible = false;
  std::string title;
  std::string text;  // With SGR sequences.
};
Task<Capture> capture_screen(Control& control, Pane pane, Urgency urgency = Urgency::now);
// The last lines that are not blank padding, from the scrollback too, as plain text.
Task<std::string> capture_tail(Control& control, Pane pane, int lines);

}  // namespace rig::tmux
