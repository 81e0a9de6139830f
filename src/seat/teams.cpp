#include "rig/seat/teams.h"

#include "rig/base/ids.h"
#include "rig/base/log.h"
#include "rig/ledger/ledger.h"

namespace rig::seat {
namespace {

constexpr auto adoption_patience = 2s;
constexpr auto silent_keeper_patience = 24h;
constexpr auto census_delay = 500ms;
constexpr auto census_spacing = 5s;

// A keeper that has yet to call back may be on its way out.
Task<> tidy_up(Loop& loop, Seat& seat) {
  const ProcessId keeper = seat.record().presence.keeper;
  co_await ledger::until_ended(loop, keeper, silent_keeper_patience);
  const std::vector<std::string> errors = co_await seat.tidy();
  for (const std::string& error : errors) log("{}: {}", seat.address(), error);
}

bool exists(const Team& team) { return !team.name().empty(); }

}  // namespace

Teams::Teams(World& world) : world_(&world), naming_(world.loop) {
  for (TeamRecord& record : load_teams(world.store.read())) {
    const auto& team = teams_[record.team.name] = std::make_shared<Team>(world.loop);
    apply(team, std::move(record));
  }
  for (Seat* seat : seats()) seat->prepare_adoption();
}

void Teams::apply(const std::shared_ptr<Team>& team, TeamRecord record) {
  const std::vector<Seat*> before = std::exchange(team->seats, {});
  team->record = std::move(record);
  team->paused = load_hold(world_->store.read(), team->name()).paused;
  for (const spec::Seat& spec : team->record.team.seats) {
    const std::string address = spec.address(team->name());
    std::unique_ptr<Seat>& seat = seats_[address];
    if (!seat || seat->team() == nullptr) {
      SeatRecord stored = load_seat(world_->store.read(), address)
                              .value_or(SeatRecord{.address = address, .key = random_hex(8)});
      if (seat) {
        seat->replace_record(std::move(stored));
      } else {
        seat = std::make_unique<Seat>(*world_, std::move(stored));
      }
    }
    seat->assign(team, spec);
    team->seats.push_back(seat.get());
  }
  for (Seat* seat : before) {
    if (std::ranges::find(team->seats, seat) == team->seats.end()) seat->assign(nullptr, {});
  }
}

Task<Team*> Teams::install(TeamRecord record, std::function<void(store::Database&)> also) {
  std::shared_ptr<Team> team = teams_[record.team.name];
  if (!team) team = teams_[record.team.name] = std::make_shared<Team>(world_->loop);
  co_await world_->store.write([&](store::Database& database) {
    save(database, record);
    for (const Seat* seat : team->seats) {
      const auto stays = [&](const spec::Seat& spec) {
        return spec.address(record.team.name) == seat->address();
      };
      if (std::ranges::none_of(record.team.seats, stays)) forget_seat(database, seat->address());
    }
    if (also) also(database);
  });
  apply(team, std::move(record));
  co_return team.get();
}

Task<> Teams::forget(Team& team, std::function<void(store::Database&)> also) {
  co_await world_->store.write([&](store::Database& database) {
    forget_team(database, team.name());
    for (const Seat* seat : team.seats) forget_seat(database, seat->address());
    also(database);
  });
  apply(teams_.at(team.name()), {});
}

Task<> Teams::adopt() {
  Loop& loop = world_->loop;
  const std::vector<Seat*> known = seats();
  for (const Seat* seat : known) seat->summon_keeper();
  const auto deadline = Steady::now() + adoption_patience;
  for (Seat* seat : known) {
    co_await seat->pane().changed().until([&] { return seat->is_adopted(); }, deadline - Steady::now());
  }
  for (Seat* seat : known) seat->courier().wake();
  loop.spawn(wake_couriers());
  loop.spawn(keep_census());
  for (const std::string& owner : ledger::owners(world_->store.read())) {
    if (Seat* seat = find_seat(owner)) {
      if (!seat->pane().keeper()) loop.spawn(tidy_up(loop, *seat));
    } else {
      auto items = ledger::leftovers_of(world_->store.read(), owner);
      co_await ledger::release(loop, world_->store, world_->tmux, std::move(items));
    }
  }
}

Task<> Teams::wake_couriers() {
  int64_t seen = store::last_message_sequence(world_->store.read());
  while (true) {
    co_await world_->store.committed().wait();
    try {
      for (const std::string& address : store::seats_with_news(world_->store.read(), seen)) {
        if (Seat* seat = find_seat(address)) seat->courier().wake();
      }
    } catch (const Error& error) {
      log("error: {}", error.what());
    }
  }
}

Task<> Teams::keep_census() {
  bool active = true;
  const auto note_activity = [](World* world, bool* flag) -> Task<> {
    while (true) {
      co_await world->activity.wait();
      *flag = true;
    }
  };
  world_->loop.spawn(note_activity(world_, &active));
  while (true) {
    if (!active) co_await world_->activity.wait();
    co_await world_->loop.sleep(census_delay);
    active = false;
    try {
      auto running = keepers();
      if (!running.empty()) co_await ledger::take_census(world_->loop, world_->store, std::move(running));
    } catch (const Error& error) {
      log("error: {}", error.what());
    }
    co_await world_->loop.sleep(census_spacing);
  }
}

std::map<std::string, ProcessId> Teams::keepers() const {
  std::map<std::string, ProcessId> result;
  for (const Seat* seat : seats()) {
    if (seat->has_pane()) result[seat->address()] = seat->record().presence.keeper;
  }
  return result;
}

std::vector<Team*> Teams::all() const {
  std::vector<Team*> result;
  for (const auto& [name, team] : teams_) {
    if (exists(*team)) result.push_back(team.get());
  }
  return result;
}

std::vector<Seat*> Teams::seats() const {
  std::vector<Seat*> result;
  for (const Team* team : all()) result.insert(result.end(), team->seats.begin(), team->seats.end());
  return result;
}

Team* Teams::find_team(std::string_view name) const {
  const auto found = teams_.find(name);
  return found != teams_.end() && exists(*found->second) ? found->second.get() : nullptr;
}

Seat* Teams::find_seat(std::string_view address) const {
  const auto found = seats_.find(address);
  return found != seats_.end() && found->second->team() != nullptr ? found->second.get() : nullptr;
}

Seat* Teams::seat_above(std::span<const ProcessInfo> lineage) const {
  for (const ProcessInfo& process : lineage) {
    for (const auto& [address, seat] : seats_) {
      if (seat->record().presence.keeper == process.id && seat->team() != nullptr) return seat.get();
    }
  }
  return nullptr;
}

}  // namespace rig::seat
