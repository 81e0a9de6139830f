#include "rig/tmux/protocol.h"

#include <fmt/core.h>

#include <map>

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
  std::map<std::string_view, size_t> last_closing;  // By stamp.
  for (size_t at = 0; at < lines.size(); ++at) {
    const std::string_view line = lines[at];
    if (line.starts_with("%end ") || line.starts_with("%error "))
      last_closing[line.substr(line.find(' ') + 1)] = at;
  }
  std::vector<Block> blocks;
  for (size_t first = 0; first < lines.size(); ++first) {
    if (!lines[first].starts_with(begin)) continue;
    const std::string_view stamp = std::string_view{lines[first]}.substr(begin.size());
    const auto closing = last_closing.find(stamp);
    if (closing == last_closing.end() || closing->second < first) continue;
    const size_t last = closing->second;
    // The stamp's last field is 1 for a command that this client wrote.
    if (stamp.ends_with(" 1")) {
      Block& block = blocks.emplace_back(Block{.failed = lines[last].starts_with("%error ")});
      for (const std::string& line : lines.subspan(first + 1, last - first - 1))
        block.text.append(line) += '\n';
    }
    first = last;
  }
  return blocks;
}

}  // namespace rig::tmux
