// A seat's pane runs this. It starts the agent on the daemon's order, with no shell between, and is the
// subreaper of all that the agent starts, so that nothing outlives the pane.
#include "daemon_link.h"
#include "rig/base/text.h"

namespace rig::keeper {
namespace {

// Output is reported once it pauses, and at this rate while it goes on.
constexpr auto output_lull = 8ms;
constexpr auto report_spacing = 250ms;
constexpr auto least_report_spacing = 25ms;
// What the daemon has typed is answered once the agent draws, since no look at the screen is of use before.
constexpr auto drawing_patience = 20ms;

class Keeper {
 public:
  Keeper(Home home, const std::string& address, std::string token)
      : hello_{.address = address, .token = std::move(token)}, agent_(address), daemon_(std::move(home)) {}

  void run() {
    while (!leaving_ || !agent_.all_gone()) {
      std::array waits{Wait{.fd = signals_.fd()}, daemon_.orders(), leaving_ ? Wait{} : agent_.keys(),
                       agent_.output(), agent_.input()};
      wait_for_any(waits, earliest(earliest(earliest(agent_.deadline(), answer_at_), report_at()),
                                   leaving_ ? Deadline{} : daemon_.deadline()));
      // Keys come before orders, so that `hold_keys` knows of every key that has reached the pane.
      if (waits[2].ready && !agent_.relay_keys()) leave();
      if (waits[3].ready && agent_.relay_output()) note_output();
      if (waits[4].ready) agent_.relay_input();
      if (waits[0].ready) take_signals();
      if (waits[1].ready) take_orders();
      if (is_due(answer_at_)) answer();
      agent_.on_deadline();
      if (is_due(report_at())) report_output();
      if (!leaving_ && is_due(daemon_.deadline())) find_daemon();
    }
  }

 private:
  void leave() {
    leaving_ = true;
    agent_.stop();
  }

  void find_daemon() {
    hello_.status = agent_.status();
    daemon_.connect(hello_);
    if (!daemon_.connected()) daemon_.on_no_daemon(mailbox_);
  }

  void take_signals() {
    while (const auto signal = signals_.take()) {
      if (signal == SignalKind::child) {
        if (agent_.reap() && !leaving_)
          daemon_.send({.kind = api::ReportKind::exited, .status = agent_.status()});
      } else if (signal == SignalKind::resize) {
        agent_.resize();
      } else if (signal != SignalKind::poke) {
        leave();
      } else if (!daemon_.connected()) {
        find_daemon();
      }
    }
  }

  void take_orders() {
    for (const api::Order& order : daemon_.receive()) {
      if (answer_at_) answer();
      try {
        obey(order);
        if (!answer_at_) answer();
      } catch (const Error& error) {
        answer(error.what());
      }
    }
    if (daemon_.connected()) return;
    agent_.release_keys();
    answer_at_.reset();
  }

  void answer(std::string refusal = {}) {
    answer_at_.reset();
    daemon_.send({.status = agent_.status(), .refusal = std::move(refusal)});
  }

  void obey(const api::Order& order) {
    switch (order.kind) {
      case api::OrderKind::start:
        if (leaving_) throw Error{Code::refused, "its pane is closing"};
        hello_.environment = order.remembered;
        mailbox_ = variable(order.environment, api::mailbox_variable);
        agent_.start(order);
        break;
      case api::OrderKind::hold_keys: agent_.hold_keys(); break;
      case api::OrderKind::paste:
      case api::OrderKind::submit:
        agent_.type(order);
        answer_at_ = Steady::now() + drawing_patience;
        break;
      case api::OrderKind::release_keys: agent_.release_keys(); break;
      case api::OrderKind::end_agent: agent_.stop(); break;
      case api::OrderKind::quit: leave(); break;
      case api::OrderKind::goodbye: daemon_.expect_loss(order.revive_after); break;
    }
  }

  void note_output() {
    last_output_ = Steady::now();
    if (!unreported_since_) unreported_since_ = last_output_;
    if (answer_at_) answer();
  }

  Deadline report_at() const {
    // While it types, the daemon looks by itself.
    if (!unreported_since_ || agent_.holds_keys()) return std::nullopt;
    return std::max(std::min(last_output_ + output_lull, *unreported_since_ + report_spacing), quiet_until_);
  }

  void report_output() {
    const auto time = Steady::now();
    daemon_.send({.kind = api::ReportKind::output, .status = agent_.status()});
    // A spinner pauses between its frames, so the spacing grows for as long as reports follow each other.
    spacing_ = time < quiet_until_ + report_spacing ? std::min<Duration>(spacing_ * 2, report_spacing)
                                                    : least_report_spacing;
    quiet_until_ = time + spacing_;
    // tmux may not have drawn the very last output yet.
    unreported_since_ = time - last_output_ < output_lull ? Deadline{time} : std::nullopt;
  }

  SignalQueue signals_{SignalKind::child,   SignalKind::resize,    SignalKind::poke,
                       SignalKind::hang_up, SignalKind::terminate, SignalKind::interrupt};
  api::KeeperHello hello_;
  Agent agent_;
  DaemonLink daemon_;
  fs::path mailbox_;
  bool leaving_ = false;
  Steady::time_point last_output_, quiet_until_;
  Deadline unreported_since_, answer_at_;
  Duration spacing_ = least_report_spacing;
};

// tmux wants a program in every session, and so in the one that the daemon's control client attaches to.
void stand_in_hub(int daemon_pid) {
  make_raw(standard_input);
  write_all(standard_output,
            "This session is rig's connection to tmux, and goes away with the last seat.\r\n"
            "`rig attach` takes you to an agent.\r\n");
  const auto daemon = inspect_process(daemon_pid);
  if (const Fd ended = daemon ? watch_process(daemon->id) : Fd{}) wait_until_readable(ended.get());
}

}  // namespace
}  // namespace rig::keeper

int main(int argc, char** argv) {
  using namespace rig;
  const Arguments words{argv + 1, argv + argc};
  try {
    if (words.size() == 2 && words[0] == "--hub") {
      keeper::stand_in_hub(static_cast<int>(parse_integer(words[1]).value_or(0)));
      return 0;
    }
    if (words.size() != 4) throw Error{Code::usage, "rig's daemon starts this program; use `rig up`"};
    ignore_broken_pipes();
    adopt_orphans();
    make_raw(standard_input);
    keeper::Keeper{{.state = words[0], .config = words[1]}, words[2], words[3]}.run();
    return 0;
  } catch (const std::exception& error) {
    write_all(standard_error, fmt::format("rig-keeper: {}\r\n", error.what()));
    return 1;
  }
}
