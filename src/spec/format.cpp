#include "format.h"

#include <algorithm>

#include "allowances.h"
#include "permissions.h"
#include "rig/base/text.h"
#include "task_rules.h"

namespace rig::spec {
namespace {

using enum Key::Use;

// Letters, digits and `_`, and after the first of them also `marks`.
bool is_word(std::string_view text, std::string_view marks) {
  const auto is_plain = [](char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
           (letter >= '0' && letter <= '9') || letter == '_';
  };
  return !text.empty() && text.size() <= longest_name && is_plain(text.front()) &&
         std::ranges::all_of(text,
                             [&](char letter) { return is_plain(letter) || marks.find(letter) != marks.npos; });
}

bool is_absolute(std::string_view path) {
  return path.starts_with('/') || path.starts_with('\\') || (path.size() > 1 && path[1] == ':');
}

bool is_safe_path(std::string_view path) {
  return !is_absolute(path) && !contains("/" + replace_all(path, "\\", "/") + "/", "/../");
}

bool is_folder_reference(std::string_view text) {
  if (text.starts_with("path:")) return text.starts_with("path:/") || text.starts_with("path:~");
  constexpr std::string_view local = "local:";
  return text.starts_with(local) && text.size() > local.size() && !is_absolute(text.substr(local.size()));
}

constexpr std::string_view word_pattern = "^[A-Za-z0-9_][A-Za-z0-9_.-]{0,63}$";

const Rule runtime_rule{[](std::string_view text) { return is_word(text, "-. "); },
                        "^[A-Za-z0-9_][A-Za-z0-9_. -]{0,63}$", "name a runtime, such as claude-code or codex"};
const Rule value_rule{[](std::string_view text) { return !text.starts_with('-'); }, "^[^-]",
                      "the agent would take it for an option"};
const Rule role_rule{[](std::string_view text) { return word_rule.accepts(text); }, word_pattern,
                     "name the role in one word, and describe it under `instructions`"};
const Rule safe_path_rule{is_safe_path, R"(^(?![/\\]|.:)(?!(.*[/\\])?\.\.([/\\]|$)))",
                          "give a path below this file's folder, with no `..`"};
const Rule import_rule{is_folder_reference, "^(local:[^/]|path:[/~])",
                       "write local:RELATIVE/FOLDER or path:/ABSOLUTE/FOLDER"};
const Rule agent_rule{
    [](std::string_view text) { return is_folder_reference(text) || text.starts_with(builtin_prefix); },
    "^(local:[^/]|path:[/~]|builtin:)", "write local:RELATIVE/FOLDER, path:/ABSOLUTE/FOLDER or builtin:ROLE"};
const Rule version_rule{[](std::string_view text) { return text.find_first_of("^~<>=*| ") == text.npos; },
                        "^[^~^<>=*| ]+$", "give one exact version, not a range"};
const Rule variable_rule{[](std::string_view text) {
                           return is_word(text, "") && (text.front() < '0' || text.front() > '9') &&
                                  !text.starts_with("RIG_") && !text.starts_with("OPENRIG_");
                         },
                         "^(?!RIG_|OPENRIG_)[A-Za-z_][A-Za-z0-9_]{0,63}$",
                         "use letters, digits and `_`; names that start with RIG_ or OPENRIG_ are reserved"};

// A record that may be written as its path alone.
Shape or_path(Shape full) {
  full.short_form = "path";
  return full;
}
Key inert_key(std::string_view name, std::string_view instead) { return {name, anything(), instead, inert}; }

constexpr std::string_view no_mechanic = "rig itself hands a seat over";
constexpr std::string_view starts_fresh = "the seat starts a new conversation";
constexpr std::string_view no_advisor = "the seat runs without an advisor model";

Key summary() { return {"summary", prose(), "What it is for"}; }
Key model() { return {"model", line(value_rule), "The model, as the agent names it"}; }
Key effort() { return {"effort", line(value_rule), "How hard the model thinks, as the agent names it"}; }
Key folder() { return {"cwd", line(), "The seat's folder, relative to this file; else where `rig up` is run"}; }
Key environment() { return {"env", table(&variable_rule, verbatim()), "Environment variables"}; }
Key runtime(Key::Use use) {
  return {"runtime", line(runtime_rule), "claude-code, codex, pi, terminal or stub", use};
}
Key restore_policy() {
  return {"restore_policy", choice(all_names<RestorePolicy>()),
          "Whether `rig up` resumes the last conversation"};
}

Key approval() {
  return {"approval", choice(all_names<Approval>()), "How much a person is asked; `full` has no sandbox"};
}
Key permission_policy() { return {"permission_policy", line(policy_rule), "OpenRig's form of `approval`"}; }
Key sandbox() {
  return {
      "sandbox",
      strict_record("`sandbox`",
                    {{"network", list(line(host_rule)), "Hosts to reach, in place of the package registries"},
                     {"writable", list(line()), "Further paths to write, relative to this file"}}),
      "What commands may reach"};
}

Key codex_permissions() {
  return {"codex_permissions",
          strict_record(
              "`codex_permissions`",
              {{"sandbox", choice({"workspace-write", "read-only"}), "read-only is `access: read`"},
               {"approval", choice({"never", "on-request", "untrusted"}), "untrusted is `approval: ask`"},
               {"network_access", flag(), "If true, the seat reaches the package registries"},
               {"writable_roots", list(line()), "Further paths to write"},
               {"exclude_tmpdir_env_var", flag(), "A seat's TMPDIR is always its own"},
               {"exclude_slash_tmp", flag(), "/tmp is never writable"},
               {"filesystem", table(nullptr, choice({"read", "write", "deny"})), "The only paths to write"}}),
          "OpenRig's form of `access` and `sandbox`, for Codex"};
}

Key startup() {
  const Key applies_on{"applies_on", list(choice({"fresh_start", "restore"})),
                       "When it is given; both by default"};
  const Shape file = record("a startup file",
                            {{"path", line(safe_path_rule), "a file below this one's folder", required},
                             {"delivery_hint", choice({"auto", "guidance_merge", "skill_install", "send_text"}),
                              "A SKILL.md becomes a skill; any other file joins the instructions"},
                             {"required", flag(), "Whether a missing file is an error; true by default"},
                             {"orientation", choice({"role"}), "Marks the seat's role"},
                             applies_on});
  const Shape action =
      record("a startup action",
             {{"type", choice({"send_text", "slash_command", "startup_proof"}), "send_text or slash_command",
               required},
              {"value", prose(), "the text to send", required},
              {"phase", choice({"after_files", "after_ready"}), "Actions of the first phase go first"},
              {"idempotent", flag(), "If false, it is never repeated on a restore"},
              applies_on});
  return {"startup",
          record("`startup`", {{"files", list(or_path(file)), "Texts for the seat's instructions"},
                               {"actions", list(action), "What a new conversation is sent"}}),
          "What seats get as they start"};
}

Key edges() {
  return {"edges",
          list(strict_record("an edge",
                             {{"kind", choice(all_names<EdgeKind>()), "delegates_to, for example", required},
                              {"from", line(), "a seat as pod.member, or in a pod a member's id", required},
                              {"to", line(), "a seat as pod.member, or in a pod a member's id", required}})),
          "How seats relate"};
}

Key own_resources(std::string_view name, std::string_view help) {
  return {name,
          list(or_path(strict_record(
              "a resource", {{"id", line(word_rule), "Its name; by default that of its file or folder"},
                             {"path", line(), "where it is, relative to this file", required}}))),
          help};
}

Shape member() {
  const Shape fragment = strict_record(
      "a `config` entry",
      {{"kind", choice(all_names<FragmentKind>()), "claude_settings, claude_mcp or codex_config", required},
       {"text", verbatim(), "JSON or TOML, as that agent reads it", required}});
  const Shape permissions =
      strict_record("`claude_permissions`", {{"allow", list(line()), "Rules that need no approval"},
                                             {"deny", list(line()), "Rules that are refused"}});
  return strict_record(
      "a member",
      {{"id", line(id_rule), "a short name, unique in its pod", required},
       runtime(required),
       {"label", prose(), "A few words on the seat, which its teammates see"},
       {"instructions", prose(), "The seat's role, in your own words"},
       {"agent_ref", line(agent_rule), "A folder that holds agent.yaml, or a built-in role"},
       {"profile", line(), "One of that agent's profiles"},
       folder(),
       model(),
       effort(),
       environment(),
       startup(),
       restore_policy(),
       {"role", line(role_rule), "The name of the seat's role, which it is told"},
       own_resources("skills", "Folders that hold a SKILL.md"),
       own_resources("plugins", "Plugin folders"),
       own_resources("subagents", "Subagent files"),
       {"config", list(fragment), "Settings for this seat's agent alone"},
       {"default_culture", flag(), "If false, the seat is not taught the queue"},
       {"launch_wrapper", list(verbatim()), "A command that the agent is started through"},
       {"script", line(), "What a stub plays, relative to this file"},
       {"codex_config_profile", line(word_rule), "A profile in Codex's own configuration"},
       {"claude_permissions", permissions, "Permission rules for Claude Code"},
       {"append_system_prompt_file", line(), "A further file of instructions"},
       {"plugin_dirs", list(line()), "Further plugin folders"},
       {"access", choice(all_names<Access>()), "talk (no shell, no files), read, or by default write"},
       approval(),
       sandbox(),
       permission_policy(),
       codex_permissions(),
       compaction_strategy_key(),
       handover_at_key(),
       inert_key("mechanic", no_mechanic),
       inert_key("session_source", starts_fresh),
       inert_key("starter_ref", starts_fresh),
       inert_key("advisor", no_advisor),
       inert_key("process_limits", "set limits with `launch_wrapper`"),
       inert_key("claude_mcp", "the seat keeps your own MCP servers"),
       inert_key("claude_token", "rig reads no credentials, so the seat uses Claude Code's own login"),
       inert_key("agent_file", "name the file under `startup`, or under `subagents`"),
       inert_key("plugin_channels", "plugins load without channels")});
}

Shape pod() {
  return strict_record(
      "a pod", {{"id", line(id_rule), "a short name, unique in the team", required},
                {"members", list(member()), "a list of seats, each with `id` and `runtime`", required},
                {"label", prose(), "A name for people who read this file"},
                summary(),
                edges(),
                startup(),
                inert_key("continuity_policy", "conversations are resumed, and the queue keeps the work")});
}

Key team_name() {
  return {"name", line(team_name_rule), "the team's name, which ends each seat's address", required};
}
Key file_version() { return {"version", line(), "The file's version; any value will do"}; }

Key lifecycle() {
  return {
      "lifecycle",
      record("`lifecycle`", {restore_policy(),
                             {"execution_mode", choice({"interactive_resident"}), "Seats always stay running"},
                             compaction_strategy_key(),
                             inert_key("mechanic", no_mechanic)}),
      "How the seat is restored"};
}

Key hooks() { return {"hooks", anything(), "put hooks in a plugin", refused}; }

Shape profile() {
  const Shape uses = record("`uses`", {{"skills", list(line()), "Ids of skills"},
                                       {"guidance", list(line()), "Ids of guidance"},
                                       {"subagents", list(line()), "Ids of subagents"},
                                       {"plugins", list(line()), "Ids of plugins"},
                                       {"runtime_resources", list(line()), "Ids of runtime resources"},
                                       hooks()});
  return record(
      "a profile",
      {summary(),
       {"preferences",
        record("`preferences`", {runtime(optional), model(), effort(), inert_key("advisor", no_advisor)}),
        "Overrides `defaults`"},
       {"uses", uses, "The resources that this profile gets, as `id` or `import:id`"},
       startup(),
       lifecycle(),
       inert_key("activity", "a seat's state comes from its hooks and its screen")});
}

Shape resources() {
  const Key id{"id", line(word_rule), "a name, unique in this list", required};
  const Key path{"path", line(safe_path_rule), "where it is, below this file's folder", required};
  const Key on_restore =
      inert_key("on_restore", "skills are read where they are, and settings are saved with the team");
  const Shape source = record("`source`", {{"kind", choice({"local"}), "Always local"},
                                           {"path", line(), "the plugin's folder", required}});
  return record(
      "`resources`",
      {{"skills", list(record("a skill", {id, path, on_restore})), "Folders that hold a SKILL.md"},
       {"guidance",
        list(record("guidance", {id,
                                 path,
                                 {"target", line(), "Guidance always joins the instructions"},
                                 {"merge", line(), "Anything but managed_block leaves it out"}})),
        "Texts for the instructions"},
       {"subagents", list(record("a subagent", {id, path})), "Subagent files"},
       {"plugins",
        list(record("a plugin",
                    {id,
                     {"source", source, "`kind: local` and a `path`", required},
                     {"plugin_type", choice({"auto", "claude", "codex"}), "Which agent it is for"}})),
        "Plugin folders"},
       {"runtime_resources",
        list(record("a runtime resource",
                    {id,
                     path,
                     runtime(required),
                     on_restore,
                     {"type", line(), "claude_settings_fragment, claude_mcp_fragment or codex_config_fragment",
                      required}})),
        "Settings in an agent's own format"},
       hooks()});
}

}  // namespace

const Rule word_rule{[](std::string_view text) { return is_word(text, "-."); }, word_pattern,
                     "use up to 64 letters, digits, `_`, `.` and `-`, starting with a letter or digit"};
const Rule id_rule{[](std::string_view text) { return is_word(text, "-"); },
                   "^[A-Za-z0-9_][A-Za-z0-9_-]{0,63}$",
                   "use up to 64 letters, digits, `_` and `-`, starting with a letter or digit"};
const Rule team_name_rule{
    [](std::string_view text) { return is_word(text, "-.@"); }, "^[A-Za-z0-9_][A-Za-z0-9_.@-]{0,63}$",
    "use up to 64 letters, digits, `_`, `-`, `.` and `@`, starting with a letter or digit"};

const Shape& team_shape() {
  static const Shape shape = strict_record(
      "a team",
      {team_name(),
       {"pods", list(pod()), "a list of groups, each with `id` and `members`", required},
       edges(),
       summary(),
       file_version(),
       environment(),
       startup(),
       {"culture_file", line(safe_path_rule), "Norms for every seat: a file, or builtin:teamwork"},
       {"edge_policy", choice(all_names<EdgePolicy>()), "With `enforce`, work goes only along edges"},
       approval(),
       sandbox(),
       checks_key(),
       tasks_key(),
       budget_key(),
       compaction_strategy_key(),
       handover_at_key(),
       permission_policy(),
       inert_key("non_interruptive", "`approval` says how much a person is asked"),
       inert_key("managed_blocks", "guidance is given at launch, and no CLAUDE.md or AGENTS.md is edited"),
       inert_key("workspace", "each seat works in its `cwd`"),
       inert_key("docs", "name a file under `startup` to have seats read it"),
       inert_key("services", "start them yourself before `rig up`")});
  return shape;
}

const Shape& flat_team_shape() {
  static const Shape node =
      record("a node", {{"id", line(id_rule), "a short name, unique in the team", required},
                        runtime(required),
                        {"role", prose(), "The name of the seat's role, which it is told"},
                        model(),
                        folder(),
                        restore_policy()});
  static const Shape shape = record("a team", {team_name(),
                                               {"nodes", list(node), "a list of seats", required},
                                               {"schema_version", choice({"1"}), "Always 1"},
                                               edges(),
                                               summary(),
                                               file_version()});
  return shape;
}

const Shape& agent_shape() {
  static const Shape shape =
      record("an agent",
             {{"name", line(), "the agent's name, by which others import it", required},
              file_version(),
              {"description", prose(), "What it is for"},
              {"defaults",
               record("`defaults`",
                      {runtime(optional), model(), effort(), lifecycle(), inert_key("advisor", no_advisor)}),
               "What holds unless the profile or the member says otherwise"},
              {"imports",
               list(record("an import", {{"ref", line(import_rule), "local:FOLDER or path:FOLDER", required},
                                         {"version", line(version_rule), "The exact version to expect"}})),
               "Other agents whose resources profiles may use"},
              {"profiles", table(nullptr, profile()), "Named choices of resources"},
              {"resources", resources(), "What profiles choose from"},
              startup()});
  return shape;
}

std::string runtime_named(std::string_view written) {
  const std::string plain = plain_spelling(written);
  return plain == "claude_code" || plain == "claude" ? std::string{claude_runtime} : lowercase(written);
}

}  // namespace rig::spec
