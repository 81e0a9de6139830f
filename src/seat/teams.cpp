#include "rig/seat/teams.h"

#include <set>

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
    Seat* seat = find_seat(address);
    if (seat == nullptr) seat = seats_.emplace(address, add_seat(address)).first->second.get();
    seat->assign(team, spec);
    team->seats.push_back(seat);
  }
  const std::set<Seat*> staying{team->seats.begin(), team->seats.end()};
  for (Seat* seat : before) {
    if (!staying.contains(seat)) remove_seat(*seat);
  }
}

std::shared_ptr<Seat> Teams::add_seat(const std::string& address) {
  SeatRecord stored =
      load_seat(world_->store.read(), address).value_or(SeatRecord{.address = address, .key = random_hex(8)});
  const auto former = removed_.extract(address);
  std::shared_ptr<Seat> seat = former ? former.mapped().lock() : nullptr;
  if (!seat) return Seat::make(*world_, std::move(stored));
  seat->replace_record(std::move(stored));
  return seat;
}

void Teams::remove_seat(Seat& seat) {
  const std::shared_ptr<Seat> owned = seat.shared_from_this();
  seats_.erase(seat.address());
  seat.assign(nullptr, {});
  // It ends, having no messages left.
  if (seat.courier().has_work()) seat.courier().wake();
  seat.pane().changed().notify();
  for (auto& kept : kept_) kept.push_back(owned);
  std::erase_if(removed_, [](const auto& entry) { return entry.second.expired(); });
  removed_[seat.address()] = owned;
  world_->seat_changed.notify();
}

Loop::Guard Teams::keep_seats() {
  const auto place = kept_.emplace(kept_.end());
  return {&*place, [this, place](void*) { kept_.erase(place); }};
}

Task<Team*> Teams::install(TeamRecord record, std::function<void(store::Database&)> also) {
  std::shared_ptr<Team> team = teams_[record.team.name];
  if (!team) team = teams_[record.team.name] = std::make_shared<Team>(world_->loop);
  co_await world_->store.write([&](store::Database& database) {
    save(database, record);
    std::set<std::string> staying;
    for (const spec::Seat& spec : record.team.seats) staying.insert(spec.address(record.team.name));
    for (const Seat* seat : team->seats) {
      if (!staying.contains(seat->address())) forget_seat(database, seat->address());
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
  const Loop::Guard kept = keep_seats();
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
      if (!seat->pane().keeper()) seat->pane().spawn(tidy_up(loop, *seat));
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
  for (std::optional<uint64_t> seen; true;) {
    if (seen == world_->activity.count()) co_await world_->activity.wait();
    co_await world_->loop.sleep(census_delay);
    seen = world_->activity.count();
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
  return found != seats_.end() ? found->second.get() : nullptr;
}

Seat* Teams::seat_above(std::span<const ProcessInfo> lineage) const {
  Seat* nearest = nullptr;
  for (const auto& [address, seat] : seats_) {
    const auto keeper = std::ranges::find(lineage, seat->record().presence.keeper, &ProcessInfo::id);
    if (keeper == lineage.end()) continue;
    nearest = seat.get();
    lineage = {lineage.begin(), keeper};
  }
  return nearest;
}

}  // namespace rig::seat
