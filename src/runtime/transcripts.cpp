#include "transcripts.h"

#include <algorithm>

#include "rig/base/error.h"
#include "rig/base/text.h"

namespace rig::runtime {

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code error;
  for (fs::directory_iterator entry{folder, error}; !error && entry != fs::directory_iterator{};
       entry.increment(error)) {
    entries.push_back(entry->path());
  }
  std::ranges::sort(entries, std::greater{});
  return entries;
}

std::optional<fs::path> find_dated_transcript(const fs::path& root, int depth, char separator,
                                              std::string_view conversation) {
  if (!is_conversation_id(conversation)) return std::nullopt;
  const std::string ending = fmt::format("{}{}.jsonl", separator, conversation);
  for (const fs::path& entry : entries_of(root)) {
    if (depth == 0 && entry.native().ends_with(ending)) return entry;
    if (depth == 0) continue;
    if (auto found = find_dated_transcript(entry, depth - 1, separator, conversation)) return found;
  }
  return std::nullopt;
}

bool is_conversation_id(std::string_view id) {
  constexpr size_t longest = 128;
  return !id.empty() && id.size() <= longest && id.front() != '-' && std::ranges::all_of(id, [](char c) {
    return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '-' || c == '_';
  });
}

std::string text_of(JsonView content) {
  std::string text{content.text()};
  for (const JsonView block : content.elements()) {
    if (!text.empty() && block["text"]) text += '\n';
    text += block["text"].text();
  }
  return text;
}

std::string describe_call(std::string_view tool, JsonView arguments) {
  for (const JsonView plain : {arguments, arguments["command"], arguments["cmd"]}) {
    if (plain.is_text()) return fmt::format("{}: {}", tool, plain.text());
  }
  return fmt::format("{}: {}", tool, arguments.serialize());
}

std::optional<Json> parse_if_it_has(std::string_view line, std::initializer_list<std::string_view> any_of) {
  const bool has_one = std::ranges::any_of(any_of, [&](std::string_view part) { return contains(line, part); });
  return has_one ? Json::try_parse(line) : std::nullopt;
}

std::optional<Time> time_of(JsonView line) {
  if (!line["timestamp"].is_text()) return std::nullopt;
  try {
    return parse_time(line["timestamp"].text());
  } catch (const Error&) {
    return std::nullopt;  // The rest of the line is still worth having.
  }
}

int64_t count_of(JsonView value) {
  constexpr int64_t most = 1'000'000'000;
  const int64_t count = value.integer().value_or(0);
  return count > 0 && count <= most ? count : 0;
}

Utterances& Utterances::add(Speaker speaker, std::string text) {
  if (!text.empty()) said_.push_back({.speaker = speaker, .at = at_, .text = std::move(text)});
  return *this;
}

}  // namespace rig::runtime
