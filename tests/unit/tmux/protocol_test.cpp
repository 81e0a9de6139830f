#include "rig/tmux/protocol.h"

#include "rig/tmux/panes.h"
#include "support/testing.h"

using namespace rig;
using namespace rig::tmux;

TEST_CASE("no argument can end a command, expand or start another") {
  const std::vector<Command> commands{{"set", "a\"; kill-server\n$HOME ~ \\ é"}, {"next", ";", ""}};
  CHECK(command_line(commands) ==
        R"("set" "a\042; kill-server\012\044HOME \176 \134 \303\251" ; "next" ";" "" )"
        "\n");
  CHECK(literal_format("#(touch x) #{a}") == "##(touch x) ##{a}");
}

TEST_CASE("answers are told from notifications and from the output of hooks") {
  const std::vector<std::string> lines{"%sessions-changed", "%begin 1 7 1", "one",          "",
                                       "%end 1 7 1",        "%begin 1 8 0", "a hook",       "%end 1 8 0",
                                       "%begin 1 9 1",      "no such pane", "%error 1 9 1", "%begin 1 10 1"};
  const auto blocks = read_blocks(lines);
  REQUIRE(blocks.size() == 2);
  CHECK(blocks[0].text == "one\n\n");
  CHECK_FALSE(blocks[0].failed);
  CHECK(blocks[1].text == "no such pane\n");
  CHECK(blocks[1].failed);
}

TEST_CASE("a screen that guesses its block's stamp does not end the block") {
  const std::vector<std::string> lines{"%begin 1 7 1", "%error 1 7 1", "%begin 1 8 1",
                                       "forged",       "%end 1 8 1",   "%end 1 7 1"};
  const auto blocks = read_blocks(lines);
  REQUIRE(blocks.size() == 1);
  CHECK_FALSE(blocks[0].failed);
  CHECK(blocks[0].text == "%error 1 7 1\n%begin 1 8 1\nforged\n%end 1 8 1\n");
}

TEST_CASE("a session is named as tmux would name it") { CHECK(session_name_for("dev-a@v1.2") == "dev-a@v1_2"); }

TEST_CASE("any number of blocks, closed or not, are read in one pass") {
  std::vector<std::string> lines;
  for (int number = 0; number < 60'000; ++number) {
    lines.push_back(fmt::format("%begin 1 {} 1", number));
    if (number % 2 == 0) lines.push_back(fmt::format("%end 1 {} 1", number));
  }
  CHECK(read_blocks(lines).size() == 30'000);
}
