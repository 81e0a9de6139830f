#include "permissions.h"

#include "rig/base/text.h"
#include "rig/queue/records.h"

namespace rig::daemon {
namespace {

using guard::Deed;
using seat::Seat;

bool enforces(const Seat& seat) { return seat.team()->record.team.edge_policy == spec::EdgePolicy::enforce; }

// The built-in kernel's whole job is other teams.
bool is_operator(const Seat& seat) {
  return seat.team()->record.team.built_in && seat.team()->record.declared_name == "kernel";
}

}  // namespace

bool may(const Daemon& daemon, const Call& call, Deed deed, const Seat& target) {
  const Seat* caller = call.caller().seat;
  if (call.caller().is_person) return true;
  if (caller->team() == nullptr || target.team() == nullptr) return false;
  // Only reports and questions come out of a task, and only whoever gave it has a way in.
  if (caller != &target && !(caller->spec().task.empty() && target.spec().task.empty())) {
    const auto row = queue::find_record(daemon.store.read(), target.spec().task);
    return deed != Deed::give_work && row && row->source == caller->address();
  }
  const bool by_edges = caller->team() == target.team()
                            ? guard::edges_allow(caller->team()->record.team, deed, caller->spec().logical_id(),
                                                 target.spec().logical_id())
                            : is_operator(*caller) || (!enforces(*caller) && !enforces(target));
  if (by_edges || deed == Deed::observe) return by_edges;
  const store::Database& database = daemon.store.read();
  return guard::holds_work_from(database, caller->address(), target.address()) ||
         (deed == Deed::message && guard::holds_work_from(database, target.address(), caller->address()));
}

seat::Team& team_meant(const Daemon& daemon, const Call& call, std::string_view name) {
  seat::Team& team = daemon.teams.resolve_team(name, call.vantage());
  if (call.caller().is_person || &team == call.vantage().team) return team;
  throw Error{Code::refused, fmt::format("{} is not your team", team.name()), "leave out --rig"};
}

void require(const Daemon& daemon, const Call& call, Deed deed, const Seat& target) {
  if (may(daemon, call, deed, target)) return;
  // A handoff that is sent again has given away the row that allowed it, and will change nothing more.
  if (deed == Deed::give_work && store::was_carried_out(daemon.store.read(), call.key())) return;
  const Seat& caller = *call.caller().seat;
  if (!caller.spec().task.empty()) {
    throw Error{Code::refused, "a task's seat deals with no other seat",
                "put it in your report, or ask with `rig question TEXT`"}
        .named("edge_refused");
  }
  std::vector<std::string> allowed;
  for (const Seat* other : daemon.teams.seats()) {
    if (other != &caller && other->team() == caller.team() && may(daemon, call, deed, *other))
      allowed.push_back(other->address());
  }
  constexpr std::array verbs{"give work to", "message", "look at"};
  const char* verb = verbs.at(static_cast<size_t>(deed));
  throw Error{
      Code::refused,
      fmt::format("the team's edges do not let {} {} {}", caller.address(), verb, target.address()),
      fmt::format(
          "you may {} {}, and can always ask the person: rig queue create --destination human --body '...'",
          verb, allowed.empty() ? "no other seat" : join(allowed, ", "))}
      .named("edge_refused");
}

}  // namespace rig::daemon
