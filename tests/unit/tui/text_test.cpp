#include "rig/base/text.h"

#include <random>

#include "rig/tui/input.h"
#include "rig/tui/line.h"
#include "support/testing.h"

namespace rig::tui {
namespace {

std::vector<Input> read_all_of(InputReader& reader) {
  std::vector<Input> inputs;
  while (auto input = reader.take()) inputs.push_back(std::move(*input));
  return inputs;
}

std::u32string keys_in(std::string_view bytes) {
  InputReader reader;
  std::u32string found;
  // One byte at a time, as over a slow link.
  for (const char byte : bytes) {
    reader.feed({&byte, 1});
    for (const Input& input : read_all_of(reader)) found += input.key;
  }
  return found;
}

Editor after(std::string text, std::initializer_list<Key> pressed) {
  Editor editor{std::move(text)};
  for (const Key key : pressed) editor.apply({.key = key});
  return editor;
}

TEST_CASE("a line holds no control character") {
  CHECK(Line{"a\x1b[31mb\ac\nd\u202Ee\xff"}.text() == "abc de\uFFFD");
}

TEST_CASE("a cut never splits a wide or a combined character") {
  CHECK(Line{"a日本"}.clipped(2).text() == "a");
  CHECK(Line{"日本語"}.fitted(4).text() == "日…");
  CHECK(Line{"e\u0301e\u0301x"}.clipped(2).text() == "e\u0301e\u0301");
  CHECK(Line{}.column("日本語", 4).width() == 6);
}

TEST_CASE("wrapping keeps every character, and fits") {
  std::mt19937 random{9};
  const std::array parts{"a", "word", " ", "  ", "日本", "e\u0301", "🙂", "-"};
  for (int round = 0; round < 300; ++round) {
    std::string text = "x";
    for (auto count = random() % 40; count > 0; --count) text += parts.at(random() % parts.size());
    const int width = static_cast<int>(2 + random() % 20);
    std::string joined;
    for (const Line& row : Line{text}.wrapped(width)) {
      REQUIRE(row.width() <= width);
      joined += row.text();
    }
    REQUIRE(joined == text);
  }
}

TEST_CASE("a screen keeps its colours") {
  const Lines lines =
      read_screen("\x1b[1;31ma\x1b[22;48;5;17mb\nc\x1b[mD\x1b[38;2;255;0;0me\x1b[38:2::0:0:255mf\x1b[92mg");
  CHECK(lines.at(0).glyphs().at(0).look == Look{.ink = 1, .bold = true});
  CHECK(lines.at(0).glyphs().at(1).look == Look{.ink = 1, .paper = 17});
  const auto second = lines.at(1).glyphs();
  CHECK(second.at(0).look == Look{.ink = 1, .paper = 17});
  CHECK(second.at(1).look == Look{});
  CHECK(second.at(2).look.ink == 196);
  CHECK(second.at(3).look.ink == 21);
  CHECK(second.at(4).look.ink == 10);
  CHECK(basic_colour(196) == 1);
  CHECK(basic_colour(231) == default_colour);
}

TEST_CASE("nothing else of a screen's sequences passes") {
  const auto shown = [](std::string_view text) { return read_screen(text).at(0).text(); };
  CHECK(shown("a\x1b]52;c;aGk=\ab\x1b]8;;http://x\x1b\\c\x1b[2Jd\x1bPq\x1b\\e\x1b[?1049hf\x1b"
              "cg\u009Bh") == "abcdefgh");
  for (const char* cut : {"a\x1b", "a\x1b[", "a\x1b[38;2;1m", "a\x1b[38m", "a\x1b]0;x", "a\x1b[:m",
                          "a\x1b[99999999999999999999m"})
    CHECK(shown(cut) == "a");
}

TEST_CASE("keys arrive whole, however their bytes are split") {
  CHECK(keys_in("j\x1b[A\x1bOB\x1b[6~\x1b[19~é日\r") ==
        std::u32string{'j', keys::up, keys::down, keys::page_down, keys::f8, U'é', U'日', keys::enter});
}

TEST_CASE("an unknown sequence is no letter") {
  CHECK(keys_in("\x1b[1;5A\x1bOP\x1b[[A\x1b"
                "a\x1b[<0;3;4m\x1b[M#aq\x1b[7$") == std::u32string(7, keys::none));
}

TEST_CASE("a lone escape waits for the caller") {
  InputReader reader;
  reader.feed("\x1b");
  CHECK(!reader.take());
  REQUIRE(reader.ends_in_escape());
  CHECK(reader.take_escape().key == keys::escape);
  CHECK(!reader.ends_in_escape());
}

TEST_CASE("the mouse works past column 223") {
  InputReader reader;
  reader.feed("\x1b[<0;300;2M\x1b[<65;1;1M");
  const auto inputs = read_all_of(reader);
  CHECK(inputs.at(0).key == keys::click);
  CHECK(inputs.at(0).at == Point{299, 1});
  CHECK(inputs.at(1).key == keys::wheel_down);
}

TEST_CASE("a paste is one input, and one that is too long changes nothing") {
  CHECK(keys_in("\x1b[200~yes\r\x1b[19~\x1b[201~q") == std::u32string{keys::paste, 'q'});
  InputReader reader;
  reader.feed("\x1b[200~one\rtwo\x1b[201~\x1b[200~" + std::string(3 * longest_input, 'x') + "\x1b[201~");
  const auto inputs = read_all_of(reader);
  Editor editor;
  CHECK(editor.apply(inputs.at(0)));
  CHECK(!editor.apply(inputs.at(1)));
  CHECK(editor.text() == "one\ntwo");
}

TEST_CASE("the input line edits as a shell's does") {
  CHECK(after("日本e\u0301", {keys::backspace}).text() == "日本");
  CHECK(after("e\u0301b", {keys::home, keys::erase}).text() == "b");
  CHECK(after("日本", {keys::left, 'x'}).text() == "日x本");
  CHECK(after("one two  ", {keys::control('w')}).text() == "one ");
  CHECK(after("one two", {keys::word_left, keys::control('u')}).text() == "two");
  CHECK(after("one two", {keys::home, keys::word_right, keys::control('k')}).text() == "one");
  CHECK(after("", {keys::backspace, keys::left, keys::right, keys::erase, keys::control('w')}).text().empty());
}

}  // namespace
}  // namespace rig::tui
