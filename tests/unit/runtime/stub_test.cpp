// The stub agent itself, in a tmux server of the test's own, as its runtime launches and reads it.
#include "fixtures.h"
#include "rig/base/poll.h"

namespace rig::runtime {
namespace {

template <class Condition>
bool eventually(Condition condition) {
  const auto deadline = Steady::now() + 30s;
  for (Backoff backoff{1ms, 20ms}; !condition(); backoff.pause()) {
    if (Steady::now() > deadline) return false;
  }
  return true;
}

class RunningStub : public SeatFixture {
 public:
  explicit RunningStub(std::string_view script = {}) {
    if (!script.empty()) seat.script = scratch.write("script.yaml", script);
    request.program = own_program().parent_path() / "../libexec/rig/rig-stub";
    request.rig = add_program("rig", "cat >>hooks; echo >>hooks");
    start();
  }
  RunningStub(const RunningStub&) = delete;
  RunningStub& operator=(const RunningStub&) = delete;
  ~RunningStub() { tmux({"kill-server"}); }

  // As a new session, which later commands then act on.
  void start() {
    const Launch launch = stub_->launch(request);
    write_files(launch);
    conversation = launch.conversation;
    session_ += "s";
    tmux({"new-session", "-d", "-s", session_, "-c", seat.folder, launch.arguments.at(0),
          launch.arguments.at(1)});
  }

  Reading look() const {
    const std::string fields =
        R"({"cursorX":#{cursor_x},"cursorY":#{cursor_y},"cursorVisible":#{?cursor_flag,true,false}})";
    const std::string output =
        tmux({"display-message", "-p", "-t", session_, fields, ";", "capture-pane", "-pe", "-t", session_});
    auto screen = from_json<Screen>(output.substr(0, output.find('\n')));
    screen.text = output.substr(output.find('\n') + 1);
    return stub_->read(screen);
  }
  bool becomes(SeatState state) const {
    return eventually([&] { return look().state == state; });
  }

  void type(std::string_view bytes) const {
    tmux({"load-buffer", "-", ";", "paste-buffer", "-rd", "-t", session_}, bytes);
  }
  void paste(const std::string& text) const { type("\x1b[200~" + text + "\x1b[201~"); }
  void submit() const { type(stub_->traits().submit_keys); }
  void send(const std::string& text) const {
    REQUIRE(eventually([&] { return look().can_type; }));
    paste(text);
    REQUIRE(eventually([&] { return stub_->holds_only(look(), text); }));
    submit();
    REQUIRE(eventually([&] { return look().box != Box::text; }));
  }

  std::string transcript() const {
    const auto file = stub_->find_transcript(request.config, conversation);
    const std::string lines = file ? read_file(*file, 8 * mebibyte) : "";
    std::string all;
    for (const std::string_view line : lines_of(lines)) {
      for (const Utterance& said : stub_->read_transcript_line(line)) {
        all += fmt::format("{}: {}\n", name_of(said.speaker), said.text);
      }
    }
    return all;
  }
  bool records(std::string_view text) const {
    return eventually([&] { return has(transcript(), text); });
  }
  bool hooks(std::string_view text) const {
    return eventually(
        [&] { return has(read_file_if_present(seat.folder / "hooks", 8 * mebibyte).value_or(""), text); });
  }

  std::string conversation;

 private:
  std::string tmux(Arguments words, std::string_view input = {}) const {
    words.insert(words.begin(), {tmux_, "-u", "-f", "/dev/null", "-S", scratch.path() / "tmux"});
    return run({.arguments = words, .environment = {{"PATH", variable("PATH")}}}, input).output;
  }

