// The commands that change the queue. Each returns once its change is on disk and its wake has arrived or is
// found held.
#include "permissions.h"
#include "rig/base/text.h"
#include "rig/daemon/daemon.h"
#include "rig/queue/verbs.h"
#include "rig/queue/views.h"
#include "rig/spec/topology.h"

namespace rig::daemon {
namespace {

using api::Verb;
using queue::Edit;
using queue::Outcome;
using Change = std::function<Outcome(const Edit&)>;

// A plain shell is never typed into, so `content` is told not to wake one.
std::string recipient_named(const Daemon& daemon, const Call& call, std::string_view name,
                            api::RowContent* content = nullptr) {
  if (queue::names_the_person(name)) return std::string{api::human};
  const seat::Seat& seat = daemon.teams.resolve_seat(name, call.vantage());
  require(daemon, call, guard::Deed::give_work, seat);
  if (content != nullptr && !seat.takes_messages()) content->no_nudge = true;
  return seat.address();
}

// A closure's target may also be a row, or any label.
void complete_target(const Daemon& daemon, const Call& call, api::Closing& request) {
  try {
    if (request.closure_target) request.closure_target = recipient_named(daemon, call, *request.closure_target);
  } catch (const Error&) {
    return;
  }
}

Task<Outcome> commit(Daemon& daemon, const Call& call, const Change& change) {
  // So that a suspension which has just ended is placed before this change, not after it.
  daemon.queue_watch.scene();
  const Outcome outcome = co_await daemon.store.write([&](store::Database& database) {
    const Edit edit{&database, call.caller().address(), now()};
    return store::once(database, call.key(), edit.now, [&] {
      Outcome made = change(edit);
      task::check_row_change(database, made.row, made.verb, edit.actor);
      return made;
    });
  });
  if (outcome.verb == Verb::block) daemon.queue_watch.replan();
  co_return outcome;
}

Task<std::optional<api::Delivery>> await_wake(const Daemon& daemon, const Outcome& outcome) {
  const auto wake =
      outcome.wake.empty() ? std::nullopt : store::find_message(daemon.store.read(), outcome.wake);
  if (!wake) co_return std::nullopt;
  co_return co_await daemon.delivery_of(wake->id, wake->seat);
}

api::Row view(Daemon& daemon, const queue::Record& record) {
  return queue::view(daemon.store.read(), record, queue::Body::whole, daemon.queue_watch.scene());
}

// The row is as the change left it, whatever the seat that was woken has done to it since.
Task<api::RowChanged> change_row(Daemon& daemon, const Call& call, const Change& change) {
  const Outcome outcome = co_await commit(daemon, call, change);
  const queue::Record record = queue::get_record(daemon.store.read(), outcome.row);
  auto wake = co_await await_wake(daemon, outcome);
  co_return api::RowChanged{view(daemon, record), outcome.verb, std::move(wake), outcome.freed};
}

Task<api::RowChanged> create(Daemon& daemon, Call& call, const api::QueueCreate& given) {
  api::QueueCreate request = given;
  request.destination = recipient_named(daemon, call, given.destination, &request.content);
  const Change change = [&](const Edit& edit) { return queue::create(edit, request); };
  co_return co_await change_row(daemon, call, change);
}

Task<api::RowChanged> give_goal(Daemon& daemon, Call& call, const api::Do& goal) {
  if (trim(goal.text).empty())
    throw Error{Code::usage, "the goal is empty", "say what you want done, in quotes"};
  const seat::Team& team = daemon.teams.resolve_team(goal.team, call.vantage());
  const seat::Seat* entry = team.seat_with_id(spec::entry_seat(team.record.team));
  if (entry == nullptr) {
    throw Error{Code::refused, fmt::format("{} has no agent to give a goal to", team.name()),
                "add one with `rig grow`"};
  }
  const api::QueueCreate request{
      entry->address(),
      {.id = goal.id, .body = goal.text, .summary = one_line(goal.text), .priority = goal.priority}};
  co_return co_await create(daemon, call, request);
}

// For the commands whose request needs nothing looked up.
template <class Request, Outcome (*carry_out)(const Edit&, const Request&)>
Task<api::RowChanged> as_given(Daemon& daemon, Call& call, const Request& request) {
  const Change change = [&](const Edit& edit) { return carry_out(edit, request); };
  co_return co_await change_row(daemon, call, change);
}

template <class Request, Verb verb>
Task<api::RowChanged> take_step(Daemon& daemon, Call& call, const Request& request) {
  const Change change = [&](const Edit& edit) { return queue::change(edit, verb, request); };
  co_return co_await change_row(daemon, call, change);
}

template <class Request, Verb verb>
Task<api::RowChanged> close(Daemon& daemon, Call& call, const Request& given) {
  Request request = given;
  complete_target(daemon, call, request);
  const Change change = [&](const Edit& edit) { return queue::close(edit, verb, request); };
  co_return co_await change_row(daemon, call, change);
}

// A seat's name would pass for a label, and then nothing would ever end the wait.
void refuse_seat_as_blocker(const Daemon& daemon, const Call& call, const std::string& blocker) {
  std::string address;
  try {
    if (!blocker.empty() && !queue::names_the_person(blocker) &&
        !queue::find_record(daemon.store.read(), blocker)) {
      address = daemon.teams.resolve_seat(blocker, call.vantage()).address();
    }
  } catch (const Error&) {
    return;
  }
  if (address.empty()) return;
  throw Error{
      Code::refused, fmt::format("a row waits on another row, not on the seat {}", address),
      fmt::format("make one with `rig queue create --destination {} --body ...`, and block on that", address)};
}

Task<api::RowChanged> block(Daemon& daemon, Call& call, const api::QueueBlock& request) {
  refuse_seat_as_blocker(daemon, call, request.on);
  return as_given<api::QueueBlock, queue::block>(daemon, call, request);
}

Task<api::RowChanged> update(Daemon& daemon, Call& call, const api::QueueUpdate& given) {
  api::QueueUpdate request = given;
  refuse_seat_as_blocker(daemon, call, request.blocked_on);
  complete_target(daemon, call, request);
  co_return co_await as_given<api::QueueUpdate, queue::update>(daemon, call, request);
}

Task<api::RowChanged> fall_back(Daemon& daemon, Call& call, const api::QueueFallback& given) {
  api::QueueFallback request = given;
  request.destination = recipient_named(daemon, call, given.destination);
  co_return co_await as_given<api::QueueFallback, queue::fall_back>(daemon, call, request);
}

template <class Request, Verb verb>
Task<api::HandedOff> hand_off(Daemon& daemon, Call& call, const Request& given) {
  Request request = given;
  request.to = recipient_named(daemon, call, given.to, &request.content);
  const Change change = [&](const Edit& edit) { return queue::hand_off(edit, verb, request); };
  const Outcome outcome = co_await commit(daemon, call, change);
  const queue::Record closed = queue::get_record(daemon.store.read(), outcome.row);
  const queue::Record created = queue::get_record(daemon.store.read(), outcome.successor);
  auto wake = co_await await_wake(daemon, outcome);
  co_return api::HandedOff{view(daemon, closed), view(daemon, created), std::move(wake)};
}

}  // namespace

void route_queue_changes(Router& router) {
  router.on<api::Do>(give_goal);
  router.on<api::QueueCreate>(create);
  router.on<api::QueueClaim>(take_step<api::QueueClaim, Verb::claim>);
  router.on<api::QueueUnclaim>(take_step<api::QueueUnclaim, Verb::unclaim>);
  router.on<api::QueueDone>(close<api::QueueDone, Verb::done>);
  router.on<api::QueueFail>(close<api::QueueFail, Verb::fail>);
  router.on<api::QueueDeny>(close<api::QueueDeny, Verb::deny>);
  router.on<api::QueueCancel>(close<api::QueueCancel, Verb::cancel>);
  router.on<api::QueueUpdate>(update);
  router.on<api::QueueBlock>(block);
  router.on<api::QueueResolve>(as_given<api::QueueResolve, queue::resolve>);
  router.on<api::QueueFallback>(fall_back);
  router.on<api::QueueHandoff>(hand_off<api::QueueHandoff, Verb::handoff>);
  router.on<api::QueueHandoffAndComplete>(hand_off<api::QueueHandoffAndComplete, Verb::handoff_and_complete>);
}

}  // namespace rig::daemon
