#include "../agents.h"
#include "../launching.h"
#include "../reach.h"
#include "../worktree.h"
#include "access.h"
#include "codex.h"
#include "overrides.h"
#include "rig/base/error.h"
#include "rig/base/text.h"
#include "rig/runtime/digest.h"

namespace rig::runtime {
namespace {

using api::HookEvent;

constexpr std::string_view question_tool = "request_user_input";
// An MCP server's form has no hook of its own, so the call that may raise one stands for it.
constexpr std::string_view mcp_tool_prefix = "mcp__";
constexpr std::string_view edition_label = "Briefing edition ";

struct HookEntry {
  HookEvent event;
  std::string command;
  std::string matcher;
  int timeout = hook_timeout_seconds;
  bool long_output = false;  // Lifts the limit on what it may add to the conversation.
};

std::string snake_case(std::string_view name) {
  std::string snake;
  for (const char c : name) {
    if (c >= 'A' && c <= 'Z' && !snake.empty()) snake += '_';
    snake += c;
  }
  return lowercase(snake);
}

// Codex runs a hook without a review only if it is given this digest: of compact JSON with sorted keys.
std::string trust_hash(const HookEntry& hook) {
  JsonWriter out;
  out.begin_object().key("event_name").text(snake_case(name_of(hook.event))).key("hooks").begin_array();
  out.begin_object();
  if (hook.long_output) out.key("additionalContextLimit").integer(0);
  out.key("async").boolean(false).key("command").text(hook.command);
  out.key("timeout").integer(hook.timeout).key("type").text("command").end_object().end_array();
  if (!hook.matcher.empty()) out.key("matcher").text(hook.matcher);
  return sha256(out.end_object().take());
}

void add_hooks(Launch& launch, std::span<const HookEntry> hooks) {
  std::map<HookEvent, std::vector<std::string>> groups;
  std::vector<std::string> trusted;
  for (const HookEntry& hook : hooks) {
    std::vector<std::string>& group = groups[hook.event];
    trusted.push_back(fmt::format(R"("/<session-flags>/config.toml:{}:{}:0"={{trusted_hash="sha256:{}"}})",
                                  snake_case(name_of(hook.event)), group.size(), trust_hash(hook)));
    const std::string matcher = hook.matcher.empty() ? "" : "matcher=" + toml_string(hook.matcher) + ",";
    group.push_back(fmt::format(R"({{{}hooks=[{{type="command",command={},timeout={}{}}}]}})", matcher,
                                toml_string(hook.command), hook.timeout,
                                hook.long_output ? ",additionalContextLimit=0" : ""));
  }
  for (const auto& [event, group] : groups) {
    set(launch, fmt::format("hooks.{}", name_of(event)), "[" + join(group, ",") + "]");
  }
  set(launch, "hooks.state", "{" + join(trusted, ",") + "}");
}

std::vector<HookEntry> reporting_hooks(const LaunchRequest& request) {
  constexpr int longest_interrupt_timeout = 3;
  const std::string command = hook_command(request);
  const std::string asking_tools = fmt::format("^({}|{}.*)$", question_tool, mcp_tool_prefix);
  return {{HookEvent::session_start, command},
          {HookEvent::prompt_submit, command},
          {HookEvent::pre_tool_use, command, asking_tools},
          {HookEvent::pre_tool_use, command, fmt::format("^{}$", shell_tool)},
          {HookEvent::permission_request, command},
          {HookEvent::post_tool_use, command, asking_tools},
          {HookEvent::stop, command},
          {HookEvent::interrupt, command, "", longest_interrupt_timeout}};
}

// Whether the last briefing that the conversation was given has this edition.
bool has_edition(const fs::path& transcript, std::string_view edition) {
  const Fd file = open_for_reading(transcript);
  for (uint64_t end = fs::file_size(transcript); end > 0;) {
    const uint64_t start = end - std::min<uint64_t>(end, mebibyte);
    const std::string part = read_range(file.get(), start, end - start + edition.size());
    const size_t at = part.rfind(edition_label, end - start);
    if (at != std::string::npos) return std::string_view{part}.substr(at).starts_with(edition);
    end = start;
  }
  return false;
}

// As much as fits in an argument, cut at a line's end, and where to read the rest.
std::string shortened(std::string_view briefing, const fs::path& file) {
  while (toml_string(briefing).size() > largest_argument - 8 * kibibyte) {
    briefing = briefing.substr(0, briefing.size() * 9 / 10);
    briefing = briefing.substr(0, briefing.rfind('\n'));
  }
  return fmt::format("{}\n\nThese instructions go on in {}. Read it all before your first task.\n", briefing,
                     file.native());
}

// Gives the edition's line, which the briefing ends with.
std::string add_briefing(Launch& launch, const LaunchRequest& request, std::string& briefing) {
  constexpr size_t edition_digits = 12;
  std::string edition = fmt::format("{}{}.", edition_label, sha256(briefing).substr(0, edition_digits));
  if (toml_string(briefing).size() > largest_argument) {
    const fs::path file = add_file(launch, request, "briefing.md", briefing);
    briefing = shortened(briefing, file);
    launch.notes.emplace_back(
        "its instructions are longer than Codex can be given, so it reads their end from a file");
  }
  briefing += "\n" + edition;
  set(launch, "developer_instructions", toml_string(briefing));
  return edition;
}

// A resumed conversation keeps its old instructions until it is compacted, but takes a hook's at once.
HookEntry briefing_update(Launch& launch, const LaunchRequest& request, std::string_view briefing) {
  const std::string text = fmt::format("These instructions replace your earlier briefing.\n\n{}", briefing);
  const std::string output =
      fmt::format(R"({{"hookSpecificOutput":{{"hookEventName":"SessionStart","additionalContext":{}}}}})",
                  to_json(valid_utf8(text)));
  const fs::path file = add_file(launch, request, "briefing-update.json", output);
  return {.event = HookEvent::session_start,
          .command = "cat " + shell_quote(file.native()),
          .matcher = "resume",
          .long_output = true};
}

void add_fragments(Launch& launch, const spec::Seat& seat) {
  std::vector<std::string> documents;
  for (const spec::Fragment& fragment : seat.fragments) {
    if (fragment.kind == spec::FragmentKind::codex_config) documents.push_back(fragment.text);
  }
  const Overrides overrides = overrides_from_toml(documents);
  for (const std::string& setting : overrides.settings) {
    if (exceeds_access(seat, setting)) {
      launch.notes.push_back(
          fmt::format("{} of a config fragment is left out: `access` and `approval` set that",
                      one_line(setting.substr(0, setting.find('=')))));
    } else {
      add_option(launch, "-c", setting);
    }
  }
  for (const std::string& header : overrides.left_out) {
    launch.notes.push_back(
        fmt::format("{} of a config fragment is left out: write it as an inline array", one_line(header)));
  }
}

constexpr std::string_view project_folder = ".codex";

// A seat that does not write may be looking at another's work, and a project's settings can start programs
// outside the sandbox. Codex has no way to leave them out unasked, so it starts where there are none.
fs::path start_folder(const LaunchRequest& request) {
  const spec::Seat& seat = *request.seat;
  const bool keeps_away =
      seat.worktree && seat.access != spec::Access::write && has_project_settings(seat, project_folder);
  return keeps_away ? request.files : seat.folder;
}

// For this launch, and only where trust loads nothing. Anything more is for the person to trust.
void add_trust(Launch& launch, const spec::Seat& seat, const fs::path& start) {
  if (!seat.worktree || (start == seat.folder && has_project_settings(seat, project_folder))) return;
  if (start != seat.folder) set(launch, "project_root_markers", "[]");
  set(launch, "projects", fmt::format(R"({{{}={{trust_level="trusted"}}}})", toml_string(start.native())));
}

}  // namespace

const Traits& Codex::traits() const {
  static const Traits traits{
      .name = "codex",
      .title = "Codex",
      .program = "codex",
      .install_hint = "install it with `npm install -g @openai/codex`",
      .submit_keys = std::string{f9_key},
      .late_receipt = true,
      .door = Door::last_resort,
      .config_variable = "CODEX_HOME",
      // It refuses to resume under rig's permission profile, which only a launch defines.
      .resume_words = "resume --no-daemon --sandbox workspace-write",
      .tested_version = "0.177.4"};
  return traits;
}

fs::path Codex::config_folder(const Environment& environment, const fs::path& fallback) const {
  return agent_folder(traits(), environment, ".codex", fallback);
}

Launch Codex::launch(const LaunchRequest& request) const {
  const spec::Seat& seat = *request.seat;
  Launch launch = begin_launch(request);
  add_option(launch, "resume", request.resume);
  // The shared server outlives the pane, and runs every session's commands in the first one's environment.
  launch.arguments.emplace_back("--no-daemon");
  // Naming the folder also keeps a resumed conversation from asking which one to use.
  const fs::path start = start_folder(request);
  add_option(launch, "--cd", start);
  add_option(launch, "--model", seat.model);
  // Later settings win, so a fragment cannot undo what follows.
  add_fragments(launch, seat);
  if (!seat.effort.empty()) set(launch, "model_reasoning_effort", toml_string(seat.effort));
  add_codex_access(launch, request);
  add_trust(launch, seat, start);
  set(launch, "check_for_update_on_startup", "false");
  // It would count on disk how often it has shown each.
  set(launch, "tui.show_tooltips", "false");
  set(launch, "tui.keymap.composer.submit", R"(["enter","f9"])");
  // The default title holds words of the user's or the model's.
  set(launch, "tui.terminal_title", R"(["activity","run-state","thread-id"])");

  std::string briefing = briefing_with_skills(request);
  if (start != seat.folder)
    briefing += fmt::format("\nYour shell starts elsewhere. Run each command in {}.\n", seat.folder.native());
  const std::string edition = add_briefing(launch, request, briefing);
  std::vector<HookEntry> hooks = reporting_hooks(request);
  if (seat.access != spec::Access::write) {
    hooks.push_back({HookEvent::pre_tool_use, "echo 'This seat may not use that tool.' >&2; exit 2",
                     forbidden_tools(seat)});
  }
  const auto transcript = find_transcript(request.config, request.resume);
  if (transcript && !has_edition(*transcript, edition))
    hooks.push_back(briefing_update(launch, request, briefing));
  add_hooks(launch, hooks);

  note_undelivered(launch, traits(), "plugin", seat.plugins);
  note_undelivered(launch, traits(), "subagent", seat.subagents);
  return launch;
}

bool Codex::announces_dialog(const api::Hook& hook) const {
  return hook.event == HookEvent::permission_request ||
         (hook.event == HookEvent::pre_tool_use && !hook.detail.starts_with(own_tool_prefix) &&
          (hook.detail == question_tool || hook.detail.starts_with(mcp_tool_prefix)));
}

std::shared_ptr<const Runtime> make_codex() { return std::make_shared<Codex>(); }

}  // namespace rig::runtime
