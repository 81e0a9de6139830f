// `rig destroy`. Each step can be repeated, and the database goes last, so a run that stops can be run again.
#include <algorithm>
#include <set>

#include "commands.h"
#include "rig/base/folders.h"
#include "rig/base/poll.h"
#include "rig/base/terminal.h"
#include "rig/base/text.h"

namespace rig::client {
namespace {

constexpr auto lock_patience = 5s;

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::error_code missing;
  std::vector<fs::path> entries{fs::directory_iterator{folder, missing}, {}};
  std::ranges::sort(entries);
  return entries;
}

bool is_generated(std::string_view name, std::string_view prefix) {
  constexpr size_t fewest_digits = 8;
  return name.starts_with(prefix) && name.size() >= prefix.size() + fewest_digits &&
         name.find_first_not_of("0123456789abcdef", prefix.size()) == std::string_view::npos;
}

// By name, since RIG_HOME may hold the person's files too, in folders of the same names.
std::vector<fs::path> own_files(const Home& home) {
  std::vector<fs::path> paths{home.daemon_link(), home.socket(), home.log()};
  if (fs::is_symlink(home.bin() / "rig")) paths.push_back(home.bin() / "rig");
  paths.insert(paths.end(), {home.log().native() + ".1", home.agents() / "stub"});
  for (const char* name : {"rig-talk", "rig-read", "rig-write"}) paths.push_back(home.caches() / name);
  for (const auto& [folder, prefix] : {std::pair{home.artifacts(), "qitem-"},
                                       {home.passing(), "rig-call-"},
                                       {home.scratch(), "rig-task-"},
                                       {home.temporary(), "git-"}}) {
    for (fs::path& entry : entries_of(folder)) {
      if (is_generated(entry.filename().native(), prefix)) paths.push_back(std::move(entry));
    }
  }
  for (const char* ending : {"-index", "", "-wal", "-shm"})
    paths.emplace_back(home.database().native() + ending);
  paths.insert(paths.end(), {home.daemon_lock(), home.start_lock()});
  std::erase_if(paths, [](const fs::path& path) { return !is_present(path); });
  return paths;
}

// Each goes only if it is empty.
std::vector<fs::path> own_folders(const Home& home) {
  std::vector<fs::path> folders = home.folders();
  folders.push_back(home.state);
  return folders;
}

std::vector<fs::path> others_files(const Home& home, const api::Holdings& holdings) {
  const std::vector<fs::path> folders = own_folders(home);
  const std::vector<fs::path> files = own_files(home);
  std::set<fs::path> own{files.begin(), files.end()};
  own.insert(folders.begin(), folders.end());
  for (const api::LedgerLine& item : holdings.items) own.emplace(item.what);

  std::vector<fs::path> others;
  for (const fs::path& folder : folders) {
    for (fs::path& entry : entries_of(folder)) {
      if (!own.contains(entry)) others.push_back(std::move(entry));
    }
  }
  if (home.config != home.state && is_present(home.config)) others.push_back(home.config);
  return others;
}

void ask_first(const api::Destroyed& plan) {
  if (!is_terminal(standard_input)) {
    throw Error{Code::refused, "nothing was removed, since there is no terminal to ask on",
                "see what would go with --dry-run, then add --yes"};
  }
  if (!cli::agrees(fmt::format("This removes, for good:\n{}Your team files, your repositories, work that has "
                               "not landed and the agents' conversations stay.",
                               describe_loss(plan)))) {
    throw Error{Code::refused, "nothing was removed"};
  }
}

// The state is the only record of these, and a worktree may hold the only copy of some work.
void require_nothing_left(const Home& home, const api::Holdings& holdings, std::vector<std::string> left) {
  for (const std::string& team : holdings.teams) left.push_back("the team " + team);
  for (const api::LedgerLine& item : holdings.items)
    left.push_back(fmt::format("the {} {}", name_of(item.kind), item.what));
  for (const fs::path& folder : entries_of(fs::weakly_canonical(home.worktrees()))) {
    if (std::ranges::find(holdings.items, folder.native(), &api::LedgerLine::what) == holdings.items.end())
      left.push_back(folder.native() + ", which rig has no record of");
  }
  if (left.empty()) return;
  throw Error{Code::refused,
              fmt::format("rig's state is kept, because something remains:\n  {}", join(left, "\n  ")),
              "save what you need from it, and move or remove it; then run `rig destroy` again"}
      .named("not_released");
}

Fd lock_out_daemon(const Home& home) {
  const auto deadline = Steady::now() + lock_patience;
  for (Backoff backoff{1ms, 50ms}; Steady::now() < deadline; backoff.pause()) {
    if (Fd lock = try_lock(home.daemon_lock())) return lock;
  }
  throw Error{Code::unavailable, "rig's state is kept, because another command has started the daemon again",
              "end what keeps running rig, such as `rig tui`, then run `rig destroy` again"};
}

std::vector<fs::path> remove_state(const Home& home) {
  const Fd no_new_daemon = wait_for_lock(home.start_lock());
  const Fd no_daemon = lock_out_daemon(home);
  std::vector<fs::path> files = own_files(home);
  for (const fs::path& file : files) remove_tree(file);
  for (const fs::path& folder : own_folders(home)) {
    if (fs::is_directory(fs::symlink_status(folder)) && fs::is_empty(folder)) fs::remove(folder);
  }
  return files;
}

}  // namespace

api::Destroyed destroy(const api::Destroy& request, const cli::Invocation& invocation) {
  const cli::Client& client = invocation.client;
  const Home& home = client.home();
  api::Destroyed result{.dry_run = request.dry_run, .home = home.state};
  // A seat's sandbox may hide both, and it must hear the daemon's refusal.
  if (!client.mailbox() && !is_present(home.database()) && !is_present(home.daemon_lock())) return result;

  const bool was_running = client.daemon_is_running();
  result.holdings = client.ask(api::ListHoldings{});
  result.removed = own_files(home);
  if (request.dry_run) {
    result.kept = others_files(home, result.holdings);
    if (!was_running && result.holdings.running_seats == 0) stop_daemon({}, invocation);
    return result;
  }
  if (!request.yes) ask_first(result);

  for (const std::string& team : result.holdings.teams) {
    result.stopped.push_back(
        client.ask(api::Down{.rig = team, .fallback = std::string{api::human}, .remove = true}));
    if (!invocation.style.json) invocation.show(api::DeletedTeam{result.stopped.back()});
  }
  std::vector<std::string> errors = client.ask(api::Cleanup{}).errors;
  api::Holdings left = client.ask(api::ListHoldings{});
  require_nothing_left(home, left, std::move(errors));
  // An agent may have named its conversation only as it ended, and a temporary seat is forgotten by now.
  for (api::KeptConversation& conversation : left.conversations) {
    auto& known = result.holdings.conversations;
    if (std::ranges::find(known, conversation.id, &api::KeptConversation::id) == known.end())
      known.push_back(std::move(conversation));
  }

  if (stop_daemon({}, invocation).seats > 0) {
    throw Error{Code::refused, "rig's state is kept, because a team was started meanwhile",
                "run `rig destroy` again"};
  }
  result.removed = remove_state(home);
  result.kept = others_files(home, left);
  return result;
}

}  // namespace rig::client
