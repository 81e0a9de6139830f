// Claude Code's files: conversations, and the status of each running process.
#include "../transcripts.h"
#include "claude.h"
#include "rig/base/error.h"
#include "rig/base/socket.h"

namespace rig::runtime {
namespace {

// Of the outermost Claude Code among the seat's processes: any other is one that the agent started.
std::optional<Json> status_of(const Session& session) {
  for (const ProcessId& process : session.processes) {
    const fs::path file = session.config / "sessions" / fmt::format("{}.json", process.pid);
    const auto text = read_file_if_present(file, mebibyte);
    if (!text) continue;
    auto status = Json::try_parse(*text);
    if (!status) return std::nullopt;  // Caught while it is being rewritten.
    // A killed process leaves its file behind, and its pid is used again.
    if ((*status)["procStart"].text() == std::to_string(process.started)) return status;
  }
  return std::nullopt;
}

void add_blocks(Utterances& said, Speaker speaker, JsonView content) {
  said.add(speaker, text_of(content));
  for (const JsonView block : content.elements()) {
    const std::string_view type = block["type"].text();
    if (type == "tool_use") said.add(Speaker::tool, describe_call(block["name"].text(), block["input"]));
    if (type == "tool_result") said.add(Speaker::tool, text_of(block["content"]));
  }
}

}  // namespace

std::optional<fs::path> ClaudeCode::find_transcript(const fs::path& config,
                                                    std::string_view conversation) const {
  if (!is_conversation_id(conversation)) return std::nullopt;
  // It stays with the project in which it began, wherever it is resumed.
  for (const fs::path& project : entries_of(config / "projects")) {
    fs::path file = project / fmt::format("{}.jsonl", conversation);
    if (std::error_code unreadable; fs::exists(file, unreadable)) return file;
  }
  return std::nullopt;
}

std::vector<Utterance> ClaudeCode::read_transcript_line(std::string_view line) const {
  const auto parsed = Json::try_parse(line);
  if (!parsed) return {};
  const JsonView entry = parsed->root();
  if (entry["isSidechain"].boolean() == true || entry["isCompactSummary"].boolean() == true) return {};
  Utterances said{entry};
  const std::string_view type = entry["type"].text();
  // Claude Code's own additions are marked as meta, and so is what came through the door.
  const bool own_addition = entry["isMeta"].boolean() == true && entry["origin"]["kind"].text() != "peer";
  if (type == "user" && !own_addition) add_blocks(said, Speaker::user, entry["message"]["content"]);
  // An error, such as a limit, is written as if the model had said it.
  if (type == "assistant" && entry["isApiErrorMessage"].boolean() != true)
    add_blocks(said, Speaker::agent, entry["message"]["content"]);
  // A message that joined a running turn. Its `queue-operation` lines say only that it was waiting.
  if (type == "attachment" && entry["attachment"]["type"].text() == "queued_command") {
    said.add(Speaker::user, text_of(entry["attachment"]["prompt"]));
  }
  return said.take();
}

void ClaudeCode::use_door(const Session& session, std::string_view text) const {
  const auto status = status_of(session);
  const fs::path inbox = status ? (*status)["messagingSocketPath"].text() : "";
  const Connection connection = inbox.empty() ? Connection{} : connect_to(inbox);
  const std::string line =
      fmt::format(R"({{"type":"user","message":{{"role":"user","content":{}}}}})", to_json(text)) + '\n';
  // A line that was cut short is not JSON, and is dropped.
  if (!connection.socket || !write_all(connection.socket.get(), line)) {
    throw Error{Code::unavailable, "Claude Code's inbox is not open"};
  }
}

bool ClaudeCode::keeps_door_waiting(const Session& session) const {
  const auto status = status_of(session);
  const std::string_view state = status ? (*status)["status"].text() : "";
  return state == "busy" || state == "waiting";
}

std::optional<std::string> ClaudeCode::open_conversation(const Session& session) const {
  const auto status = status_of(session);
  if (!status || !is_conversation_id((*status)["sessionId"].text())) return std::nullopt;
  return std::string{(*status)["sessionId"].text()};
}

}  // namespace rig::runtime
