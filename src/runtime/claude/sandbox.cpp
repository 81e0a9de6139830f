#include "sandbox.h"

#include "../launching.h"
#include "../reach.h"
#include "rig/base/error.h"
#include "rig/base/text.h"

namespace rig::runtime {
namespace {

constexpr auto probe_limit = 10s;

constexpr std::string_view placeholders =
    ".bash_profile .bashrc .gitconfig .gitmodules .idea .mcp.json .profile .ripgreprc .vscode .zprofile .zshrc "
    ".claude/.cc-writes .claude/agents .claude/commands .claude/hooks .claude/launch.json .claude/loop.md "
    ".claude/output-styles .claude/routines .claude/scheduled_tasks.json .claude/settings.json "
    ".claude/settings.local.json .claude/skills .claude/workflows";

// Relative to the seat's folder. A worktree is writable from its top, so the folders above get one too.
std::vector<fs::path> placeholder_names(const spec::Seat& seat) {
  std::vector<fs::path> names;
  for (const std::string_view name : split(placeholders, ' ')) names.emplace_back(name);
  if (!seat.worktree) return names;
  for (fs::path above = ".."; is_within(seat.folder / above, seat.worktree->folder); above /= "..")
    names.push_back(above / ".mcp.json");
  return names;
}

fs::path users_ignore_file(const LaunchRequest& request) {
  if (const auto named = ask_git(request, {"config", "--path", "core.excludesFile"})) {
    return request.seat->folder / *named;
  }
  const fs::path config = variable(request.environment, "XDG_CONFIG_HOME");
  return (config.empty() ? fs::path{variable(request.environment, "HOME")} / ".config" : config) / "git/ignore";
}

std::string as_literal_pattern(std::string path) {
  for (const std::string special : {"\\", "*", "?", "["}) path = replace_all(path, special, "\\" + special);
  return path;
}

}  // namespace

std::optional<std::string> sandbox_obstacle(const Environment& environment) {
  const auto bwrap = find_program("bwrap", environment);
  if (!bwrap || !find_program("socat", environment)) return "install the packages bubblewrap and socat";
  // Containers and AppArmor often forbid the namespaces that it needs.
  const Program probe{.arguments = {*bwrap, "--ro-bind", "/", "/", "--dev", "/dev", "--unshare-net",
                                    "--unshare-pid", "--proc", "/proc", "/bin/sh", "-c", ":"},
                      .environment = environment};
  const Finished finished = run(probe, {}, probe_limit);
  if (finished.status == 0) return std::nullopt;
  return fmt::format("bubblewrap fails: {}", one_line(finished.errors));
}

std::vector<fs::path> absent_placeholders(const LaunchRequest& request) {
  std::vector<fs::path> paths;
  const fs::path folder = fs::weakly_canonical(request.seat->folder);
  for (const fs::path& name : placeholder_names(*request.seat))
    paths.push_back((folder / name).lexically_normal());
  // Last, so that it is empty by its turn.
  paths.push_back(folder / ".claude");
  // Left behind, this one would stop every `git config`.
  if (const auto shared = common_git_folder(request)) paths.push_back(*shared / "config.lock");
  std::erase_if(paths, [](const fs::path& path) {
    std::error_code unreadable;
    return fs::symlink_status(path, unreadable).type() != fs::file_type::not_found;
  });
  return paths;
}

void ignore_sandbox_placeholders(Launch& launch, const LaunchRequest& request) {
  const auto prefix = ask_git(request, {"rev-parse", "--show-prefix"});
  if (!prefix) return;
  std::string patterns = read_file_if_present(users_ignore_file(request), mebibyte).value_or("") + '\n';
  for (const fs::path& name : placeholder_names(*request.seat)) {
    // What the project really has gets no placeholder. An empty one may have been left by a killed agent.
    std::error_code missing;
    if (!fs::is_empty(request.seat->folder / name, missing) && !missing) continue;
    patterns += fmt::format("/{}\n", as_literal_pattern((*prefix / name).lexically_normal()));
  }

  Environment& environment = launch.environment;
  const int64_t index = parse_integer(variable(environment, "GIT_CONFIG_COUNT")).value_or(0);
  environment[fmt::format("GIT_CONFIG_KEY_{}", index)] = "core.excludesFile";
  environment[fmt::format("GIT_CONFIG_VALUE_{}", index)] = add_file(launch, request, "gitignore", patterns);
  environment["GIT_CONFIG_COUNT"] = std::to_string(index + 1);
}

}  // namespace rig::runtime
