#include "access.h"

#include <algorithm>

#include "../launching.h"
#include "../reach.h"
#include "../worktree.h"
#include "rig/base/text.h"
#include "sandbox.h"

namespace rig::runtime {
namespace {

using spec::Access;

struct Rules {
  std::vector<std::string> allow, ask, deny, folders;

  void fields(auto& f) {
    f("allow", allow);
    f("ask", ask);
    f("deny", deny);
    f("additionalDirectories", folders);
  }
};

std::string rule_for(std::string_view tool, const fs::path& folder) {
  return fmt::format("{}(/{}/**)", tool, folder.native());
}

// Such commands run outside the sandbox, where a rule that allows every command would let them run unasked.
bool excludes_commands(const LaunchRequest& request, const Reach& reach, JsonView chosen) {
  std::vector<fs::path> files{request.config / "settings.json", "/etc/claude-code/managed-settings.json"};
  std::error_code missing;
  for (const auto& entry : fs::directory_iterator{"/etc/claude-code/managed-settings.d", missing})
    files.push_back(entry);
  for (const fs::path& folder : {request.seat->folder, reach.repository}) {
    for (const char* name : {"settings.json", "settings.local.json"})
      files.push_back(folder / ".claude" / name);
  }
  return chosen["sandbox"]["excludedCommands"] || std::ranges::any_of(files, [&](const fs::path& file) {
           return fs::is_regular_file(file, missing) &&
                  contains(read_file(file, 16 * mebibyte), "excludedCommands");
         });
}

// Claude Code runs this before each command.
void add_command_script(Launch& launch, const LaunchRequest& request, const Reach& reach) {
  std::string script;
  for (const auto& [name, value] : reach.variables)
    script += fmt::format("export {}={}\n", name, shell_quote(value));
  if (const std::string own = variable(request.environment, "CLAUDE_ENV_FILE"); !own.empty())
    script += fmt::format(". {}\n", shell_quote(own));
  launch.environment["CLAUDE_ENV_FILE"] = add_file(launch, request, "commands.sh", script + reach.proxy_script);
}

std::string sandbox_settings(Launch& launch, const LaunchRequest& request, JsonView chosen, Rules& rules) {
  const spec::Seat& seat = *request.seat;
  const Home& home = request.home;
  const Reach reach = plan_reach(launch, request);
  add_command_script(launch, request, reach);
  ignore_sandbox_placeholders(launch, request);
  launch.placeholders = absent_placeholders(request);
  // The sandbox makes its sockets in TMPDIR, and a seat's is too long for that. Commands get one of its own.
  launch.environment.erase("TMPDIR");
  // Without this rule it asks about shell forms that it cannot check, such as `CI=1 make`.
  if (!excludes_commands(request, reach, chosen)) rules.allow.emplace_back(shell_tool);
  if (!seat.worktree) rules.ask.emplace_back("Bash(dangerouslyDisableSandbox:true)");

  // The state is hidden, since a denial of writes to it would cover the seat's own folder too.
  std::vector<fs::path> readable{home.bin(), request.files};
  for (const spec::Resource& skill : seat.skills) readable.push_back(skill.path);
  if (is_within(reach.repository, home.state)) readable.push_back(reach.repository);
  std::vector<fs::path> read_only = reach.read_only;
  // In a linked worktree, its sandbox opens all of .git. A denial of the whole would outrank what is allowed.
  if (seat.worktree && seat.access == Access::write)
    std::ranges::move(rest_of_git(seat.worktree->repository), std::back_inserter(read_only));
  if (home.config != home.state && lies_in_reach(home.config, seat)) read_only.push_back(home.config);
  if (seat.access == Access::read) {
    read_only.push_back(reach.repository);
    const auto shared = common_git_folder(request);
    if (shared && !is_within(*shared, reach.repository)) read_only.emplace_back(*shared);
  }
  // The sandbox does not hold the editing tools.
  for (const fs::path& own : {home.state, home.config}) {
    if (lies_in_reach(own, seat) && !seat.worktree) rules.ask.push_back(rule_for("Edit", own));
  }
  return fmt::format(R"({{"enabled":true,"failIfUnavailable":true,"autoAllowBashIfSandboxed":true,{})"
                     R"("network":{{"allowedDomains":{},"strictAllowlist":true,"allowAllUnixSockets":false}},)"
                     R"("filesystem":{{"allowWrite":{},"denyWrite":{},"denyRead":[{}],"allowRead":{}}}}})",
                     may_leave_sandbox(seat) ? "" : R"("allowUnsandboxedCommands":false,)",
                     to_json(reach.hosts), to_json(reach.writable), to_json(read_only), to_json(home.state),
                     to_json(readable));
}

// The editing tools run outside the sandbox.
void keep_tools_in_worktree(const LaunchRequest& request, Rules& rules) {
  const git::Worktree& worktree = *request.seat->worktree;
  rules.folders.push_back(worktree.folder);
  for (const fs::path& folder : {worktree.repository.checkout, worktree.repository.common}) {
    // The sandbox would take over a rule that ends in `**`, and then no commit could be made.
    if (!is_within(request.home.state, folder))
      rules.deny.push_back(fmt::format("Edit(/{}/**/*)", folder.native()));
  }
  // What the person forbids in their checkout holds here too, whether or not its settings are loaded.
  for (const char* name : {"settings.json", "settings.local.json"}) {
    const fs::path file = worktree.repository.checkout / ".claude" / name;
    const auto settings = Json::try_parse(fs::is_regular_file(file) ? read_file(file, 16 * mebibyte) : "");
    if (!settings) continue;
    for (const JsonView rule : (*settings)["permissions"]["deny"].elements())
      rules.deny.emplace_back(rule.text());
  }
}

void add_trust(Launch& launch, const spec::Seat& seat) {
  // A seat that does not write may be looking at another's work, and a project's hooks run outside the sandbox.
  const bool loads_project = seat.access == Access::write;
  if (!loads_project) add_option(launch, "--setting-sources", "user");
  // It spares the question of trust for this launch, so it is set only where trust loads nothing.
  if (!loads_project || !has_project_settings(seat, ".claude"))
    launch.environment["CLAUDE_CODE_SANDBOXED"] = "1";
  // In each new folder it would ask about the project's servers.
  if (loads_project && !seat.task.empty()) launch.arguments.emplace_back("--strict-mcp-config");
}

std::optional<std::string> obstacle_for(const LaunchRequest& request) {
  // Its denial of the repository would cover the seat's mailbox too.
  if (request.seat->access == Access::read && is_within(request.writable, repository_of(request)))
    return "rig's state lies in a folder that the seat may only read; move RIG_HOME, or the seat's `cwd`";
  return sandbox_obstacle(request.environment);
}

std::string add_talk(Launch& launch, const LaunchRequest& request) {
  launch.arguments.insert(launch.arguments.end(), {"--tools", "", "--strict-mcp-config"});
  const std::string servers = fmt::format(
      R"({{"mcpServers":{{"rig":{{"command":{},"args":["mcp","serve"]}}}}}})", to_json(request.rig));
  add_option(launch, "--mcp-config", add_file(launch, request, "mcp.json", servers));
  add_option(launch, "--permission-mode", "dontAsk");
  return R"({"permissions":{"allow":["mcp__rig"]}})";
}

bool loosens(const spec::Seat& seat, std::string_view section, std::string_view key, JsonView value) {
  if (seat.access != Access::write) return key != "deny" && key != "ask";
  if (section == "sandbox") return (key == "enabled" || key == "failIfUnavailable") && value.boolean() != true;
  return key == "defaultMode" && (value.text() == "bypassPermissions" || value.text() == "auto");
}

}  // namespace

std::string within_access(Launch& launch, const spec::Seat& seat, JsonView fragments) {
  JsonWriter out;
  out.begin_object();
  for (const auto& [section, settings] : fragments.members()) {
    out.key(section);
    if (is_unconfined(seat) || (section != "permissions" && section != "sandbox")) {
      out.raw(settings.serialize());
      continue;
    }
    out.begin_object();
    for (const auto& [key, value] : settings.members()) {
      if (!loosens(seat, section, key, value)) {
        out.key(key).raw(value.serialize());
        continue;
      }
      launch.notes.push_back(
          fmt::format("{}.{} of a settings fragment is left out: `access` and `approval` set that", section,
                      one_line(key)));
    }
    out.end_object();
  }
  return out.end_object().take();
}

std::string add_claude_access(Launch& launch, const LaunchRequest& request, JsonView chosen) {
  const spec::Seat& seat = *request.seat;
  if (seat.worktree) add_trust(launch, seat);
  if (seat.access == Access::talk) return add_talk(launch, request);

  const bool reads = seat.access == Access::read;
  std::string mode = reads ? "dontAsk" : "acceptEdits";
  std::string sandbox = R"({"enabled":false})";
  Rules rules;
  if (seat.worktree && !is_unconfined(seat)) keep_tools_in_worktree(request, rules);
  if (is_unconfined(seat)) {
    // Not bypassPermissions, which opens with a warning dialog and refuses to run as root.
    rules.allow = {"Bash", "Read", "Edit", "Write", "WebFetch", "WebSearch"};
  } else if (const auto obstacle = obstacle_for(request)) {
    launch.notes.push_back(fmt::format(
        "Claude Code has no sandbox here ({}), so it will ask before commands other than `rig`", *obstacle));
    rules.allow.emplace_back("Bash(rig *)");
    if (reads) mode = "manual";
  } else {
    sandbox = sandbox_settings(launch, request, chosen, rules);
  }
  if (reads) {
    add_option(launch, "--tools", "Bash,Read,Grep,Glob,Skill");
    // The user's own MCP servers run outside the sandbox.
    launch.arguments.emplace_back("--strict-mcp-config");
  }
  if (const std::string_view own = chosen["permissions"]["defaultMode"].text(); !own.empty() && own != mode) {
    mode = own;
    launch.notes.push_back(fmt::format("a settings fragment sets the permission mode '{}'", one_line(mode)));
  }
  add_option(launch, "--permission-mode", mode);
  // In that mode alone, a message through the door would raise a dialog.
  return fmt::format(R"({{{}"permissions":{},"sandbox":{}}})",
                     mode == "bypassPermissions" ? R"("crossSessionInbound":"accept",)" : "", to_json(rules),
                     sandbox);
}

}  // namespace rig::runtime
