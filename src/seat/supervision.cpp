// Following a running seat: its keeper, its hooks, its turns and its end.
#include "rig/base/log.h"
#include "rig/base/text.h"
#include "rig/queue/for_seats.h"
#include "rig/seat/limits.h"
#include "rig/seat/meter.h"
#include "rig/seat/succession.h"
#include "rig/seat/team_worktree.h"

namespace rig::seat {
namespace {

using api::EventKind;
using api::HookEvent;
using api::SeatState;
using delivery::Trouble;

// A queued message starts the next turn at once, so a turn is over only after a moment's rest.
constexpr auto rest_time = 1s;
// At shutdown an agent may exit cleanly just before its keeper goes. That is not a person quitting it.
constexpr auto quit_grace = 2s;
constexpr auto healthy_run = 10min;
constexpr auto pane_id_patience = 10s;
constexpr size_t earlier_conversations_kept = 50;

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

void Seat::begin_conversation(Conversation conversation) {
  std::erase_if(record_.earlier, [&](const Conversation& old) { return old.id == conversation.id; });
  if (record_.conversation.has_history) record_.earlier.push_back(record_.conversation);
  if (record_.earlier.size() > earlier_conversations_kept) record_.earlier.erase(record_.earlier.begin());
  record_.conversation = std::move(conversation);
}

void Seat::follow_conversation(const api::Hook& hook, bool is_first) {
  const bool names_it = hook.event == HookEvent::session_start || hook.event == HookEvent::prompt_submit;
  if (!names_it) return;
  if (is_safe_conversation_id(hook.conversation) && hook.conversation != record_.conversation.id) {
    if (!resuming_.empty() && (is_first || !opened_instead_.empty())) {
      opened_instead_ = hook.conversation;
      return;
    }
    begin_conversation({.id = hook.conversation,
                        .runtime = record_.conversation.runtime,
                        .config = record_.conversation.config});
  }
  if (hook.event == HookEvent::prompt_submit || hook.detail == "resume")
    record_.conversation.has_history = true;
}

Task<> Seat::on_hook(api::Hook hook) {
  std::optional<int>& own_depth = record_.presence.hook_depth;
  const std::string before = to_json(record_);
  const std::string conversation = record_.conversation.id;
  const bool had_history = record_.conversation.has_history;
  // An agent that the seat's agent started fires the same hooks, from further down.
  const bool is_own = !own_depth || hook.depth <= *own_depth;
  if (is_own && !hook.from_subagent) {
    const bool is_first = !std::exchange(own_depth, hook.depth);
    follow_conversation(hook, is_first);
    // The pane is not told, so that it does not become ready for messages.
    if (!resuming_.empty() && !opened_instead_.empty()) co_return pane_.changed().notify();
    const bool is_another = record_.conversation.id != conversation;
    if (hook.event == HookEvent::prompt_submit || is_another) limits_->forget();
    if ((is_another && had_history) || (hook.event == HookEvent::session_start && hook.detail == "compact"))
      pane_.spawn(succession_->on_context_lost());
    if (hook.event == HookEvent::prompt_submit) {
      succession_->on_prompt(hook.messages.size());
      record_.mid_turn = turn_unsettled_ = true;
      turn_failed_ = false;
    } else if (hook.event == HookEvent::stop || hook.event == HookEvent::interrupt) {
      record_.mid_turn = false;
      if (spec_.worktree && spec_.task.empty()) pane_.spawn(publish_quietly(*world_, team_));
      succession_->on_turn_ended();
    } else if (hook.event == HookEvent::stop_failure) {
      turn_failed_ = hook.detail == "server_error";
    }
  }
  if (is_own) {
    co_await pane_.on_hook(hook);
    plan_rest();
    limits_->review();
  }
  if (hook.messages.empty() && to_json(record_) == before) co_return;
  co_await world_->store.write([&](store::Database& database) {
    if (record_.conversation.id != conversation) {
      store::settle_messages(database, address());
      log_event(database, EventKind::seat_conversation, address(), record_.conversation.id);
    }
    if (hook.event == HookEvent::prompt_submit || record_.conversation.id != conversation)
      store::withdraw_wakes_about(database, alert_key("carry-on"), now());
    for (const std::string& id : hook.messages) store::mark_taken(database, id, address(), now());
    if (team_) save(database, record_);
  });
  if (!hook.messages.empty()) courier_.wake();
}

void Seat::on_verdict(const delivery::Verdict& before) {
  const SeatState current = state();
  if (current == before.state) return;
  world_->seat_changed.notify();
  if (before.state == SeatState::unknown) courier_.wake();  // It withdraws its alert about the screen.
  // Now, so that `rig wait` does not take the seat for idle with its messages about to go in.
  if (current == SeatState::idle && courier_.has_work()) courier_.wake();
  if (current == SeatState::working && pane_.ready()) {
    // The screen can show a short turn after a hook has ended it. If it is a new one, plan_rest finds out.
    const bool may_be_stale = turn_unsettled_ && record_.conversation.has_history &&
                              pane_.runtime()->traits().receipt == runtime::Receipt::hook;
    if (!may_be_stale) begin_turn();
  }
  if (current == SeatState::dialog || current == SeatState::limited) {
    pane_.spawn(save_with_event(EventKind::seat_needs_person, address(), pane_.verdict().reason));
  }
  plan_rest();
  limits_->review();
}

// Some turns begin with no hook: a message that was queued, a background job's end, an agent that has none.
void Seat::begin_turn() {
  turn_unsettled_ = true;
  if (std::exchange(record_.mid_turn, true)) return;
  record_.conversation.has_history = true;
  pane_.spawn(save_record());
}

void Seat::plan_rest() {
  if (state() == SeatState::working && pane_.ready() && !record_.mid_turn) {
    // A hook has ended one turn. If the screen never rests, the next has begun.
    rest_timer_ = world_->loop.after(rest_time, [this] { begin_turn(); });
    return;
  }
  if (state() == SeatState::draft && pane_.busy() && !record_.mid_turn) {
    // Behind a draft, the screen's coming to rest changes no state.
    rest_timer_ = world_->loop.after(rest_time, [this] { plan_rest(); });
    return;
  }
  const bool rests = (state() == SeatState::idle || state() == SeatState::draft) && !pane_.busy();
  rest_timer_ =
      rests && turn_unsettled_ ? world_->loop.after(rest_time, [this] { pane_.spawn(on_rest()); }) : nullptr;
}

void Seat::post_carry_on(store::Database& database, std::string_view cause, Time when) const {
  store::Message message = store::from_rig(
      store::MessageKind::notice, address(),
      fmt::format("{} ended your last turn. Carry on from where you were.", cause), alert_key("carry-on"));
  message.not_before = when;
  store::withdraw_wakes_about(database, message.about, now());
  store::post_message(database, message);
}

Task<> Seat::on_rest() {
  if (!pane_.ready() || pane_.busy()) co_return;
  const store::Settings& settings = world_->settings;
  const bool was_cut = record_.mid_turn && (turn_failed_ || pane_.reading().turn_cut);
  const int tries = std::exchange(record_.cut_turns, was_cut ? record_.cut_turns + 1 : 0);
  turn_unsettled_ = turn_failed_ = false;
  // A handover may be waiting for this.
  pane_.changed().notify();
  if (!std::exchange(record_.mid_turn, false) && tries == 0 &&
      store::taken_messages(world_->store.read(), address()).empty())
    co_return;
  co_await world_->store.write([&](store::Database& database) {
    if (team_) save(database, record_);
    store::settle_messages(database, address());
    if (!was_cut) {
      queue::clear_alert(database, alert_key("errors"), now());
    } else if (tries < settings.restart_limit) {
      post_carry_on(database, "A network or server error", now() + back_off(settings.carry_on_delay, tries));
    } else {
      queue::raise_alert(database, alert_key("errors"), api::team_of(address()),
                         fmt::format("{} cannot reach its model", address()),
                         fmt::format("Errors ended {1} turns of {0} in a row, so rig has stopped trying.\n"
                                     "When the connection is back: rig send {0} \"carry on\"",
                                     address(), tries + 1),
                         now());
    }
  });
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
