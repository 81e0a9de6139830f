#include "fixtures.h"

namespace rig::runtime {
namespace {

const std::string rule = replace_all(std::string(40, '-'), "-", "─") + "\n";

int rows_in(std::string_view text) { return static_cast<int>(std::ranges::count(text, '\n')); }

Reading claude(const std::string& above, const std::string& box = "", int cursor_x = 2) {
  return built_in("claude-code")
      ->read({.width = 40,
              .cursor_x = cursor_x,
              .cursor_y = rows_in(above) + 1,
              .text = above + rule + "❯\u00A0" + box + "\n" + rule + "  footer\n"});
}

Reading codex(const std::string& above, const std::string& title = "Ready | 01a2") {
  return built_in("codex")->read(
      {.width = 40,
       .cursor_x = 2,
       .cursor_y = rows_in(above) + 1,
       .cursor_visible = true,
       .title = title,
       .text = above + rule + "› \x1b[2mAsk\x1b[0m\n" + rule + "  ? for shortcuts\n"});
}

}  // namespace

TEST_CASE("a limit counts only while it is the latest notice") {
  const std::string limit = "❯ hi\n  ⎿  Context limit reached\n\n";
  CHECK(claude(limit).state == SeatState::limited);
  CHECK(claude(limit + "❯ again\n\n● Done.\n\n").state == SeatState::idle);
  CHECK(claude("● The usage limit reached us.\n\n").state == SeatState::idle);
  CHECK(claude("● Bash(x)\n  ⎿  limit reached\n\n").state == SeatState::idle);

  const std::string usage = "■ You’ve hit your usage\nlimit.\n\n";
  CHECK(codex(usage).state == SeatState::limited);
  CHECK(codex(usage + "› again\n\n• Done.\n\n").state == SeatState::idle);
  CHECK(codex(usage, "⠧ Working | 01a2").state == SeatState::working);
}

TEST_CASE("Codex's composer gets no typing until Codex has set the title, or while that asks for action") {
  CHECK(codex("", "").state == SeatState::starting);
  CHECK(codex("", "my-laptop").state == SeatState::starting);
  CHECK(codex("").can_type);
  CHECK_FALSE(codex("", "[ ! ] Action Required | 01a2").can_type);
}

TEST_CASE("a hint is not a draft, but one character under the cursor, a space or a blank line is") {
  CHECK(claude("", "\x1b[7mA\x1b[0m \x1b[2mhint\x1b[0m").can_type);
  CHECK(claude("", "\x1b[7m日\x1b[0;2m本\x1b[0m").can_type);
  CHECK(claude("", "\x1b[7mA\x1b[0m").state == SeatState::draft);
  CHECK(claude("", "Press up to edit queued messages").can_type);
  CHECK(claude("", " ", 3).state == SeatState::draft);
  CHECK(claude("", "\n").state == SeatState::draft);
}

TEST_CASE("the numbers of a colour, and hyperlinks, are not taken for attributes or text") {
  for (const std::string colour : {"38;5;2", "38;2;2;2;2", "48;2;0;7;2", "58:2::2:2:2", "4:2"}) {
    CAPTURE(colour);
    CHECK(claude("", "\x1b[" + colour + "mtext").box_text == "text");
  }
  CHECK(claude("", "\x1b]8;id=1;https://example.com\x1b\\link\x1b]8;;\x1b\\").box_text == "link");
}

TEST_CASE("a draft may hold lines that look like the box itself") {
  const Reading reading = claude("", "a\n  " + rule + "  ❯\u00A0");
  CHECK(reading.state == SeatState::draft);
  CHECK(rows_in(reading.box_text) == 2);
}

TEST_CASE("pi gets no paste in a pane too low to show one") {
  Screen screen = saved_screen("pi/idle-fresh");
  screen.height = 8;
  CHECK_FALSE(built_in("pi")->read(screen).can_type);
}

TEST_CASE("a blank screen is starting, and a strange one is unknown") {
  for (const char* name : {"claude-code", "codex", "pi", "stub"}) {
    CAPTURE(name);
    CHECK(built_in(name)->read({.width = 40, .text = "\n\n"}).state == SeatState::starting);
    const Screen strange{.width = 40, .cursor_x = 2, .cursor_y = 1, .text = "Pick one\n> resume\n  restart\n"};
    CHECK(built_in(name)->read(strange).state == SeatState::unknown);
  }
}

}  // namespace rig::runtime
