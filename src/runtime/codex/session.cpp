// Codex's conversation files, which it calls rollouts, and its queue.
#include <algorithm>

#include "../launching.h"
#include "../transcripts.h"
#include "codex.h"
#include "rig/base/error.h"
#include "rig/base/open_files.h"
#include "rig/base/text.h"

namespace rig::runtime {

std::optional<fs::path> Codex::find_transcript(const fs::path& config, std::string_view conversation) const {
  constexpr int year_month_day = 3;
  return find_dated_transcript(config / "sessions", year_month_day, '-', conversation);
}

std::vector<Utterance> Codex::read_transcript_line(std::string_view line) const {
  const auto parsed = Json::try_parse(line);
  if (!parsed || (*parsed)["type"].text() != "response_item") return {};
  const JsonView item = (*parsed)["payload"];
  const std::string_view type = item["type"].text();
  Utterances said{parsed->root()};
  if (type == "message" && item["role"].text() == "assistant") {
    said.add(Speaker::agent, text_of(item["content"]));
  } else if (type == "message" && item["role"].text() == "user") {
    // Codex gives the model its own context in the user's role too.
    std::string text = text_of(item["content"]);
    const bool context = text.starts_with("# AGENTS.md instructions") ||
                         text.starts_with("<environment_context>") || text.starts_with("<turn_aborted>");
    if (!context) said.add(Speaker::user, std::move(text));
  } else if (type == "function_call") {
    const auto arguments = Json::try_parse(item["arguments"].text());
    said.add(Speaker::tool,
             describe_call(item["name"].text(), arguments ? arguments->root() : item["arguments"]));
  } else if (type == "custom_tool_call") {
    said.add(Speaker::tool, describe_call(item["name"].text(), item["input"]));
  } else if (type.ends_with("_call_output")) {
    said.add(Speaker::tool, text_of(item["output"]));
  }
  return said.take();
}

std::optional<Reckoning> Codex::read_usage_line(std::string_view line) const {
  const auto entry = parse_if_it_has(line, {R"("token_count")", R"("turn_context")"});
  if (!entry) return std::nullopt;
  const JsonView payload = (*entry)["payload"];
  if ((*entry)["type"].text() == "turn_context")
    return Reckoning{.model = std::string{payload["model"].text()}};
  const JsonView info = payload["info"];
  if (payload["type"].text() != "token_count" || !info) return std::nullopt;
  const JsonView last = info["last_token_usage"];
  const int64_t input = count_of(last["input_tokens"]);
  const int64_t cached = std::min(count_of(last["cached_input_tokens"]), input);
  // It repeats the line whenever its rate limits change, so the running total stands for the request.
  return Reckoning{
      .at = time_of(entry->root()),
      .request = info["total_token_usage"].serialize(),
      .tokens = {.input = input - cached, .cached = cached, .output = count_of(last["output_tokens"])},
      .context = count_of(last["total_tokens"]),
      .window = count_of(info["model_context_window"])};
}

void Codex::use_door(const Session& session, std::string_view text) const {
  if (text.size() > largest_argument) {
    throw Error{Code::refused, fmt::format("`codex queue` takes at most {}", format_size(largest_argument))};
  }
  if (!find_transcript(session.config, session.conversation)) {
    throw Error{Code::unavailable, "`codex queue` works only once the conversation has had a message"};
  }
  const Finished finished = run({.arguments = {session.program, "queue", "--thread", session.conversation,
                                               fmt::format("--message={}", text)},
                                 .environment = session.environment,
                                 .folder = session.folder});
  // If it was killed, the message may have been stored first.
  constexpr int first_signal_status = 128;
  if (finished.status != 0 && finished.status < first_signal_status && !finished.timed_out) {
    throw Error{Code::unavailable, fmt::format("`codex queue` failed: {}", one_line(finished.errors))};
  }
}

std::optional<std::string> Codex::open_conversation(const Session& session) const {
  for (const ProcessId& process : session.processes) {
    std::vector<std::string> held;
    for (const fs::path& file : files_open_in(process.pid)) {
      if (file.parent_path().filename() == "thread-writer-locks" && is_conversation_id(file.stem().native())) {
        held.push_back(file.stem());
      }
    }
    // It keeps the locks of earlier conversations and of subagents, and then only its hooks can tell.
    if (held.size() > 1) return std::nullopt;
    if (held.size() == 1) return held.front();
  }
  return std::nullopt;
}

}  // namespace rig::runtime
