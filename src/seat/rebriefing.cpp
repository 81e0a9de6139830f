// Gathering what a seat is told when its conversation is new, or has lost its memory.
#include <algorithm>

#include "rig/api/messages.h"
#include "rig/base/log.h"
#include "rig/queue/for_seats.h"
#include "rig/queue/records.h"
#include "rig/seat/succession.h"
#include "rig/store/decisions.h"

namespace rig::seat {
namespace {

constexpr auto reminder_spacing = 10min;
constexpr int64_t bytes_per_token = 4;
constexpr int64_t smallest_briefing = 4 * kibibyte;
constexpr int most_rows = 200;

}  // namespace

void Succession::on_prompt(size_t messages) { prompts_since_reminder_ += std::max<size_t>(messages, 1); }

Task<> Succession::on_context_lost() {
  if (is_switching()) co_return;
  const Loop::Guard turn = co_await deciding_.take();
  if (stage() != HandoverStage::none && !is_switching() && is_automatic())
    co_await call_off(api::rig_itself, "the agent compacted or cleared its context first", false);
  // A reminder that itself brings on a compaction must not bring on another reminder.
  if (reminded_ && prompts_since_reminder_ <= 1 && Steady::now() < *reminded_ + reminder_spacing) co_return;
  const Standing facts = co_await standing();
  // Its role and team are among its instructions, which it keeps, so a seat with no work is not worth a turn.
  if (!facts.has_work() || !seat_->team_) co_return;
  reminded_ = Steady::now();
  prompts_since_reminder_ = 0;
  const store::Message reminder =
      store::from_rig(store::MessageKind::notice, seat_->address(),
                      reminder_after_loss(facts, briefing_limit() / 2), seat_->alert_key("reminder"));
  co_await world_->store.write([&](store::Database& database) {
    store::withdraw_wakes_about(database, reminder.about, now());
    store::post_message(database, reminder);
  });
}

Task<Standing> Succession::standing() {
  Standing facts{.address = seat_->address(), .checkpoint = seat_->record_.checkpoint};
  if (!seat_->spec_.task.empty() && world_->task_briefing) {
    try {
      facts.task = co_await world_->task_briefing(*seat_);
    } catch (const Error& error) {
      facts.task = fmt::format("Its details could not be read ({}). See: rig task show {}", error.what(),
                               seat_->spec_.task);
    }
  }
  if (!seat_->team_) co_return facts;
  for (const Seat* other : seat_->team_->seats) {
    if (other != seat_) facts.teammates.push_back(other->address());
  }
  const store::Database& database = world_->store.read();
  facts.decisions = store::decisions_of(database, seat_->team_->name());
  facts.own_rows = queue::open_rows_of(database, facts.address);
  for (const queue::Record& row : queue::select_records(database, {{.source = facts.address}}, most_rows)) {
    if (row.destination != facts.address) facts.given_rows.push_back(row);
  }
  co_return facts;
}

Task<std::vector<runtime::Utterance>> Succession::last_words(Conversation conversation) {
  std::vector<runtime::Utterance> said;
  if (conversation.id.empty()) co_return said;
  try {
    said = co_await world_->loop.offload([&] {
      return last_words_of(*runtime::find_runtime(conversation.runtime, world_->home), conversation.config,
                           conversation.id);
    });
  } catch (const Error& error) {
    log("cannot read the last conversation of {}: {}", seat_->address(), error.what());
  }
  co_return said;
}

size_t Succession::briefing_limit() const {
  // With a low threshold, a full briefing would leave little room to work in.
  const int64_t tokens = std::min<int64_t>(world_->settings.handover_briefing_tokens,
                                           seat_->spec_.handover.tokens.value_or(runtime::usual_window) / 4);
  return static_cast<size_t>(std::clamp<int64_t>(tokens * bytes_per_token, smallest_briefing,
                                                 static_cast<int64_t>(api::largest_message)));
}

}  // namespace rig::seat
