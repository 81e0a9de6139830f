// Shows the queue the live seats, and runs its sweep and reminders. Between those it sleeps.
#pragma once

#include <unordered_map>

#include "rig/queue/diagnosis.h"
#include "rig/seat/teams.h"

namespace rig::daemon {

class QueueWatch : public queue::Roster {
 public:
  QueueWatch(seat::World& world, const seat::Teams& teams)
      : world_(&world), teams_(&teams), replan_(world.loop), reading_(world.loop) {}

  void start();
  // A reminder or the sweep's interval has changed.
  void replan() { replan_.notify(); }
  // Returns the ids of the new findings.
  Task<std::vector<std::string>> sweep();

  // As of now.
  queue::Scene scene();
  std::optional<queue::SeatFacts> find(const std::string& address) const override;

  // For a look at every open row: runs `look(database, scene)` on another thread, with the scene as it is now.
  template <class Look>
  Task<std::invoke_result_t<Look, const store::Database&, const queue::Scene&>> read_aside(Look look) {
    // So that the scene is no older than what is read.
    const Loop::Guard turn = co_await reading_.take();
    const Still still{*this};
    co_return co_await world_->store.read_aside(
        [&](const store::Database& database) { return look(database, still.scene()); });
  }

 private:
  class Still : public queue::Roster {
   public:
    explicit Still(QueueWatch& watch);
    queue::Scene scene() const { return {this, &uptime_, &settings_}; }
    std::optional<queue::SeatFacts> find(const std::string& address) const override;

   private:
    queue::Uptime uptime_;
    store::Settings settings_;
    std::unordered_map<std::string, queue::SeatFacts> seats_;
  };

  Task<> keep_time();
  Task<> follow_teams();
  Task<> follow_exits();
  // Does what is due, and says when to come back.
  Task<Steady::time_point> do_what_is_due();

  seat::World* world_;
  const seat::Teams* teams_;
  queue::Uptime uptime_{now(), Steady::now()};
  std::map<const seat::Team*, Time> up_since_;
  Steady::time_point last_sweep_ = Steady::now();
  bool seat_has_ended_ = false;
  Signal replan_;
  Turns reading_;
};

}  // namespace rig::daemon
