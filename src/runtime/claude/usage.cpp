// The tokens in Claude Code's conversation files.
#include <algorithm>

#include "../transcripts.h"
#include "claude.h"
#include "rig/base/text.h"

namespace rig::runtime {
namespace {

constexpr int64_t long_window = 1'000'000;

// 407 for claude-opus-4-7, and 305 for claude-3-5-sonnet-20241022.
int64_t generation_of(std::string_view model) {
  std::vector<int64_t> numbers;
  for (const std::string_view part : split(model.substr(0, model.find('@')), '-')) {
    if (const auto number = part.size() <= 2 ? parse_integer(part) : std::nullopt) numbers.push_back(*number);
  }
  numbers.resize(2);
  return numbers[0] * 100 + numbers[1];
}

}  // namespace

std::optional<Reckoning> ClaudeCode::read_usage_line(std::string_view line) const {
  const auto entry = parse_if_it_has(line, {R"("usage")", R"("compact_boundary")"});
  if (!entry) return std::nullopt;
  if ((*entry)["subtype"].text() == "compact_boundary")
    return Reckoning{.context = count_of((*entry)["compactMetadata"]["postTokens"])};
  const JsonView message = (*entry)["message"];
  const JsonView usage = message["usage"];
  Reckoning reckoning{
      .at = time_of(entry->root()),
      .model = std::string{message["model"].text()},
      .request = std::string{message["id"].text()},
      .tokens = {.input = count_of(usage["input_tokens"]) + count_of(usage["cache_creation_input_tokens"]),
                 .cached = count_of(usage["cache_read_input_tokens"]),
                 .output = count_of(usage["output_tokens"])}};
  // An error is recorded as an answer that used nothing.
  if ((*entry)["type"].text() != "assistant" || reckoning.tokens.total() == 0) return std::nullopt;
  if ((*entry)["isSidechain"].boolean() != true) reckoning.context = reckoning.tokens.total();
  return reckoning;
}

std::vector<fs::path> ClaudeCode::subagent_transcripts(const fs::path& transcript) const {
  std::vector<fs::path> files = entries_of(transcript.parent_path() / transcript.stem() / "subagents");
  std::erase_if(files, [](const fs::path& file) { return file.extension() != ".jsonl"; });
  return files;
}

int64_t ClaudeCode::likely_window(const spec::Seat& seat, const Session& session,
                                  std::string_view model) const {
  constexpr int64_t first_long_generation = 407;
  if (!variable(session.environment, "CLAUDE_CODE_DISABLE_1M_CONTEXT").empty()) return usual_window;
  const bool is_long = seat.model.ends_with("[1m]") ||
                       (contains(model, "claude-") && generation_of(model) >= first_long_generation);
  return is_long ? long_window : usual_window;
}

}  // namespace rig::runtime
