// A handover up to the moment at which the old agent can go. The rest is in switching.cpp.
#include "rig/seat/succession.h"

#include "rig/base/log.h"
#include "rig/base/text.h"
#include "rig/queue/for_seats.h"
#include "rig/seat/meter.h"

namespace rig::seat {
namespace {

using api::EventKind;
using api::SeatState;
using enum HandoverStage;

constexpr auto first_retry = 10min;
constexpr int most_doublings = 5;
// An agent that gives no figures may hand over to itself this often.
constexpr auto least_age = 10min;

void save_note(store::Database& database, std::string_view seat, std::string_view note) {
  database.run("INSERT OR REPLACE INTO handover_notes VALUES (?, ?)", seat, plain_text(note));
}

}  // namespace

Fullness Succession::fullness() const {
  const auto context = seat_->meter_->context();
  return context
             ? fullness_of(seat_->spec_.handover, *context, seat_->record_.conversation.took_over.has_value())
             : Fullness::roomy;
}

bool Succession::is_full() const {
  return seat_->state() == SeatState::limited && seat_->pane_.reading().limit == runtime::Limit::context;
}

bool Succession::is_at_rest() const {
  if (seat_->pane_.busy() || !seat_->pane_.ready()) return false;
  return seat_->state() == SeatState::limited ? seat_->record_.limit.has_value()
                                              : seat_->state() == SeatState::idle && !seat_->turn_unsettled_;
}

bool Succession::is_dead() const {
  return !seat_->pane_.running() && !seat_->awaits_keeper() && !seat_->lifecycle_.taken() &&
         seat_->state() != SeatState::starting;
}

std::string Succession::obstacle() const {
  if (stage() == none) return "";
  const delivery::Pane& pane = seat_->pane_;
  const SeatState state = seat_->state();
  if (state == SeatState::dialog) return "a dialog is open";
  if (seat_->team_ && seat_->team_->paused && !is_persons()) return "the team is paused";
  if (is_switching() && pane.keeper() && pane.keeper()->status().agent != handover().predecessor_agent)
    return "";
  if (seat_->record_.paused) return "the seat is paused";
  if (is_dead()) return offered_ || (is_switching() && pane.keeper()) ? "" : "its agent is not running";
  if (state == SeatState::unknown) return "its screen cannot be read";
  if (!seat_->record_.wanted && !offered_) return "it is being stopped";
  if (pane.running() && pane.reading().box == runtime::Box::text) {
    const bool is_being_delivered = seat_->courier_.is_moving() && !pane.keeper()->status().typed_since;
    if (!is_being_delivered) return "its input box holds a draft";
  }
  if (state == SeatState::limited && !is_full() && !is_persons()) return pane.verdict().reason;
  return pane.busy() && stage() != asked ? "its turn is still running" : "";
}

std::string Succession::status() const {
  if (const std::string cause = obstacle(); !cause.empty()) return "waits, since " + cause;
  constexpr std::array doing{"", "is due", "waits for the note", "is about to happen",
                             "is starting the successor"};
  return doing.at(static_cast<size_t>(stage()));
}

bool Succession::is_called_for() const {
  const SeatRecord& record = seat_->record_;
  if (stage() != none || !seat_->team_ || seat_->team_->paused || !seat_->spec_.handover.automatic ||
      !record.wanted || !seat_->pane_.ready()) {
    return false;
  }
  const HandoverHistory& history = record.handovers;
  const int doublings = std::clamp(history.failed - 1, 0, most_doublings);
  if (history.failed > 0 && now() < history.last_failed + first_retry * (1 << doublings)) return false;
  return fullness() != Fullness::roomy || (is_full() && record.limit && record.conversation.has_history);
}

void Succession::consider() {
  if (stage() != none) {
    wake();
  } else if (is_called_for()) {
    seat_->pane().spawn(begin());
  }
}

Task<> Succession::begin() {
  const Loop::Guard turn = co_await deciding_.take();
  if (!is_called_for()) co_return;
  const auto context = seat_->meter_->context();
  if (seat_->record_.conversation.took_over && !(context && has_done_work(seat_->spec_.handover, *context))) {
    co_await call_off(api::rig_itself,
                      "its context was full as soon as it had taken over: shorten its instructions, or lower "
                      "handover.briefing_tokens",
                      true);
    co_return;
  }
  Handover first{.stage = due, .actor = std::string{api::rig_itself}, .reason = "its context was full"};
  if (context && !is_full())
    first.reason = fmt::format("its context held {} tokens", api::format_tokens(context->used));
  co_await advance(std::move(first));
}

Task<> Succession::check(HandoverRequest request) {
  const bool is_own = request.actor != api::human;
  const auto took_over = seat_->record_.conversation.took_over;
  const auto context = seat_->meter_->context();
  if (is_own && stage() == none && took_over && now() < *took_over + least_age &&
      !(context && has_done_work(seat_->spec_.handover, *context))) {
    throw Error{Code::refused, "this conversation has only just taken over", "carry on with the work"};
  }
  const HandoverHistory& history = seat_->record_.handovers;
  if (is_own && stage() == none && history.failed > 0 && now() < history.last_failed + first_retry)
    throw Error{Code::refused, "a handover has just failed: " + history.failure, "carry on with the work"};
  Handover wanted{.runtime = request.runtime, .model = request.model};
  if (is_own || seat_->pane_.running()) request.environment = seat_->inherited_;
  co_await preflight(wanted, request.environment);
  if (is_switching() && (seat_->pane_.keeper() || seat_->awaits_keeper()))
    throw Error{Code::refused, fmt::format("{} is being handed over already", seat_->address()),
                "see `rig ps`"};
}

Task<> Succession::request(HandoverRequest request, std::function<void(store::Database&)> also) {
  const Loop::Guard turn = co_await deciding_.take();
  co_await check(request);
  if (is_switching()) step_back();
  const bool is_own = request.actor != api::human;
  Handover next = handover();
  if (!is_own || stage() == none) {
    next.actor = request.actor;
    next.reason = request.reason.empty() ? "it was asked for" : one_line(request.reason);
    next.runtime = request.runtime;
    next.model = request.model;
  }
  const bool gives_note = !trim(request.note).empty();
  next.has_note = next.has_note || gives_note;
  if (!is_own) next.note_is_persons = gives_note || request.skips_note;
  next.stage = gives_note || request.skips_note ? noted : std::max(next.stage, due);
  const std::function<void(store::Database&)> with_note = [&](store::Database& database) {
    if (gives_note) save_note(database, seat_->address(), request.note);
    if (stage() == noted) store::withdraw_wakes_about(database, seat_->alert_key("note"), now());
    also(database);
  };
  if (!is_own) offered_ = request.environment;
  co_await advance(std::move(next), with_note);
}

void Succession::offer(Environment environment) {
  if (stage() == none) return;
  offered_ = std::move(environment);
  wake();
}

Task<> Succession::cancel(std::string actor) {
  const Loop::Guard turn = co_await deciding_.take();
  if (stage() == none)
    throw Error{Code::not_found, fmt::format("{} has no handover waiting", seat_->address())};
  if (is_switching()) {
    throw Error{Code::refused,
                fmt::format("the old conversation of {} has been ended already", seat_->address()),
                "quit the new agent before it is ready, and the old one comes back"};
  }
  co_await call_off(actor, "it was cancelled", false);
}

void Succession::on_turn_ended() {
  turn_has_ended_ = true;
  seat_->pane().spawn(seat_->meter_->read());
}

void Succession::wake() {
  seat_->pane_.changed().notify();
  if (!std::exchange(running_, true)) seat_->pane().spawn(run());
}

Task<> Succession::run() {
  while (stage() != none && seat_->team_) {
    Pause pause = a_while;
    try {
      pause = co_await step();
    } catch (const Error& error) {
      log("handover of {}: {}", seat_->address(), error.what());
    }
    if (pause > 0s) co_await seat_->pane_.changed().wait_until(Steady::now() + pause);
  }
  running_ = false;
}

Task<Succession::Pause> Succession::step() {
  const Loop::Guard turn = co_await deciding_.take();
  const HandoverStage current = stage();
  if (current == none || !seat_->team_) co_return 0s;
  if (current == due) co_return co_await when_due();
  if (current == asked) co_return co_await when_asked();
  if (current == noted) co_return co_await when_noted();
  co_return co_await when_switching();
}

Task<Succession::Pause> Succession::when_due() {
  const delivery::Pane& pane = seat_->pane_;
  Handover next = handover();
  // The screen shows a turn for a moment after its end, so the hooks have to agree.
  const bool may_interrupt =
      !next.note_is_persons && seat_->record_.mid_turn && seat_->state() == SeatState::working &&
      pane.verdict().can_type && !seat_->record_.paused && (is_persons() || !seat_->team_->paused) &&
      Steady::now() >= next_interruption_ && (turn_has_ended_ || fullness() == Fullness::urgent) &&
      fullness() != Fullness::brimming;
  if (!may_interrupt && !obstacle().empty()) co_return a_while;
  const bool is_limited = seat_->state() == SeatState::limited;
  if (next.note_is_persons || is_dead() || is_limited || !seat_->record_.conversation.has_history ||
      fullness() == Fullness::brimming) {
    next.stage = noted;
    next.unfinished = next.unfinished || seat_->record_.mid_turn;
    co_await advance(std::move(next));
    co_return 0s;
  }
  if (!pane.ready() || !pane.verdict().can_type) co_return a_while;

  next.stage = asked;
  next.unfinished = next.unfinished || pane.busy();
  const store::Message ask =
      store::from_rig(store::MessageKind::urgent, seat_->address(),
                      note_request(pane.runtime()->traits().keeps_transcript), seat_->alert_key("note"));
  const std::function<void(store::Database&)> post = [&](store::Database& database) {
    handover().request = store::post_message(database, ask);
  };
  co_await advance(std::move(next), post);
  co_return 0s;
}

Task<Succession::Pause> Succession::when_asked() {
  const auto ask = store::find_message(world_->store.read(), handover().request);
  const bool is_limited = seat_->state() == SeatState::limited && is_at_rest();
  const bool cannot_answer = (is_dead() && offered_) || (is_limited && (is_full() || is_persons())) || !ask ||
                             ask->state == store::MessageState::withdrawn;
  const bool has_answered = ask && ask->arrived() && !is_limited && !seat_->pane_.busy() &&
                            seat_->pane_.ready() && !seat_->turn_unsettled_;
  if (!cannot_answer && !has_answered) {
    if (!is_limited && Steady::now() < stage_since_ + world_->settings.handover_note_timeout)
      co_return std::min<Pause>(a_while, stage_since_ + world_->settings.handover_note_timeout - Steady::now());
    co_await let_messages_through();
    co_return 0s;
  }
  if (has_answered && seat_->record_.cut_turns > 0) {
    co_await call_off(api::rig_itself, "a network or server error ended the turn for its note", true);
    co_return 0s;
  }
  const std::string request = handover().request;
  std::vector<runtime::Utterance> said;
  if (has_answered) said = co_await last_words(seat_->record_.conversation);
  if (stage() != asked || handover().request != request) co_return 0s;
  const std::string note = answer_to(request, said);
  Handover next = handover();
  next.stage = noted;
  next.has_note = !note.empty();
  const std::function<void(store::Database&)> keep = [&](store::Database& database) {
    if (!note.empty()) save_note(database, seat_->address(), note);
    store::withdraw_message(database, request, api::rig_itself, now());
  };
  co_await advance(std::move(next), keep);
  co_return 0s;
}

Task<Succession::Pause> Succession::when_noted() {
  const auto is_ready = [this] {
    if (stage() != noted || !obstacle().empty()) return false;
    if (is_dead()) return true;
    // One that is on its way in belongs to the old conversation. At a limit, the new one gets it instead.
    const auto next = store::outstanding_messages(world_->store.read(), seat_->address(), 1);
    const bool is_arriving = !next.empty() && next.front().state == store::MessageState::sent;
    return is_at_rest() && (!is_arriving || seat_->state() == SeatState::limited);
  };
  if (!is_ready()) {
    if (is_dead() || Steady::now() < stage_since_ + longest_hold) co_return a_while;
    co_await let_messages_through();
    co_return a_while;
  }
  std::string failure;
  try {
    Environment environment = seat_->pane_.keeper() ? seat_->inherited_ : offered_.value_or(Environment{});
    co_await preflight(handover(), std::move(environment));
  } catch (const Error& error) {
    failure = error.what();
  }
  if (!failure.empty()) {
    co_await fail(std::move(failure));
  } else if (is_ready()) {
    Handover next = handover();
    next.stage = switching;
    next.unfinished = next.unfinished || seat_->record_.mid_turn;
    next.at_limit = seat_->state() == SeatState::limited;
    next.predecessor = seat_->record_.conversation;
    next.predecessor_move = seat_->record_.move;
    next.predecessor_agent = seat_->pane_.keeper() ? seat_->pane_.keeper()->status().agent : ProcessId{};
    seat_->exit_timer_ = nullptr;
    seat_->record_.wanted = true;
    co_await advance(std::move(next));
  }
  co_return 0s;
}

Task<> Succession::advance(Handover next, std::function<void(store::Database&)> also) {
  if (next.stage != stage()) {
    stage_since_ = Steady::now();
    turn_has_ended_ = false;
  }
  Handover before;
  bool changed = false;
  try {
    // Changed inside the transaction, so that no other write stores the new stage without `also`.
    co_await world_->store.write([&](store::Database& database) {
      releasing_ = holds_messages();
      before = std::exchange(handover(), std::move(next));
      changed = true;
      if (also) also(database);
      if (seat_->team_) save(database, seat_->record_);
    });
  } catch (const Error&) {
    if (changed) handover() = std::move(before);
    releasing_ = false;
    throw;
  }
  releasing_ = false;
  if (stage() == none) offered_.reset();
  world_->seat_changed.notify();
  seat_->courier_.wake();
  world_->loop.post([seat = seat_->shared_from_this()] { seat->succession().consider(); });
}

// The note would be out of date by the time that it is used, so it is asked for again, unless it is a
// person's.
Task<> Succession::let_messages_through() {
  Handover next = handover();
  next.stage = due;
  next.has_note = next.has_note && next.note_is_persons;
  next_interruption_ = Steady::now() + world_->settings.handover_note_timeout;
  const std::function<void(store::Database&)> withdraw = [&](store::Database& database) {
    store::withdraw_wakes_about(database, seat_->alert_key("note"), now());
  };
  co_await advance(std::move(next), withdraw);
}

Task<> Succession::call_off(std::string_view actor, std::string why, bool is_failure) {
  const std::string& address = seat_->address();
  const bool was_stopped = handover().unfinished && seat_->pane_.running();
  const bool tells_person = is_failure && !is_persons();
  HandoverHistory& history = seat_->record_.handovers;
  history.failure = why;
  if (is_failure) {
    ++history.failed;
    history.last_failed = now();
  }
  const std::function<void(store::Database&)> also = [&](store::Database& database) {
    store::withdraw_wakes_about(database, seat_->alert_key("note"), now());
    seat_->log_event(database, EventKind::seat_handover, actor,
                     (is_failure ? "failed: " : "called off: ") + why);
    if (was_stopped) {
      store::post_notice(database, address, "The handover is off. Carry on from where you were.");
    }
    if (!tells_person) return;
    queue::raise_alert(database, seat_->alert_key("handover"), api::team_of(address),
                       fmt::format("{} could not hand over", address),
                       fmt::format("{0} keeps its conversation, since {1}.\nrig tries again later. To try now: "
                                   "rig seat handover {0}",
                                   address, why),
                       now());
  };
  Handover over;
  co_await advance(std::move(over), also);
}

}  // namespace rig::seat
