#include "permissions.h"
#include "rig/api/event_log.h"
#include "rig/base/text.h"
#include "rig/daemon/daemon.h"
#include "rig/seat/pausing.h"
#include "rig/seat/succession.h"
#include "rig/store/decisions.h"
#include "rig/store/outcomes.h"
#include "rig/store/usage.h"
#include "waiting.h"

namespace rig::daemon {
namespace {

using seat::Seat;

// A turn that is just ending, or a message that is just going in, is not worth reporting as a wait.
constexpr auto handover_patience = 3s;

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
  const Time since = request.since.empty() ? Time{} : api::parse_since(request.since, now());
  api::UsageTotals totals = co_await daemon.store.read_aside(
      [&](const store::Database& database) { return store::usage_since(database, since, team); });
  for (const seat::Team* each : daemon.teams.all()) {
    const auto budget = each->record.team.budget;
    if (budget && (of_all || each->name() == team))
      totals.budgets.push_back(
          {each->name(), *budget, seat::load_hold(daemon.store.read(), each->name()).spent});
  }
  co_return totals;
}

Seat& seat_to_hand_over(Daemon& daemon, const Call& call, const api::HandOver& request) {
  Seat* seat =
      request.seat.empty() ? call.caller().seat : &daemon.teams.resolve_seat(request.seat, call.vantage());
  if (seat == nullptr || seat->team() == nullptr)
    throw Error{Code::usage, "the seat is missing", "see `rig ps`"};
  // Another runtime may have no sandbox.
  const bool changes_agent = !request.runtime.empty() || !request.model.empty();
  if (!call.caller().is_person && (seat != call.caller().seat || changes_agent || request.cancel)) {
    throw Error{Code::refused, "a seat may ask only for its own handover, on the agent and model that it has",
                "run `rig seat handover --note TEXT`, or ask the person"};
  }
  if (request.model.starts_with('-') || request.model != one_line(request.model))
    throw Error{Code::usage, "that is not the name of a model", "give it as the agent names it"};
  if (!seat->team()->record.running && !request.cancel) {
    throw Error{Code::refused, fmt::format("{} is down", seat->team()->name()),
                fmt::format("start it first: rig up {}", seat->team()->name())};
  }
  return *seat;
}

// Until it is over, or waits for something that may take any time.
Task<> follow_handover(const Call& call, Seat& seat) {
  auto last_moving = Steady::now();
  while (seat.record().handover.stage != seat::HandoverStage::none && !call.abandoned()) {
    if (!seat.succession().is_held_up()) last_moving = Steady::now();
    if (Steady::now() > last_moving + handover_patience) break;
    co_await seat.pane().changed().wait_until(Steady::now() + abandonment_check);
  }
}

Task<api::HandedOver> hand_over(Daemon& daemon, Call& call, const api::HandOver& request) {
  Seat& seat = seat_to_hand_over(daemon, call, request);
  api::HandedOver result{.seat = seat.address(), .runtime = seat.spec().runtime};
  if (request.cancel) {
    co_await seat.succession().cancel(call.caller().address());
    result.outcome = api::HandoverOutcome::cancelled;
    co_return result;
  }
  const bool is_own = !call.caller().is_person;
  seat::HandoverRequest wanted{.actor = is_own ? seat.address() : std::string{api::human},
                               .reason = request.reason,
                               .runtime = request.runtime == "claude" ? "claude-code" : request.runtime,
                               .model = request.model,
                               .note = request.note,
                               .skips_note = request.source == api::HandoverSource::rebuild,
                               .environment = seat::inheritable(call.request().environment)};
  seat::fill_from(seat.team()->record, wanted.environment);
  if (request.dry_run) {
    co_await seat.succession().check(std::move(wanted));
    result.outcome = api::HandoverOutcome::possible;
    co_return result;
  }
  // How many there had been when this one was first asked for.
  auto before = store::earlier_outcome<int>(daemon.store.read(), call.key());
  if (!before) {
    const std::function<void(store::Database&)> also = [&](store::Database& database) {
      before = store::once(database, call.key(), now(), [&] { return seat.record().handovers.completed; });
    };
    co_await seat.succession().request(std::move(wanted), also);
  } else if (!is_own) {
    seat.succession().offer(std::move(wanted.environment));
  }
  if (is_own) {
    result.outcome = api::HandoverOutcome::accepted;
    co_return result;
  }
  co_await follow_handover(call, seat);
  co_await seat.succession().catch_up();
  const seat::SeatRecord& record = seat.record();
  result.runtime = seat.spec().runtime;
  result.conversation = record.conversation.id;
  if (record.handovers.completed > before) {
    result.outcome = api::HandoverOutcome::done;
  } else if (record.handover.stage == seat::HandoverStage::none) {
    throw Error{Code::unavailable,
                fmt::format("{} keeps its conversation, since {}", seat.address(), record.handovers.failure),
                "put that right, and try again"}
        .named("handover_failed");
  } else {
    result.reason = seat.succession().status();
  }
  co_return result;
}

Task<api::TeamPaused> set_paused(Daemon& daemon, Call& call, const std::string& name, bool paused) {
  seat::Team& team = daemon.teams.resolve_team(name, call.vantage());
  co_await seat::set_team_paused(daemon, team, paused, std::string{api::human});
  api::TeamPaused result{.team = team.name(), .paused = paused};
  for (const Seat* seat : team.seats) {
    if (seat->state() == api::SeatState::working) result.working.push_back(seat->address());
  }
  co_return result;
}

Task<api::TeamPaused> pause(Daemon& daemon, Call& call, const api::PauseTeam& request) {
  return set_paused(daemon, call, request.rig, true);
}

Task<api::TeamPaused> resume(Daemon& daemon, Call& call, const api::ResumeTeam& request) {
  return set_paused(daemon, call, request.rig, false);
}

}  // namespace

void route_long_work(Router& router) {
  router.on<api::Decide>(decide);
  router.on<api::Usage>(usage);
  router.on<api::HandOver>(hand_over);
  router.on<api::PauseTeam>(pause);
  router.on<api::ResumeTeam>(resume);
}

}  // namespace rig::daemon
