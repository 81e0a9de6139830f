#include "permissions.h"

#include "rig/base/log.h"
#include "rig/base/text.h"
#include "rig/queue/for_seats.h"
#include "rig/queue/records.h"

namespace rig::daemon {
namespace {

using guard::Deed;
using seat::Seat;

// A person who is at the pane has closed their own picker by then, or answered.
constexpr auto dialog_patience = 2s;

bool enforces(const Seat& seat) { return seat.team()->record.team.edge_policy == spec::EdgePolicy::enforce; }

// The built-in kernel's whole job is other teams.
bool is_operator(const Seat& seat) {
  return seat.team()->record.team.built_in && seat.team()->record.declared_name == "kernel";
}

std::string dialog_key(const Seat& seat) { return "dialog:" + seat.address(); }

Task<> set_listed(Daemon& daemon, Seat& seat, bool listed) {
  const std::string summary = fmt::format("{} needs you: {}", seat.address(), seat.pane().verdict().reason);
  const std::string advice =
      seat.state() == api::SeatState::dialog
          ? fmt::format("rig never answers a dialog. Go there: rig attach {}", seat.address())
          : fmt::format(
                "Its messages wait. Go there: rig attach {0}\nIf you mend it from elsewhere: rig seat resume "
                "{0}",
                seat.address());
  co_await daemon.store.write([&](store::Database& database) {
    if (!listed) return queue::clear_alert(database, dialog_key(seat), now());
    queue::raise_alert(database, dialog_key(seat), api::team_of(seat.address()), summary,
                       fmt::format("{}.\n{}", summary, advice), now());
  });
}

}  // namespace

bool stands_waiting(Seat& seat) {
  if (seat.state() != api::SeatState::limited) return seat.state() == api::SeatState::dialog;
  const runtime::Reading& reading = seat.pane().reading();
  const bool mends_itself = reading.limit == runtime::Limit::usage ||
                            (reading.limit == runtime::Limit::context && seat.spec().handover.automatic);
  return !reading.can_type || !mends_itself;
}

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

Task<> list_dialogs(Daemon& daemon) {
  std::map<Seat*, bool> listed;
  while (true) {
    bool look_again = false;
    try {
      for (Seat* seat : daemon.teams.seats()) {
        if (!listed.contains(seat)) listed[seat] = queue::alert_is_open(daemon.store.read(), dialog_key(*seat));
      }
      for (auto& [seat, is_listed] : listed) {
        const bool waits = stands_waiting(*seat);
        if (waits == is_listed) continue;
        look_again = true;
        // A screen that is half drawn, or not yet read after a restart, would have the person told twice.
        const bool is_unread =
            seat->state() == api::SeatState::unknown || seat->state() == api::SeatState::starting;
        if ((waits || is_unread) && seat->pane().time_in_state() < dialog_patience) continue;
        co_await set_listed(daemon, *seat, waits);
        is_listed = waits;
      }
    } catch (const Error& error) {
      log("cannot list dialogs in the inbox: {}", error.what());
    }
    co_await daemon.seat_changed.wait_until(Steady::now() +
                                            (look_again ? Duration{dialog_patience} / 4 : Duration{24h}));
  }
}

}  // namespace rig::daemon
