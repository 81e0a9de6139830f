#include "rig/seat/seat.h"

#include "rig/base/text.h"
#include "rig/ledger/ledger.h"
#include "rig/queue/for_seats.h"
#include "rig/seat/limits.h"
#include "rig/seat/meter.h"
#include "rig/seat/succession.h"
#include "rig/store/events.h"

namespace rig::seat {

using api::EventKind;
using api::SeatState;

Seat* Team::seat_with_id(std::string_view logical_id) const {
  const auto found =
      std::ranges::find_if(seats, [&](const Seat* seat) { return seat->spec().logical_id() == logical_id; });
  return found == seats.end() ? nullptr : *found;
}

bool Team::has_panes() const { return std::ranges::any_of(seats, &Seat::has_pane); }

Seat::Seat(World& world, SeatRecord record)
    : world_(&world),
      record_(std::move(record)),
      pane_(world.loop, world.tmux),
      courier_(world.loop, world.store, world.settings, pane_, *this),
      lifecycle_(world.loop),
      limits_(std::make_shared<Limits>(world, *this)),
      meter_(std::make_shared<Meter>(world, *this)),
      succession_(std::make_shared<Succession>(world, *this)) {
  pane_.on_verdict = [this](const delivery::Verdict& before) { on_verdict(before); };
}

std::shared_ptr<Seat> Seat::make(World& world, SeatRecord record) {
  std::shared_ptr<Seat> seat{new Seat{world, std::move(record)}};
  seat->pane_.owner = seat;
  return seat;
}

void Seat::assign(std::shared_ptr<Team> team, spec::Seat spec) {
  team_ = std::move(team);
  declared_ = std::move(spec);
  apply_move();
}

void Seat::replace_record(SeatRecord record) {
  record_ = std::move(record);
  apply_move();
}

void Seat::apply_move() {
  spec_ = declared_;
  if (!record_.move || record_.move->from != declared_.runtime) return;
  if (record_.move->runtime != declared_.runtime) spec_.effort.clear();
  spec_.runtime = record_.move->runtime;
  spec_.model = record_.move->model;
}

std::string Seat::why_held(store::MessageKind kind) const {
  if (record_.paused) return "the seat is paused";
  if (kind == store::MessageKind::urgent) return "";
  if (team_ && team_->paused) return "the team is paused";
  return succession_->holds_messages() ? "a new conversation is taking over, and will get it" : "";
}

api::SeatLine Seat::describe() const {
  const store::Database& database = world_->store.read();
  const delivery::Verdict& verdict = pane_.verdict();
  const queue::Workload workload = queue::workload_of(database, address());
  api::SeatLine line{.address = address(),
                     .team = api::team_of(address()),
                     .logical_id = spec_.logical_id(),
                     .pod = spec_.pod,
                     .runtime = spec_.runtime,
                     .state = verdict.state,
                     .in_state = std::chrono::floor<Duration>(pane_.time_in_state()),
                     .reason = verdict.reason,
                     .remedy = replace_all(verdict.remedy, "SEAT", address()),
                     .folder = spec_.folder,
                     .paused = record_.paused,
                     .team_paused = team_ && team_->paused,
                     .unconfined = record_.presence.unconfined,
                     .pending = workload.pending,
                     .in_progress = workload.in_progress,
                     .blocked = workload.blocked,
                     .work = workload.current,
                     .limit_resets = limits_->resets(),
                     .handover = succession_->status(),
                     .handovers = record_.handovers.completed};
  if (const auto context = meter_->context()) {
    line.context_used = context->used;
    line.context_window = context->window;
  }
  if (!record_.conversation.id.empty()) line.conversation = record_.conversation.id;
  if (const auto& keeper = pane_.keeper()) {
    line.pane = record_.presence.pane.id;
    line.exit_status = keeper->status().exit_status;
    if (pane_.running()) line.pid = keeper->status().agent.pid;
  } else if (outcome_ && !outcome_->reason.empty() && verdict.state == SeatState::stopped) {
    line.reason = outcome_->reason;
    line.remedy = outcome_->remedy;
  }
  if (courier_.has_work()) {
    line.held = store::count_outstanding(database, address());
    for (const store::Message& first : store::outstanding_messages(database, address(), 1)) {
      line.held_reason = courier_.reason_for(first);
    }
  }
  return line;
}

runtime::Session Seat::session() const {
  runtime::Session session{.conversation = record_.conversation.id,
                           .program = record_.presence.program,
                           .config = record_.conversation.config,
                           .files = files_folder(),
                           .folder = spec_.folder,
                           .environment = environment_};
  if (pane_.running()) session.processes.push_back(pane_.keeper()->status().agent);
  return session;
}

void Seat::mark_stopped() {
  record_.wanted = false;
  succession_->on_stop();
  if (pane_.ready() && state() == SeatState::idle && !pane_.busy()) record_.mid_turn = false;
}

Task<std::vector<std::string>> Seat::stop(std::string actor, std::string why) {
  const Loop::Guard turn = co_await lifecycle_.take();
  mark_stopped();
  outcome_.reset();
  // A full disk must not keep an agent running.
  std::string unsaved;
  try {
    if (holds_pane_) {
      co_await save_with_event(EventKind::seat_stopped, actor, why);
    } else {
      co_await save_record();
    }
  } catch (const Error& error) {
    unsaved = error.what();
  }
  std::vector<std::string> errors = co_await close_pane();
  if (!unsaved.empty() && std::ranges::find(errors, unsaved) == errors.end()) errors.push_back(unsaved);
  co_return errors;
}

Task<std::vector<std::string>> Seat::close_pane() {
  ++launches_;
  rest_timer_ = exit_timer_ = nullptr;
  closing_ = true;
  std::vector<std::string> errors;
  std::vector<ledger::Item> items;
  try {
    items = ledger::items_of(world_->store.read(), address());
  } catch (const Error& error) {
    errors.emplace_back(error.what());
  }
  // The ledger lacks the keeper if the database failed just as the pane opened.
  if (const Presence& here = record_.presence;
      is_running(here.keeper) && std::ranges::find(items, here.keeper, &ledger::Item::process) == items.end()) {
    items.push_back({.owner = address(),
                     .kind = api::ItemKind::session,
                     .name = address(),
                     .process = here.keeper,
                     .pane = here.pane});
  }
  const ledger::Keeper keeper = pane_.keeper() ? ledger::Keeper::present : ledger::Keeper::lost;
  const std::vector<std::string> left =
      co_await ledger::release(world_->loop, world_->store, world_->tmux, std::move(items), keeper);
  errors.insert(errors.end(), left.begin(), left.end());
  // A task's seat is about to be forgotten, and its last tokens with it.
  co_await meter_->read();
  closing_ = false;
  record_.presence = {};
  inherited_.clear();
  environment_.clear();
  pane_.disconnect();
  pane_.end_launch();
  if (std::exchange(holds_pane_, false) && --world_->panes == 0) co_await world_->tmux.close();
  co_return errors;
}

Task<std::vector<std::string>> Seat::tidy() {
  const Loop::Guard turn = co_await lifecycle_.take();
  if (is_running(record_.presence.keeper)) co_return std::vector<std::string>{};
  co_return co_await close_pane();
}

template <class Value>
Task<> Seat::change(Value& field, Value value, Task<> save) {
  std::swap(field, value);
  try {
    co_await save;
  } catch (const Error&) {
    field = std::move(value);
    throw;
  }
}

Task<> Seat::set_paused(bool paused, std::string actor) {
  Task<> save = save_with_event(paused ? EventKind::seat_paused : EventKind::seat_resumed, actor, "");
  co_await change(record_.paused, paused, std::move(save));
  // Whatever was being typed at that moment is finished first, so that the pane really is the person's.
  const Loop::Guard turn = co_await pane_.typing().take();
  courier_.wake();
}

Task<> Seat::save_checkpoint(std::string text) {
  text = plain_text(text);
  co_await change(record_.checkpoint, std::move(text), save_record());
}

void Seat::clear_alerts(store::Database& database) const {
  for (const char* topic : {"down", "errors", "delivery", "handover"})
    queue::clear_alert(database, alert_key(topic), now());
}

Task<> Seat::save_record() {
  co_await world_->store.write([this](store::Database& database) {
    if (team_) save(database, record_);
  });
}

Task<> Seat::save_with_event(EventKind kind, std::string actor, std::string detail) {
  co_await world_->store.write([&](store::Database& database) {
    if (team_) save(database, record_);
    log_event(database, kind, actor, detail);
  });
}

void Seat::log_event(store::Database& database, EventKind kind, std::string_view actor,
                     std::string detail) const {
  store::record_event(database, {.at = now(),
                                 .kind = kind,
                                 .team = api::team_of(address()),
                                 .subject = address(),
                                 .actor = std::string{actor},
                                 .detail = std::move(detail)});
}

}  // namespace rig::seat
