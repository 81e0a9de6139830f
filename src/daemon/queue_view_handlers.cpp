// The commands that look at the queue.
#include "rig/daemon/daemon.h"
#include "rig/queue/verbs.h"
#include "rig/queue/views.h"

namespace rig::daemon {
namespace {

// Rows outlive their seats, so a whole address need not be in any team.
std::string party_named(const Daemon& daemon, const Call& call, const std::string& name) {
  if (queue::names_the_person(name)) return std::string{api::human};
  if (name.empty() || name == api::rig_itself) return name;
  const queue::Filter from{.states = api::all_states(), .source = name};
  const queue::Filter to{.states = api::all_states(), .destination = name};
  if (!queue::select_records(daemon.store.read(), {from, to}, 1).empty()) return name;
  return daemon.teams.resolve_seat(name, call.vantage()).address();
}

// Leaves `team` empty where the list is of every team.
void choose_team(const Daemon& daemon, const Call& call, api::Listing& request, bool prefers_own) {
  if (!request.team.empty()) {
    if (request.all_teams) throw Error{Code::usage, "give --rig or --all-rigs, not both"};
    request.team = daemon.teams.resolve_team(request.team, call.vantage()).name();
  } else if (prefers_own && !request.all_teams) {
    const auto near = daemon.teams.teams_near(call.vantage());
    if (near.size() == 1) request.team = near.front()->name();
  }
}

Task<api::RowList> list(Daemon& daemon, Call& call, const api::QueueList& given) {
  api::QueueList request = given;
  request.destination = party_named(daemon, call, given.destination);
  request.source = party_named(daemon, call, given.source);
  const bool names_seat = !api::team_of(request.destination).empty() || !api::team_of(request.source).empty();
  choose_team(daemon, call, request, !names_seat && !request.owned && !request.mine);
  co_return queue::list_rows(daemon.store.read(), request, call.caller().address(), daemon.queue_watch.scene());
}

Task<api::RowList> inbox(Daemon& daemon, Call& call, const api::Inbox& given) {
  api::Listing request = given;
  choose_team(daemon, call, request, false);
  co_return queue::list_inbox(daemon.store.read(), request, daemon.queue_watch.scene());
}

// For the lists that go through every open row.
template <class Request, auto rows_for>
Task<api::RowList> sift(Daemon& daemon, Call& call, const Request& given) {
  api::Listing request = given;
  choose_team(daemon, call, request, true);
  co_return co_await daemon.queue_watch.read_aside(
      [&](const store::Database& database, const queue::Scene& scene) {
        return rows_for(database, request, scene);
      });
}

Task<api::RowShown> show(Daemon& daemon, Call&, const api::QueueShow& request) {
  const store::Database& database = daemon.store.read();
  const queue::Record record = queue::get_record(database, request.id);
  api::RowShown shown{queue::view(database, record, queue::Body::whole, daemon.queue_watch.scene()), now()};
  if (request.full) shown.history = queue::history_of(database, record);
  co_return shown;
}

Task<std::vector<api::Transition>> transitions(Daemon& daemon, Call&, const api::QueueTransitions& request) {
  co_return queue::history_of(daemon.store.read(), queue::get_record(daemon.store.read(), request.id));
}

Task<std::vector<api::TracedRow>> trace(Daemon& daemon, Call&, const api::QueueTrace& request) {
  co_return queue::trace(daemon.store.read(), request.id, daemon.queue_watch.scene());
}

Task<api::QueuePosition> whoami(Daemon& daemon, Call& call, const api::QueueWhoami&) {
  co_return queue::position_of(daemon.store.read(), call.caller().address(), daemon.queue_watch.scene());
}

Task<api::RowList> sweep(Daemon& daemon, Call&, const api::QueueSweep&) {
  const std::vector<std::string> raised = co_await daemon.queue_watch.sweep();
  const store::Database& database = daemon.store.read();
  const queue::Scene scene = daemon.queue_watch.scene();
  api::RowList findings{.kind = api::RowList::Kind::findings, .now = now()};
  for (const std::string& id : raised) {
    findings.rows.push_back(queue::view(database, queue::get_record(database, id), queue::Body::whole, scene));
  }
  co_return findings;
}

}  // namespace

void route_queue_views(Router& router) {
  router.on<api::QueueList>(list);
  router.on<api::Inbox>(inbox);
  router.on<api::QueueOverdue>(sift<api::QueueOverdue, queue::list_overdue>);
  router.on<api::QueueUndelivered>(sift<api::QueueUndelivered, queue::list_undelivered>);
  router.on<api::QueueShow>(show);
  router.on<api::QueueTransitions>(transitions);
  router.on<api::QueueTrace>(trace);
  router.on<api::QueueWhoami>(whoami);
  router.on<api::QueueSweep>(sweep);
}

}  // namespace rig::daemon
