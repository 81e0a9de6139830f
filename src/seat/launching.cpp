// Starting several seats of a team that is stored already.
#include <set>

#include "rig/base/text.h"
#include "rig/queue/for_seats.h"
#include "rig/seat/lifecycle.h"
#include "rig/seat/team_worktree.h"
#include "rig/spec/load.h"
#include "rig/spec/topology.h"
#include "rig/store/outcomes.h"
#include "tally.h"

namespace rig::seat {
namespace {

constexpr size_t most_seats = 1000;

// Seats start side by side, each once those that its edges put first have been started. A parent need not be
// ready by then, since messages to it wait.
struct Wave {
  explicit Wave(Loop& loop) : moved(loop) {}
  std::set<std::string> unstarted;
  Signal moved;
};

Task<> launch_in_turn(Wave& wave, Seat& seat, LaunchOptions options, api::Node& result, Tally& tally) {
  const std::string id = seat.spec().logical_id();
  for (const std::string& earlier : spec::launched_before(seat.team()->record.team, id)) {
    while (wave.unstarted.contains(earlier)) co_await wave.moved.wait();
  }
  const auto release = [&] {
    if (wave.unstarted.erase(id) > 0) wave.moved.notify();
  };
  options.on_started = release;
  try {
    result = co_await seat.launch(std::move(options));
  } catch (const Error& error) {
    result = {.address = seat.address(),
              .logical_id = id,
              .runtime = seat.spec().runtime,
              .reason = error.what(),
              .remedy = error.hint()};
  }
  release();
  tally.finished(seat);
}

Task<> hold_until_started(Wave& wave, Loop::Guard turn) {
  while (!wave.unstarted.empty()) co_await wave.moved.wait();
  turn = nullptr;
}

void add_once(std::vector<std::string>& notes, std::string note) {
  if (std::ranges::find(notes, note) == notes.end()) notes.push_back(std::move(note));
}

}  // namespace

Environment Lifecycle::environment_for(const TeamRecord& record) {
  Environment environment = asker_.environment;
  fill_from(record, environment);
  return environment;
}

std::vector<Seat*> Lifecycle::seats_named(const Team& team, const std::vector<std::string>& names) const {
  std::vector<Seat*> seats;
  for (const std::string& name : names) {
    Seat* seat = &teams_->resolve_in(team, name);
    if (std::ranges::find(seats, seat) == seats.end()) seats.push_back(seat);
  }
  return seats;
}

Task<api::Launched> Lifecycle::launch_seats(Team& team, Selection selection, Loop::Guard turn) {
  Environment environment = asker_.environment;
  const std::vector<std::string> missing = fill_from(team.record, environment);
  const Seat* entry = team.seat_with_id(spec::entry_seat(team.record.team));
  api::Launched launched{
      .team = team.name(), .entry = entry != nullptr ? entry->address() : "", .plan = selection.plan};
  const auto options_for = [&](const Seat* seat) {
    return LaunchOptions{.environment = environment,
                         .fresh = std::ranges::find(selection.fresh, seat) != selection.fresh.end(),
                         .restart = selection.restart,
                         .actor = asker_.actor};
  };
  if (selection.plan) {
    for (Seat* seat : selection.seats) {
      LaunchOptions options = options_for(seat);
      api::Node node = co_await seat->forecast(std::move(options));
      launched.nodes.push_back(std::move(node));
    }
    co_return launched;
  }

  const std::vector<std::string> of_worktree = co_await provide_worktree(*world_, team, environment, asker_);
  notes_.insert(notes_.end(), of_worktree.begin(), of_worktree.end());
  if (team.record.worktree) {
    const Published published = co_await publish_work(*world_, team);
    notes_.push_back(published.note);
  }

  const Environment kept_before = team.record.kept;
  const auto is_down = [](Seat* seat) { return !seat->pane().running(); };
  if (selection.restart || !selection.fresh.empty() || std::ranges::any_of(selection.seats, is_down)) {
    if (!missing.empty()) {
      add_once(notes_, fmt::format("{} last ran with variables that this shell lacks: {}", team.name(),
                                   join(missing, ", ")));
    }
    std::vector<std::string> config_variables;
    for (const char* name : {"claude-code", "codex", "pi"}) {
      config_variables.push_back(runtime::find_runtime(name, world_->home)->traits().config_variable);
    }
    TeamRecord record = team.record;
    record.running = true;
    remember(environment, config_variables, record);
    co_await world_->store.write([&](store::Database& database) {
      if (!selection.fresh.empty()) save_snapshot(database, team, "before --fresh");
      if (!team.record.running) log_event(database, api::EventKind::team_up, team.name(), "");
      save(database, record);
    });
    team.record = std::move(record);
  }

  Wave wave{world_->loop};
  Tally tally{asker_, "Starting", selection.seats};
  launched.nodes.resize(selection.seats.size());
  std::vector<Task<>> tasks;
  for (size_t i = 0; i < selection.seats.size(); ++i) {
    wave.unstarted.insert(selection.seats[i]->spec().logical_id());
    tasks.push_back(
        launch_in_turn(wave, *selection.seats[i], options_for(selection.seats[i]), launched.nodes[i], tally));
  }
  // `down` need not wait for an agent that is slow to start.
  tasks.push_back(hold_until_started(wave, std::move(turn)));
  co_await world_->loop.all(std::move(tasks));

  // The next try must not inherit a folder in which the conversations were not found.
  if (team.record.kept != kept_before && !kept_before.empty() && !team.name().empty() &&
      std::ranges::count(launched.nodes, api::LaunchStatus::awaiting_decision, &api::Node::status) > 0) {
    team.record.kept = kept_before;
    co_await world_->store.write([&](store::Database& database) { save(database, team.record); });
  }
  for (Seat* seat : selection.seats) {
    for (std::string& note : seat->take_notes()) add_once(notes_, std::move(note));
  }
  launched.notes = std::exchange(notes_, {});
  co_return launched;
}

void Lifecycle::note_begun(store::Database& database, const std::string& team,
                           const std::vector<std::string>& seats) const {
  api::Launched begun{.team = team};
  for (const std::string& address : seats) begun.nodes.push_back({.address = address});
  store::once(database, asker_.request, now(), [&] { return begun; });
}

Task<api::Launched> Lifecycle::finish_launch(api::Launched begun, std::vector<std::string> fresh) {
  Team& team = teams_->resolve_team(begun.team, asker_.vantage);
  Loop::Guard turn = co_await team.changing.take();
  Selection selection{.fresh = seats_named(team, fresh)};
  for (const api::Node& node : begun.nodes) selection.seats.push_back(&teams_->resolve_in(team, node.address));
  co_return co_await launch_seats(team, std::move(selection), std::move(turn));
}

Task<std::vector<api::Launched>> Lifecycle::start() {
  std::vector<api::Launched> results;
  for (Team* team : teams_->all()) {
    Loop::Guard turn = co_await team->changing.take();
    Selection selection;
    std::ranges::copy_if(team->seats, std::back_inserter(selection.seats),
                         [](const Seat* seat) { return seat->record().wanted; });
    if (!team->record.running || selection.seats.empty()) continue;
    api::Launched launched = co_await launch_seats(*team, std::move(selection), std::move(turn));
    results.push_back(std::move(launched));
  }
  co_return results;
}

Task<api::Launched> Lifecycle::launch(const api::LaunchSeats& request) {
  std::vector<std::string> names = request.seats;
  if (!request.seat.empty()) names.push_back(request.seat);
  Team* team =
      names.empty() ? teams_->find_team(request.target) : &teams_->resolve_team(request.target, asker_.vantage);
  if (team == nullptr) {
    const Seat& seat = teams_->resolve_seat(request.target, asker_.vantage);
    team = seat.team();
    names.push_back(seat.address());
  }
  Loop::Guard turn = co_await team->changing.take();
  Selection selection{.seats = names.empty() ? team->seats : seats_named(*team, names),
                      .restart = request.restart,
                      .plan = request.plan};
  if (request.fresh) selection.fresh = selection.seats;
  co_return co_await launch_seats(*team, std::move(selection), std::move(turn));
}

Task<api::Launched> Lifecycle::restore(const api::Restore& request) {
  auto begun = store::earlier_outcome<api::Launched>(world_->store.read(), asker_.request);
  if (begun) co_return co_await finish_launch(std::move(*begun), request.fresh);
  auto found = find_snapshot(world_->store.read(), request.snapshot);
  if (!found || (!request.rig.empty() && found->line.team != request.rig)) {
    throw Error{Code::not_found,
                fmt::format("there is no snapshot '{}'{}", request.snapshot,
                            request.rig.empty() ? "" : " of " + request.rig),
                "see `rig snapshot list`"};
  }
  Snapshot snapshot = std::move(*found);
  Loop::Guard naming = co_await teams_->naming().take();
  Team* existing = teams_->find_team(snapshot.line.team);
  Loop::Guard turn;
  if (existing != nullptr) {
    turn = co_await existing->changing.take();
    if (existing->record.repository != snapshot.team.repository) {
      throw Error{Code::refused,
                  fmt::format("that snapshot is of a team in {}, and the name {} now belongs to one in {}",
                              snapshot.team.repository.native(), existing->name(),
                              existing->record.repository.native()),
                  fmt::format("forget that team first: rig down {} --delete", existing->name())};
    }
    if (existing->has_panes()) {
      throw Error{Code::refused, fmt::format("{} is running", existing->name()),
                  fmt::format("stop it first: rig down {}", existing->name())}
          .named("rig_not_stopped");
    }
    const auto folder_of = [](const TeamRecord& record) {
      return record.worktree ? record.worktree->worktree.folder : fs::path{};
    };
    if (folder_of(existing->record) != folder_of(snapshot.team)) {
      throw Error{Code::refused,
                  fmt::format("that snapshot is of an earlier {}, which did not work in the same worktree",
                              existing->name()),
                  fmt::format("forget this team first: rig down {} --delete", existing->name())};
    }
    snapshot.team.worktree = existing->record.worktree;
    // A seat that came after the snapshot stays for as long as it has work.
    reconcile(snapshot.team, existing);
  }
  snapshot.team.running = false;
  std::vector<std::string> addresses;
  for (const spec::Seat& seat : snapshot.team.team.seats) addresses.push_back(seat.address(snapshot.line.team));
  const std::function<void(store::Database&)> also = [&](store::Database& database) {
    if (existing != nullptr) save_snapshot(database, *existing, "before a restore");
    for (const SeatRecord& seat : snapshot.seats) save(database, seat);
    note_begun(database, snapshot.line.team, addresses);
  };
  Team* team = co_await teams_->install(snapshot.team, also);
  if (!turn) turn = co_await team->changing.take();
  naming = nullptr;
  for (SeatRecord& record : snapshot.seats)
    teams_->find_seat(record.address)->replace_record(std::move(record));
  Selection selection{.seats = team->seats, .fresh = seats_named(*team, request.fresh)};
  co_return co_await launch_seats(*team, std::move(selection), std::move(turn));
}

Task<api::Launched> Lifecycle::grow(const api::Grow& request) {
  auto begun = store::earlier_outcome<api::Launched>(world_->store.read(), asker_.request);
  std::vector<std::string> added;
  if (begun) co_return co_await finish_launch(std::move(*begun), added);
  Team& team = teams_->resolve_team(request.rig, asker_.vantage);
  Loop::Guard turn = co_await team.changing.take();
  TeamRecord record = team.record;
  std::set<std::string> known;
  for (const spec::Seat& seat : record.team.seats) known.insert(seat.pod);
  const std::vector<std::string> pods{known.begin(), known.end()};
  std::string pod = request.new_pod.empty() ? request.pod : request.new_pod;
  if (pod.empty() && pods.size() == 1) pod = pods.front();
  if (request.new_pod.empty() && !known.contains(pod)) {
    throw Error{Code::usage,
                pod.empty() ? fmt::format("{} has several pods", team.name())
                            : fmt::format("{} has no pod '{}'", team.name(), pod),
                fmt::format("give --pod with one of {}, or --new-pod", join(pods, ", "))};
  }

  if (record.team.seats.size() + request.members.size() > most_seats)
    throw Error{Code::invalid, "a team is limited to 1,000 seats", "start a second team"};
  for (const std::string& member : request.members) {
    spec::Seat seat = spec::stock_seat(pod, member, request.runtime,
                                       request.cwd.value_or(record.folder.value_or(record.called_from)));
    const std::string address = seat.address(team.name());
    if (std::ranges::any_of(record.team.seats,
                            [&](const spec::Seat& other) { return other.address(team.name()) == address; })) {
      throw Error{Code::refused, fmt::format("there is a seat {} already", address), "choose another id"};
    }
    for (const spec::Seat& other : team.record.team.seats) {
      seat.approval = std::min(seat.approval, other.approval);
      if (other.sandbox.network && other.sandbox.network->empty()) seat.sandbox.network = other.sandbox.network;
    }
    added.push_back(address);
    record.grown.push_back(seat.logical_id());
    record.team.seats.push_back(std::move(seat));
  }
  move_seats_in(record);
  preflight(record, &team);
  const std::function<void(store::Database&)> also = [&](store::Database& database) {
    log_event(database, api::EventKind::team_changed, team.name(), "added " + join(added, ", "));
    note_begun(database, team.name(), added);
  };
  co_await teams_->install(std::move(record), also);
  Selection selection{.seats = seats_named(team, added)};
  co_return co_await launch_seats(team, std::move(selection), std::move(turn));
}

}  // namespace rig::seat
