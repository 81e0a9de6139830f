#include "fixtures.h"
#include "rig/base/socket.h"

namespace rig::runtime {
namespace {

// One `speaker: text` a line.
std::string said(const char* name, std::initializer_list<std::string_view> lines) {
  std::string all;
  for (const std::string_view line : lines) {
    for (const Utterance& utterance : built_in(name)->read_transcript_line(line)) {
      all += fmt::format("{}: {}\n", name_of(utterance.speaker), utterance.text);
    }
  }
  return all;
}

Json line_received_by(const Fd& listener) {
  const Fd peer = accept_from(listener.get());
  return Json::parse(LineBuffer{}.read_line(peer.get()).value());
}

struct RunningAgent : SeatFixture {
  ProcessId self = inspect_process(own_pid()).value().id;
  Session session{
      .processes = {self}, .conversation = "abc", .config = request.config, .files = scratch.path()};
};

}  // namespace

TEST_CASE("Claude Code's transcript counts a message once the model has it") {
  CHECK(
      said(
          "claude-code",
          {R"({"type":"user","message":{"content":"hello"}})",
           R"({"type":"assistant","message":{"content":[{"type":"tool_use","name":"Bash","input":{"command":"ls"}}]}})",
           R"({"type":"queue-operation","operation":"enqueue","content":"waiting"})",
           R"({"type":"user","message":{"content":[{"type":"tool_result","content":"a.txt"}]}})",
           R"({"type":"attachment","attachment":{"type":"queued_command","prompt":"absorbed"}})",
           R"({"type":"user","isMeta":true,"origin":{"kind":"peer"},"message":{"content":"by the door"}})",
           R"({"type":"user","isMeta":true,"message":{"content":"a reminder"}})",
           R"({"type":"user","isCompactSummary":true,"message":{"content":"a summary"}})",
           R"({"type":"assistant","message":{"content":[{"type":"text","text":"Done."}]}})"}) ==
      "user: hello\ntool: Bash: ls\ntool: a.txt\nuser: absorbed\nuser: by the door\nagent: Done.\n");
}

TEST_CASE("Codex's transcript gives each message once, without Codex's own context") {
  CHECK(
      said(
          "codex",
          {R"({"type":"response_item","payload":{"type":"message","role":"developer","content":[{"text":"role"}]}})",
           R"({"type":"response_item","payload":{"type":"message","role":"user","content":[{"text":"<environment_context>"}]}})",
           R"({"type":"response_item","payload":{"type":"message","role":"user","content":[{"text":"hello"}]}})",
           R"({"type":"event_msg","payload":{"type":"user_message","message":"hello"}})",
           R"({"type":"response_item","payload":{"type":"function_call","name":"exec_command","arguments":"{\"cmd\":\"ls\"}"}})",
           R"({"type":"response_item","payload":{"type":"function_call_output","output":"a.txt"}})",
           R"({"type":"response_item","payload":{"type":"message","role":"assistant","content":[{"text":"Done."}]}})"}) ==
      "user: hello\ntool: exec_command: ls\ntool: a.txt\nagent: Done.\n");
}

TEST_CASE("pi's transcript has its messages and tool calls") {
  CHECK(
      said(
          "pi",
          {R"({"type":"message","message":{"role":"user","content":[{"type":"text","text":"hello"}]}})",
           R"({"type":"message","message":{"role":"assistant","content":[{"type":"toolCall","name":"read","arguments":{"path":"a"}}]}})",
           R"({"type":"message","message":{"role":"toolResult","content":[{"type":"text","text":"b"}]}})"}) ==
      "user: hello\ntool: read: {\"path\":\"a\"}\ntool: b\n");
}

