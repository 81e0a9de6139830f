#include "rig/seat/token_tally.h"

#include "support/testing.h"

namespace rig::seat {
namespace {

using api::Tokens;

struct Transcript : testing::Scratch {
  explicit Transcript(const char* agent) : runtime(runtime::find_runtime(agent, {})) {}

  // What the text adds.
  Tokens gains(std::string_view text) {
    write_all(open_for_appending(path() / "main.jsonl").get(), text);
    tally = from_json<TokenTally>(to_json(tally));
    Tokens sum;
    for (const store::Spending& spending : count_on(tally, *runtime, path() / "main.jsonl"))
      sum += spending.tokens;
    return sum;
  }

  std::shared_ptr<const runtime::Runtime> runtime;
  TokenTally tally;
};

std::string claude_line(std::string_view id, int output, int input = 10) {
  return fmt::format(R"({{"type":"assistant","timestamp":"2027-01-04T10:00:00Z","message":{{"id":"{}",)"
                     R"("model":"m","usage":{{"input_tokens":{},"cache_creation_input_tokens":{},)"
                     R"("cache_read_input_tokens":{},"output_tokens":{}}}}}}}{})",
                     id, input, input * 2, input * 100, output, '\n');
}

std::string codex_line(int total) {
  return fmt::format(
      R"({{"type":"event_msg","payload":{{"type":"token_count","info":{{"total_token_usage":)"
      R"({{"total_tokens":{}}},"last_token_usage":{{"input_tokens":900,"cached_input_tokens":800,)"
      R"("output_tokens":50,"total_tokens":950}},"model_context_window":258400}}}}}}{})",
      total, '\n');
}

}  // namespace

TEST_CASE("each of Claude Code's requests counts once, however its lines arrive") {
  Transcript file{"claude-code"};
  CHECK(file.gains(claude_line("a", 5) + claude_line("a", 5)) == Tokens{30, 1000, 5});
  CHECK(file.gains(claude_line("a", 8)) == Tokens{0, 0, 3});
  const std::string next = claude_line("b", 1, 20);
  CHECK(file.gains(next.substr(0, 150)) == Tokens{});
  CHECK(file.gains(next.substr(150) + claude_line("error", 0, 0) + "\"usage\" is not JSON\n") ==
        Tokens{60, 2000, 1});
  CHECK(file.tally.first_context == 1035);

  file.write("main/subagents/agent-1.jsonl", claude_line("c", 7));
  CHECK(file.gains("") == Tokens{30, 1000, 7});
  CHECK(file.tally.context == 2061);
}

TEST_CASE("what a conversation used before a seat had it is not the seat's") {
  Transcript file{"claude-code"};
  file.tally.since = parse_time("2027-01-04T11:00:00Z");
  CHECK(file.gains(claude_line("a", 5)) == Tokens{});
  CHECK(file.tally.context == 1035);
}

TEST_CASE("a count that Codex repeats is not a request") {
  Transcript file{"codex"};
  CHECK(file.gains("{\"type\":\"turn_context\",\"payload\":{\"model\":\"gpt\"}}\n" + codex_line(950)) ==
        Tokens{100, 800, 50});
  CHECK(file.gains(codex_line(950)) == Tokens{});
  CHECK(file.gains(codex_line(1900)) == Tokens{100, 800, 50});
  CHECK(file.tally.model == "gpt");
  CHECK(file.tally.window == 258'400);
}

}  // namespace rig::seat
