// Getting messages out. What happens when no receipt comes is in recovery.cpp.
#include "rig/delivery/courier.h"

#include "rig/base/log.h"
#include "rig/base/text.h"
#include "rig/delivery/envelope.h"
#include "rig/delivery/typist.h"

namespace rig::delivery {
namespace {

using api::Outcome;
using api::SeatState;
using runtime::Door;
using store::Message;
using store::MessageState;

constexpr int largest_batch = 200;
constexpr auto sender_patience = 10s;
constexpr auto typing_retry = 100ms;
constexpr auto error_retry = 1s;
// After this many tries with no receipt, each further one waits.
constexpr int quick_attempts = 4;
constexpr auto slow_attempt_pause = 5min;

// Those of `waiting` whose paste was given up for lost, and is in the box after all.
std::vector<Message> pasted_late(const Pane& pane, const std::vector<Message>& waiting) {
  if (!pane.running() || pane.reading().box != runtime::Box::text ||
      pane.keeper()->status().pasted != waiting.front().id) {
    return {};
  }
  std::vector<Message> tried{waiting.begin(), std::ranges::find(waiting, 0, &Message::attempts)};
  if (!tried.empty() && !pane.runtime()->holds_only(pane.reading(), envelopes(tried))) tried.clear();
  return tried;
}

}  // namespace

void Courier::wake() {
  woken_ = true;
  wait_.phase = Phase::moving;
  pane_->changed().notify();
  if (!std::exchange(running_, true)) pane_->spawn(run());
}

Task<> Courier::run() {
  while (true) {
    woken_ = false;
    Wait wait;
    try {
      Batch outstanding = store::outstanding_messages(store_->read(), recipient_->address(), largest_batch);
      if (outstanding.empty()) break;
      wait = co_await step(std::move(outstanding));
    } catch (const std::exception& error) {
      if (wait_.reason != error.what()) log("delivery to {}: {}", recipient_->address(), error.what());
      wait = {Phase::held, error.what(), error_retry};
    }
    if (woken_) continue;
    const bool now_held = std::exchange(wait_, wait).phase != Phase::held && wait.phase == Phase::held;
    progress_.notify();
    if (now_held) pane_->changed().notify();
    if (!wait.at_most) {
      co_await pane_->changed().wait();
    } else if (*wait.at_most > 0s) {
      co_await pane_->changed().wait_until(Steady::now() + *wait.at_most);
    }
  }
  running_ = false;
  wait_ = {};
  // The door may have taken every message, and the person still has to hear of the screen.
  if (trouble_ != Trouble::unreadable_screen || pane_->verdict().state != SeatState::unknown)
    set_trouble(std::nullopt);
  progress_.notify();
  pane_->changed().notify();
}

Task<Courier::Wait> Courier::step(Batch outstanding) {
  Batch sent;
  // A plain shell can own a row, but its wakes could never go out.
  if (pane_->runtime() && pane_->runtime()->traits().receipt == runtime::Receipt::none) {
    co_await store_->write([&](store::Database& database) {
      for (const Message& message : outstanding)
        store::withdraw_message(database, message.id, api::rig_itself, now());
    });
    co_return Wait{.at_most = 0s};
  }
  std::ranges::copy_if(outstanding, std::back_inserter(sent),
                       [](const Message& m) { return m.state == MessageState::sent; });
  if (!sent.empty()) co_return co_await follow_up(std::move(sent));

  Batch batch = next_batch(outstanding, now());
  if (!batch.empty()) co_return co_await send(std::move(batch));
  Duration soonest = 1h;
  for (const Message& message : outstanding)
    soonest = std::min(soonest, message.not_before.value_or(Time::max()) - now());
  co_return Wait{Phase::held, "it is not due yet", std::max(soonest, 1ms)};
}

Courier::Wait Courier::held_by_pane() const {
  const Verdict& verdict = pane_->verdict();
  return {verdict.passes ? Phase::moving : Phase::held, verdict.reason};
}

Task<Courier::Wait> Courier::send(Batch batch) {
  const std::string hold = recipient_->why_held(batch.front().kind);
  if (!hold.empty()) co_return Wait{Phase::held, hold};
  std::erase_if(batch, [&](const Message& message) { return !recipient_->why_held(message.kind).empty(); });
  if (!pane_->running()) co_return held_by_pane();
  const Batch late = pasted_late(*pane_, batch);
  if (!late.empty()) {
    co_await mark_sent(late, store::Route::paste);
    co_return Wait{.at_most = 0s};
  }
  if (const Duration left = batch.front().changed + slow_attempt_pause - now();
      batch.front().attempts >= quick_attempts && left > 0s) {
    set_trouble(Trouble::no_receipt);
    co_return Wait{Phase::held, "the agent has not taken it after several tries", left};
  }
  // What is known of the screen may be a quarter of a second old, which is too old a reason to hold a message.
  if (!pane_->verdict().can_type && wait_.phase == Phase::moving && !pane_->verdict().passes)
    co_await pane_->look();

  const Verdict verdict = pane_->verdict();
  const Door door =
      batch.front().kind == store::MessageKind::command ? Door::none : pane_->runtime()->traits().door;
  const bool door_is_better =
      door == Door::quick && batch.front().attempts < 2 && pane_->runtime()->alters_paste(envelopes(batch));
  if (verdict.can_type && !door_is_better) co_return co_await paste(std::move(batch));
  if (door == Door::quick && (verdict.can_type || verdict.state == SeatState::draft)) {
    co_return co_await use_door(std::move(batch));
  }
  Wait wait = held_by_pane();
  if (verdict.state == SeatState::unknown) {
    wait.at_most = settings_->unknown_after - pane_->time_in_state();
    if (wait.at_most > 0s) co_return wait;
    set_trouble(Trouble::unreadable_screen);
    if (door != Door::none) co_return co_await use_door(std::move(batch));
    wait.at_most.reset();
  }
  co_return wait;
}

Task<Courier::Wait> Courier::paste(Batch batch) {
  const auto typist = co_await Typist::begin(*loop_, *pane_);
  if (!pane_->verdict().can_type) co_return Wait{Phase::moving, pane_->verdict().reason, 0s};
  if (!recipient_->why_held(batch.back().kind).empty()) co_return Wait{.at_most = 0s};
  if (!typist->pane_is_quiet()) co_return Wait{Phase::moving, "a person is typing in its pane", typing_retry};
  if (!co_await mark_sent(batch, store::Route::paste)) co_return Wait{.at_most = 0s};

  const std::string text = envelopes(batch);
  submits_ = 0;
  if (co_await typist->paste(text, batch.front().id)) {
    ++submits_;
    const bool left_box = co_await typist->submit(text);
    if (left_box && has_weak_receipt(batch)) co_await mark_taken(batch);
  } else if (pane_->verdict().state == SeatState::dialog && pane_->reading().box == runtime::Box::absent) {
    set_trouble(Trouble::text_in_dialog);
  }
  last_action_ = Steady::now();
  co_return Wait{.at_most = 0s};
}

Task<Courier::Wait> Courier::use_door(Batch batch) {
  if (!co_await mark_sent(batch, store::Route::door)) co_return Wait{.at_most = 0s};
  const auto runtime = pane_->runtime();
  const std::string text = envelopes(batch);
  runtime::Session session = recipient_->session();
  Wait wait{.at_most = 0s};
  try {
    co_await loop_->offload([&] { runtime->use_door(with_descendants(std::move(session)), text); });
  } catch (const Error& error) {
    wait = {Phase::held,
            fmt::format("{}, and its own door failed ({})", pane_->verdict().reason, error.what())};
  }
  last_action_ = Steady::now();
  if (wait.phase == Phase::held) {
    // A door that stays shut must not use up the tries of a paste.
    co_await store_->write([&](store::Database& database) {
      for (const Message& message : batch)
        store::mark_waiting(database, message.id, now(), batch.front().attempts < 2 ? 0 : 1);
    });
    wait_ = wait;
    progress_.notify();
    const Verdict before = pane_->verdict();
    co_await pane_->changed().until([&] { return pane_->verdict() != before; }, before.can_type ? 0s : 10s);
    wait.at_most = 0s;
  }
  co_return wait;
}

Task<bool> Courier::mark_sent(const Batch& batch, store::Route route) {
  was_busy_ = pane_->busy();
  co_return co_await store_->write([&](store::Database& database) {
    for (const Message& message : batch) {
      const auto current = store::find_message(database, message.id);
      if (!current || current->state != MessageState::waiting) return false;
    }
    for (const Message& message : batch) store::mark_sent(database, message.id, route, now());
    return true;
  });
}

Task<> Courier::mark_taken(const Batch& batch) {
  co_await store_->write([&](store::Database& database) {
    for (const Message& message : batch) store::mark_taken(database, message.id, message.seat, now());
  });
}

Task<> Courier::mark_waiting(const Batch& batch) {
  co_await store_->write([&](store::Database& database) {
    for (const Message& message : batch) store::mark_waiting(database, message.id, now());
  });
}

bool Courier::has_weak_receipt(const Batch& batch) const {
  return batch.front().kind == store::MessageKind::command ||
         (pane_->runtime() && pane_->runtime()->traits().receipt == runtime::Receipt::box_cleared);
}

void Courier::set_trouble(std::optional<Trouble> trouble) {
  if (std::exchange(trouble_, trouble) != trouble) recipient_->report(trouble);
}

std::string Courier::reason_for(const Message& message) const {
  if (message.state == MessageState::waiting && message.not_before > now()) {
    if (message.kind != store::MessageKind::chat) return "it is not due yet";
    return message.not_before == store::until_released
               ? "the two seats keep answering each other with no change in the queue, so a person must "
                 "release it"
               : "the two seats keep answering each other with no change in the queue, so it is slowed";
  }
  return wait_.reason.empty() ? "it is on its way" : wait_.reason;
}

Task<api::Delivery> Courier::outcome(std::string id) {
  const auto deadline = Steady::now() + sender_patience;
  api::Delivery delivery{
      .seat = recipient_->address(), .message = id, .busy = pane_->running() && pane_->busy()};
  wake();
  for (bool in_time = true;; in_time = co_await progress_.wait_until(deadline)) {
    const auto message = store::find_message(store_->read(), id);
    if (!message || message->state == MessageState::withdrawn) {
      delivery.reason = "it was withdrawn";
    } else if (message->arrived()) {
      delivery.outcome = Outcome::delivered;
      const Batch batch{*message};
      delivery.receipt = has_weak_receipt(batch) ? api::Proof::box_cleared : api::Proof::agent;
    } else if (wait_.phase != Phase::moving || message->not_before > now() || !in_time) {
      const bool in_agent = wait_.phase == Phase::in_agent && !(message->not_before > now());
      delivery.outcome = in_agent ? Outcome::queued : Outcome::held;
      delivery.reason = reason_for(*message);
      if (!in_agent && !pane_->verdict().can_type)
        delivery.remedy = replace_all(pane_->verdict().remedy, "SEAT", delivery.seat);
    } else {
      continue;
    }
    co_return delivery;
  }
}

runtime::Session with_descendants(runtime::Session session) {
  if (session.processes.size() != 1) return session;
  for (const ProcessInfo& process : descendants_of(session.processes.front().pid, all_processes())) {
    session.processes.push_back(process.id);
  }
  return session;
}

}  // namespace rig::delivery
