#include "reach.h"

#include <algorithm>

#include "registries.h"
#include "rig/base/search_path.h"
#include "rig/base/text.h"
#include "rig/runtime/caches.h"
#include "worktree.h"

namespace rig::runtime {
namespace {

// Both sandboxes leave these out of their proxy, although they have no other way to them.
bool bypasses_proxy(const std::string& host) {
  return host == "localhost" || host.find_first_not_of("0123456789.") == std::string::npos;
}

// For installing alone, since tests still need the sandbox's own loopback. No setting of npm outranks NO_PROXY.
constexpr std::string_view installs_by_proxy = R"sh(export PIP_PROXY="$HTTP_PROXY"
rig_by_proxy() {
  case " $* " in
    *" run "* | *" test "* | *" start "* | *" exec "*) command "$@" ;;
    *) NO_PROXY= no_proxy= NPM_CONFIG_NOPROXY= npm_config_noproxy= command "$@" ;;
  esac
}
npm() { rig_by_proxy npm "$@"; }
if [ -n "${BASH_VERSION-}" ]; then export -f rig_by_proxy npm; fi
)sh";

}  // namespace

Reach plan_reach(Launch& launch, const LaunchRequest& request) {
  const spec::Seat& seat = *request.seat;
  const fs::path cache = cache_folder(request.home, seat.access);
  launch.folders.push_back(cache);
  Reach reach{.repository = repository_of(request),
              .writable = {request.writable, cache},
              .variables = cache_variables(cache)};
  for (const auto& [name, value] : seat.environment) reach.variables.erase(name);
  reach.hosts = seat.sandbox.network ? *seat.sandbox.network
                                     : implied_registries(reach.repository, seat.folder, request.environment);
  for (const fs::path& path : seat.sandbox.writable) {
    if (is_within(path, request.home.state) || is_within(path, request.home.config)) {
      launch.notes.push_back(fmt::format("{} is rig's own, so it is not made writable", path.native()));
    } else {
      reach.writable.push_back(path);
    }
  }
  if (seat.worktree) reach_into_worktree(reach, launch, seat);
  if (const fs::path home = variable(request.environment, "HOME"); !home.empty() && lies_in_reach(home, seat)) {
    launch.notes.emplace_back("a seat can write your home folder, so its sandbox protects little");
  }
  if (std::ranges::any_of(reach.hosts, bypasses_proxy)) reach.proxy_script = installs_by_proxy;
  return reach;
}

fs::path repository_of(const LaunchRequest& request) {
  if (request.seat->worktree) return request.seat->worktree->folder;
  return ask_git(request, {"rev-parse", "--show-toplevel"}).value_or(request.seat->folder);
}

std::optional<fs::path> common_git_folder(const LaunchRequest& request) {
  if (request.seat->worktree) return request.seat->worktree->repository.common;
  return ask_git(request, {"rev-parse", "--path-format=absolute", "--git-common-dir"});
}

bool is_unconfined(const spec::Seat& seat) {
  return seat.approval == spec::Approval::full && seat.access == spec::Access::write;
}

bool may_leave_sandbox(const spec::Seat& seat) { return seat.access == spec::Access::write && !seat.worktree; }

bool lies_in_reach(const fs::path& path, const spec::Seat& seat) {
  const auto holds = [&](const fs::path& folder) {
    return is_within(fs::weakly_canonical(path), fs::weakly_canonical(folder));
  };
  return (seat.access == spec::Access::write && holds(seat.folder)) ||
         std::ranges::any_of(seat.sandbox.writable, holds);
}

std::optional<std::string> ask_git(const LaunchRequest& request, Arguments arguments) {
  std::vector<fs::path> suspect{request.seat->sandbox.writable.begin(), request.seat->sandbox.writable.end()};
  suspect.push_back(request.seat->folder);
  if (request.seat->worktree) suspect.push_back(request.seat->worktree->repository.checkout);
  const auto git = find_program_outside(suspect, "git", request.environment);
  if (!git) return std::nullopt;
  arguments.insert(arguments.begin(), {*git, "-C", request.seat->folder});
  const Finished finished = run({.arguments = arguments, .environment = request.environment}, {}, 10s);
  if (finished.status != 0) return std::nullopt;
  return finished.output.substr(0, finished.output.find('\n'));
}

}  // namespace rig::runtime
