#include "pi.h"

#include "../agents.h"
#include "../launching.h"
#include "../reach.h"
#include "../transcripts.h"
#include "rig/base/embedded.h"
#include "rig/base/error.h"
#include "rig/base/ids.h"
#include "rig/base/socket.h"
#include "rig/base/text.h"

namespace rig::embedded {
std::span<const EmbeddedFile> pi_extension();
}

namespace rig::runtime {
namespace {

constexpr std::string_view door_name = "door.sock";

// Where pi keeps a folder's conversations unless its settings say otherwise.
fs::path sessions_folder(const LaunchRequest& request) {
  const std::string name = replace_all(request.seat->folder.relative_path().native(), "/", "-");
  return request.config / "sessions" / ("--" + replace_all(name, ":", "-") + "--");
}

fs::path add_extension(Launch& launch, const LaunchRequest& request) {
  std::map<std::string, std::string> setup{{"own", request.writable},
                                           {"rig", request.rig},
                                           {"access", std::string{name_of(request.seat->access)}},
                                           {"commands", is_unconfined(*request.seat) ? "free" : "asked"},
                                           {"state", request.home.state},
                                           {"config", request.home.config},
                                           {"door", std::string{door_name}},
                                           {"source", request.resume.empty() ? "startup" : "resume"}};
  if (const auto& worktree = request.seat->worktree) {
    setup.insert({{"worktree", worktree->folder},
                  {"checkout", worktree->repository.checkout},
                  {"git", worktree->repository.common}});
  }
  add_file(launch, request, "extension.json", to_json(setup));
  for (const auto& [name, text] : embedded::pi_extension()) add_file(launch, request, name, std::string{text});
  return request.files / "extension.js";
}

// The extension asks, or refuses, in place of a sandbox.
void add_access(Launch& launch, const spec::Seat& seat) {
  if (seat.access != spec::Access::write) {
    add_option(launch, "--tools", seat.access == spec::Access::talk ? "rig_*" : "read,grep,find,ls,bash");
    launch.arguments.emplace_back("--no-mcp");
  }
  if (seat.access != spec::Access::talk && !is_unconfined(seat))
    launch.notes.emplace_back("pi has no sandbox, so it will ask before commands other than `rig`");
}

}  // namespace

const Traits& Pi::traits() const {
  static const Traits traits{
      .name = "pi",
      .title = "pi",
      .program = "pi",
      .install_hint = "install it with `npm install -g @earendil-works/pi-coding-agent` (it needs Node 22)",
      .submit_keys = std::string{f9_key},
      .ready_hook = true,
      .door = Door::quick,
      .config_variable = "PI_CODING_AGENT_DIR",
      .resume_words = "--session",
      .tested_version = "1.11.0"};
  return traits;
}

fs::path Pi::config_folder(const Environment& environment, const fs::path& fallback) const {
  return agent_folder(traits(), environment, ".pi/agent", fallback);
}

Launch Pi::launch(const LaunchRequest& request) const {
  const spec::Seat& seat = *request.seat;
  Launch launch = begin_launch(request);
  // Whatever its settings say, the conversation has to be where find_transcript looks.
  add_option(launch, "--session-dir", sessions_folder(request));
  if (const auto transcript = find_transcript(request.config, request.resume)) {
    add_option(launch, "--session", *transcript);
  } else {
    launch.conversation = random_uuid();
    add_option(launch, "--session-id", launch.conversation);
  }
  add_option(launch, "--model", seat.model);
  add_option(launch, "--thinking", seat.effort);
  add_option(launch, "--append-system-prompt", add_file(launch, request, "briefing.md", request.briefing));
  add_option(launch, "--extension", add_extension(launch, request));
  for (const spec::Resource& skill : seat.skills) add_option(launch, "--skill", skill.path);
  add_access(launch, seat);
  note_undelivered(launch, traits(), "plugin", seat.plugins);
  note_undelivered(launch, traits(), "subagent", seat.subagents);
  return launch;
}

std::optional<fs::path> Pi::find_transcript(const fs::path& config, std::string_view conversation) const {
  return find_dated_transcript(config / "sessions", 1, '_', conversation);
}

std::vector<Utterance> Pi::read_transcript_line(std::string_view line) const {
  const auto entry = Json::try_parse(line);
  if (!entry || (*entry)["type"].text() != "message") return {};
  const JsonView message = (*entry)["message"];
  const std::string_view role = message["role"].text();
  Utterances said{entry->root()};
  if (role == "user") said.add(Speaker::user, text_of(message["content"]));
  if (role == "assistant") said.add(Speaker::agent, text_of(message["content"]));
  if (role == "toolResult") said.add(Speaker::tool, text_of(message["content"]));
  for (const JsonView block : message["content"].elements()) {
    if (block["type"].text() != "toolCall") continue;
    said.add(Speaker::tool, describe_call(block["name"].text(), block["arguments"]));
  }
  return said.take();
}

std::optional<Reckoning> Pi::read_usage_line(std::string_view line) const {
  const auto entry = parse_if_it_has(line, {R"("usage")", R"("rig-window")", R"("compaction")"});
  if (!entry) return std::nullopt;
  // rig's extension adds this entry, since pi records no window.
  if ((*entry)["customType"].text() == "rig-window")
    return Reckoning{.window = count_of((*entry)["data"]["tokens"])};
  if ((*entry)["type"].text() == "compaction") return Reckoning{.context = 0};
  const JsonView message = (*entry)["message"];
  const JsonView usage = message["usage"];
  const api::Tokens tokens{.input = count_of(usage["input"]) + count_of(usage["cacheWrite"]),
                           .cached = count_of(usage["cacheRead"]),
                           .output = count_of(usage["output"])};
  if (message["role"].text() != "assistant" || tokens.total() == 0) return std::nullopt;
  return Reckoning{.at = time_of(entry->root()),
                   .model = std::string{message["model"].text()},
                   .tokens = tokens,
                   .context = tokens.total()};
}

void Pi::use_door(const Session& session, std::string_view text) const {
  const Connection connection = connect_to(session.files / door_name);
  if (!connection.socket || !write_all(connection.socket.get(), to_json(text) + '\n')) {
    throw Error{Code::unavailable, "rig's extension in pi is not listening"};
  }
}

std::shared_ptr<const Runtime> make_pi() { return std::make_shared<Pi>(); }

}  // namespace rig::runtime
