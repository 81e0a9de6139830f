// What the seats' status lines show.
#include "person.h"
#include "rig/base/log.h"
#include "rig/queue/for_person.h"
#include "rig/tmux/status_line.h"

namespace rig::daemon {
namespace {

using seat::Seat;

// Changes that come closer together than this are shown together.
constexpr auto label_interval = 200ms;
constexpr auto pause_after_failure = 5s;

Task<> relay(Signal& from, Signal& to) {
  while (true) {
    co_await from.wait();
    to.notify();
  }
}

struct Labels {
  std::vector<tmux::Label> seats;
  std::string news;
  bool operator==(const Labels&) const = default;
};

Labels labels_now(Daemon& daemon) {
  Labels labels;
  for (Seat* seat : daemon.teams.seats()) {
    if (!seat->pane().keeper()) continue;
    const bool is_paused = seat->record().paused || seat->team()->paused;
    labels.seats.push_back({seat->record().presence.pane,
                            fmt::format("{}{}", name_of(seat->state()), is_paused ? " (paused)" : "")});
  }
  const int inbox = labels.seats.empty() ? 0 : queue::count_inbox(daemon.store.read());
  if (inbox > 0) labels.news = fmt::format("{} for you", inbox);
  return labels;
}

}  // namespace

Task<> keep_status_lines(Daemon& daemon) {
  Signal changed{daemon.loop};
  daemon.loop.spawn(relay(daemon.seat_changed, changed));
  daemon.loop.spawn(relay(daemon.store.committed(), changed));
  Labels shown;
  while (true) {
    Steady::duration pause = label_interval;
    try {
      const Labels wanted = labels_now(daemon);
      if (wanted == shown) {
        co_await changed.wait();
      } else {
        if (!wanted.seats.empty()) co_await tmux::show_labels(daemon.tmux, wanted.seats, wanted.news);
        shown = wanted;
      }
    } catch (const Error& error) {
      log("cannot update the status lines: {}", error.what());
      pause = pause_after_failure;
    }
    co_await daemon.loop.sleep(pause);
  }
}

}  // namespace rig::daemon
