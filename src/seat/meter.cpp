#include "rig/seat/meter.h"

#include "rig/base/log.h"
#include "rig/seat/pausing.h"
#include "rig/seat/succession.h"

namespace rig::seat {
namespace {

constexpr auto reading_delay = 1s;

}  // namespace

void Meter::touch() {
  if (timer_) return;
  timer_ = world_->loop.after(reading_delay, [this] {
    timer_ = nullptr;
    seat_->pane().spawn(read());
  });
}

Task<> Meter::read() {
  const Loop::Guard turn = co_await reading_.take();
  try {
    // What the last conversation used at its very end still counts.
    co_await count();
    if (conversation_.id != seat_->record().conversation.id) {
      follow_conversation();
      co_await count();
    }
  } catch (const Error& error) {
    log("cannot count the tokens of {}: {}", seat_->address(), error.what());
    if (conversation_.id != seat_->record().conversation.id) runtime_ = nullptr;
  }
  seat_->succession().consider();
}

void Meter::follow_conversation() {
  conversation_ = seat_->record().conversation;
  task_ = seat_->spec().task;
  transcript_.reset();
  runtime_ = nullptr;
  tally_ = world_->store.read()
               .value<TokenTally>("SELECT record FROM tallies WHERE conversation = ?", conversation_.id)
               .value_or(TokenTally{.since = seat_->record().presence.launched});
  if (!conversation_.id.empty()) runtime_ = runtime::find_runtime(conversation_.runtime, world_->home);
}

Task<> Meter::count() {
  if (!runtime_ || !runtime_->traits().keeps_transcript) co_return;
  TokenTally next = tally_;
  if (conversation_.id == seat_->record().conversation.id) conversation_ = seat_->record().conversation;
  std::vector<store::Spending> spent = co_await world_->loop.offload([&] {
    if (!transcript_ || !is_within(*transcript_, conversation_.config))
      transcript_ = runtime_->find_transcript(conversation_.config, conversation_.id);
    return transcript_ ? count_on(next, *runtime_, *transcript_) : std::vector<store::Spending>{};
  });
  if (!spent.empty()) {
    Team* team = seat_->team();
    const bool pauses = co_await world_->store.write([&](store::Database& database) {
      int64_t total = 0;
      for (store::Spending& spending : spent) {
        spending.seat = seat_->address();
        spending.task = task_;
        store::record_usage(database, spending);
        total += spending.tokens.total();
      }
      database.run("INSERT OR REPLACE INTO tallies VALUES (?, ?)", conversation_.id, next);
      return team != nullptr && charge_budget(database, *team, total);
    });
    if (pauses) follow_hold(*world_, *team);
  }
  const bool moved = next.context != tally_.context;
  if (next.context && (moved || likely_window_ == runtime::usual_window))
    likely_window_ = runtime_->likely_window(seat_->spec(), seat_->session(), next.model);
  tally_ = std::move(next);
  if (moved) world_->seat_changed.notify();
}

std::optional<Context> Meter::context() const {
  if (!tally_.context || conversation_.id != seat_->record().conversation.id) return std::nullopt;
  return Context{.used = *tally_.context,
                 .first = tally_.first_context.value_or(0),
                 .window = tally_.window.value_or(std::max(likely_window_, *tally_.context)),
                 .window_is_known = tally_.window.has_value()};
}

}  // namespace rig::seat