TEST_CASE("a broken transcript line says nothing, and a broken time loses no words") {
  for (const char* name : {"claude-code", "codex", "pi", "stub"}) {
    CHECK(said(name, {"", "null", "[1]", R"({"type":"user","mess)", R"({"type":"user","message":7})"}).empty());
  }
  const auto stub = built_in("stub");
  CHECK_FALSE(stub->read_transcript_line(R"({"timestamp":"soon","speaker":"user","text":"a"})").at(0).at);
  CHECK(stub->read_transcript_line(R"({"timestamp":"2027-01-04T09:30:00Z","speaker":"user","text":"a"})")
            .at(0)
            .at == parse_time("2027-01-04T09:30:00Z"));
}

TEST_CASE("a transcript is found by its whole id only") {
  const auto [name, file] = GENERATE(table<std::string, std::string>({
      {"claude-code", "projects/-tmp-a/abc.jsonl"},
      {"codex", "sessions/2027/01/04/rollout-2027-01-04T09-30-00-abc.jsonl"},
      {"pi", "sessions/--tmp-a--/2027-01-04_abc.jsonl"},
      {"stub", "conversations/abc.jsonl"},
  }));
  const Scratch config;
  CHECK_FALSE(built_in(name)->find_transcript(config.path(), "abc"));
  const fs::path path = config.write(file, "");
  CHECK(built_in(name)->find_transcript(config.path(), "abc") == path);
  for (const char* other : {"", "bc", "./abc"})
    CHECK_FALSE(built_in(name)->find_transcript(config.path(), other));
}

TEST_CASE("Claude Code's inbox and conversation come from its status file, unless that is stale") {
  RunningAgent agent;
  const fs::path inbox = agent.scratch.path() / "inbox";
  const Fd listener = listen_at(inbox);
  const auto write_status = [&](int64_t started) {
    agent.scratch.write(fmt::format("config/sessions/{}.json", own_pid()),
                        fmt::format(R"({{"procStart":"{}","sessionId":"def","messagingSocketPath":{}}})",
                                    started, to_json(inbox)));
  };
  const auto claude = built_in("claude-code");
  write_status(agent.self.started);
  CHECK(claude->open_conversation(agent.session) == "def");
  claude->use_door(agent.session, "a\t\"b\"\n");
  CHECK(line_received_by(listener)["message"]["content"].text() == "a\t\"b\"\n");

  write_status(agent.self.started - 1);
  CHECK_FALSE(claude->open_conversation(agent.session));
  CHECK_THROWS_AS(claude->use_door(agent.session, "a"), Error);
}

TEST_CASE("pi's door is its extension's socket") {
  const RunningAgent agent;
  CHECK_THROWS_AS(built_in("pi")->use_door(agent.session, "a"), Error);
  const Fd listener = listen_at(agent.session.files / "door.sock");
  built_in("pi")->use_door(agent.session, "a\nb");
  CHECK(line_received_by(listener).root().text() == "a\nb");
}

TEST_CASE("Codex's door throws only when the message certainly did not get in") {
  RunningAgent agent;
  const auto codex = built_in("codex");
  agent.session.folder = agent.scratch.path();
  agent.session.program = agent.add_program("codex", R"(printf '%s|' "$@" >called)");
  CHECK_THROWS_AS(codex->use_door(agent.session, "before any message"), Error);
  agent.scratch.write("config/sessions/2027/01/04/rollout-x-abc.jsonl", "");
  codex->use_door(agent.session, "-a b");
  CHECK(read_file(agent.scratch.path() / "called", kibibyte) == "queue|--thread|abc|--message=-a b|");
  CHECK_THROWS_AS(codex->use_door(agent.session, std::string(200 * kibibyte, 'a')), Error);

  agent.add_program("codex", "echo 'no such thread' >&2; exit 1");
  CHECK(has(error_from([&] { codex->use_door(agent.session, "a"); }).what(), "no such thread"));
  agent.add_program("codex", "kill -9 $$");
  CHECK_NOTHROW(codex->use_door(agent.session, "a"));
}

TEST_CASE("Codex's conversation is known from its lock only while it holds just one") {
  const RunningAgent agent;
  const Fd first = open_for_reading(agent.scratch.write("config/thread-writer-locks/abc.lock", ""));
  CHECK(built_in("codex")->open_conversation(agent.session) == "abc");
  const Fd second = open_for_reading(agent.scratch.write("config/thread-writer-locks/def.lock", ""));
  CHECK_FALSE(built_in("codex")->open_conversation(agent.session));
}

}  // namespace rig::runtime
