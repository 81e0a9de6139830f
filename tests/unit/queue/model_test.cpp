// Random verbs, actors and clock steps, with the real queue compared to the model after each.
#include "model.h"

#include <set>

namespace rig::queue::testing {
namespace {

class Run {
 public:
  explicit Run(unsigned seed) : random_(seed) {}

  void step() {
    const size_t roll = below(100);
    if (roll < 8 || ids_.empty()) {
      create_row();
    } else if (roll < 50) {
      use_verb();
    } else if (roll < 62) {
      world_.set(pick(seats_),
                 pick(std::vector{SeatState::idle, SeatState::idle, SeatState::idle, SeatState::working,
                                  SeatState::limited, SeatState::dialog, SeatState::exited}));
    } else if (roll < 72) {
      const std::string seat = pick(seats_);
      world_.deliver(seat);
      model_.deliver(seat);
    } else if (roll < 75) {
      dismiss_finding();
    } else if (roll < 78) {
      interrupt();
    } else {
      pass_time_and_sweep();
    }
    compare();
  }

  std::set<std::string> seen;

 private:
  size_t below(size_t bound) { return random_() % bound; }
  template <class T>
  T pick(const std::vector<T>& options) {
    return options.at(below(options.size()));
  }
  std::string anyone() { return below(8) == 0 ? person : pick(seats_); }
  std::string recent_row() { return ids_.at(ids_.size() - 1 - below(std::min<size_t>(ids_.size(), 8))); }

  void create_row() {
    const std::string actor = anyone(), to = anyone();
    const bool has_deadline = below(2) == 0;
    ids_.push_back(world_.give(actor, to, {.tier = has_deadline ? "critical" : "none"}));
    model_.create(ids_.back(), actor, to, has_deadline);
  }

  Outcome perform(Verb verb, const std::string& id, const std::string& actor, const std::string& target,
                  std::optional<Duration> wake_after, bool names_successor) {
    const Edit edit = world_.as(actor);
    switch (verb) {
      case Verb::claim:
      case Verb::unclaim: return change(edit, verb, {id});
      case Verb::note: return update(edit, {{{id, "a note"}}});
      case Verb::reopen: return update(edit, {{{id, "again"}}, {}, {}, "", true});
      case Verb::block: return block(edit, {{id}, target, {}, {}, {}, wake_after});
      case Verb::resolve: return resolve(edit, {id, "yes"});
      case Verb::fallback: return fall_back(edit, {{id}, target});
      case Verb::handoff:
      case Verb::handoff_and_complete: return hand_off(edit, verb, {id, target});
      default:
        if (names_successor) return close(edit, verb, {{id}, api::ClosureReason::handed_off_to, target});
        return close(edit, verb, {{id}});
    }
  }

  void use_verb() {
    using enum api::Verb;
    const Verb verb =
        pick(std::vector{claim, claim, claim, claim, unclaim, note, note, reopen, block, block, resolve,
                         fallback, handoff, handoff_and_complete, done, fail, deny, cancel});
    const std::string id = recent_row();
    const std::string actor = below(3) == 0 ? anyone() : model_.rows.at(id).owner;
    const std::string target =
        verb == block ? pick(Names{recent_row(), recent_row(), person, "external:ci"}) : anyone();
    const auto wake_after = verb == block && below(2) == 0 ? std::optional<Duration>{5min} : std::nullopt;
    const bool names_successor = verb == done && below(2) == 0;
    INFO(actor << " " << name_of(verb) << " " << id << " " << target);
    const auto act = [&] { return perform(verb, id, actor, target, wake_after, names_successor); };
    if (!model_.allows(verb, id, actor, target)) {
      const auto writes = world_.database.value<int>("SELECT total_changes()");
      REQUIRE(error_from(act).code() == Code::refused);
      REQUIRE(world_.database.value<int>("SELECT total_changes()") == writes);
      return;
    }
    const Outcome outcome = act();
    model_.apply(verb, id, actor, target, outcome.successor,
                 wake_after ? std::optional{world_.time_now + *wake_after} : std::nullopt);
    if (names_successor) model_.name_successor(id, target);
    if (!outcome.successor.empty()) ids_.push_back(outcome.successor);
    seen.emplace(name_of(verb));
  }

  void dismiss_finding() {
    const std::string id = recent_row();
    if (const auto finding = open_record_about(world_.database, finding_subject(id))) {
      world_.end(finding->destination, Verb::done, finding->id);
      model_.dismiss(id);
    }
  }

  void interrupt() {
    if (!world_.team_up_since) {
      world_.team_up_since = world_.time_now;
      model_.restart_clocks();
    } else if (below(4) == 0) {
      world_.team_up_since.reset();
    } else if (below(2) == 0) {
      world_.restart_daemon_after(5h);
      model_.restart_clocks();
    } else {
      world_.suspend(9h);
    }
  }

  void pass_time_and_sweep() {
    const Duration time = pick(std::vector<Duration>{1s, 1min, 2min, 3min, 14min, 45min});
    world_.pass(time);
    model_.pass(time);
    send_due_reminders(world_.database, world_.time_now);
    model_.remind();
    const bool has_work = sweep_has_work(world_.database, world_.scene());
    const auto writes = world_.database.value<int>("SELECT total_changes()");
    sweep(world_.database, world_.scene());
    model_.sweep();
    REQUIRE(has_work == (world_.database.value<int>("SELECT total_changes()") != writes));
  }

  void compare() {
    for (const auto& [id, expected] : model_.rows) {
      const Record row = get_record(world_.database, id);
      const auto finding = open_record_about(world_.database, finding_subject(id));
      const bool expects_finding = expected.finding && expected.finding->open;
      const bool wake_matters = row.state == RowState::pending || row.state == RowState::in_progress;
      const auto describe = [&](RowState state, const std::string& owner, const std::string& blocker,
                                bool wake_waits, const std::string& found) {
        return fmt::format("{} {} {} on '{}' wake {} finding '{}'", id, name_of(state), owner, blocker,
                           wake_matters && wake_waits, found);
      };
      REQUIRE(describe(row.state, row.destination, row.blocked_on.value_or(""),
                       is_undelivered(owner_wake_of(world_.database, row)),
                       finding ? finding->tags.at(1) + " " + finding->destination : "") ==
              describe(expected.state, expected.owner, expected.blocked_on, expected.wake_waits,
                       expects_finding ? fmt::format("stuck-sweep:{}:{} {}", expected.finding->kind, id,
                                                     expected.finding->holder)
                                       : ""));
      if (expects_finding) seen.insert(expected.finding->kind);
    }
  }

  std::mt19937 random_;
  World world_;
  Model model_{world_};
  Names seats_{chief, lead, builder, reviewer};
  Names ids_;
};

}  // namespace

TEST_CASE("the queue and the sweep agree with a plain model") {
  std::set<std::string> seen;
  for (unsigned seed = 1; seed <= 40; ++seed) {
    Run run{seed};
    for (int step = 0; step < 250; ++step) {
      CAPTURE(seed, step);
      run.step();
    }
    seen.merge(run.seen);
  }
  for (const std::string& kind : all_names<Stuck>()) CHECK(seen.erase(kind) == 1);
  CHECK(seen.size() == 13);
}

}  // namespace rig::queue::testing
