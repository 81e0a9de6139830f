// Following a seat's conversation and its turns, from its hooks and its screen.
#include "rig/queue/for_seats.h"
#include "rig/seat/limits.h"
#include "rig/seat/succession.h"
#include "rig/seat/team_worktree.h"

namespace rig::seat {
namespace {

using api::EventKind;
using api::HookEvent;
using api::SeatState;

// A queued message starts the next turn at once, so a turn is over only after a moment's rest.
constexpr auto rest_time = 1s;
constexpr size_t earlier_conversations_kept = 50;

}  // namespace

void Seat::begin_conversation(Conversation conversation) {
  std::erase_if(record_.earlier, [&](const Conversation& old) { return old.id == conversation.id; });
  if (record_.conversation.has_history) record_.earlier.push_back(record_.conversation);
  if (record_.earlier.size() > earlier_conversations_kept) record_.earlier.erase(record_.earlier.begin());
  record_.conversation = std::move(conversation);
}

void Seat::follow_conversation(const api::Hook& hook, bool is_first) {
  const bool names_it = hook.event == HookEvent::session_start || hook.event == HookEvent::prompt_submit;
  if (!names_it) return;
  if (runtime::is_conversation_id(hook.conversation) && hook.conversation != record_.conversation.id) {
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

}  // namespace rig::seat
