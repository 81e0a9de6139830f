#include "rig/store/events.h"
#include "world.h"

namespace rig::queue::testing {

TEST_CASE("a tier is known however it is capitalised") {
  CHECK(time_allowed("Fast") == 30min);
  CHECK_FALSE(time_allowed("faster"));
}

TEST_CASE_METHOD(World, "a wake is one line that names the row and never holds its body") {
  const auto id = give(lead, builder, {.body = "secret brief", .summary = "fix\n\x1b[31mthe parser"});
  const auto wakes = deliver();
  REQUIRE(wakes.size() == 1);
  CHECK(wakes[0].seat == builder);
  CHECK(wakes[0].sender == "rig");
  CHECK(wakes[0].about == id);
  CHECK(has(wakes[0].body, "rig queue claim " + id));
  CHECK(has(wakes[0].body, lead));
  CHECK(has(wakes[0].body, "the parser"));
  CHECK(wakes[0].body.find_first_of("\n\x1b") == std::string::npos);
  CHECK_FALSE(has(wakes[0].body, "secret"));
  CHECK(row(id).last_nudge_result == "verified");
}

TEST_CASE_METHOD(World, "nobody is woken needlessly") {
  give(builder, builder);
  give(builder, person);
  give(lead, builder, {.no_nudge = true});
  const auto id = give(lead, builder);
  CHECK(row(id).last_nudge_result == "retained:idle");
  claim(id);
  end(builder, Verb::done, id, "finished");
  CHECK(database.value<int>("SELECT count(*) FROM messages WHERE state != 'withdrawn'") == 0);
}

TEST_CASE_METHOD(World, "a handoff keeps the chain and gives the receiver its note") {
  const auto first = claimed(
      person, builder,
      {.body = std::string(2000, 'x'), .summary = "goal", .priority = api::Priority::urgent, .mission = "m"});
  const auto second = pass_on(first, reviewer, "commit 4f2a91c").successor;
  CHECK(has(deliver().at(0).body, "commit 4f2a91c"));
  const auto third = pass_on(second, builder).successor;

  CHECK(row(first).state == RowState::handed_off);
  CHECK(row(first).handed_off_to == reviewer);
  CHECK(row(second).handoff_note == "commit 4f2a91c");
  CHECK(row(second).source == builder);
  const api::Row last = row(third);
  CHECK(last.earlier_rows == Names{first, second});
  CHECK(last.body == std::string(2000, 'x'));
  CHECK(last.priority == api::Priority::urgent);
  CHECK(last.tags == Names{"mission:m"});
  CHECK(last.summary.empty());
  CHECK(trace(database, second, scene()).size() == 3);
  CHECK(error_from([&] { pass_on(first, lead); }).name() == "qitem_already_terminal");
}

TEST_CASE_METHOD(World, "an id makes a retry safe, and is refused for different work") {
  const auto id = give(lead, builder, {.id = "job-1"});
  fall_back(as(lead), {{id}, reviewer});
  const int64_t events = store::last_event_id(database);
  CHECK(give(lead, builder, {.id = "job-1"}) == id);
  CHECK(store::last_event_id(database) == events);
  CHECK(error_from([&] { give(lead, builder, {.id = "job-1", .body = "other"}); }).name() ==
        "qitem_id_conflict");

  const api::Handoff request{id, builder, "", {.id = "job-2"}};
  CHECK(hand_off(as(reviewer), Verb::handoff, request).successor == "job-2");
  CHECK(hand_off(as(reviewer), Verb::handoff, request).successor == "job-2");
  for (const char* bad : {"", "-x", "a b", "human", "a\nb"}) {
    CHECK(error_from([&] { give(lead, builder, {.id = bad}); }).code() == Code::invalid);
  }
}

TEST_CASE_METHOD(World, "a row that closes frees those that wait on it, and says how it ended") {
  const auto goal = claimed(person, lead);
  const auto part = claimed(lead, builder);
  wait(goal, part);

  SECTION("by failing") {
    CHECK(end(builder, Verb::fail, part, "no such API").freed == Names{goal});
    CHECK(row(goal).state == RowState::pending);
    const auto wakes = deliver();
    REQUIRE(wakes.size() == 1);
    CHECK(has(wakes[0].body, "as failed: no such API"));
  }
  SECTION("the wait follows a handoff to a third seat, and ends when the work comes back") {
    const auto review = pass_on(part, reviewer).successor;
    CHECK(row(goal).blocked_on == review);
    CHECK(woken() == Names{reviewer});
    pass_on(review, lead);
    CHECK(row(goal).state == RowState::pending);
  }
  SECTION("cycles, closed rows and unknown rows are refused") {
    CHECK(error_from([&] { wait(part, goal); }).name() == "blocker_cycle");
    CHECK(error_from([&] { wait(part, part); }).name() == "blocker_cycle");
    CHECK(error_from([&] { wait(part, "qitem-00000000"); }).name() == "blocker_not_found");
    end(builder, Verb::done, part);
    CHECK(error_from([&] { wait(goal, part); }).name() == "blocker_not_live");
  }
}

TEST_CASE_METHOD(World, "only a person answers a question for a person") {
  const auto id = claimed(lead, builder);
  wait(id, "human@kernel");
  CHECK(ids_of(list_inbox(database, {}, scene())) == Names{id});
  CHECK(error_from([&] { resolve(as(lead), {id, "yes"}); }).name() == "resolve_needs_person");
  resolve(as(person), {id, "use MIT"});
  CHECK(row(id).state == RowState::in_progress);
  CHECK(row(id).resolution == "use MIT");
  CHECK(has(deliver().at(0).body, "use MIT"));
  CHECK(list_inbox(database, {}, scene()).rows.empty());
}

TEST_CASE_METHOD(World, "whoever has to act on an ending hears of it") {
  end(builder, Verb::deny, claimed(lead, builder));
  CHECK(woken() == Names{lead});
  end(lead, Verb::cancel, claimed(lead, builder));
  CHECK(woken() == Names{builder});
  end(person, Verb::done, give(builder, person), "the answer");
  CHECK(woken() == Names{builder});
  fall_back(as(lead), {{claimed(lead, builder)}, reviewer});
  CHECK(woken() == Names{builder, reviewer});
}

TEST_CASE_METHOD(World, "a reminder fires once, and not after the wait has ended") {
  const auto id = claimed(lead, builder);
  wait(id, "external:ci", 10min);
  CHECK(next_reminder(database) == time_now + 10min);
  send_due_reminders(database, time_now + 9min);
  CHECK(woken().empty());
  send_due_reminders(database, time_now + 10min);
  CHECK(woken() == Names{builder});
  CHECK_FALSE(next_reminder(database));
  wait(id, "external:ci", 10min);
  claim(id);
  CHECK_FALSE(next_reminder(database));
}

TEST_CASE_METHOD(World, "update follows the rules of the verb that it stands for") {
  api::QueueUpdate request;
  request.id = claimed(lead, builder);
  const auto refusal = [&] { return error_from([&] { update(as(builder), request); }).name(); };
  request.state = RowState::done;
  request.expected_state = RowState::pending;
  CHECK(refusal() == "qitem_state_changed");
  request.expected_state.reset();
  request.closure_reason = api::ClosureReason::escalation;
  CHECK(refusal() == "missing_closure_target");
  request.closure_reason.reset();
  update(as(builder), request);
  CHECK(row(request.id).closure_reason == api::ClosureReason::no_follow_on);

  request.state = RowState::in_progress;
  CHECK(refusal() == "terminal_reopen_requires_ack");
  request.reopen = true;
  CHECK(refusal() == "reopen_note_required");
  request.note = "it broke again";
  update(as(builder), request);
  CHECK(row(request.id).state == RowState::in_progress);
  CHECK_FALSE(row(request.id).closure_reason);
}

TEST_CASE_METHOD(World, "a list has open rows by priority and age, then closed ones, newest first") {
  const auto old_done = give(lead, builder), new_done = give(lead, builder);
  end(builder, Verb::done, old_done);
  end(lead, Verb::cancel, new_done);
  const auto first = give(lead, builder), second = give(builder, reviewer);
  const auto critical = give(builder, "dev-x@other", {.priority = api::Priority::critical});
  const auto foreign = give(person, "dev-x@other");
  api::QueueList request;
  const auto listed = [&] { return ids_of(list_rows(database, request, builder, scene())); };

  CHECK(listed() == Names{critical, first, second, foreign});
  request.team = "t";
  request.all_states = true;
  CHECK(listed() == Names{critical, first, second, new_done, old_done});
  request.all_states = false;
  request.mine = true;
  CHECK(listed() == Names{critical, first, second});
  request.destination = reviewer;
  CHECK(listed() == Names{second});
  request.destination = "";
  request.limit = 2;
  CHECK(listed() == Names{critical, first});
  CHECK(list_rows(database, request, builder, scene()).has_more);
  request.owned = true;
  CHECK(listed() == Names{first});
}

TEST_CASE_METHOD(World, "overdue and undelivered list just those rows") {
  const auto late = claimed(lead, builder, {.tier = "fast"});
  claimed(lead, builder, {.tier = "deep"});
  const auto expired = give(lead, reviewer, {.expires = time_now + 1min});
  pass(30min);
  CHECK(ids_of(list_overdue(database, {}, scene())) == Names{late, expired});
  CHECK(ids_of(list_undelivered(database, {}, scene())) == Names{expired});
}

TEST_CASE_METHOD(World, "a removed seat's rows all find a new owner") {
  const auto working = claimed(lead, builder, {.summary = "the parser"});
  const auto waiting = claimed(lead, builder);
  wait(waiting, working);
  CHECK(workload_of(database, builder).current == "the parser");
  CHECK(workload_of(database, builder).blocked == 1);
  CHECK(last_change_by(database, builder) > last_change_by(database, lead));
  CHECK(last_change_by(database, chief) == 0);

  reassign_open_rows(database, builder, reviewer, chief, time_now);
  CHECK(open_rows_of(database, builder).empty());
  CHECK(row(working).state == RowState::pending);
  CHECK(row(waiting).state == RowState::blocked);
  CHECK(woken() == Names{reviewer});
}

TEST_CASE_METHOD(World, "an alert is open once per key") {
  for (int i = 0; i < 2; ++i) raise_alert(database, "login", "t", "log in", "attach to it", time_now);
  const api::RowList inbox = list_inbox(database, {.team = "t"}, scene());
  REQUIRE(inbox.rows.size() == 1);
  CHECK(inbox.rows[0].tags == Names{"alert:login"});
  clear_alert(database, "login", time_now);
  give(builder, person, {.tags = Names{"alert:login"}});
  CHECK_FALSE(alert_is_open(database, "login"));
}

}  // namespace rig::queue::testing
