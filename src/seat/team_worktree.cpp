#include "rig/seat/team_worktree.h"

#include <algorithm>

#include "rig/base/ids.h"
#include "rig/base/text.h"
#include "rig/guard/powers.h"
#include "rig/ledger/ledger.h"
#include "rig/spec/worktrees.h"
#include "rig/workshop/commands.h"

namespace rig::seat {
namespace {

using Notes = std::vector<std::string>;

constexpr size_t setup_lines_shown = 20;

git::Tools tools_for(const World& world, Environment environment) {
  git::Tools tools{.environment = std::move(environment), .scratch = world.home.temporary()};
  make_private_folder(tools.scratch);
  return tools;
}

// For a command that brings no environment.
git::Tools tools_for(const World& world, const TeamRecord& record) {
  Environment environment = current_environment();
  for (const auto& [name, value] : record.kept) environment[name] = value;
  return tools_for(world, std::move(environment));
}

std::vector<ledger::Item> recorded_worktree(const store::Database& database, const TeamRecord& record) {
  std::vector<ledger::Item> items = ledger::items_of(database, record.team.name);
  std::erase_if(items,
                [&](const ledger::Item& item) { return item.worktree != record.worktree.value().worktree; });
  return items;
}

void set_up(const TeamRecord& record, const git::Worktree& worktree, const git::Tools& tools,
            const Home& home) {
  const std::vector<spec::Seat>& seats = record.team.seats;
  const auto writer = std::ranges::find_if(seats, [](const spec::Seat& seat) {
    return seat.access == spec::Access::write && seat.runtime != "terminal";
  });
  const spec::Seat& model = writer == seats.end() ? seats.front() : *writer;
  workshop::Bench bench{.worktree = worktree,
                        .folder = worktree.folder,
                        .scratch = tools.scratch / worktree.folder.filename(),
                        .environment = model.environment,
                        .sandbox = model.sandbox,
                        .home = home};
  bench.environment.insert(tools.environment.begin(), tools.environment.end());
  const workshop::Ran ran = workshop::run_setup(bench, record.team.tasks.setup);
  if (ran.status == 0) return;
  const std::vector<std::string_view> lines = lines_of(ran.log);
  std::string ending;
  for (const std::string_view line : std::span{lines}.last(std::min(lines.size(), setup_lines_shown)))
    ending += "\n  | " + one_line(line, 400);
  throw Error{
      Code::refused,
      fmt::format("`tasks.setup` {} in the team's worktree{}",
                  ran.timed_out ? "ran out of time" : fmt::format("failed with status {}", ran.status), ending),
      fmt::format("put that right, then: rig up {}", shell_quote(record.team.source))};
}

// Setup has the network, so it runs on the person's commit, and the team's own work comes in afterwards.
Notes furnish(const TeamRecord& record, const git::TeamWorktree& place, const std::optional<std::string>& work,
              const git::Tools& tools, const Home& home) {
  Notes notes = git::make_worktree(place.worktree, place.base, record.team.tasks.copy, tools);
  // Git has no empty folders, and no ignored ones.
  for (const spec::Seat& seat : record.team.seats) {
    if (seat.worktree == place.worktree && is_within(fs::weakly_canonical(seat.folder), place.worktree.folder))
      fs::create_directories(seat.folder);
  }
  if (!record.team.tasks.setup.empty()) set_up(record, place.worktree, tools, home);
  if (work && *work != place.base) git::reset_worktree(place.worktree, *work, tools);
  return notes;
}

}  // namespace

Task<git::TeamWorktree> choose_worktree(World& world, const TeamRecord& record,
                                        const Environment& environment) {
  const std::string name = replace_all(replace_all(record.team.name, ".", "-"), "@", "-");
  git::TeamWorktree place;
  co_await world.loop.offload([&] {
    const git::Tools tools = tools_for(world, environment);
    const git::Target target = git::find_target(record.repository, tools);
    const fs::path folder =
        fs::weakly_canonical(world.home.worktrees()) / fmt::format("{}-{}", name, random_hex(6));
    place = {.worktree = {.repository = target.repository, .folder = folder},
             .target = target.branch,
             .branch = git::free_branch_name(target.repository, "rig/" + name, tools)};
  });
  co_return place;
}

Notes move_seats_in(TeamRecord& record) {
  Notes outside;
  for (spec::Seat& seat : record.team.seats) {
    if (record.worktree && seat.task.empty() && !spec::move_into(seat, record.worktree->worktree))
      outside.push_back(seat.logical_id());
  }
  return outside;
}

Task<Notes> provide_worktree(World& world, Team& team, const Environment& environment, const Asker& asker) {
  Notes notes;
  const TeamRecord record = team.record;
  if (!record.worktree || (record.worktree->ready && fs::is_directory(record.worktree->worktree.folder)))
    co_return notes;

  asker.progress("making the team's worktree");
  git::TeamWorktree place = *record.worktree;
  const git::Tools tools = tools_for(world, environment);
  std::optional<std::string> work;
  co_await world.loop.offload(
      [&] {
        // Git may still know of commits in a folder that was deleted.
        if (place.ready) git::follow_head(place, tools);
        work = git::last_followed(place, tools);
        place.base = git::tip_of({place.worktree.repository, place.target}, tools);
      },
      Loop::Lane::slow);
  if (place.ready) notes.push_back("The team's worktree had gone, so it was made again from its last commit.");

  place.ready = false;
  team.record.worktree = place;
  co_await world.store.write([&](store::Database& database) {
    save(database, team.record);
    if (!recorded_worktree(database, record).empty()) return;
    ledger::record(
        database,
        {.owner = team.name(), .kind = api::ItemKind::worktree, .recorded = now(), .worktree = place.worktree});
  });

  std::vector<guard::Power> commands;
  co_await world.loop.offload(
      [&] {
        std::ranges::move(furnish(record, place, work, tools, world.home), std::back_inserter(notes));
        // The person's yes came before the scripts that these name were there, and they are of their commit.
        for (const spec::Seat& seat : record.team.seats) {
          if (!work && seat.worktree == place.worktree && !seat.launch_wrapper.empty())
            commands.push_back(guard::commands_of(record.team, seat).at(0));
        }
      },
      Loop::Lane::slow);
  place.ready = true;
  TeamRecord finished = team.record;
  finished.worktree = place;
  co_await world.store.write([&](store::Database& database) {
    save(database, finished);
    guard::remember(database, record.team, commands);
  });
  team.record.worktree = place;
  co_return notes;
}

Task<Published> publish_work(World& world, const Team& team) {
  const TeamRecord record = team.record;
  const git::TeamWorktree place = record.worktree.value();
  const std::string folder = place.worktree.folder;
  try {
    if (place.ready)
      co_await world.loop.offload([&] { git::follow_head(place, tools_for(world, record)); }, Loop::Lane::slow);
  } catch (const Error& error) {
    co_return Published{false, fmt::format("The team's newest commits are only in {}: {}; {}.", folder,
                                           error.what(), error.hint())};
  }
  co_return Published{
      true, fmt::format("The team has a worktree of its own, {}. To take its commits: git merge {}", folder,
                        place.branch)};
}

Task<> publish_quietly(World& world, std::shared_ptr<const Team> team) {
  const bool has_worktree = team && team->record.worktree;
  if (has_worktree) co_await publish_work(world, *team);
}

Task<Notes> remove_worktree(World& world, const Team& team) {
  const TeamRecord record = team.record;
  const git::TeamWorktree place = record.worktree.value();
  const fs::path& folder = place.worktree.folder;
  Notes kept;
  try {
    if (fs::exists(folder) || fs::exists(place.worktree.repository.common)) {
      co_await world.loop.offload([&] { kept = git::wind_up(place, tools_for(world, record)); },
                                  Loop::Lane::slow);
    }
  } catch (const Error& error) {
    throw Error{error.code(),
                fmt::format("{} is stopped but not deleted, since its work could not be saved: {}", team.name(),
                            error.what()),
                fmt::format("put that right, or move {} away, and try again", folder.native())};
  }
  std::vector<ledger::Item> items = recorded_worktree(world.store.read(), record);
  const Notes errors = co_await ledger::release(world.loop, world.store, world.tmux, std::move(items));
  if (!errors.empty()) {
    throw Error{Code::unavailable,
                fmt::format("{} is stopped but not deleted: {}", team.name(), errors.front()),
                "put that right, and try again"};
  }
  Notes notes{kept.empty() ? fmt::format("Its worktree is removed. {} has all of its work.", place.target)
                           : fmt::format("Its worktree is removed. The work that {} lacks is saved on {}.",
                                         place.target, join(kept, " and "))};
  co_return notes;
}

}  // namespace rig::seat
