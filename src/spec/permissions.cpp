#include "permissions.h"

#include <algorithm>
#include <set>
#include <utility>

#include "format.h"
#include "rig/base/text.h"

namespace rig::spec {
namespace {

constexpr std::string_view locked_policy = "builtin:locked";

// A policy of the user's own may forbid anything, so it counts as the tightest.
Approval approval_of(std::string_view policy) {
  if (policy == "builtin:yolo") return Approval::full;
  const bool is_open = policy == "builtin:standard" || policy == "builtin:open" || policy == "builtin:auto";
  return is_open ? Approval::automatic : Approval::ask;
}

bool is_policy_file(std::string_view policy) { return policy != "none" && !policy.starts_with(builtin_prefix); }

bool is_policy(std::string_view text) {
  if (!is_policy_file(text))
    return text == "none" || text == locked_policy || approval_of(text) != Approval::ask;
  const std::string as_built_in = fmt::format("{}{}", builtin_prefix, text);
  return as_built_in != locked_policy && approval_of(as_built_in) == Approval::ask;
}

bool is_host(std::string_view text) {
  if (text.starts_with("*.")) text.remove_prefix(2);
  const auto is_plain = [](char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '-' ||
           letter == '_' || letter == '.';
  };
  return !text.empty() && !text.starts_with('.') && std::ranges::all_of(lowercase(text), is_plain);
}

// `network: false` is no list of hosts, but what it means is plain.
bool means_no(const Node& host) { return host.flag() == false || lowercase(host.text) == "none"; }

void drop_repeats(std::vector<fs::path>& paths) {
  std::set<std::string> seen;
  for (fs::path& path : std::exchange(paths, {})) {
    if (seen.insert(path).second) paths.push_back(std::move(path));
  }
}

// Unlike a file that is read, it need not exist yet for `~` to be expanded.
fs::path writable_path(std::string_view written, const fs::path& folder, Workspace& workspace) {
  if (written == "~" || written.starts_with("~/"))
    return (workspace.user_home() / ("." + std::string{written.substr(1)})).lexically_normal();
  return workspace.locate(folder, written);
}

void apply_layer(Seat& seat, const Node& layer, const fs::path& folder, Workspace& workspace) {
  const auto own = enum_named<Approval>(layer["approval"].text);
  seat.approval = own.value_or(seat.approval);
  if (const Node& policy = layer["permission_policy"]) {
    seat.approval = std::min(approval_of(policy.text), own.value_or(Approval::full));
    if (approval_of(policy.text) == Approval::ask) seat.sandbox.network.emplace();
  }
  if (const Node& hosts = layer["sandbox"]["network"]) {
    seat.sandbox.network = std::ranges::all_of(hosts, means_no) ? std::vector<std::string>{} : hosts.texts();
  }
  for (const Node& path : layer["sandbox"]["writable"])
    seat.sandbox.writable.push_back(writable_path(path.text, folder, workspace));
}

// With a `read` entry below a `write` one, granting the latter would grant too much.
void add_writable_entries(Seat& seat, const Node& entries, const fs::path& folder, Workspace& workspace) {
  const auto as_prefix = [](const fs::path& path) { return (path / "").lexically_normal().string(); };
  std::set<std::string> narrowed;
  for (const Node& entry : entries) {
    if (entry.text != "write") narrowed.insert(as_prefix(writable_path(entry.key, folder, workspace)));
  }
  for (const Node& entry : entries) {
    if (entry.text != "write" || entry.key.starts_with(':')) continue;
    const fs::path path = writable_path(entry.key, folder, workspace);
    const std::string prefix = as_prefix(path);
    const auto below = narrowed.lower_bound(prefix);
    if (below == narrowed.end() || !below->starts_with(prefix)) seat.sandbox.writable.push_back(path);
  }
}

void apply_codex_permissions(Seat& seat, const Node& member, const fs::path& folder, Workspace& workspace) {
  const Node& permissions = member["codex_permissions"];
  const bool asks = permissions["approval"].text == "untrusted";
  seat.approval = std::min(seat.approval, asks ? Approval::ask : Approval::automatic);
  if (permissions["network_access"].text != "true" && !member["sandbox"]["network"])
    seat.sandbox.network.emplace();
  if (permissions["sandbox"].text == "read-only" || permissions["filesystem"])
    seat.access = std::min(seat.access, Access::read);
  if (permissions["sandbox"].text == "read-only") return;
  for (const Node& path : permissions["writable_roots"])
    seat.sandbox.writable.push_back(writable_path(path.text, folder, workspace));
  add_writable_entries(seat, permissions["filesystem"], folder, workspace);
}

}  // namespace

const Rule host_rule{is_host, R"(^(\*\.)?[A-Za-z0-9_-][A-Za-z0-9_.-]*$)",
                     "give a host alone, such as example.org or *.example.org, with no scheme, port or path"};
const Rule policy_rule{
    is_policy, "^(builtin:(locked|standard|open|auto|yolo)|(?!builtin:|(locked|standard|open|auto|yolo)$).+)$",
    "write builtin:locked, builtin:standard, builtin:open, builtin:auto, builtin:yolo or none"};

void check_permissions(const Node& layer, Problems& problems) {
  if (const Node& policy = layer["permission_policy"]; policy && is_policy_file(policy.text)) {
    problems.warn(policy.at, "a policy file is not read, so its seats get `approval: ask` and no network",
                  "set `approval` and `sandbox` in its place");
  }
  for (const Node& host : layer["sandbox"]["network"]) {
    if (host.flag() != true && lowercase(host.text) != "all") continue;
    problems.warn(host.at,
                  fmt::format("`network` lists hosts, so {} is taken for a host's name", quote(host.text)),
                  "name the hosts, or leave `network` out to reach the package registries");
  }
  for (const Node& entry : layer["codex_permissions"]["filesystem"]) {
    if (entry.text != "deny") continue;
    problems.error(entry.at, fmt::format("rig cannot hide {} from a seat", quote(entry.key)),
                   "deny it in a profile of Codex's, and name that in `codex_config_profile`");
  }
}

void set_permissions(Seat& seat, const Node& team, const Node& member, const fs::path& team_folder,
                     Workspace& workspace) {
  if (seat.runtime == terminal_runtime) return;
  seat.access = enum_named<Access>(member["access"].text).value_or(Access::write);
  for (const Node* layer : {&team, &member}) apply_layer(seat, *layer, team_folder, workspace);
  if (member["codex_permissions"] && seat.runtime == codex_runtime)
    apply_codex_permissions(seat, member, team_folder, workspace);
  drop_repeats(seat.sandbox.writable);
  // Only a sandbox can keep a seat from writing.
  if (seat.access != Access::write) seat.approval = std::min(seat.approval, Approval::automatic);
}

std::string describe_permissions(const Seat& seat) {
  std::string text;
  if (seat.access == Access::talk) {
    text =
        "You have no shell and no files. Each `rig` command named below is one of your tools instead: "
        "`rig queue claim ID` is the tool rig_queue_claim, and its options are the tool's parameters. Ask a "
        "teammate for whatever needs the repository.\n";
  } else if (seat.access == Access::read) {
    text =
        "You can read the repository, but not change it. To run something that writes, such as a build, copy "
        "the repository into $TMPDIR and run it there.\n";
  }
  if (seat.worktree && seat.access != Access::talk) {
    text += fmt::format("You work in the git worktree {}. Leave the person's checkout, {}, alone. ",
                        seat.worktree->folder.native(), seat.worktree->repository.checkout.native());
    text += seat.access == Access::write
                ? "HEAD is detached on purpose: `git commit` and `rig commit` work, but branches, tags and "
                  "`git stash` do not.\n"
                : "Read its CLAUDE.md or AGENTS.md first, if it has one that you were not given.\n";
  }
  if (seat.approval == Approval::ask && seat.task.empty()) {
    text +=
        "The person approves each plan. Before you start on a goal of theirs, or depart from a plan that they "
        "approved, run `rig queue block ID --on human --note \"your plan\"` and wait for their answer. A plan "
        "of delegated tasks goes to them by itself, with `rig plan propose`.\n";
  }
  return text;
}

}  // namespace rig::spec
