#include "world.h"

namespace rig::queue::testing {

TEST_CASE_METHOD(World, "each kind of trouble is found once, when its time has come") {
  const auto found_after = [&](Duration time) {
    pass(time - 1s);
    CHECK_FALSE(sweep_has_work(database, scene()));
    pass(1s);
    const Names found = findings();
    CHECK_FALSE(sweep_has_work(database, scene()));
    return found;
  };
  SECTION("overdue") {
    settings.sweep_stalled_after = 1h;
    claimed(lead, builder, {.tier = "critical"});
    CHECK(found_after(15min) == Names{"overdue-claim to " + builder});
  }
  SECTION("stalled, counted from going idle") {
    claimed(lead, builder);
    set(builder, SeatState::working);
    pass(2h);
    set(builder, SeatState::idle);
    CHECK(found_after(3min) == Names{"stalled-after-claim to " + lead});
  }
  SECTION("unconsumed") {
    wait(claimed(person, chief), "external:ci", 1h);
    pass(1h);
    send_due_reminders(database, time_now);
    CHECK(found_after(3min) == Names{"unconsumed-wait to human"});
  }
  SECTION("undelivered, which is no use to the seat that hears nothing") {
    set(chief, SeatState::dialog);
    give(person, chief);
    CHECK(found_after(3min) == Names{"undelivered-wake to human"});
  }
  SECTION("unclaimed") {
    give(lead, builder, {.no_nudge = true});
    CHECK(found_after(1h) == Names{"unclaimed-obligation to " + lead});
  }
}

TEST_CASE_METHOD(World, "a closure that names a missing successor is found, until custody is shown") {
  const auto id = claimed(lead, builder);
  close(as(builder), Verb::done, {{id}, api::ClosureReason::handed_off_to, reviewer});
  CHECK(findings() == Names{"dangling-closure to " + builder});
  SECTION("by the row") { give(builder, reviewer); }
  SECTION("by a note") { change(as(builder), Verb::note, {id, "custody-verified: " + reviewer}); }
  CHECK(findings().empty());
  CHECK(holder(id).empty());
}

TEST_CASE_METHOD(World, "a dismissed dangling closure costs later sweeps nothing") {
  const auto id = claimed(lead, builder);
  close(as(builder), Verb::cancel, {{id}, api::ClosureReason::superseded, "qitem-gone"});
  end(builder, Verb::done, sweep(database, scene()).at(0));
  CHECK(dangling_records(database).empty());
}

TEST_CASE_METHOD(World, "a seat that exits while it owns work is found at once") {
  claimed(lead, builder);
  set(builder, SeatState::exited);
  set(lead, SeatState::stopped);
  CHECK(findings() == Names{"stalled-after-claim to " + chief});
}

TEST_CASE_METHOD(World, "time in which a seat could not act does not count") {
  claimed(lead, builder);
  give(lead, reviewer, {.no_nudge = true});
  SECTION("working") {
    const SeatState state = GENERATE(SeatState::working, SeatState::limited, SeatState::dialog);
    for (const auto& seat : {builder, reviewer}) set(seat, state);
    pass(24h);
  }
  SECTION("suspended") { suspend(24h); }
  SECTION("the daemon was down") { restart_daemon_after(24h); }
  SECTION("the team was down") {
    team_up_since.reset();
    set(builder, SeatState::stopped);
    pass(24h);
    CHECK(findings().empty());
    team_up_since = time_now;
    set(builder, SeatState::idle);
  }
  pass(1min);
  CHECK(findings().empty());
}

TEST_CASE_METHOD(World, "a finding closes when its cause is gone, and only then") {
  const auto id = claimed(lead, builder);
  pass(3min);
  findings();
  SECTION("the row moves, which also withdraws the finding's wake") {
    end(builder, Verb::done, id);
    CHECK(holder(id).empty());
    CHECK(woken().empty());
  }
  SECTION("the owner is at work again") {
    set(builder, SeatState::working);
    findings();
    CHECK(holder(id).empty());
  }
  SECTION("a restart changes nothing") {
    restart_daemon_after(1min);
    CHECK_FALSE(sweep_has_work(database, scene()));
    CHECK(holder(id) == lead);
  }
}

TEST_CASE_METHOD(World, "a dismissed finding returns only on newer evidence") {
  const auto id = claimed(lead, builder);
  pass(3min);
  end(lead, Verb::done, sweep(database, scene()).at(0));
  pass(24h);
  CHECK(findings().empty());
  change(as(builder), Verb::note, {id, "nearly there"});
  pass(3min);
  CHECK(findings() == Names{"stalled-after-claim to " + chief});
}

TEST_CASE_METHOD(World, "an ignored finding moves up at growing intervals, and stops with the person") {
  seats.at(lead).escalates_to = reviewer;
  const auto id = claimed(lead, builder);
  std::vector<std::pair<int, std::string>> moves;
  size_t wakes = 0;
  for (int minute = 1; minute <= 24 * 60; ++minute) {
    pass(1min);
    findings();
    wakes += deliver().size();
    if (!holder(id).empty() && (moves.empty() || moves.back().second != holder(id)))
      moves.emplace_back(minute, holder(id));
  }
  CHECK(moves == decltype(moves){{3, lead}, {18, reviewer}, {48, person}});
  CHECK(wakes == 2);
}

TEST_CASE_METHOD(World, "an owner that answers every finding with a note is not nagged for ever") {
  const auto id = claimed(person, chief);
  size_t wakes = 0;
  for (int round = 0; round < 100; ++round) {
    pass(5min);
    findings();
    wakes += deliver().size();
    change(as(chief), Verb::note, {id, "still thinking"});
  }
  CHECK(wakes == 1);
}

TEST_CASE_METHOD(World, "an idle day with work waiting on a person sends no prompt and writes nothing") {
  const auto goal = claimed(person, lead);
  const auto part = claimed(lead, builder);
  wait(goal, part);
  wait(part, person);
  give(reviewer, person);
  const auto writes = database.value<int>("SELECT total_changes()");
  for (Duration day = 0s; day < 24h; day += settings.sweep_interval) {
    pass(settings.sweep_interval);
    send_due_reminders(database, time_now);
    sweep(database, scene());
  }
  CHECK(woken().empty());
  CHECK(database.value<int>("SELECT total_changes()") == writes);
}

}  // namespace rig::queue::testing
