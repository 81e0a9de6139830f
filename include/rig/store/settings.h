// What `rig config` sets. Only values that differ from the defaults here are stored.
#pragma once

#include "rig/api/command.h"
#include "rig/base/alert.h"
#include "rig/store/database.h"

namespace rig::store {

struct Settings {
  Duration sweep_interval = 300s;
  Duration sweep_unclaimed_after = 1h;
  Duration sweep_stalled_after = 3min;
  Duration sweep_escalate_after = 15min;

  Duration launch_timeout = 30s;
  Duration restart_delay = 1s;
  int restart_limit = 5;
  Duration carry_on_delay = 30s;
  Duration limit_retry = 15min;

  int handover_briefing_tokens = 20'000;
  Duration handover_note_timeout = 10min;

  Duration unknown_after = 30s;
  int brake_slow_after = 10;
  int brake_hold_after = 20;
  Duration brake_delay = 10s;

  std::string notify_command;
  Alert notify_terminal = Alert::automatic;
  Duration notify_gap = 10s;

  std::string tmux_socket;
  int snapshots_kept = 20;
  Duration history_kept = 24h * 90;

  void describe(api::Params& p) {
    p.option("sweep.interval", sweep_interval, "how often the stuck sweep runs");
    p.option("sweep.unclaimed_after", sweep_unclaimed_after, "how long a row may stay unclaimed");
    p.option("sweep.stalled_after", sweep_stalled_after, "how long a claimed row's owner may sit idle");
    p.option("sweep.escalate_after", sweep_escalate_after,
             "how long a finding may be ignored before it moves up; it doubles");

    p.option("seat.launch_timeout", launch_timeout, "how long `up` waits for an agent's input box");
    p.option("seat.restart_delay", restart_delay,
             "the first pause before a crashed agent is resumed; it doubles");
    p.option("seat.restart_limit", restart_limit,
             "how many times in a row a seat is resumed, or a turn carried on");
    p.option("seat.carry_on_delay", carry_on_delay,
             "the first pause after a network error ended a turn; it doubles");
    p.option("seat.limit_retry", limit_retry, "the pause at a limit whose end the agent does not name");

    p.option("handover.briefing_tokens", handover_briefing_tokens,
             "how much a conversation that takes over is told, at four bytes a token");
    p.option("handover.note_timeout", handover_note_timeout,
             "how long messages are held while a seat writes its note");

    p.option("delivery.unknown_after", unknown_after,
             "how long a screen may be unreadable before the agent's own door is used");
    p.option("brake.slow_after", brake_slow_after,
             "replies between two seats, with no queue change, before they are slowed");
    p.option("brake.hold_after", brake_hold_after, "such replies before they are held for a person");
    p.option("brake.delay", brake_delay, "how long each slowed reply waits");

    p.option("notify.command", notify_command,
             "a shell command that reads each notification as a line of JSON");
    p.option("notify.terminal", notify_terminal, "how terminals are told: auto, osc9, osc777, bell or none");
    p.option("notify.gap", notify_gap, "the least time between notifications; causes within it go together");

    p.option("tmux.socket", tmux_socket, "a tmux server's socket name or path; empty for your default server");
    p.option("snapshots.kept", snapshots_kept, "snapshots kept for each team");
    p.option("history.kept", history_kept, "how long events and delivered messages are kept");
  }
};

Settings load_settings(const Database& database);

}  // namespace rig::store
