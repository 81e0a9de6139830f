// What a courier does about messages that may have reached the agent, but have no receipt.
#include <limits>

#include "rig/delivery/courier.h"
#include "rig/delivery/envelope.h"
#include "rig/delivery/transcript.h"
#include "rig/delivery/typist.h"

namespace rig::delivery {
namespace {

using api::SeatState;
using store::Message;
using store::Route;

// How long an agent must have been at rest before it is taken to have missed a message.
constexpr auto rest_before_retry = 1s;
constexpr auto receipt_patience = 2s;
constexpr auto door_patience = 5s;
// A busy agent that confirms at once has done so by then.
constexpr auto prompt_receipt = 1s;
constexpr auto typing_retry = 200ms;
constexpr int most_submits = 4;
constexpr const char* busy_agent = "the agent is busy, and has yet to read it";
constexpr const char* not_reading = "the agent is not reading its input";

// Nothing if the conversation has no file.
std::optional<std::set<std::string>> given_to_model(const runtime::Runtime& runtime,
                                                    const runtime::Session& session,
                                                    std::span<const Message> messages) {
  const std::string conversation = session.conversation.empty()
                                       ? runtime.open_conversation(with_descendants(session)).value_or("")
                                       : session.conversation;
  const auto file = conversation.empty() ? std::nullopt : runtime.find_transcript(session.config, conversation);
  if (!file) return std::nullopt;
  std::set<std::string> ids;
  for (const Message& message : messages) ids.insert(message.id);
  return messages_in_transcript(runtime, *file, ids);
}

}  // namespace

Task<Courier::Wait> Courier::follow_up(Batch sent) {
  if (!pane_->ready()) co_return held_by_pane();
  const runtime::Traits& traits = pane_->runtime()->traits();
  const runtime::Reading& reading = pane_->reading();
  const SeatState state = pane_->verdict().state;
  const auto waited = Steady::now() - last_action_;
  const bool by_door = sent.front().route == Route::door;
  const api::KeeperStatus& keeper = pane_->keeper()->status();
  const bool pasted = !by_door && keeper.pasted == sent.front().id;

  if (pasted && reading.box == runtime::Box::text && pane_->runtime()->holds_only(reading, envelopes(sent))) {
    // What is in the box already is not left there for a hold that lets urgent messages pass.
    const std::string hold = recipient_->why_held(store::MessageKind::urgent);
    if (!hold.empty()) co_return Wait{Phase::held, hold};
    if (!reading.can_submit) co_return held_by_pane();
    if (submits_ >= most_submits) {
      set_trouble(Trouble::no_receipt);
      co_return Wait{Phase::held, "it is in the input box, but the agent does not react to the submit key"};
    }
    if (keeper.submitted && waited < rest_before_retry)
      co_return Wait{Phase::moving, "it is being submitted", rest_before_retry - waited};
    co_return co_await submit_again(std::move(sent));
  }
  if (has_weak_receipt(sent) && (!pasted || (keeper.submitted && reading.box != runtime::Box::text))) {
    // With no hook or transcript to ask, the keeper's memory of what it typed decides.
    if (pasted) {
      co_await mark_taken(sent);
    } else {
      co_await mark_waiting(sent);
    }
    co_return Wait{.at_most = 0s};
  }

  const bool handed_over = by_door || (pasted && keeper.submitted && reading.box != runtime::Box::text);
  if (by_door && traits.door == runtime::Door::last_resort) {
    // Such a door keeps its messages, even over a restart, so a second try would repeat them.
    co_return Wait{Phase::in_agent, "it went through the agent's own queue, which the agent has yet to read"};
  }
  if (handed_over && (pane_->busy() || state == SeatState::dialog)) {
    const auto expected = traits.late_receipt || by_door ? Duration{} : Duration{prompt_receipt};
    // A turn that this very message began also looks busy, and its receipt is only a moment away.
    const auto patience = was_busy_ ? expected : Duration{receipt_patience};
    if (waited < patience) co_return Wait{Phase::moving, "the agent has yet to confirm it", patience - waited};
    co_return Wait{Phase::in_agent, busy_agent};
  }
  if (state == SeatState::draft && !by_door && pasted) {
    co_return Wait{Phase::held, "its input box holds a draft, which may include this message"};
  }
  const bool at_rest = state == SeatState::idle || (state == SeatState::draft && !pane_->busy()) ||
                       (by_door && state == SeatState::unknown && !pane_->busy());
  // What never went in can go again at once, provided that the transcript agrees.
  if (!by_door && !pasted && pane_->verdict().can_type) co_return co_await check_transcript(std::move(sent));
  if (!at_rest)
    co_return state == SeatState::working ? Wait{Phase::held, "the agent is busy, and has not confirmed it"}
                                          : held_by_pane();

  const Steady::duration left = std::max<Steady::duration>(
      (by_door ? door_patience : receipt_patience) - waited, rest_before_retry - pane_->time_in_state());
  if (left > 0s) co_return Wait{Phase::moving, "the agent has yet to confirm it", left};
  co_return co_await check_transcript(std::move(sent));
}

Task<Courier::Wait> Courier::submit_again(Batch sent) {
  const std::string text = envelopes(sent);
  const auto typist = co_await Typist::begin(*loop_, *pane_);
  if (!typist->pane_is_quiet()) co_return Wait{Phase::moving, "a person is typing in its pane", typing_retry};
  if (!typist->box_holds(text))
    co_return Wait{Phase::held, "its input box holds a draft, which may include this message"};
  // A receipt may have come while the keys were being held: then this text came back, and is the person's.
  const auto current = store::find_message(store_->read(), sent.front().id);
  if (current && current->state == store::MessageState::sent) {
    ++submits_;
    const bool left_box = co_await typist->submit(text);
    if (left_box && has_weak_receipt(sent)) co_await mark_taken(sent);
    last_action_ = Steady::now();
  }
  co_return Wait{.at_most = 0s};
}

Task<Courier::Wait> Courier::check_transcript(Batch sent) {
  const auto runtime = pane_->runtime();
  const auto keeper = pane_->keeper();
  // Asking the keeper anything brings its status up to date. An agent that is frozen has not missed the text.
  const api::Order ask{.kind = api::OrderKind::release_keys};
  co_await keeper->ask(ask);
  if (keeper->status().input_unread) co_return Wait{Phase::held, not_reading, rest_before_retry};

  const runtime::Session session = recipient_->session();
  // Behind a draft or an unreadable screen, a turn may not show at all.
  bool unread = false;
  const auto found = co_await loop_->offload([&] {
    unread = sent.front().route == Route::door && runtime->keeps_door_waiting(with_descendants(session));
    return unread ? std::nullopt : given_to_model(*runtime, session, sent);
  });
  if (unread) co_return Wait{Phase::in_agent, busy_agent, door_patience};
  if (wait_.reason == not_reading || wait_.reason == busy_agent) {
    // It has only just got to the text, and needs its time to show or record it.
    last_action_ = Steady::now();
    co_return Wait{Phase::moving, "the agent has yet to confirm it", 0s};
  }
  co_await store_->write([&](store::Database& database) {
    for (const Message& message : sent) {
      const auto current = store::find_message(database, message.id);
      if (!current || current->state != store::MessageState::sent) continue;
      found && found->contains(message.id) ? store::mark_taken(database, message.id, message.seat, now())
                                           : store::mark_waiting(database, message.id, now());
    }
  });
  co_return Wait{.at_most = 0s};
}

Task<> Courier::recover(std::shared_ptr<const runtime::Runtime> runtime, runtime::Session old,
                        bool same_conversation) {
  const std::string& seat = recipient_->address();
  Batch doubtful = store::taken_messages(store_->read(), seat);
  for (Message& message :
       store::outstanding_messages(store_->read(), seat, std::numeric_limits<int16_t>::max())) {
    const bool kept_by_door =
        message.route == Route::door && runtime->traits().door == runtime::Door::last_resort;
    if (message.state == store::MessageState::sent && !(kept_by_door && same_conversation))
      doubtful.push_back(std::move(message));
  }
  if (doubtful.empty()) co_return;
  const auto found = co_await loop_->offload([&] { return given_to_model(*runtime, old, doubtful); });
  co_await store_->write([&](store::Database& database) {
    for (const Message& message : doubtful) {
      const bool leaves_no_trace =
          !runtime->traits().keeps_transcript || message.kind == store::MessageKind::command;
      // With no file to ask, a receipt stands.
      const bool arrived = found && !leaves_no_trace ? found->contains(message.id) : message.arrived();
      arrived ? store::mark_taken(database, message.id, seat, now())
              : store::mark_waiting(database, message.id, now(), message.attempts - 1);
    }
    store::settle_messages(database, seat);
  });
}

}  // namespace rig::delivery