  std::shared_ptr<const Runtime> stub_ = built_in("stub");
  fs::path tmux_ = find_program("tmux", current_environment()).value();
  std::string session_;
};

}  // namespace

TEST_CASE("a stub with no script takes a message whole, stays idle and resumes") {
  RunningStub stub;
  const std::string message = envelope("tab\t日本語\n" + std::string(256 * kibibyte, 'a'));
  stub.send(message);
  CHECK(stub.hooks(to_json(message)));
  CHECK(stub.transcript() == "user: " + message + "\n");
  CHECK(stub.look().state == SeatState::idle);

  stub.type("a draft");
  CHECK(stub.becomes(SeatState::draft));
  stub.type("\r");
  CHECK(stub.records("user: a draft\n"));

  stub.request.resume = stub.conversation;
  stub.start();
  CHECK(stub.hooks(R"("source":"resume")"));
}

TEST_CASE("a stub plays each message's rule in order, and takes messages while it works") {
  const RunningStub stub{R"(
start:
  - say: 1
    until: go
rules:
  - when: qitem-
    steps:
      - run: echo "$STUB_ROW from $STUB_SENDER"
)"};
  stub.send(envelope("Row qitem-1a.") + envelope("Row qitem-2b."));
  CHECK(stub.hooks("qitem-2b"));
  CHECK(stub.look().state == SeatState::working);
  stub.scratch.write("project/go", "");
  REQUIRE(stub.records("tool: qitem-2b from dev-build@team\n"));
  CHECK(stub.transcript().find("tool: qitem-1a from") < stub.transcript().find("tool: qitem-2b from"));
  CHECK(stub.becomes(SeatState::idle));
}

TEST_CASE("a stub's dialog ignores a paste and the submit key, and records them") {
  const RunningStub stub;
  stub.send(R"(STUB[{"dialog":"Go on]?"},{"say":"went on"}] [more])");
  REQUIRE(stub.becomes(SeatState::dialog));
  CHECK(stub.hooks("PermissionRequest"));
  stub.paste("1");
  stub.submit();
  CHECK(stub.records("tool: dialog got paste 1\ntool: dialog got key F9\n"));
  CHECK(stub.look().state == SeatState::dialog);
  stub.type("\r");
  CHECK(stub.records("tool: dialog got key Enter\nagent: went on\n"));
}

TEST_CASE("a stub can fail in each way that a real agent does") {
  const RunningStub stub;
  stub.send(R"(STUB[{"error":"Connection lost"}])");
  CHECK(eventually([&] { return stub.look().turn_cut; }));
  stub.send(R"(STUB[{"limit":"Usage limit"}])");
  CHECK(stub.becomes(SeatState::limited));
  stub.send(R"(STUB[{"garble":true},{"clear":true},{"exit":3}])");
  CHECK(stub.records("garble"));
  REQUIRE(stub.becomes(SeatState::unknown));
  stub.type("x");
  CHECK(stub.hooks(R"("source":"clear")"));
  CHECK(stub.hooks("SessionEnd"));
}

TEST_CASE("a wrong stub script is refused at launch, with its line") {
  SeatFixture seat;
  const auto [yaml, cause] = GENERATE(table<std::string, std::string>({
      {"start:\n  - sya: hello", "script.yaml:2:5: unknown key 'sya'"},
      {"start:\n  - work: soon", "script.yaml:2"},
      {"start:\n  - exit: yes", "whole number"},
  }));
  seat.seat.script = seat.scratch.write("script.yaml", yaml);
  CHECK_THAT(error_from([&] { built_in("stub")->launch(seat.request); }).what(), mentions(cause));
}

TEST_CASE("a stub script is held to a team file's limits") {
  SeatFixture seat;
  const auto refusal = [&](const fs::path& script) {
    seat.seat.script = script;
    return std::string{error_from([&] { built_in("stub")->launch(seat.request); }).what()};
  };
  std::string bomb = "a0: &a0 [x, x]\n";
  for (int i = 1; i < 40; ++i) bomb += fmt::format("a{0}: &a{0} [*a{1}, *a{1}]\n", i, i - 1);
  CHECK(has(refusal(seat.scratch.write("bomb.yaml", bomb)), "limit of 100,000"));
  CHECK(has(refusal(seat.scratch.write("deep.yaml", std::string(5000, '['))), "nested deeper"));
  CHECK(has(refusal("/dev/null"), "not a regular file"));
}

}  // namespace rig::runtime
