#include "rig/seat/limits.h"

#include "rig/runtime/limit_reset.h"
#include "rig/seat/succession.h"

namespace rig::seat {
namespace {

using api::SeatState;

// Just after a prompt, the screen may still show the limit before it.
constexpr auto settling_time = 1s;
constexpr std::chrono::days until_mended{3650};

}  // namespace

void Limits::review() {
  delivery::Pane& pane = seat_->pane_;
  const std::optional<LimitSpell>& spell = seat_->record_.limit;
  if (seat_->state() != SeatState::limited) {
    timer_ = nullptr;
    if (spell && seat_->state() == SeatState::working &&
        pane.runtime()->traits().receipt != runtime::Receipt::hook)
      forget();
  } else if (spell) {
    // Not from inside the pane's own call.
    timer_ = world_->loop.after(0s, [this] {
      if (const auto& stored = seat_->record_.limit) seat_->pane_.set_limit_end(stored->ends);
    });
  } else {
    timer_ = world_->loop.after(settling_time, [this] { seat_->pane().spawn(begin_spell()); });
  }
}

void Limits::forget() {
  if (std::exchange(seat_->record_.limit, std::nullopt)) seat_->pane_.set_limit_end(std::nullopt);
}

Task<> Limits::begin_spell() {
  delivery::Pane& pane = seat_->pane_;
  SeatRecord& record = seat_->record_;
  co_await pane.look();
  if (seat_->state() != SeatState::limited || record.limit || pane.busy()) co_return review();
  const bool is_usage = pane.reading().limit == runtime::Limit::usage;
  const auto named = is_usage ? runtime::limit_reset_in(pane.reading().limit_notice, now()) : std::nullopt;
  // Time mends neither a full context nor a login, and each try would use up the messages that wait.
  const Time ends = is_usage ? named.value_or(now() + world_->settings.limit_retry) : now() + until_mended;
  record.limit = LimitSpell{.ends = ends, .announced = named.has_value()};
  pane.set_limit_end(ends);
  const bool was_cut = is_usage && record.mid_turn;
  co_await world_->store.write([&](store::Database& database) {
    if (seat_->team_) save(database, record);
    if (was_cut && record.limit) seat_->post_carry_on(database, "A usage limit", ends);
  });
  world_->seat_changed.notify();
  seat_->succession_->consider();
}

Task<> Limits::lift() {
  std::optional<LimitSpell>& spell = seat_->record_.limit;
  if (!spell) co_return;
  spell->ends = now();
  co_await world_->store.write([&](store::Database& database) {
    if (seat_->team_) save(database, seat_->record_);
    database.run("UPDATE messages SET not_before = NULL WHERE about = ? AND about != '' AND state = 'waiting'",
                 seat_->alert_key("carry-on"));
  });
  if (spell) seat_->pane_.set_limit_end(spell->ends);
}

std::optional<Time> Limits::resets() const {
  const std::optional<LimitSpell>& spell = seat_->record_.limit;
  if (seat_->state() != SeatState::limited || !spell || !spell->announced) return std::nullopt;
  return spell->ends;
}

}  // namespace rig::seat
