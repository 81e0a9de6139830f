// A line of a conversation's file, as every runtime reads it.
#include "fuzz.h"
#include "rig/base/text.h"
#include "rig/runtime/runtime.h"

namespace rig::fuzz {
namespace {

void check_time(std::optional<Time> time) {
  if (!time) return;
  require(parse_time(iso8601(*time)) == *time, "a time is read back the same");
  require(!format_local(*time, "%F").empty(), "a time can be shown");
}

void check_line(const runtime::Runtime& agent, std::string_view line) {
  for (const runtime::Utterance& said : agent.read_transcript_line(line)) {
    require(!said.text.empty(), "an utterance has text");
    check_time(said.at);
  }
  const auto reckoning = agent.read_usage_line(line);
  if (!reckoning) return;
  check_time(reckoning->at);
  const api::Tokens& tokens = reckoning->tokens;
  const int64_t window = agent.likely_window({}, {}, reckoning->model);
  for (const int64_t count : {tokens.input, tokens.cached, tokens.output, reckoning->context.value_or(0),
                              reckoning->window.value_or(window)}) {
    require(count >= 0 && count < int64_t{1} << 33, "counts can be added up");
  }
}

}  // namespace

void check(std::string_view input) {
  for (const std::string_view line : lines_of(input)) {
    for (const auto& agent : runtime::built_in_runtimes()) check_line(*agent, line);
  }
}

}  // namespace rig::fuzz
