// Takes every task through its stages. All that it goes by is stored, so a new daemon carries on where the last
// one stopped, and it wakes only when something has changed.
#pragma once

#include <set>
#include <stop_token>

#include "rig/api/tasks.h"
#include "rig/brain/brain.h"
#include "rig/seat/teams.h"
#include "rig/task/moves.h"

namespace rig::task {

class Change;
class Workbench;

// Who gives a command.
struct Asker {
  std::string actor;  // `human`, or a seat's address.
  std::string key;    // The same when the request is sent again.
  Environment environment;
  std::function<void(std::string_view)> progress = [](std::string_view) {};

  bool is_person() const { return actor == api::human; }
};

class Foreman {
 public:
  Foreman(seat::World& world, seat::Teams& teams, brain::Brain& brain);
  void start();

  // delegating.cpp
  Task<api::TaskChanged> delegate(const Asker& asker, const seat::Team& team, const api::Delegate& order);
  Task<api::PlanView> propose(const Asker& asker, const seat::Team& team, const std::string& text);

  // verbs.cpp
  Task<api::TaskChanged> report(const Asker& asker, const api::SubmitReport& request);
  Task<api::TaskChanged> review(const Asker& asker, const api::SubmitReview& request);
  Task<api::Landed> land(const Asker& asker, const api::Land& request);
  Task<api::TaskChanged> retry(const Asker& asker, const std::string& name);
  Task<api::TaskChanged> release_review(const Asker& asker, const std::string& name);
  Task<api::CancelTask::Reply> cancel(const Asker& asker, const api::CancelTask& request);
  // The change as it was handed in, or so far.
  Task<std::string> patch_of(Job job);

  // foreman.cpp
  // Returns once the tasks of a team that was deleted are cleared away, and says where their work is.
  Task<> until_cleared(api::Stopped& stopped);

 private:
  struct Live {
    Live(Loop& loop, Job stored) : job(std::move(stored)), turn(loop) {}

    Job job;
    Turns turn;      // Held by whoever may change `job`.
    int wanted = 0;  // By so many commands, which go before rig's own steps.
    bool busy = false;
    bool admitted = false;  // It has been given its place among the tasks that run.
    bool stuck = false;     // It could not be cleared away.
    Obstacle obstacle;
    std::stop_source stop;
    Environment lent;  // By the person who is landing it.
    std::string doing;
  };
  // For a seat to finish the turn in which it handed its work in.
  static constexpr Duration parting_grace = 5s;

  using Entry = std::shared_ptr<Live>;
  using Edit = std::function<void(Change&)>;

  // foreman.cpp
  Task<> watch(Signal& signal);
  Task<> keep_looking();
  void look_soon();
  Facts facts_of(const Live& live) const;
  Task<> advance(Entry live);
  Task<> make(Move move, Entry entry);
  Task<> stop_for_person(Live& live, Error error);
  Task<> store(Live& live, const Edit& edit, const Asker* asker = nullptr);
  void announce(Live& live, std::string doing);
  // Nothing if the task has been cleared away.
  Entry entry_of(const Job& job);
  Task<Loop::Guard> take_turn(Entry live, bool interrupts);
  Task<> follow(const Asker& asker, Entry live, std::function<bool(const Live&)> is_over);
  const Environment* environment_of(const std::string& team) const;
  // Its team is, and no person has asked for the landing that it is in.
  bool is_paused(const Job& job) const;
  git::Tools tools_for(const Live& live) const;

  // scheduling.cpp
  void take_in_new_tasks();
  // Also reads the outdated plans again.
  void catch_up();
  Task<> move_plans();
  void schedule();

  // delegating.cpp
  Task<Job> pattern_for(const Asker& asker, const seat::Team& team);
  Job draft(const Job& pattern, const api::Delegate& order) const;
  Task<> offer_known_answer(const Job& job);

  // verbs.cpp
  Task<> until_tidy(const Asker& asker, std::string id);

  // crew.cpp
  spec::Seat seat_for(const Job& job, const std::string& address, const std::string& runtime) const;
  Task<bool> hire(const Job& job, std::string address, std::string runtime);
  std::vector<std::string> seats_of(const Job& job) const;
  std::vector<std::string> spare_reviewers(const Job& job) const;
  Task<> dismiss(std::vector<std::string> addresses, Duration grace);

  // steps.cpp
  Workbench workbench_for(const Entry& live);
  // Before a task is given up or sent back: it may be on the branch already.
  Task<> settle_landing(Live& live);
  Task<> abandon(Live& live);
  Task<> note_pause(Live& live);
  Task<> admit(Live& live);
  Task<> prepare(Entry live);
  Task<> check(Entry live);
  Task<> call_reviewer(Entry live);
  Task<> note_limit(Live& live);
  Task<> try_landing(Entry live);
  Task<> resume(Live& live);
  Task<> tidy(Entry live);
  Task<> teach_brain(const Job& job);
  Task<std::string> brief_successor(std::string id, std::string address);

  seat::World* world_;
  seat::Teams* teams_;
  brain::Brain* brain_;
  std::map<int64_t, Entry> live_;  // By number.
  int64_t newest_ = 0;
  // The open ones, by id. Their tasks are as they were when one last came or ended, which is all that counts.
  std::map<std::string, api::PlanView> plans_;
  std::set<std::string> outdated_plans_;
  bool look_again_ = true;
  bool board_changed_ = true;
  std::map<fs::path, Turns> landings_;  // By repository.
  Signal wake_, changed_;
};

}  // namespace rig::task
