// Every team and seat that the daemon knows, and the one place where what people type becomes an address.
#pragma once

#include <list>

#include "rig/seat/seat.h"

namespace rig::seat {

// Where a short name is looked for first: the caller's own team, or else those of the caller's repository.
struct Vantage {
  const Team* team = nullptr;
  fs::path folder;
};

class Teams {
 public:
  // Reads the records. It starts nothing.
  explicit Teams(World& world);

  // Calls back the keepers that outlived the last daemon, and clears up after those that did not.
  Task<> adopt();

  // Whoever keeps a pointer to a seat across a wait holds this. No seat that is removed meanwhile is freed.
  [[nodiscard]] Loop::Guard keep_seats();

  std::vector<Team*> all() const;
  std::vector<Seat*> seats() const;
  Team* find_team(std::string_view name) const;
  Seat* find_seat(std::string_view address) const;
  // The seat whose keeper is among these processes.
  Seat* seat_above(std::span<const ProcessInfo> lineage) const;

  // `pod-member@team`, `pod.member`, `pod-member` or `member`: whole parts only. These throw, naming what
  // exists.
  Seat& resolve_seat(std::string_view text, const Vantage& vantage) const;
  Seat& resolve_in(const Team& team, std::string_view text) const;
  // Within that team, if one is named.
  Seat& resolve_seat(std::string_view text, std::string_view team, const Vantage& vantage) const;
  // With no name: the only team in sight.
  Team& resolve_team(std::string_view name, const Vantage& vantage) const;
  // All seats of a team, or of one of its pods. Never empty for a pod.
  std::vector<Seat*> select(std::string_view team, std::string_view pod, const Vantage& vantage) const;
  std::vector<Team*> teams_near(const Vantage& vantage) const;

  // Makes the team, or changes it, to match the record, and stores that together with `also`. Seats that it no
  // longer has must have been stopped.
  Task<Team*> install(TeamRecord record, std::function<void(store::Database&)> also = {});
  Task<> forget(Team& team, std::function<void(store::Database&)> also);
  // Held while a team is looked up and made, so that two `up`s make one.
  Turns& naming() { return naming_; }

  // The keepers that are there now, by address.
  std::map<std::string, ProcessId> keepers() const;

 private:
  void apply(const std::shared_ptr<Team>& team, TeamRecord record);
  std::shared_ptr<Seat> add_seat(const std::string& address);
  void remove_seat(Seat& seat);
  Task<> wake_couriers();
  Task<> keep_census();

  World* world_;
  // A team that was deleted stays, empty, and is used again for its name.
  std::map<std::string, std::shared_ptr<Team>, std::less<>> teams_;
  std::map<std::string, std::shared_ptr<Seat>, std::less<>> seats_;
  // One that is still in use comes back if its address does, so that an address never has two couriers.
  std::map<std::string, std::weak_ptr<Seat>> removed_;
  std::list<std::vector<std::shared_ptr<Seat>>> kept_;  // One for each guard.
  Turns naming_;
};

}  // namespace rig::seat
