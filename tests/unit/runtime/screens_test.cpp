#include "fixtures.h"

namespace rig::runtime {
namespace {

std::vector<std::string> saved_names() {
  std::vector<std::string> names;
  for (const auto& entry : fs::recursive_directory_iterator{screens_folder()}) {
    if (entry.path().extension() != ".json") continue;
    names.push_back(entry.path().lexically_relative(screens_folder()).replace_extension());
  }
  std::ranges::sort(names);
  return names;
}

std::string label_of(const std::string& name) {
  return std::string{Json::parse(read_file(screens_folder() / (name + ".json"), mebibyte))["label"].text()};
}

struct Expected {
  std::string_view prefix;
  SeatState state;
  bool can_type = false;
};

// Where the label does not say it all.
constexpr auto refinements = std::to_array<Expected>({
    {"claude-code/agents-view", SeatState::dialog},
    {"claude-code/bash-mode", SeatState::draft},
    {"claude-code/exited-killed", SeatState::draft},  // The shell's prompt lands in the box.
    {"claude-code/idle-context-limit", SeatState::limited, true},
    {"claude-code/idle-not-logged-in", SeatState::limited},
    {"claude-code/transcript-view", SeatState::dialog},
    {"codex/startup-loading", SeatState::starting},
    {"codex/transcript-overlay", SeatState::idle, true},
    {"codex/usage-limit", SeatState::limited, true},
    {"codex/working-approval-deferred", SeatState::draft},
    {"codex/working-async-question", SeatState::working},
    {"pi/idle-no-model", SeatState::limited},
});

Expected expected_for(const std::string& name) {
  for (const Expected& refined : refinements) {
    if (name.starts_with(refined.prefix)) return refined;
  }
  const std::string label = label_of(name);
  if (label == "exited" || label == "other") return {name, SeatState::unknown};
  return {name, enum_named<SeatState>(label).value(), label == "idle" || label == "working"};
}

}  // namespace

TEST_CASE("every saved screen reads as its label says") {
  const auto names = saved_names();
  REQUIRE(names.size() > 200);
  for (const std::string& name : names) {
    CAPTURE(name);
    const Reading reading = read_saved(name);
    const Expected expected = expected_for(name);
    CHECK(name_of(reading.state) == name_of(expected.state));
    CHECK(reading.can_type == expected.can_type);
    CHECK_FALSE(reading.reason.empty());
    CHECK_FALSE(reading.evidence.empty());
    if (reading.can_submit) CHECK(reading.box == Box::text);
    if (reading.box != Box::absent) CHECK(reading.busy == (label_of(name) == "working"));
  }
}

TEST_CASE("a screen that is cut short or garbled never crashes the reader") {
  std::mt19937 random{7};
  const auto below = [&](size_t limit) { return random() % (limit + 1); };
  const std::array<std::string_view, 9> junk{"\x1b",     "\x1b[", "\x1b[38;2", "\x1b]8;;", "\n",
                                             "\xe2\x94", "─",     "›",         "❯\u00A0"};
  for (const std::string& name : saved_names()) {
    CAPTURE(name);
    const auto runtime = built_in(name.substr(0, name.find('/')));
    const Screen whole = saved_screen(name);
    for (int round = 0; round < 30; ++round) {
      Screen screen = whole;
      if (round % 3 == 0) screen.text.resize(below(screen.text.size()));
      if (round % 3 == 1) screen.text.erase(0, below(screen.text.size()));
      for (int i = 0; i < round; ++i)
        screen.text.insert(below(screen.text.size()), junk[below(junk.size() - 1)]);
      if (round % 5 == 0) screen.cursor_y = std::array{-1, 0, 500, INT_MAX, INT_MIN}[below(4)];
      if (round % 7 == 0) screen.cursor_x = std::array{-1, 0, 500, INT_MAX, INT_MIN}[below(4)];
      const Reading reading = runtime->read(screen);
      if (reading.can_type) REQUIRE(reading.box == Box::empty);
      REQUIRE_FALSE(runtime->holds_only(reading, "[rig m-0123456789ab]\n[end m-0123456789ab]\n"));
    }
  }
}

TEST_CASE("a dialog that is only partly drawn gets no typing") {
  for (const std::string& name : saved_names()) {
    if (label_of(name) != "dialog") continue;
    const auto runtime = built_in(name.substr(0, name.find('/')));
    Screen screen = saved_screen(name);
    while (contains(screen.text, "\n")) {
      screen.text.resize(screen.text.rfind('\n'));
      CAPTURE(name, screen.text);
      REQUIRE_FALSE(runtime->read(screen).can_type);
    }
  }
}

TEST_CASE("a dialog says what it asks") {
  const auto [name, reason] = GENERATE(table<std::string, std::string>({
      {"claude-code/dialog-trust-w40", "trust this folder"},
      {"claude-code/login-w80", "log in"},
      {"claude-code/dialog-settings-error-w80", "broken settings"},
      {"claude-code/dialog-bash-w80", "permission"},
      {"claude-code/dialog-ask-single-w80", "question"},
      {"codex/sign-in-w80", "sign in"},
      {"codex/update", "update"},
      {"codex/trust", "trust this folder"},
      {"pi/trust", "trust this folder"},
      {"codex/approval-exec-w80", "permission"},
      {"codex/question-w80", "question"},
  }));
  CAPTURE(name);
  CHECK_THAT(read_saved(name).reason, mentions(reason));
}

TEST_CASE("text under Claude Code's permission dialog can be submitted, but not text in a dialog's field") {
  const Reading under = read_saved("claude-code/dialog-bash-after-paste-w40");
  CHECK(under.box_text == "1 hello");
  CHECK(under.can_submit);
  for (const char* name :
       {"claude-code/dialog-ask-after-paste-w120", "claude-code/dialog-elicit-after-paste-w120",
        "claude-code/bash-mode-w80", "codex/mcp-form", "codex/popup-at"}) {
    CAPTURE(name);
    CHECK_FALSE(read_saved(name).can_submit);
  }
}

TEST_CASE("only a network or server error counts as a cut turn") {
  for (const std::string& name : saved_names()) {
    CAPTURE(name);
    CHECK(read_saved(name).turn_cut ==
          (has(name, "idle-after-529") || has(name, "codex/rate-limit") || has(name, "idle-stream-cut")));
  }
}

}  // namespace rig::runtime
