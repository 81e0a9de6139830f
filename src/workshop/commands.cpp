#include "rig/workshop/commands.h"

#include <algorithm>

#include "log.h"
#include "rig/base/error.h"
#include "rig/base/jail.h"
#include "rig/base/search_path.h"
#include "rig/runtime/caches.h"
#include "rig/runtime/runtime.h"

namespace rig::workshop {
namespace {

constexpr Duration setup_limit = 30min;

fs::path real(const fs::path& path) { return fs::weakly_canonical(path); }

bool lies_in(const fs::path& path, std::span<const fs::path> folders) {
  return std::ranges::any_of(folders,
                             [&](const fs::path& folder) { return is_within(real(path), real(folder)); });
}

// Beyond what no jail gets: the agents' markers, and what would send git to another repository.
bool is_withheld(std::string_view name) {
  return runtime::is_agent_marker(name) || name == "GIT_DIR" || name == "GIT_WORK_TREE" ||
         name == "GIT_INDEX_FILE" || name == "GIT_COMMON_DIR";
}

// One command's jail, and its temporary files.
class Cell {
 public:
  explicit Cell(const Bench& bench)
      : bench_(&bench), cache_(real(runtime::cache_folder(bench.home, spec::Access::write))) {
    const git::Repository& repository = bench.worktree.repository;
    const std::array guarded{repository.checkout, repository.common, bench.home.state, bench.home.config};
    std::ranges::copy_if(bench.sandbox.writable, std::back_inserter(writable_),
                         [&](const fs::path& path) { return fs::exists(path) && !lies_in(path, guarded); });
    bubblewrap_ = find_bubblewrap();
    make_private_folder(cache_);
    make_private_folder(bench.scratch);
  }
  Cell(const Cell&) = delete;
  Cell& operator=(const Cell&) = delete;
  ~Cell() {
    try {
      remove_tree(bench_->scratch);
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the command's result matters more.
    }
  }

  const fs::path& cache() const { return cache_; }

  // `cache` is seen in the place of the seats' own, since tools write that path into what they install.
  Jail jail(const fs::path& cache) const {
    const Bench& bench = *bench_;
    std::vector<Mount> mounts{{.target = "/tmp", .writable = true}};
    const auto show = [&](const fs::path& path, bool writable) {
      if (fs::exists(path)) mounts.push_back({real(path), real(path), writable});
    };
    if (const fs::path home = variable(bench.environment, "HOME"); real(home).native().starts_with("/tmp/"))
      show(home, false);
    for (const fs::path& path : writable_) show(path, true);
    for (const fs::path& path :
         {bench.worktree.repository.checkout, bench.worktree.repository.common, bench.home.config}) {
      if (real(path) != real(bench.home.state)) show(path, false);
    }
    mounts.push_back({.target = real(bench.home.state)});
    mounts.push_back({cache, cache_, true});
    show(bench.scratch, true);
    mounts.push_back({real(bench.worktree.folder), real(bench.worktree.folder), true});
    // A link in its place would show whatever it leads to.
    if (const fs::path link = real(bench.worktree.folder) / ".git";
        fs::is_regular_file(fs::symlink_status(link)))
      mounts.push_back({link, link});
    // So the most specific path decides.
    std::ranges::sort(mounts, {}, [](const Mount& mount) {
      return std::pair{mount.target.native().size(), !mount.source.empty()};
    });
    return {.bubblewrap = bubblewrap_, .mounts = std::move(mounts)};
  }

  Ran run(const Jail& jail, Arguments arguments, Duration limit) const {
    Log log;
    const auto started = Steady::now();
    const Finished finished = stream_jailed(
        jail, {.arguments = std::move(arguments), .environment = environment(), .folder = real(bench_->folder)},
        limit, bench_->stop, [&](std::string_view bytes) { log.add(bytes); });
    return {.status = finished.status,
            .timed_out = finished.timed_out,
            .took = std::chrono::ceil<Duration>(Steady::now() - started),
            .log = log.text()};
  }

 private:
  // It starts unconfined, so it is not taken from where a seat could have put it.
  fs::path find_bubblewrap() const {
    std::vector<fs::path> suspect = writable_;
    suspect.insert(suspect.end(),
                   {bench_->worktree.repository.checkout, bench_->worktree.folder, bench_->home.state});
    if (const auto found = find_program_outside(suspect, "bwrap", bench_->environment)) return *found;
    throw Error{Code::unavailable, "checks and `tasks.setup` run in a sandbox, and bubblewrap is not installed",
                "install the package bubblewrap"};
  }

  Environment environment() const {
    Environment environment = bench_->environment;
    std::erase_if(environment, [](const auto& entry) { return is_withheld(entry.first); });
    for (const auto& [name, folder] : runtime::cache_variables(cache_)) {
      const fs::path chosen = variable(environment, name);
      if (!chosen.is_absolute() || !lies_in(chosen, writable_)) environment[name] = folder;
    }
    environment["TMPDIR"] = real(bench_->scratch);
    // Test runners then neither watch for changes nor ask anything.
    environment.emplace("CI", "true");
    return environment;
  }

  const Bench* bench_;
  fs::path cache_, bubblewrap_;
  std::vector<fs::path> writable_;
};

Arguments in_shell(const std::string& command) { return {"/bin/sh", "-c", "--", command}; }

}  // namespace

Ran run_check(const Bench& bench, const spec::Check& check) {
  const Cell cell{bench};
  return cell.run(cell.jail(cell.cache()), in_shell(check.command), check.limit);
}

Ran run_setup(const Bench& bench, const std::string& command) {
  const Cell cell{bench};
  if (bench.sandbox.network && bench.sandbox.network->empty())
    return cell.run(cell.jail(cell.cache()), in_shell(command), setup_limit);

  // A cache can hold settings and code, and what a seat left in one must not get the whole network. So setup
  // has a cache of its own, and what it fetched is then passed on to seats and checks.
  const fs::path own_cache = cell.cache().parent_path() / "setup";
  make_private_folder(own_cache);
  Jail online = cell.jail(own_cache);
  online.network = true;
  Ran ran = cell.run(online, in_shell(command), setup_limit);
  if (ran.status != 0) return ran;

  // In a jail too, since a seat may have left links there.
  Jail offline = cell.jail(cell.cache());
  offline.mounts.push_back({own_cache, own_cache});
  const Fd turn = wait_for_lock(own_cache.native() + ".lock");
  cell.run(offline, {"/bin/cp", "-a", "-n", own_cache / ".", cell.cache()}, setup_limit);
  return ran;
}

}  // namespace rig::workshop
