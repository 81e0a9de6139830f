// Hands a seat over from one conversation to the next. Each stage is stored before it is acted on, and each
// step goes by that and by what the keeper reports, so a new daemon carries on from any point.
#pragma once

#include "rig/api/handover.h"
#include "rig/seat/briefing.h"
#include "rig/seat/fullness.h"
#include "rig/seat/seat.h"

namespace rig::seat {

struct HandoverRequest {
  std::string actor, reason, runtime, model, note;
  bool skips_note = false;
  Environment environment;  // A person's, with which a seat that is not running can be started.
};

class Succession {
 public:
  Succession(World& world, Seat& seat) : world_(&world), seat_(&seat) {}

  // Begins one if the context calls for it, and moves on one that is under way.
  void consider();
  // Stores the request together with `also`. Throws if the successor could not be started.
  Task<> request(HandoverRequest request, std::function<void(store::Database&)> also);
  // Only throws as `request` would.
  Task<> check(HandoverRequest request);
  // For a request that an earlier daemon stored.
  void offer(Environment environment);
  Task<> cancel(std::string actor);
  // Returns once the step that is being taken is over, and on disk.
  Task<> catch_up() { const Loop::Guard turn = co_await deciding_.take(); }

  bool holds_messages() const { return stage() > HandoverStage::due || releasing_; }
  // Between the two agents, an exit is no crash.
  bool is_switching() const { return stage() == HandoverStage::switching; }
  // What one that is under way is doing, or waits for. Empty if there is none.
  std::string status() const;
  // Whether it waits for something that may take any time: a turn, or a person.
  bool is_held_up() const { return !obstacle().empty(); }

  void on_turn_ended();
  void on_prompt(size_t messages);
  // The agent has compacted its conversation, or begun another.
  Task<> on_context_lost();
  void on_stop() { offered_.reset(); }
  // Before any other launch: lets a switch finish that can.
  Task<> settle();
  // As that launch begins: one that could not goes back to the old conversation.
  void on_launch(const LaunchOptions& options);

 private:
  // How long to wait, at most, before the next step.
  using Pause = Steady::duration;
  // Every change of the pane ends a wait, so this is only for what passes with time.
  static constexpr auto a_while = 10s;
  // With its note written, a seat holds its messages for this long for a draft, a dialog or another turn.
  static constexpr auto longest_hold = 2min;

  Handover& handover() const { return seat_->record_.handover; }
  HandoverStage stage() const { return handover().stage; }
  bool is_automatic() const { return handover().actor == api::rig_itself; }
  bool is_persons() const { return handover().actor == api::human; }

  // succession.cpp
  Fullness fullness() const;
  bool is_full() const;
  bool is_called_for() const;
  bool is_at_rest() const;
  bool is_dead() const;
  std::string obstacle() const;
  Task<> begin();
  void wake();
  Task<> run();
  Task<Pause> step();
  Task<Pause> when_due();
  Task<Pause> when_asked();
  Task<Pause> when_noted();
  // Stores it with `also`, and puts the old one back if that fails.
  Task<> advance(Handover next, std::function<void(store::Database&)> also = {});
  Task<> let_messages_through();
  Task<> call_off(std::string_view actor, std::string why, bool is_failure);
  Task<> fail(std::string why) { return call_off(api::rig_itself, std::move(why), true); }

  // switching.cpp
  spec::Seat successor_spec(const Handover& wanted) const;
  Task<> preflight(Handover wanted, Environment environment);
  Task<Pause> when_switching();
  Task<Pause> end_predecessor();
  Task<> end_agent();
  Task<> start_successor();
  Task<> complete();
  void step_back();
  Task<> undo(std::string why);

  // rebriefing.cpp
  Task<Standing> standing();
  Task<std::vector<runtime::Utterance>> last_words(Conversation conversation);
  size_t briefing_limit() const;

  World* world_;
  Seat* seat_;
  bool running_ = false;
  bool releasing_ = false;        // The briefing, which must go first, is not on disk yet.
  Turns deciding_{world_->loop};  // Held for each step, and by all else that changes the stage.
  std::optional<Environment> offered_;
  Steady::time_point stage_since_ = Steady::now();
  Steady::time_point next_interruption_;
  bool turn_has_ended_ = false;  // Since it became due.
  std::optional<Steady::time_point> reminded_;
  size_t prompts_since_reminder_ = 0;
};

}  // namespace rig::seat
