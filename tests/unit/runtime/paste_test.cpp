#include "fixtures.h"

namespace rig::runtime {
namespace {

bool holds(const char* name, std::string shown, std::string_view pasted) {
  return built_in(name)->holds_only({.box = Box::text, .box_text = std::move(shown)}, pasted);
}

}  // namespace

TEST_CASE("a paste is recognised however it wraps or scrolls, but not before its end is drawn") {
  const char* name = GENERATE("claude-code", "codex", "pi", "stub");
  std::mt19937 random{3};
  const std::array pieces{"word ", "\t", "\n", "日本語", "😀", "────", "❯ 1. Yes", "[x]"};
  for (int round = 0; round < 50; ++round) {
    std::string body;
    for (int i = 0; i < round; ++i) body += pieces[random() % pieces.size()];
    const std::string pasted = envelope(body);
    const size_t width = 10 + random() % 70;
    std::string shown;
    size_t column = 0;
    for (std::string_view rest = pasted; !rest.empty();) {
      append_code_point(shown, take_code_point(rest));
      if (++column % width == 0) shown += '\n';
    }
    shown = replace_all(shown, "\t", "    ");
    CAPTURE(name, shown);
    CHECK(holds(name, shown, pasted));
    CHECK(holds(name, shown.substr(shown.rfind('[')), pasted));
    CHECK_FALSE(holds(name, shown.substr(0, shown.find_last_of("0123456789ab")), pasted));
    CHECK_FALSE(holds(name, "draft" + shown, pasted));
    CHECK_FALSE(holds(name, shown + "x", pasted));
  }
  CHECK(holds(name, envelope("café"), envelope("cafe\u0301")));
  CHECK_FALSE(holds(name, "9ab]", envelope("x")));
}

TEST_CASE("a placeholder counts only alone, and with the right count") {
  CHECK(holds("claude-code", "[Pasted text #12\n+3 lines]", envelope("a")));
  CHECK(holds("claude-code", "[Pasted text #1 +1 line]", "a\nb"));
  CHECK(holds("claude-code", "[Pasted text #1]", std::string(900, 'a')));
  CHECK_FALSE(holds("claude-code", "[Pasted text #1 +13 lines]", envelope("a")));
  CHECK_FALSE(built_in("claude-code")->holds_only(read_saved("claude-code/paste-two-w40"), "\n\n\n\n"));

  const std::string long_text = "é" + std::string(1499, 'a');
  CHECK(built_in("codex")->holds_only(read_saved("codex/paste-one"), long_text));
  CHECK(holds("codex", "[Pasted Content 1500 chars] #2", long_text));
  CHECK_FALSE(built_in("codex")->holds_only(read_saved("codex/paste-one"), long_text + "a"));
  CHECK_FALSE(built_in("codex")->holds_only(read_saved("codex/paste-two-w40"), long_text));

  CHECK(built_in("pi")->holds_only(read_saved("pi/paste-placeholder"), "\t😀" + std::string(995, 'a')));
  CHECK(holds("pi", "[paste #2 +11 lines]", std::string(10, '\n')));
}

TEST_CASE("a slash command is recognised whole, also with Claude Code's hint after it") {
  CHECK(holds("codex", "/compact", "/compact "));
  CHECK_FALSE(holds("codex", "/comp", "/compact "));
  CHECK(holds("claude-code", "/clear  [name]", "/clear "));
  CHECK_FALSE(holds("claude-code", "/clear all", "/clear "));
}

TEST_CASE("tabs and file mentions do not survive a paste into Claude Code") {
  const auto claude = built_in("claude-code");
  CHECK(claude->alters_paste("a\tb"));
  CHECK(claude->alters_paste("see @README.md"));
  CHECK_FALSE(claude->alters_paste("From: dev-build@starter"));
  CHECK_FALSE(built_in("codex")->alters_paste("a\t@b"));
}

}  // namespace rig::runtime
