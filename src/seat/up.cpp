// `rig up`: from a source to the team that it means here, and the difference from what is running.
#include <set>

#include "rig/base/text.h"
#include "rig/git/checkout.h"
#include "rig/guard/powers.h"
#include "rig/queue/for_seats.h"
#include "rig/runtime/vendors.h"
#include "rig/seat/lifecycle.h"
#include "rig/seat/team_worktree.h"
#include "rig/spec/library.h"
#include "rig/spec/topology.h"
#include "rig/spec/worktrees.h"

namespace rig::seat {
namespace {

using api::Change;

constexpr size_t most_workplaces = 5;

fs::path repository_of(const fs::path& folder) {
  return git::repository_root(folder).value_or(fs::weakly_canonical(folder));
}

bool names_seat(const std::vector<std::string>& names, const spec::Seat& seat, const std::string& team) {
  return std::ranges::any_of(names, [&](const std::string& name) {
    return name == seat.member || name == seat.logical_id() || name == seat.address(team) ||
           name + '@' + team == seat.address(team);
  });
}

bool was_edited(const TeamRecord& record) {
  std::error_code missing;
  const fs::path file = record.team.built_in ? spec::rules_file_for(record.repository).value_or("")
                                             : fs::path{record.team.source};
  const auto written = fs::last_write_time(file, missing);
  return !missing && std::chrono::floor<Duration>(fs::file_time_type::clock::to_sys(written)) > record.read_at;
}

}  // namespace

Task<TeamRecord> Lifecycle::read_source(const api::Up& request) {
  spec::LoadOptions options{.home = world_->home,
                            .caller_folder = asker_.vantage.folder,
                            .folder = request.cwd,
                            .environment = asker_.environment};
  if (options.caller_folder.empty())
    throw Error{Code::not_found, "the current folder no longer exists", "change to one that does"};
  const bool is_source = co_await world_->loop.offload(
      [&] { return !request.existing && spec::is_source(request.source, options); });
  const bool means_team =
      request.existing || (request.source.empty() ? !teams_->teams_near(asker_.vantage).empty()
                                                  : teams_->find_team(request.source) != nullptr);
  if (!is_source && means_team) {
    TeamRecord record = teams_->resolve_team(request.source, asker_.vantage).record;
    if (request.cwd || (!request.name.empty() && request.name != record.team.name)) {
      throw Error{
          Code::usage,
          fmt::format("{} is a team that ran before, so it keeps its name and folder", record.team.name),
          fmt::format("for another like it, name its source: rig up {}", shell_quote(record.team.source))};
    }
    if (!request.existing && was_edited(record)) {
      notes_.push_back(fmt::format("Its file has been edited since it was read. To apply that: rig up {}",
                                   shell_quote(record.team.source)));
    }
    co_return record;
  }

  spec::Loaded loaded = co_await world_->loop.offload([&] { return spec::load_team(request.source, options); });
  TeamRecord record{.team = loaded.team,
                    .declared_name = loaded.team.name,
                    .called_from = options.caller_folder,
                    .folder = request.cwd};
  record.repository =
      repository_of(record.team.seats.empty() ? record.called_from : record.team.seats.front().folder);
  if (const Team* same = recognise(record, request)) {
    const TeamRecord& known = same->record;
    // From a subfolder, or without the --cwd of last time, it is still that team in its own place.
    if (!request.cwd && (known.called_from != options.caller_folder || known.folder)) {
      options.caller_folder = known.called_from;
      options.folder = known.folder;
      const std::string source = record.team.source;
      loaded = co_await world_->loop.offload([&] { return spec::load_team(source, options); });
    }
    record = known;
    record.team = loaded.team;
    record.team.name = known.team.name;
    for (const spec::Seat& seat : record.team.seats) std::erase(record.grown, seat.logical_id());
    record.called_from = options.caller_folder;
    record.folder = options.folder;
  } else {
    choose_name(record, request.name);
  }
  record.read_at = now();
  notes_.insert(notes_.end(), loaded.notes.begin(), loaded.notes.end());
  co_return record;
}

const Team* Lifecycle::recognise(const TeamRecord& record, const api::Up& request) const {
  const Team* found = nullptr;
  for (const Team* team : teams_->all()) {
    const TeamRecord& known = team->record;
    if (known.declared_name != record.declared_name || (!request.name.empty() && team->name() != request.name))
      continue;
    const bool same_call =
        !request.cwd && known.team.source == record.team.source && known.called_from == record.called_from;
    if (known.repository != record.repository && !same_call) continue;
    if (found == nullptr || team->name() == record.declared_name) found = team;
  }
  if (found != nullptr || request.cwd || git::repository_root(record.repository)) return found;
  // Typed outside any repository, as after a login, it means the team that has that name.
  const Team* named = teams_->find_team(request.name.empty() ? record.declared_name : request.name);
  const bool has_repository = named != nullptr && git::repository_root(named->record.repository);
  return has_repository && named->record.team.source == record.team.source ? named : nullptr;
}

void Lifecycle::choose_name(TeamRecord& record, const std::string& asked) {
  const Team* holder = teams_->find_team(asked.empty() ? record.declared_name : asked);
  if (!asked.empty()) {
    spec::check_team_name(asked);
    record.team.name = asked;
    if (holder == nullptr) return;
    throw Error{
        Code::refused,
        fmt::format("there is a team called {} already, in {}", asked, holder->record.repository.native()),
        fmt::format("choose another --name, or forget that team: rig down {} --delete", asked)};
  }
  if (holder == nullptr) return;
  const std::vector<std::string> library = spec::library_names(world_->home);
  record.team.name = name_after(record.repository, [&](const std::string& name) {
    return teams_->find_team(name) == nullptr && std::ranges::find(library, name) == library.end();
  });
  notes_.push_back(fmt::format(
      "{} belongs to {}, so this is a second team, named {} after its repository (--name chooses another).",
      holder->name(), holder->record.repository.native(), record.team.name));
}

Task<> Lifecycle::settle_worktree(TeamRecord& record, const Team* existing, const api::Up& request) {
  const std::string& name = record.team.name;
  // It may have been made while this command waited for its turn.
  if (existing != nullptr) record.worktree = existing->record.worktree;
  if (request.worktree && !record.worktree) {
    if (existing != nullptr) {
      throw Error{Code::refused,
                  fmt::format("{} works in your checkout, and its conversations belong there", name),
                  fmt::format("add --name for a second team, or forget this one: rig down {} --delete", name)};
    }
    const git::TeamWorktree chosen = co_await choose_worktree(*world_, record, asker_.environment);
    record.worktree = chosen;
  }
  if (request.plan && record.worktree && !record.worktree->ready) {
    notes_.push_back(fmt::format("The team would work in a new worktree of {}, with its commits on {}.",
                                 record.worktree->target, record.worktree->branch));
  } else if (const std::vector<std::string> outside = move_seats_in(record); !outside.empty()) {
    notes_.push_back("Outside the repository, and so not in the worktree: " + join(outside, ", "));
  }
}

void Lifecycle::fit_to_installed_agents(TeamRecord& record, const Team* existing,
                                        const std::vector<std::string>& fresh) {
  if (!record.team.built_in) return;
  const std::vector<std::string> installed = runtime::installed_vendors(environment_for(record), world_->home);
  std::string hints;
  for (const std::string_view vendor : runtime::vendors) {
    const runtime::Traits traits = runtime::find_runtime(vendor, world_->home)->traits();
    hints += fmt::format("{}: {}\n", traits.title, traits.install_hint);
  }
  for (spec::Seat& seat : record.team.seats) {
    if (!runtime::is_vendor(seat.runtime)) continue;
    const Seat* live = existing != nullptr ? existing->seat_with_id(seat.logical_id()) : nullptr;
    // A conversation stays with its agent, whatever has been installed or removed since.
    if (live != nullptr && (live->has_pane() || live->record().conversation.has_history) &&
        !names_seat(fresh, seat, record.team.name)) {
      seat.runtime = live->declared_spec().runtime;
    } else if (installed.empty()) {
      throw Error{Code::unavailable, "neither Claude Code nor Codex is installed, or on your PATH",
                  hints + "or see rig at work with scripted agents: rig demo"};
    } else if (std::ranges::find(installed, seat.runtime) == installed.end()) {
      const auto title = [&](const std::string& name) {
        return runtime::find_runtime(name, world_->home)->traits().title;
      };
      notes_.push_back(fmt::format("{} is not installed, so {} runs {}.", title(seat.runtime),
                                   seat.address(record.team.name), title(installed.front())));
      seat.runtime = installed.front();
    }
  }
}

std::map<std::string, Change> Lifecycle::reconcile(TeamRecord& record, const Team* existing) const {
  std::map<std::string, Change> changes;
  if (existing == nullptr) return changes;
  std::set<std::string> in_file;
  for (const spec::Seat& seat : record.team.seats) {
    in_file.insert(seat.logical_id());
    const Seat* live = existing->seat_with_id(seat.logical_id());
    if (live == nullptr) changes[seat.logical_id()] = Change::added;
    if (live != nullptr && live->has_pane() && live->declared_spec() != seat)
      changes[seat.logical_id()] = Change::edited;
  }
  for (const Seat* seat : existing->seats) {
    const std::string id = seat->spec().logical_id();
    if (in_file.contains(id)) continue;
    const bool grown = !seat->spec().task.empty() || std::ranges::find(record.grown, id) != record.grown.end();
    const bool has_work = !queue::open_rows_of(world_->store.read(), seat->address()).empty() ||
                          store::count_outstanding(world_->store.read(), seat->address()) > 0;
    if (!grown && !seat->has_pane() && !has_work) continue;
    record.team.seats.push_back(seat->declared_spec());
    if (!grown) changes[id] = Change::dropped;
  }
  return changes;
}

std::vector<std::string> Lifecycle::seats_forgotten(const TeamRecord& record, const Team* existing) const {
  if (existing == nullptr) return {};
  std::vector<std::string> forgotten;
  for (const Seat* seat : existing->seats) forgotten.push_back(seat->address());
  for (const spec::Seat& seat : record.team.seats) std::erase(forgotten, seat.address(record.team.name));
  return forgotten;
}

void Lifecycle::preflight(const TeamRecord& record, const Team* existing) const {
  Environment environment = asker_.environment;
  fill_from(record, environment);
  if (world_->panes == 0) tmux::Server::locate(environment, "");
  for (const spec::Seat& seat : record.team.seats) {
    // A seat that exists fails by itself, and does not keep its teammates down.
    if (existing != nullptr && existing->seat_with_id(seat.logical_id()) != nullptr) continue;
    try {
      Environment own = seat.environment;
      own.insert(environment.begin(), environment.end());
      runtime::find_agent_program(*runtime::find_runtime(seat.runtime, world_->home), own);
      if (const fs::path folder = spec::folder_in_checkout(seat);
          !fs::is_directory(folder) && !fs::is_directory(seat.folder)) {
        throw spec::missing_folder(folder);
      }
    } catch (const Error& error) {
      throw Error{error.code(), fmt::format("cannot start {}: {}", seat.logical_id(), error.what()),
                  error.hint()}
          .named("preflight_failed");
    }
  }
}

Task<api::Launched> Lifecycle::plan(const TeamRecord& record, const std::vector<std::string>& fresh) {
  api::Launched launched{.team = record.team.name, .plan = true};
  const Environment environment = environment_for(record);
  for (const spec::Seat& spec : record.team.seats) {
    const std::string address = spec.address(record.team.name);
    Seat* live = teams_->find_seat(address);
    // A stand-in with the new spec and the old record, so that the real seat is not touched.
    SeatRecord known = live != nullptr ? live->record() : SeatRecord{.address = address};
    const auto stand_in = Seat::make(*world_, std::move(known));
    stand_in->assign(nullptr, spec);
    LaunchOptions options{.environment = environment, .fresh = names_seat(fresh, spec, record.team.name)};
    Seat& asked = live != nullptr && live->pane().running() && !options.fresh ? *live : *stand_in;
    api::Node node = co_await asked.forecast(std::move(options));
    launched.nodes.push_back(std::move(node));
  }
  launched.notes = notes_;
  co_return launched;
}

Task<> Lifecycle::describe_workplaces(const TeamRecord& record, api::Launched& launched) const {
  std::set<fs::path> folders;
  for (const spec::Seat& seat : record.team.seats) {
    if (!seat.task.empty() || folders.size() == most_workplaces || !folders.insert(seat.folder).second)
      continue;
    const auto status =
        co_await world_->loop.offload([&] { return git::checkout_status(seat.folder, asker_.environment); });
    api::Workplace& place = launched.workplaces.emplace_back();
    place.folder = seat.folder;
    place.is_repository = status.has_value();
    if (status) {
      place.branch = status->branch;
      place.uncommitted = status->changed_files;
    }
  }
}

Task<api::Launched> Lifecycle::up(const api::Up& request) {
  Loop::Guard naming = co_await teams_->naming().take();
  TeamRecord record = co_await read_source(request);
  Team* existing = teams_->find_team(record.team.name);
  Loop::Guard turn;
  if (existing != nullptr) turn = co_await existing->changing.take();
  existing = teams_->find_team(record.team.name);

  co_await settle_worktree(record, existing, request);
  fit_to_installed_agents(record, existing, request.fresh);
  const auto changes = reconcile(record, existing);
  preflight(record, existing);
  for (const std::string& name : request.fresh) {
    if (std::ranges::none_of(record.team.seats, [&](const spec::Seat& seat) {
          return names_seat({name}, seat, record.team.name);
        })) {
      throw Error{Code::not_found, fmt::format("--fresh: {} has no seat '{}'", record.team.name, name),
                  "see `rig up --plan`"};
    }
  }

  const std::string forgotten = join(seats_forgotten(record, existing), ", ");
  if (!forgotten.empty()) {
    notes_.push_back(
        fmt::format("No longer in the file, and so not in the team: {}. A snapshot keeps them.", forgotten));
  }
  const std::function<void(store::Database&)> also = [&](store::Database& database) {
    if (!forgotten.empty()) {
      save_snapshot(database, *existing, "before a removal");
      log_event(database, api::EventKind::team_changed, record.team.name, "removed " + forgotten);
    }
    for (const auto& [id, change] : changes) {
      if (change != Change::dropped)
        log_event(database, api::EventKind::team_changed, record.team.name,
                  fmt::format("{} {}", name_of(change), id));
    }
  };
  const spec::Team* before = existing != nullptr ? &existing->record.team : nullptr;
  // A file whose name was edited is still held against what it was.
  for (const Team* team : teams_->all()) {
    if (before == nullptr && team->record.team.source == record.team.source &&
        team->record.repository == record.repository)
      before = &team->record.team;
  }
  const guard::Ground ground{.repository = repository_of(record.folder.value_or(record.called_from)),
                             .home = fs::weakly_canonical(variable(asker_.environment, "HOME"))};
  const auto powers = co_await world_->loop.offload(
      [&] { return guard::powers_of(spec::without_task_seats(record.team), before, ground); });

  api::Launched launched;
  if (request.plan) {
    for (const guard::Power& power : guard::unconfirmed(world_->store.read(), record.team, powers)) {
      notes_.push_back("needs your yes: " + power.text);
    }
    launched = co_await plan(record, request.fresh);
  } else {
    guard::confirm(world_->store.read(), record.team, powers, request.yes, request.accept);
    const std::function<void(store::Database&)> remember = [&](store::Database& database) {
      guard::remember(database, record.team, powers);
      also(database);
    };
    Team* team = co_await teams_->install(record, remember);
    if (!turn) turn = co_await team->changing.take();
    naming = nullptr;
    Selection selection{.seats = team->seats, .fresh = seats_named(*team, request.fresh)};
    launched = co_await launch_seats(*team, std::move(selection), std::move(turn));
  }
  for (api::Node& node : launched.nodes) {
    const auto change = changes.find(node.logical_id);
    if (change == changes.end() || (change->second == Change::edited && node.change != Change::none)) continue;
    node.change = change->second;
    if (node.change == Change::edited) {
      launched.notes.push_back(
          fmt::format("{0} runs on as it was; `rig launch {0} --restart` applies the edit.", node.address));
    } else if (node.change == Change::dropped) {
      launched.notes.push_back(
          fmt::format("{0} is no longer in the file, and runs on; `rig remove {0}` ends it.", node.address));
    }
  }
  co_await describe_workplaces(record, launched);
  co_return launched;
}

}  // namespace rig::seat
