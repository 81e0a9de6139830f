// The end of a handover: the old agent goes, and the new one starts in its pane and is briefed. Until then the
// new one is sent nothing, so going back loses nothing.
#include "rig/base/text.h"
#include "rig/delivery/typist.h"
#include "rig/queue/for_seats.h"
#include "rig/seat/meter.h"
#include "rig/seat/succession.h"

namespace rig::seat {
namespace {

using api::SeatState;

constexpr auto a_moment = 200ms;
// A person who has just typed is likely to go on.
constexpr auto quiet_after_key = 2s;
constexpr auto ending_patience = 30s;

}  // namespace

spec::Seat Succession::successor_spec(const Handover& wanted) const {
  spec::Seat spec = seat_->spec_;
  const spec::Seat& declared = seat_->declared_;
  if (!wanted.runtime.empty() && wanted.runtime != spec.runtime) {
    spec.runtime = wanted.runtime;
    spec.model = spec.runtime == declared.runtime ? declared.model : "";
  }
  if (!wanted.model.empty()) spec.model = wanted.model;
  return spec;
}

Task<> Succession::preflight(Handover wanted, Environment environment) {
  const LaunchOptions options{.environment = std::move(environment), .fresh = true};
  const spec::Seat spec = successor_spec(wanted);
  const Seat::Plan plan = co_await seat_->make_plan(options, spec);
  if (plan.runtime->traits().receipt == runtime::Receipt::none || !seat_->takes_messages())
    throw Error{Code::refused, "a plain shell has no conversation",
                "name a seat, and a runtime, with an agent"};
  if (!seat_->team_) throw Error{Code::not_found, "the seat has been removed"};
  co_await seat_->require_confirmed(spec);
}

Task<Succession::Pause> Succession::when_switching() {
  const delivery::Pane& pane = seat_->pane_;
  const auto keeper = pane.keeper();
  if (seat_->awaits_keeper() || !seat_->record_.wanted || (!keeper && !offered_)) co_return a_while;
  if (seat_->lifecycle_.taken()) co_return a_moment;
  // A launch, or its adoption by this daemon, has yet to come to anything.
  if (keeper && !seat_->outcome_) co_return a_while;
  if (!keeper || keeper->status().agent == handover().predecessor_agent) {
    if (pane.running()) co_return co_await end_predecessor();
    co_await start_successor();
    co_return 0s;
  }
  const SeatState state = seat_->state();
  if (pane.ready() && seat_->record_.presence.became_ready && state != SeatState::limited) {
    // The briefing would set it to work.
    if (seat_->team_->paused && !is_persons()) co_return a_while;
    co_await complete();
    co_return 0s;
  }
  // A person may answer it, and refusing ends the agent.
  if (state == SeatState::dialog) co_return a_while;
  if (pane.running() && state != SeatState::limited && pane.time_in_state() < world_->settings.launch_timeout) {
    co_return a_moment;
  }
  const std::string reason = seat_->node().reason;
  std::string why = "its successor did not start: " + (reason.empty() ? pane.verdict().reason : reason);
  co_await undo(std::move(why));
  co_return 0s;
}

Task<Succession::Pause> Succession::end_predecessor() {
  delivery::Pane& pane = seat_->pane_;
  const auto is_free = [&] {
    return pane.running() && pane.reading().box == runtime::Box::empty && !pane.busy() &&
           seat_->state() != SeatState::dialog && !seat_->record_.paused;
  };
  if (!is_free()) {
    if (Steady::now() < stage_since_ + longest_hold) co_return a_while;
    co_await let_messages_through();
    co_return 0s;
  }
  const Loop::Guard turn = co_await seat_->lifecycle_.take();
  if (!is_switching() || !is_free()) co_return 0s;
  // A person's keys are held from this last look on, so none can reach the agent that is about to go.
  const auto typist = co_await delivery::Typist::begin(world_->loop, pane);
  if (!is_free() || !typist->pane_is_quiet() || pane.keeper()->status().since_key < quiet_after_key)
    co_return a_moment;
  co_await end_agent();
  co_return 0s;
}

Task<> Succession::end_agent() {
  delivery::Pane& pane = seat_->pane_;
  const auto keeper = pane.keeper();
  if (!pane.running()) co_return;
  const api::Order order{.kind = api::OrderKind::end_agent};
  // From here on the seat shows as starting, never as exited.
  pane.expect_agent(pane.runtime());
  co_await keeper->ask(order);
  const bool ended = co_await pane.changed().until([&] { return !pane.running(); }, ending_patience);
  if (!ended) throw Error{Code::unavailable, "its agent does not end"};
}

Task<> Succession::start_successor() {
  co_await seat_->meter_->read();
  const bool has_pane = seat_->pane_.keeper() != nullptr;
  if (!is_switching() || !seat_->record_.wanted || (!has_pane && !offered_)) co_return;
  LaunchOptions options{.environment = has_pane ? seat_->inherited_ : offered_.value_or(Environment{}),
                        .fresh = true,
                        .only_if_wanted = true,
                        .for_handover = true,
                        .actor = handover().actor};
  offered_.reset();
  const spec::Seat spec = successor_spec(handover());
  const spec::Seat& declared = seat_->declared_;
  seat_->record_.move.reset();
  if (spec.runtime != declared.runtime || spec.model != declared.model)
    seat_->record_.move = Move{.from = declared.runtime, .runtime = spec.runtime, .model = spec.model};
  seat_->apply_move();
  const api::Node result = co_await seat_->launch(std::move(options));
  if (!is_switching() || !seat_->record_.wanted || result.status != api::LaunchStatus::failed) co_return;
  std::string why = "its successor did not start: " + result.reason;
  co_await undo(std::move(why));
}

Task<> Succession::complete() {
  const int64_t launch = seat_->launches_;
  const Handover done = handover();
  const Standing facts = co_await standing();
  Legacy legacy{.note_is_older = !done.has_note, .unfinished = done.unfinished};
  legacy.said = co_await last_words(done.predecessor);
  const std::vector<std::string> unread =
      done.at_limit ? take_unanswered(legacy.said) : std::vector<std::string>{};
  if (!is_switching() || launch != seat_->launches_ || !seat_->pane_.running()) co_return;
  SeatRecord& record = seat_->record_;
  legacy.note = world_->store.read()
                    .value<std::string>("SELECT note FROM handover_notes WHERE seat = ?", record.address)
                    .value_or("");
  const store::Message briefing =
      store::from_rig(store::MessageKind::urgent, record.address,
                      briefing_for_successor(facts, legacy, briefing_limit()), seat_->alert_key("briefing"));
  const int completed = record.handovers.completed + 1;
  const std::function<void(store::Database&)> also = [&](store::Database& database) {
    record.conversation.took_over = now();
    record.handovers = {.completed = completed};
    for (const std::string& id : unread) store::send_again(database, id, record.address, now());
    for (const char* topic : {"note", "briefing", "reminder", "carry-on"})
      store::withdraw_wakes_about(database, seat_->alert_key(topic), now());
    store::post_message(database, briefing);
    queue::clear_alert(database, seat_->alert_key("handover"), now());
    seat_->log_event(database, api::EventKind::seat_handover, done.actor,
                     fmt::format("{} took over{}, since {}", seat_->spec_.runtime,
                                 done.has_note ? "" : " with no note", done.reason));
  };
  Handover over;
  co_await advance(std::move(over), also);
  // An exit while that was being stored was not taken for a crash.
  if (!seat_->pane_.running()) co_await seat_->on_exit();
}

void Succession::step_back() {
  SeatRecord& record = seat_->record_;
  Handover& current = handover();
  std::erase_if(record.earlier, [&](const Conversation& old) { return old.id == current.predecessor.id; });
  record.conversation = current.predecessor;
  record.move = current.predecessor_move;
  record.mid_turn = current.unfinished;
  current.stage = HandoverStage::noted;
  stage_since_ = Steady::now();
  seat_->apply_move();
}

Task<> Succession::undo(std::string why) {
  const bool was_running = handover().predecessor_agent.pid != 0;
  const bool has_pane = seat_->pane_.keeper() != nullptr;
  {
    const Loop::Guard turn = co_await seat_->lifecycle_.take();
    if (!is_switching()) co_return;
    ++seat_->launches_;
    co_await end_agent();
    step_back();
    // If the daemon dies now, the next one sees a launch that never reached the keeper, and does it again.
    if (const auto keeper = seat_->pane_.keeper())
      seat_->record_.presence.former_agent = keeper->status().agent;
    if (!was_running) seat_->record_.wanted = false;
    co_await fail(std::move(why));
    co_await world_->store.write([&](store::Database& database) {
      store::withdraw_wakes_about(database, seat_->alert_key("launch"), now());
    });
    if (!was_running) co_await seat_->close_pane();
  }
  if (!was_running || !has_pane) co_return;
  LaunchOptions options{.environment = seat_->inherited_,
                        .only_if_wanted = true,
                        .for_handover = true,
                        .actor = std::string{api::rig_itself}};
  api::Node result = co_await seat_->launch(std::move(options));
  co_await seat_->report_failed_return(std::move(result));
}

Task<> Succession::settle() {
  const auto is_settled = [this] {
    return !is_switching() || !seat_->record_.wanted || !seat_->holds_pane_ || is_held_up();
  };
  co_await seat_->pane_.changed().until(is_settled, world_->settings.launch_timeout + ending_patience);
}

void Succession::on_launch(const LaunchOptions& options) {
  if (options.for_handover) return;
  if (is_switching()) step_back();
  if (options.fresh) handover() = {};
}

}  // namespace rig::seat
