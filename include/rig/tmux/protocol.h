// tmux's control mode as text: what to write, and how to read what comes back.
#pragma once

#include "rig/base/process.h"

namespace rig::tmux {

using Command = Arguments;

// One line, on which a command that fails cancels those after it. Every argument stays literal.
std::string command_line(std::span<const Command> commands);
// For the arguments that tmux expands as formats, such as a session's name or folder.
std::string literal_format(std::string_view text);

struct Block {
  bool failed = false;
  std::string text;  // Each line ends in a newline.
};

// The answers to our commands among `lines`, less notifications and the output of the user's tmux hooks.
// A block runs to the last line that could close it, so that a screen cannot end its own capture early.
std::vector<Block> read_blocks(std::span<const std::string> lines);

}  // namespace rig::tmux
