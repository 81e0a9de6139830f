#include "access.h"

#include "../launching.h"
#include "../reach.h"
#include "overrides.h"
#include "rig/base/text.h"

namespace rig::runtime {
namespace {

using spec::Access;

void set_for_commands(Launch& launch, std::string_view name, std::string_view value) {
  set(launch, fmt::format("shell_environment_policy.set.{}", name), toml_string(value));
}

std::string inline_table(const std::map<std::string, std::string>& entries) {
  std::vector<std::string> parts;
  parts.reserve(entries.size());
  for (const auto& [key, value] : entries) parts.push_back(toml_string(key) + "=" + toml_string(value));
  return "{" + join(parts, ",") + "}";
}

// The most specific path decides. Codex itself keeps .git and .codex read-only in each writable folder.
std::map<std::string, std::string> file_rules(const LaunchRequest& request, const Reach& reach) {
  const Home& home = request.home;
  std::map<std::string, std::string> rules;
  if (request.seat->access == Access::write) rules[request.seat->folder] = "write";
  for (const fs::path& path : reach.writable) rules[path] = "write";
  for (const fs::path& path : reach.read_only) rules[path] = "read";
  if (request.seat->access == Access::read) rules[reach.repository] = "read";
  // Not "deny", which would also hide the link to rig.
  rules[home.state] = "read";
  if (lies_in_reach(home.config, *request.seat)) rules[home.config] = "read";
  for (const char* suffix : {"", "-wal", "-index"}) rules[home.database().native() + suffix] = "deny";
  return rules;
}

// Not :workspace, which can write /tmp, and so remove tmux's socket.
void add_sandbox(Launch& launch, const LaunchRequest& request) {
  const Reach reach = plan_reach(launch, request);
  std::map<std::string, std::string> domains;
  for (const std::string& host : reach.hosts) domains[host] = "allow";
  // Even with no hosts, since only with the proxy do commands get a loopback of their own.
  add_option(launch, "--enable", "network_proxy");
  set(launch, "default_permissions", R"("rig")");
  set(launch, "permissions.rig",
      fmt::format(R"({{extends=":read-only",filesystem={},)"
                  R"(network={{enabled=true,allow_local_binding=true,domains={}}}}})",
                  inline_table(file_rules(request, reach)), inline_table(domains)));
  for (const auto& [name, value] : reach.variables) set_for_commands(launch, name, value);
  if (!reach.proxy_script.empty())
    set_for_commands(launch, "BASH_ENV", add_file(launch, request, "commands.sh", reach.proxy_script).native());
}

// They run outside the sandbox, and only Codex knows all the files that may define one.
void disable_users_servers(Launch& launch, const LaunchRequest& request) {
  if (!find_program(request.program.native(), request.environment)) return;
  const Finished listed = run({.arguments = {request.program, "mcp", "list", "--json"},
                               .environment = request.environment,
                               .folder = request.seat->folder});
  const auto servers = Json::try_parse(listed.output);
  if (!servers) return;
  for (const JsonView server : servers->root().elements()) {
    const std::string_view name = server["name"].text();
    if (name != "rig" && !contains(name, "."))
      set(launch, fmt::format("mcp_servers.{}.enabled", name), "false");
  }
}

void add_talk(Launch& launch, const LaunchRequest& request) {
  add_option(launch, "--sandbox", "read-only");
  for (const char* feature : {"shell_tool", "view_image", "goals", "apps", "plugins", "image_generation",
                              "tool_suggest", "sleep_tool"}) {
    add_option(launch, "--disable", feature);
  }
  set(launch, "web_search", R"("disabled")");
  set(launch, "agents.enabled", "false");
  set(launch, "tools.experimental_request_user_input.enabled", "false");
  set(launch, "features.code_mode.excluded_tool_namespaces", R"(["codex_tui","functions"])");
  disable_users_servers(launch, request);
  set(launch, "mcp_servers.codex_tui", R"({command="true",enabled=false})");
  set(launch, "mcp_servers.rig",
      fmt::format(R"({{command={},args=["mcp","serve"],enabled=true,default_tools_approval_mode="approve",)"
                  R"(omit_tools_from=["deferred"],)"
                  R"(env_vars=["RIG_HOME","RIG_MAILBOX","RIG_SEAT","XDG_STATE_HOME","XDG_CONFIG_HOME"]}})",
                  toml_string(request.rig.native())));
}

}  // namespace

void set(Launch& launch, std::string_view key, std::string_view toml) {
  add_option(launch, "-c", fmt::format("{}={}", key, toml));
}

void add_codex_access(Launch& launch, const LaunchRequest& request) {
  const spec::Seat& seat = *request.seat;
  // Codex saves its own notes, and answers to its dialogs, in the topmost user file. With a profile, which
  // need not exist, that is not the user's config.toml.
  add_option(launch, "--profile", seat.codex_profile.empty() ? "rig" : seat.codex_profile);
  const bool may_ask = may_leave_sandbox(seat) && !is_unconfined(seat);
  if (may_ask && !seat.codex_profile.empty()) {
    launch.notes.push_back(
        fmt::format("Codex's profile '{}' sets the sandbox, in place of rig's own", seat.codex_profile));
    // With --add-dir, Codex would refuse to start under a read-only profile.
    set(launch, "sandbox_workspace_write.writable_roots", "[" + toml_string(request.writable.native()) + "]");
  } else {
    add_option(launch, "--ask-for-approval", may_ask ? "on-request" : "never");
    if (is_unconfined(seat)) {
      add_option(launch, "--sandbox", "danger-full-access");
    } else if (seat.access == Access::talk) {
      add_talk(launch, request);
    } else {
      add_sandbox(launch, request);
    }
  }
  // Commands run in a login shell, which resets PATH, and under a policy that may drop any variable.
  for (const char* name : {"PATH", "TMPDIR", "RIG_HOME", "RIG_MAILBOX", "RIG_SEAT"}) {
    if (const std::string value = variable(request.environment, name); !value.empty())
      set_for_commands(launch, name, value);
  }
}

bool exceeds_access(const spec::Seat& seat, std::string_view setting) {
  const std::string key = replace_all(replace_all(setting.substr(0, setting.find('=')), "\"", ""), "'", "");
  if (seat.access != Access::write && key == "mcp_servers") return true;
  return !is_unconfined(seat) &&
         (key.starts_with("sandbox_") || key == "permissions" || key == "default_permissions");
}

std::string forbidden_tools(const spec::Seat& seat) {
  if (seat.access == Access::read) return "^mcp__.*$";
  // Codex's patterns cannot say "does not start with", so each way to depart from rig's prefix is spelled out.
  std::vector<std::string> names{"Bash", "apply_patch", "view_image", "codex_tui"};
  for (size_t at = std::string_view{"mcp__"}.size(); at < own_tool_prefix.size(); ++at)
    names.push_back(fmt::format("{}[^{}]", own_tool_prefix.substr(0, at), own_tool_prefix[at]));
  return "^(" + join(names, "|") + ").*$";
}

}  // namespace rig::runtime
