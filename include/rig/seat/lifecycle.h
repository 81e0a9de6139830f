// What `up`, `down` and their kin do to whole teams.
#pragma once

#include "rig/seat/teams.h"

namespace rig::seat {

// Who asks, and from where.
struct Asker {
  std::string actor;
  std::string request;  // Its id, which is the same when it is sent again to a new daemon.
  Vantage vantage;
  Environment environment;
  std::function<void(std::string_view)> progress = [](std::string_view) {};
};

class Lifecycle {
 public:
  Lifecycle(World& world, Teams& teams, Asker asker)
      : world_(&world), teams_(&teams), asker_(std::move(asker)) {
    asker_.environment = inheritable(std::move(asker_.environment));
  }

  Task<api::Launched> up(const api::Up& request);
  Task<std::vector<api::Launched>> start();
  Task<api::Launched> launch(const api::LaunchSeats& request);
  Task<api::Launched> restore(const api::Restore& request);
  Task<api::Launched> grow(const api::Grow& request);

  Task<api::Stopped> down(const api::Down& request);
  Task<api::Removed> remove(Team& team, std::vector<Seat*> seats, std::string fallback);
  Task<api::SnapshotLine> snapshot(const Team& team, std::string cause);

 private:
  struct Selection {
    std::vector<Seat*> seats, fresh;
    bool restart = false;
    bool plan = false;
  };

  // up.cpp
  Task<TeamRecord> read_source(const api::Up& request);
  const Team* recognise(const TeamRecord& record, const api::Up& request) const;
  void choose_name(TeamRecord& record, const std::string& asked);
  Task<> settle_worktree(TeamRecord& record, const Team* existing, const api::Up& request);
  void fit_to_installed_agents(TeamRecord& record, const Team* existing, const std::vector<std::string>& fresh);
  std::map<std::string, api::Change> reconcile(TeamRecord& record, const Team* existing) const;
  std::vector<std::string> seats_forgotten(const TeamRecord& record, const Team* existing) const;
  void preflight(const TeamRecord& record, const Team* existing) const;
  Task<api::Launched> plan(const TeamRecord& record, const std::vector<std::string>& fresh);
  Task<> describe_workplaces(const TeamRecord& record, api::Launched& launched) const;

  // launching.cpp
  // The caller's environment, with the gaps filled that the team's last one can fill.
  Environment environment_for(const TeamRecord& record);
  // Stores that the team is running with this environment, then starts the seats as their edges allow.
  Task<api::Launched> launch_seats(Team& team, Selection selection, Loop::Guard turn);
  // A request that changed its team before the daemon died has only these seats left to start.
  Task<api::Launched> finish_launch(api::Launched begun, std::vector<std::string> fresh);
  void note_begun(store::Database& database, const std::string& team,
                  const std::vector<std::string>& seats) const;
  std::vector<Seat*> seats_named(const Team& team, const std::vector<std::string>& names) const;

  // stopping.cpp
  Task<std::vector<std::string>> stop_all(std::vector<Seat*> seats, std::string why);
  // Who gets the open rows of seats that are about to go; empty if they have none. Throws if nobody can.
  std::string heir_of(std::span<Seat* const> seats, const std::string& fallback) const;
  int hand_over(store::Database& database, std::span<Seat* const> seats, const std::string& heir) const;
  api::SnapshotLine save_snapshot(store::Database& database, const Team& team, const std::string& cause) const;
  void log_event(store::Database& database, api::EventKind kind, const std::string& team,
                 std::string detail) const;

  World* world_;
  Teams* teams_;
  Asker asker_;
  std::vector<std::string> notes_;
};

}  // namespace rig::seat
