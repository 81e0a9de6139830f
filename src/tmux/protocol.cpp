#include "rig/tmux/protocol.h"

#include <fmt/core.h>

#include "rig/base/text.h"

namespace rig::tmux {

std::string command_line(std::span<const Command> commands) {
  std::string line;
  for (const Command& command : commands) {
    if (!line.empty()) line += "; ";
    for (const std::string& word : command) {
      line += '"';
      for (const char c : word) {
        const auto byte = static_cast<unsigned char>(c);
        if (byte < ' ' || byte > '}' || c == '"' || c == '\\' || c == '$') {
          line += fmt::format("\\{:03o}", byte);
        } else {
          line += c;
        }
      }
      line += "\" ";
    }
  }
  return line += '\n';
}

std::string literal_format(std::string_view text) { return replace_all(text, "#", "##"); }

std::vector<Block> read_blocks(std::span<const std::string> lines) {
  constexpr std::string_view begin = "%begin ";
  std::vector<Block> blocks;
  for (size_t first = 0; first < lines.size(); ++first) {
    if (!lines[first].starts_with(begin)) continue;
    const std::string stamp = lines[first].substr(begin.size());
    const std::string end = "%end " + stamp;
    const std::string error = "%error " + stamp;
    size_t last = lines.size() - 1;
    while (last > first && lines[last] != end && lines[last] != error) --last;
    // The stamp's last field is 1 for a command that this client wrote.
    if (last > first && stamp.ends_with(" 1")) {
      Block& block = blocks.emplace_back(Block{.failed = lines[last] == error});
      for (const std::string& line : lines.subspan(first + 1, last - first - 1))
        block.text.append(line) += '\n';
    }
    first = last;
  }
  return blocks;
}

}  // namespace rig::tmux
