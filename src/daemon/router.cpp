#include "rig/daemon/router.h"

#include "permissions.h"
#include "rig/base/log.h"
#include "rig/base/text.h"
#include "rig/daemon/daemon.h"
#include "rig/store/events.h"

namespace rig::daemon {
namespace {

Task<> act_as(Daemon& daemon, Call& call) {
  if (!call.caller().is_person) {
    throw Error{Code::refused, "a seat cannot act for another, so --as is only for a person", "leave out --as"};
  }
  seat::Seat& seat = daemon.teams.resolve_seat(call.request().as, call.vantage());
  call.act_for(seat);
  co_await daemon.store.write([&](store::Database& database) {
    store::record_event(database, {.at = now(),
                                   .kind = api::EventKind::acted_as,
                                   .team = api::team_of(seat.address()),
                                   .subject = seat.address(),
                                   .actor = std::string{api::human},
                                   .detail = call.request().command});
  });
}

}  // namespace

Task<api::Frame> Router::dispatch(Daemon& daemon, Call& call) const {
  const std::string& name = call.request().command;
  try {
    const auto route = routes_.find(name);
    if (route == routes_.end()) {
      throw Error{Code::refused,
                  fmt::format("the daemon (version {}) has no command `{}`", version(), one_line(name)),
                  "use the rig that it came with, or have a person run the newer one once"};
    }
    if (!call.request().as.empty()) co_await act_as(daemon, call);
    if (route->second.doc->audience == api::Audience::person && !call.caller().is_person) {
      co_return co_await ask_person(daemon, call);
    }
    co_return co_await route->second.serve(daemon, call);
  } catch (...) {
    const Error error = current_error();
    if (error.code() == Code::internal) log("{}: {}", name, error.what());
    co_return api::failure_frame(error);
  }
}

}  // namespace rig::daemon
