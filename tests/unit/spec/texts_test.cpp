#include <algorithm>

#include "project.h"
#include "rig/api/command.h"
#include "rig/spec/topology.h"

using namespace rig;
using namespace rig::testing;

namespace {

// The words after `rig` in each piece of code.
std::vector<std::string> commands_in(std::string_view text) {
  constexpr std::string_view start = "rig ";
  std::vector<std::string> commands;
  const auto pieces = split(text, '`');
  for (size_t i = 1; i < pieces.size(); i += 2) {
    if (pieces[i].starts_with(start)) commands.emplace_back(pieces[i].substr(start.size()));
  }
  return commands;
}

void check_exists(const std::string& line) {
  INFO("rig " << line);
  const auto words = split(line, ' ');
  const api::Command* command =
      words.size() > 1 ? api::find_command(fmt::format("{} {}", words[0], words[1])) : nullptr;
  if (command == nullptr) command = api::find_command(words.at(0));
  REQUIRE(command != nullptr);
  const api::Params params = command->params();
  for (const std::string_view word : words) {
    if (!word.starts_with('-')) continue;
    INFO(word);
    CHECK(std::ranges::any_of(params.list(), [&](const api::Param& param) {
      return word == fmt::format("--{}", param.name) || word == std::string{'-', param.short_name};
    }));
  }
}

}  // namespace

TEST_CASE("every command and flag in the built-in texts exists") {
  // A briefing names a command only for a team too large to list.
  const spec::Team large{.seats = std::vector(100, spec::stock_seat("p", "m", "stub", "/"))};
  std::vector<std::string> commands = commands_in(spec::briefing(large, large.seats.front()));
  for (const char* folder : {"rigs", "culture"}) {
    for (const auto& entry : fs::recursive_directory_iterator{fs::path{RIG_SOURCE_DIR} / folder}) {
      if (entry.is_regular_file())
        std::ranges::copy(commands_in(read_file(entry, mebibyte)), std::back_inserter(commands));
    }
  }
  REQUIRE(any_has(commands, "queue handoff"));
  std::ranges::for_each(commands, check_exists);
  // Agents copy these, and within double quotes a note's backticks would be run.
  CHECK_FALSE(any_has(commands, "\""));
}
