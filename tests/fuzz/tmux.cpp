// What tmux says in control mode, and what rig writes to it.
#include <algorithm>

#include "fuzz.h"
#include "rig/base/text.h"
#include "rig/tmux/protocol.h"
#include "rig/tmux/status_line.h"

namespace rig::fuzz {
namespace {

// As tmux reads the inside of double quotes.
std::string unescaped(std::string_view word) {
  std::string bytes;
  for (size_t at = 0; at < word.size(); at += word[at] == '\\' ? 4 : 1) {
    bytes += word[at] == '\\' ? static_cast<char>(std::stoi(std::string{word.substr(at + 1, 3)}, nullptr, 8))
                              : word[at];
  }
  return bytes;
}

void check_answers(std::string_view input) {
  std::vector<std::string> lines;
  for (const std::string_view line : split(input, '\n')) lines.emplace_back(line);
  for (const tmux::Block& block : tmux::read_blocks(lines))
    require(contains(input, block.text), "a block's text is what tmux wrote");

  lines.insert(lines.begin(), "%begin 1 7 1");
  lines.emplace_back("%end 1 7 1");
  const auto blocks = tmux::read_blocks(lines);
  require(blocks.size() == 1 && !blocks.front().failed &&
              blocks.front().text == (input.empty() ? "" : std::string{input} + '\n'),
          "no screen can end its own capture, or forge another answer");
}

void check_command(std::string_view input) {
  const std::vector<tmux::Command> commands{{std::string{input}}};
  const std::string line = tmux::command_line(commands);
  const auto parts = split(line, '"');
  require(parts.size() == 3 && parts.back() == " \n" && parts[1].find_first_of("\n$~") == std::string::npos,
          "an argument cannot end its quotes or its line, or be expanded");
  require(unescaped(parts[1]) == input, "tmux gets the argument as it was");
}

}  // namespace

void check(std::string_view input) {
  check_answers(input);
  check_command(input);
  const auto key = tmux::key_bound_to("detach-client", input);
  require(!key || contains(input, "detach-client"), "a key is found only if it is bound");
}

}  // namespace rig::fuzz
