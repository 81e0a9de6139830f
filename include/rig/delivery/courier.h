// A seat's one writer. It takes stored messages to the agent exactly once and in order, or holds them and says
// why. Every step is stored first, so that it can carry on from any of them after a crash.
#pragma once

#include "rig/api/messages.h"
#include "rig/delivery/pane.h"
#include "rig/store/messages.h"
#include "rig/store/settings.h"
#include "rig/store/store.h"

namespace rig::delivery {

enum class Trouble { unreadable_screen, text_in_dialog, no_receipt };

// What a courier needs to know of its seat.
class Recipient {
 public:
  Recipient() = default;
  Recipient(const Recipient&) = delete;
  Recipient& operator=(const Recipient&) = delete;
  virtual ~Recipient() = default;

  virtual const std::string& address() const = 0;
  // Why messages of this kind must wait, whatever the pane shows. Empty if they need not.
  virtual std::string why_held(store::MessageKind kind) const = 0;
  // Without its descendants, which the courier adds.
  virtual runtime::Session session() const = 0;
  // Tells the person; nothing means that the trouble is over.
  virtual void report(std::optional<Trouble> trouble) = 0;
};

// Adds what the launched process has started: with a wrapper, the agent is among those. It blocks.
runtime::Session with_descendants(runtime::Session session);

class Courier {
 public:
  Courier(Loop& loop, store::Store& store, const store::Settings& settings, Pane& pane, Recipient& recipient)
      : loop_(&loop),
        store_(&store),
        settings_(&settings),
        pane_(&pane),
        recipient_(&recipient),
        progress_(loop) {}

  // Something changed that may let messages out. It runs only while there are some.
  void wake();
  bool has_work() const { return running_; }
  // Whether a message is about to arrive, or lies unread in the agent's own queue.
  bool is_moving() const { return running_ && wait_.phase != Phase::held; }
  // What the sender is told: it waits while the message is on its way, and no longer.
  Task<api::Delivery> outcome(std::string id);
  // Why a message that has not arrived is waiting.
  std::string reason_for(const store::Message& message) const;

  // Before a new agent starts: what the old one had been sent, but its model never got, waits again.
  Task<> recover(std::shared_ptr<const runtime::Runtime> runtime, runtime::Session old, bool same_conversation);

 private:
  using Batch = std::vector<store::Message>;

  // `in_agent`: handed over, and a busy agent has yet to read it.
  enum class Phase { moving, held, in_agent };
  struct Wait {
    Phase phase = Phase::moving;
    std::string reason;
    std::optional<Steady::duration> at_most;  // Otherwise until something changes.
  };

  Task<> run();
  Task<Wait> step(Batch outstanding);
  Task<Wait> send(Batch batch);
  Task<Wait> paste(Batch batch);
  Task<Wait> use_door(Batch batch);
  Task<Wait> follow_up(Batch sent);
  Task<Wait> submit_again(Batch sent);
  Task<Wait> check_transcript(Batch sent);

  // False if one of them was withdrawn meanwhile.
  Task<bool> mark_sent(const Batch& batch, store::Route route);
  Task<> mark_taken(const Batch& batch);
  Task<> mark_waiting(const Batch& batch);
  bool has_weak_receipt(const Batch& batch) const;
  Wait held_by_pane() const;
  void set_trouble(std::optional<Trouble> trouble);

  Loop* loop_;
  store::Store* store_;
  const store::Settings* settings_;
  Pane* pane_;
  Recipient* recipient_;

  bool running_ = false;
  bool woken_ = false;
  Wait wait_;
  Steady::time_point last_action_ = Steady::now();
  int submits_ = 0;
  bool was_busy_ = false;  // When the messages that are out were handed over.
  std::optional<Trouble> trouble_;
  Signal progress_;
};

}  // namespace rig::delivery
