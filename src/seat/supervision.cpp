// Following a running seat: its keeper, its troubles and its end.
#include "rig/base/log.h"
#include "rig/base/text.h"
#include "rig/queue/for_seats.h"
#include "rig/seat/meter.h"
#include "rig/seat/succession.h"

namespace rig::seat {
namespace {

using api::EventKind;
using api::SeatState;
using delivery::Trouble;

// At shutdown an agent may exit cleanly just before its keeper goes. That is not a person quitting it.
constexpr auto quit_grace = 2s;
constexpr auto healthy_run = 10min;
constexpr auto pane_id_patience = 10s;

}  // namespace

void Seat::prepare_adoption() {
  // Before any hook is replayed, which might name another conversation.
  if (!record_.presence.token.empty() && !record_.presence.became_ready &&
      record_.last_launch == api::LaunchStatus::resumed) {
    resuming_ = record_.conversation.id;
  }
  if (!is_running(record_.presence.keeper)) return;
  holds_pane_ = true;
  ++world_->panes;
  world_->tmux.remember(record_.presence.server);
  try {
    pane_.expect_agent(runtime::find_runtime(
        record_.conversation.runtime.empty() ? spec_.runtime : record_.conversation.runtime, world_->home));
    pane_.assume_started();
  } catch (const Error& error) {
    log("{}: {}", address(), error.what());
  }
}

void Seat::summon_keeper() const {
  if (awaits_keeper()) send_signal(record_.presence.keeper, SignalKind::poke);
}

Task<bool> Seat::serve_keeper(std::shared_ptr<Channel> channel, api::KeeperHello hello, ProcessId peer) {
  // A new keeper can be here before tmux has said which process it is.
  const auto is_placed = [&] {
    return hello.token != record_.presence.token || record_.presence.keeper.pid != 0;
  };
  co_await pane_.changed().until(is_placed, pane_id_patience);
  if (hello.token != record_.presence.token || peer != record_.presence.keeper || closing_) co_return false;

  const auto keeper = std::make_shared<delivery::KeeperLink>(world_->loop, std::move(channel), hello.status);
  const bool is_adoption = launches_ == 0;
  if (is_adoption) environment_ = inherited_ = std::move(hello.environment);
  pane_.connect(keeper, record_.presence.pane);
  // Any order tells the keeper that this daemon is here to stay.
  keeper->tell({.kind = api::OrderKind::release_keys});
  if (is_adoption) pane_.spawn(adopt());

  const std::function<void(api::ReportKind)> on_news = [this](api::ReportKind kind) { on_keeper_news(kind); };
  co_await keeper->listen(on_news);
  if (pane_.keeper() != keeper || closing_) co_return true;
  pane_.disconnect();
  world_->seat_ended.notify();
  const int64_t launch = launches_;
  const Loop::Guard turn = co_await lifecycle_.take();
  if (launch != launches_) co_return true;
  co_await close_pane();
  co_await save_with_event(EventKind::seat_exited, address(), "its pane was closed");
  co_return true;
}

Task<> Seat::adopt() {
  // The courier raises it again if the trouble is still there.
  if (queue::alert_is_open(world_->store.read(), alert_key("delivery"))) report(std::nullopt);
  const int64_t launch = ++launches_;
  meter_->touch();
  succession_->consider();
  if (!record_.wanted && (pane_.running() || !team_->record.running)) {
    // The last daemon died in the middle of stopping it.
    co_await stop(std::string{api::rig_itself}, "");
    co_return;
  }
  if (pane_.keeper()->status().agent.pid == 0) {
    // Or of launching it. Only the command that did so has its environment, and that command asks again.
    const Loop::Guard turn = co_await lifecycle_.take();
    if (launch == launches_) co_await close_pane();
    co_return;
  }
  // Or of replacing one that had ended, which is then done again.
  const bool never_began = pane_.keeper()->status().agent == record_.presence.former_agent;
  co_await pane_.look();
  if (launch != launches_) co_return;
  if (!record_.presence.became_ready && !never_began) {
    co_await watch_startup(launch);
    api::Node result = node();
    if (outcome_) co_await report_failed_return(std::move(result));
    co_return;
  }
  conclude(record_.last_launch);
  pane_.end_launch();
  if (pane_.running() || !record_.wanted) co_return;
  if (never_began) {
    co_await relaunch();
  } else {
    co_await on_exit();
  }
}

void Seat::on_keeper_news(api::ReportKind kind) {
  if (kind == api::ReportKind::output) {
    world_->activity.notify();
    if (!takes_messages()) return;
    meter_->touch();
    pane_.look_soon();
    return;
  }
  pane_.refresh();
  if (record_.presence.became_ready && outcome_ && !closing_) pane_.spawn(on_exit());
}

Task<> Seat::on_exit() {
  const auto keeper = pane_.keeper();
  if (!keeper || succession_->is_switching()) co_return;
  const int status = keeper->status().exit_status.value_or(0);
  const store::Settings& settings = world_->settings;
  int& crashes = record_.presence.crashes;
  if (now() - record_.presence.launched > healthy_run) crashes = 0;
  rest_timer_ = nullptr;
  if (was_quit(status) || !takes_messages()) {
    exit_timer_ = world_->loop.after(quit_grace, [this] { pane_.spawn(after_quit()); });
  } else if (crashes < settings.restart_limit) {
    exit_timer_ =
        world_->loop.after(back_off(settings.restart_delay, crashes), [this] { pane_.spawn(relaunch()); });
  } else {
    std::string why = fmt::format("It crashed {} times in a row, last with status {}.", crashes + 1, status);
    co_await give_up(std::move(why));
  }
  world_->seat_ended.notify();
  co_await save_with_event(EventKind::seat_exited, address(), fmt::format("status {}", status));
}

Task<> Seat::after_quit() {
  if (!pane_.keeper() || pane_.running() || lifecycle_.taken()) co_return;
  record_.wanted = record_.mid_turn = false;
  co_await save_record();
}

Task<> Seat::relaunch() {
  if (!record_.wanted || !pane_.keeper() || succession_->is_switching()) co_return;
  LaunchOptions options{
      .environment = inherited_, .only_if_wanted = true, .actor = std::string{api::rig_itself}};
  api::Node result = co_await launch(std::move(options));
  co_await report_failed_return(std::move(result));
}

// For a launch that no person is watching.
Task<> Seat::report_failed_return(api::Node result) {
  if (!record_.wanted || pane_.running() || lifecycle_.taken() || result.reason.empty() ||
      succession_->is_switching())
    co_return;
  std::string why = fmt::format("It did not come back: {}.\n{}", result.reason, result.last_output);
  co_await give_up(std::move(why));
}

Task<> Seat::give_up(std::string why) {
  co_await world_->store.write([&](store::Database& database) {
    queue::raise_alert(database, alert_key("down"), api::team_of(address()),
                       fmt::format("{} is down", address()),
                       fmt::format("{}\nTo start it again: rig launch {}", trim(why), address()), now());
  });
}

void Seat::report(std::optional<Trouble> trouble) { pane_.spawn(tell_person(trouble)); }

Task<> Seat::tell_person(std::optional<Trouble> trouble) {
  std::string summary;
  std::string advice = fmt::format("Look: rig attach {0}\nWhat waits: rig messages {0}", address());
  if (trouble == Trouble::unreadable_screen) {
    const Program ask{.arguments = {record_.presence.program, "--version"}, .environment = environment_};
    const Finished version = co_await world_->loop.offload([&] { return run(ask, {}, 10s); });
    summary = fmt::format("rig cannot read the screen of {} ({} {})", address(), spec_.runtime,
                          one_line(version.output, 60));
    advice = fmt::format(
        "Its messages go through the agent's own door, if it has one. If an update changed the screen, "
        "please report it: rig explain {} --save screen.json\n{}",
        address(), advice);
  } else if (trouble == Trouble::text_in_dialog) {
    summary = fmt::format("A message may have landed in a dialog of {}", address());
    advice =
        "Nothing was pressed. Check the dialog's text field before you answer; the message is sent again "
        "afterwards.\n" +
        advice;
  } else {
    summary = fmt::format("{} does not take its messages", address());
  }
  co_await world_->store.write([&](store::Database& database) {
    queue::clear_alert(database, alert_key("delivery"), now());
    const bool lasts =
        trouble == Trouble::unreadable_screen ? state() == SeatState::unknown : courier_.has_work();
    if (trouble && lasts) {
      queue::raise_alert(database, alert_key("delivery"), api::team_of(address()), summary,
                         fmt::format("{}.\n{}", summary, advice), now());
    }
  });
}

}  // namespace rig::seat
