#include "../agents.h"
#include "../launching.h"
#include "../reach.h"
#include "access.h"
#include "claude.h"
#include "rig/base/error.h"
#include "rig/base/ids.h"
#include "rig/base/text.h"

namespace rig::runtime {
namespace {

using api::HookEvent;

constexpr std::string_view plugin_folder = "plugin";

fs::path skill_link(const fs::path& files, const spec::Resource& skill) {
  return files / plugin_folder / "skills" / skill.id;
}

// Objects merge and lists add up, as among Claude Code's own settings files. Otherwise the later one wins.
void merge(JsonWriter& out, JsonView earlier, JsonView later) {
  if (earlier.is_object() && later.is_object()) {
    out.begin_object();
    for (const auto& [key, value] : earlier.members()) merge(out.key(key), value, later[key]);
    for (const auto& [key, value] : later.members()) {
      if (!earlier[key]) out.key(key).raw(value.serialize());
    }
    out.end_object();
  } else if (earlier.is_array() && later.is_array()) {
    out.begin_array();
    for (const JsonView list : {earlier, later}) {
      for (const JsonView element : list.elements()) out.raw(element.serialize());
    }
    out.end_array();
  } else {
    out.raw((later ? later : earlier).serialize());
  }
}

std::string merged(std::string_view earlier, std::string_view later) {
  JsonWriter out;
  merge(out, Json::parse(earlier).root(), Json::parse(later).root());
  return out.take();
}

std::string with_fragments(std::string json, const spec::Seat& seat, spec::FragmentKind kind) {
  for (const spec::Fragment& fragment : seat.fragments) {
    if (fragment.kind != kind) continue;
    if (const auto parsed = Json::try_parse(fragment.text); !parsed || !parsed->root().is_object()) {
      throw Error{Code::invalid,
                  fmt::format("a {} fragment of {} is not a JSON object", name_of(kind), seat.logical_id()),
                  "correct that runtime resource's file"};
    }
    json = merged(json, fragment.text);
  }
  return json;
}

std::vector<std::string> skill_rules(const LaunchRequest& request) {
  std::vector<std::string> allowed;
  // A skill's other files are read through its link, and both paths are checked.
  for (const spec::Resource& skill : request.seat->skills) {
    for (const fs::path& folder : {skill.path, skill_link(request.files, skill)})
      allowed.push_back(fmt::format("Read(/{}/**)", folder.native()));
  }
  return allowed;
}

std::string hook_settings(const LaunchRequest& request) {
  JsonWriter out;
  out.begin_object();
  for (const HookEvent event : {HookEvent::session_start, HookEvent::prompt_submit, HookEvent::pre_tool_use,
                                HookEvent::permission_request, HookEvent::elicitation, HookEvent::post_tool_use,
                                HookEvent::stop, HookEvent::stop_failure}) {
    out.key(name_of(event)).begin_array().begin_object();
    if (event == HookEvent::pre_tool_use)
      out.key("matcher").text(fmt::format("{}|{}", ClaudeCode::question_tool, shell_tool));
    if (event == HookEvent::post_tool_use) out.key("matcher").text(ClaudeCode::question_tool);
    out.key("hooks").begin_array().begin_object().key("type").text("command");
    out.key("command").text(hook_command(request)).key("timeout").integer(hook_timeout_seconds);
    out.end_object().end_array().end_object().end_array();
  }
  return out.end_object().take();
}

// What rig cannot work without. The agents view would move the conversation to a daemon outside the pane.
std::string required_settings(const LaunchRequest& request) {
  return fmt::format(R"({{"hooks":{},"disableAllHooks":false,"disableAgentView":true,)"
                     R"("permissions":{{"additionalDirectories":[{}],"allow":{}}}}})",
                     hook_settings(request), to_json(request.writable), to_json(skill_rules(request)));
}

void add_settings(Launch& launch, const LaunchRequest& request) {
  const Json fragments = Json::parse(with_fragments("{}", *request.seat, spec::FragmentKind::claude_settings));
  std::string settings = within_access(launch, *request.seat, fragments.root());
  settings = merged(settings, add_claude_access(launch, request, Json::parse(settings).root()));
  add_option(launch, "--settings",
             add_file(launch, request, "settings.json", merged(settings, required_settings(request))));
}

// Skills and subagents go in as a plugin, which is the only way to add them for one launch.
void add_resources(Launch& launch, const LaunchRequest& request) {
  const spec::Seat& seat = *request.seat;
  const fs::path plugin = plugin_folder;
  for (const spec::Resource& skill : seat.skills) launch.links[skill_link({}, skill)] = skill.path;
  for (const spec::Resource& subagent : seat.subagents) {
    launch.files[plugin / "agents" / (subagent.id + ".md")] = read_file(subagent.path, mebibyte);
  }
  if (!seat.skills.empty() || !seat.subagents.empty()) {
    launch.files[plugin / ".claude-plugin/plugin.json"] = R"({"name":"team"})";
    add_option(launch, "--plugin-dir", request.files / plugin);
  }
  for (const spec::Resource& own : seat.plugins) add_option(launch, "--plugin-dir", own.path);
  if (const std::string servers = with_fragments("{}", seat, spec::FragmentKind::claude_mcp); servers != "{}") {
    add_option(launch, "--mcp-config", add_file(launch, request, "mcp.json", servers));
  }
}

}  // namespace

const Traits& ClaudeCode::traits() const {
  static const Traits traits{.name = "claude-code",
                             .title = "Claude Code",
                             .program = "claude",
                             .install_hint = "install it with `npm install -g @anthropic-ai/claude-code`",
                             .submit_keys = "\x18\r",  // Ctrl-X Enter
                             .ready_hook = true,
                             .door = Door::quick,
                             .config_variable = "CLAUDE_CONFIG_DIR",
                             .resume_words = "--resume",
                             .tested_version = "2.1.358"};
  return traits;
}

fs::path ClaudeCode::config_folder(const Environment& environment, const fs::path& fallback) const {
  return agent_folder(traits(), environment, ".claude", fallback);
}

Launch ClaudeCode::launch(const LaunchRequest& request) const {
  Launch launch = begin_launch(request);
  if (request.resume.empty()) launch.conversation = random_uuid();
  add_option(launch, request.resume.empty() ? "--session-id" : "--resume", launch.conversation);
  add_option(launch, "--model", request.seat->model);
  add_option(launch, "--effort", request.seat->effort);
  add_option(launch, "--append-system-prompt-file", add_file(launch, request, "briefing.md", request.briefing));
  // Otherwise a resumed conversation keeps the briefing that it began with.
  add_option(launch, "--system-prompt-snapshot", "off");
  add_settings(launch, request);
  if (request.seat->access != spec::Access::talk) add_resources(launch, request);
  // rig hands it over first, or else without a note once it is full.
  if (request.seat->handover.automatic) launch.environment.try_emplace("DISABLE_AUTO_COMPACT", "1");
  // Each suggestion costs a request, and nobody is there to take it.
  launch.environment.try_emplace("CLAUDE_CODE_ENABLE_PROMPT_SUGGESTION", "false");
  return launch;
}

bool ClaudeCode::announces_dialog(const api::Hook& hook) const {
  // Not PermissionRequest: its dialog is drawn while the hook runs, and sends a paste on to the box.
  return hook.event == HookEvent::elicitation ||
         (hook.event == HookEvent::pre_tool_use && hook.detail == question_tool);
}

std::shared_ptr<const Runtime> make_claude_code() { return std::make_shared<ClaudeCode>(); }

}  // namespace rig::runtime
