#include "rig/base/text.h"
#include "rig/daemon/daemon.h"
#include "rig/store/decisions.h"
#include "rig/store/usage.h"

namespace rig::daemon {
namespace {

// A seat has a say only in its own team.
seat::Team& team_meant(Daemon& daemon, const Call& call, const std::string& name) {
  seat::Team& team = daemon.teams.resolve_team(name, call.vantage());
  if (call.caller().is_person || &team == call.vantage().team) return team;
  throw Error{Code::refused, fmt::format("{} is not your team", team.name()), "leave out --rig"};
}

Task<api::Decide::Reply> decide(Daemon& daemon, Call& call, const api::Decide& request) {
  const std::string team = team_meant(daemon, call, request.rig).name();
  if (!request.text) co_return store::decisions_of(daemon.store.read(), team);
  if (trim(plain_text(*request.text)).empty())
    throw Error{Code::usage, "the decision is empty", "say what was decided, or give no text to list them"};
  const api::Decision decision{
      .team = team, .actor = call.caller().address(), .at = now(), .text = *request.text};
  co_return co_await daemon.store.write([&](store::Database& database) {
    return store::once(database, call.key(), now(), [&] { return store::record_decision(database, decision); });
  });
}

Task<api::UsageTotals> usage(Daemon& daemon, Call& call, const api::Usage& request) {
  const bool of_all = request.rig.empty() && call.caller().seat == nullptr;
  const std::string team = of_all ? "" : team_meant(daemon, call, request.rig).name();
  co_return store::usage_since(daemon.store.read(), request.since ? now() - *request.since : Time{}, team);
}

}  // namespace

void route_long_work(Router& router) {
  router.on<api::Decide>(decide);
  router.on<api::Usage>(usage);
}

}  // namespace rig::daemon
