// Terminals and pseudo-terminals.
#pragma once

#include "rig/base/files.h"

namespace rig {

struct TerminalSize {
  int columns = 0, rows = 0;
};

bool is_terminal(int fd);
// Nothing if it is not a terminal.
std::optional<TerminalSize> terminal_size(int fd);
// Every byte passes unchanged, in both directions.
void make_raw(int fd);
bool has_unread_input(int fd);
void copy_terminal_size(int from, int to);
// To a terminal that is not ours, in one piece and without waiting. Does nothing if `device` is no terminal,
// cannot be opened, or is not being read.
void write_to_terminal(const fs::path& device, std::string_view bytes);

struct PseudoTerminal {
  Fd master;  // Non-blocking.
  Fd device;  // Held open, so that the master never reads as closed while programs come and go.
  fs::path path;
};
// With a fresh terminal's settings, and the size of the terminal `like`.
PseudoTerminal open_pseudo_terminal(int like);

}  // namespace rig
