// Stopping teams, and taking seats away without orphaning their work.
#include "rig/base/ids.h"
#include "rig/base/text.h"
#include "rig/queue/for_seats.h"
#include "rig/seat/lifecycle.h"
#include "rig/seat/team_worktree.h"
#include "rig/spec/topology.h"
#include "rig/store/events.h"
#include "rig/store/outcomes.h"
#include "tally.h"

namespace rig::seat {
namespace {

Task<> stop_one(Seat& seat, std::string actor, std::string why, std::vector<std::string>& errors,
                Tally& tally) {
  const std::vector<std::string> own = co_await seat.stop(actor, why);
  tally.finished(seat);
  for (const std::string& error : own) {
    if (std::ranges::find(errors, error) == errors.end()) errors.push_back(error);
  }
}

}  // namespace

void Lifecycle::log_event(store::Database& database, api::EventKind kind, const std::string& team,
                          std::string detail) const {
  store::record_event(database, {.at = now(),
                                 .kind = kind,
                                 .team = team,
                                 .subject = team,
                                 .actor = asker_.actor,
                                 .detail = std::move(detail)});
}

api::SnapshotLine Lifecycle::save_snapshot(store::Database& database, const Team& team,
                                           const std::string& cause) const {
  Snapshot snapshot{.line = {.id = fmt::format("snap-{}-{}", format_utc(now(), "%Y%m%d%H%M%S"), random_hex(4)),
                             .team = team.name(),
                             .cause = cause,
                             .at = now()},
                    .team = team.record};
  // A task's seat lasts as long as its task, which no snapshot brings back.
  snapshot.team.team = spec::without_task_seats(team.record.team);
  for (const Seat* seat : team.seats) {
    if (seat->spec().task.empty()) snapshot.seats.emplace_back(seat->record()).presence = {};
  }
  snapshot.line.seats = static_cast<int>(snapshot.seats.size());
  save(database, snapshot, world_->settings.snapshots_kept);
  log_event(database, api::EventKind::snapshot_taken, team.name(), snapshot.line.id);
  return snapshot.line;
}

Task<api::SnapshotLine> Lifecycle::snapshot(const Team& team, std::string cause) {
  co_return co_await world_->store.write(
      [&](store::Database& database) { return save_snapshot(database, team, cause); });
}

Task<std::vector<std::string>> Lifecycle::stop_all(std::vector<Seat*> seats, std::string why) {
  std::vector<std::string> errors;
  std::vector<Task<>> stops;
  Tally tally{asker_, "Stopping", seats};
  for (Seat* seat : seats) stops.push_back(stop_one(*seat, asker_.actor, why, errors, tally));
  co_await world_->loop.all(std::move(stops));
  co_return errors;
}

std::string Lifecycle::heir_of(std::span<Seat* const> seats, const std::string& fallback) const {
  size_t rows = 0;
  for (const Seat* seat : seats) rows += queue::open_rows_of(world_->store.read(), seat->address()).size();
  if (fallback.empty() && rows > 0) {
    throw Error{Code::refused, fmt::format("{} would be left with no owner", counted(rows, "open row")),
                "say who gets them: --fallback SEAT, or --fallback human"}
        .named("open_rows");
  }
  // A row that arrives while the seats are stopping still needs somebody.
  if (fallback.empty() || fallback == api::human) return std::string{api::human};
  const Vantage vantage{.team = seats.empty() ? nullptr : seats.front()->team()};
  Seat& heir = teams_->resolve_seat(fallback, vantage);
  if (std::ranges::find(seats, &heir) != seats.end() || !heir.pane().running() || !heir.takes_messages()) {
    throw Error{Code::refused,
                fmt::format("{} cannot take the rows: it is not an agent that will be running", heir.address()),
                "name another seat, or --fallback human"};
  }
  return heir.address();
}

int Lifecycle::hand_over(store::Database& database, std::span<Seat* const> seats,
                         const std::string& heir) const {
  size_t moved = 0;
  for (const Seat* seat : seats) {
    moved += queue::open_rows_of(database, seat->address()).size();
    queue::reassign_open_rows(database, seat->address(), heir, asker_.actor, now());
    for (const store::Message& message : store::outstanding_messages(database, seat->address(), -1)) {
      store::withdraw_message(database, message.id, asker_.actor, now());
    }
    store::settle_messages(database, seat->address());
    seat->clear_alerts(database);
  }
  return static_cast<int>(moved);
}

Task<api::Stopped> Lifecycle::down(const api::Down& request) {
  if (auto earlier = store::earlier_outcome<api::Stopped>(world_->store.read(), asker_.request))
    co_return *earlier;
  Team& team = teams_->resolve_team(request.rig, asker_.vantage);
  const Loop::Guard turn = co_await team.changing.take();
  if (team.name().empty()) throw Error{Code::not_found, "that team has just been deleted"};
  const std::string heir = request.remove ? heir_of(team.seats, request.fallback) : "";
  api::Stopped stopped{.team = team.name(), .deleted = request.remove};

  for (Seat* seat : team.seats) {
    seat->mark_stopped();
    if (seat->has_pane()) ++stopped.sessions_killed;
    if (seat->has_pane() && seat->record().mid_turn) stopped.mid_turn.push_back(seat->address());
  }
  const bool was_running = std::exchange(team.record.running, false);
  const auto store_it = [&](store::Database& database) {
    for (const Seat* seat : team.seats) save(database, seat->record());
    if (was_running) log_event(database, api::EventKind::team_down, team.name(), "");
    save(database, team.record);
    return save_snapshot(database, team, "down").id;
  };
  // Stored first, so that the next daemon finishes the job if this one dies.
  try {
    stopped.snapshot = co_await world_->store.write(store_it);
  } catch (const Error&) {  // Tried again below, when the seats' files are gone.
  }
  stopped.errors = co_await stop_all(team.seats, "the team went down");
  world_->seat_changed.notify();
  try {
    if (stopped.snapshot.empty()) stopped.snapshot = co_await world_->store.write(store_it);
  } catch (const Error& error) {
    throw Error{
        error.code(),
        fmt::format("the agents of {} are stopped, but that is not recorded: {}", team.name(), error.what()),
        error.hint()};
  }
  if (team.record.worktree) {
    const Published published = co_await publish_work(*world_, team);
    stopped.notes = {published.note};
    if (request.remove) stopped.notes = co_await remove_worktree(*world_, team);
  }
  if (request.remove) {
    const std::function<void(store::Database&)> also = [&](store::Database& database) {
      hand_over(database, team.seats, heir);
      log_event(database, api::EventKind::team_deleted, team.name(), "");
      store::once(database, asker_.request, now(), [&] { return stopped; });
    };
    co_await teams_->forget(team, also);
  }
  co_return stopped;
}

Task<api::Removed> Lifecycle::remove(Team& team, std::vector<Seat*> seats, std::string fallback) {
  const Loop::Guard turn = co_await team.changing.take();
  std::erase_if(seats, [&](const Seat* seat) { return seat->team() != &team; });
  const auto is_lasting = [](const Seat* seat) { return seat->spec().task.empty(); };
  const auto lasting = std::ranges::count_if(seats, is_lasting);
  if (lasting > 0 && lasting == std::ranges::count_if(team.seats, is_lasting)) {
    throw Error{Code::refused, fmt::format("that would leave {} with no seats", team.name()),
                fmt::format("to be rid of the team: rig down {} --delete", team.name())};
  }
  api::Removed removed{.team = team.name(), .fallback = heir_of(seats, fallback)};
  if (lasting > 0) co_await snapshot(team, "before a removal");
  co_await stop_all(seats, "it was removed");

  TeamRecord record = team.record;
  for (const Seat* seat : seats) {
    const std::string id = seat->spec().logical_id();
    removed.seats.push_back(seat->address());
    std::erase_if(record.team.seats, [&](const spec::Seat& each) { return each.logical_id() == id; });
    std::erase_if(record.team.edges, [&](const spec::Edge& edge) { return edge.from == id || edge.to == id; });
    std::erase(record.grown, id);
  }
  const std::function<void(store::Database&)> also = [&](store::Database& database) {
    removed.rows_moved = hand_over(database, seats, removed.fallback);
    log_event(database, api::EventKind::team_changed, team.name(), "removed " + join(removed.seats, ", "));
    store::once(database, asker_.request, now(), [&] { return removed; });
  };
  co_await teams_->install(std::move(record), also);
  co_return removed;
}

}  // namespace rig::seat
