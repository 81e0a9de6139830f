// What all seats share.
#pragma once

#include "rig/base/home.h"
#include "rig/store/settings.h"
#include "rig/store/store.h"
#include "rig/tmux/control.h"

namespace rig::seat {

class Seat;

struct World {
  World(Loop& event_loop, Home folders)
      : loop(event_loop),
        home(std::move(folders)),
        store(loop, home.database()),
        settings(store::load_settings(store.read())),
        tmux(loop),
        seat_changed(loop),
        seat_ended(loop),
        activity(loop) {}

  Loop& loop;
  Home home;
  store::Store store;
  store::Settings settings;
  tmux::Control tmux;
  int panes = 0;  // Open or opening. The connection to tmux goes with the last.

  Signal seat_changed;  // Some seat's state.
  Signal seat_ended;    // Some agent exited, or lost its pane, without rig's asking.
  Signal activity;      // Some agent drew something, and so may have started processes.
  std::function<void(Seat&)> on_new_mailbox;
  // What a new conversation of a task's seat must be told of its task: the brief, the progress and the diff.
  std::function<Task<std::string>(const Seat&)> task_briefing;
};

}  // namespace rig::seat
