#include "rig/base/terminal.h"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <cstdlib>

#include "rig/base/error.h"
#include "rig/base/foreground.h"

namespace rig {

bool is_terminal(int fd) { return isatty(fd) == 1; }

std::optional<TerminalSize> terminal_size(int fd) {
  winsize size{};
  if (ioctl(fd, TIOCGWINSZ, &size) != 0) return std::nullopt;
  return TerminalSize{.columns = size.ws_col, .rows = size.ws_row};
}

void make_raw(int fd) {
  termios settings{};
  if (tcgetattr(fd, &settings) != 0) return;
  cfmakeraw(&settings);
  tcsetattr(fd, TCSANOW, &settings);
}

std::string read_key(int terminal) {
  termios before{};
  if (tcgetattr(terminal, &before) != 0) return {};
  make_raw(terminal);
  tcflush(terminal, TCIFLUSH);
  std::string key;
  read_some(terminal, key);
  tcsetattr(terminal, TCSANOW, &before);
  return key;
}

bool has_unread_input(int fd) {
  int count = 0;
  return ioctl(fd, FIONREAD, &count) == 0 && count > 0;
}

void copy_terminal_size(int from, int to) {
  winsize size{};
  if (ioctl(from, TIOCGWINSZ, &size) == 0) ioctl(to, TIOCSWINSZ, &size);
}

void write_to_terminal(const fs::path& device, std::string_view bytes) {
  const Fd terminal{open(device.c_str(), O_WRONLY | O_NOCTTY | O_NONBLOCK | O_CLOEXEC)};
  if (terminal && is_terminal(terminal.get())) write_some(terminal.get(), bytes);
}

PseudoTerminal open_pseudo_terminal(int like) {
  Fd master{posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK)};
  std::array<char, 64> path{};
  if (!master || unlockpt(master.get()) != 0 || ptsname_r(master.get(), path.data(), path.size()) != 0) {
    throw system_error("open a pseudo-terminal");
  }
  Fd device{open(path.data(), O_RDWR | O_NOCTTY | O_CLOEXEC)};
  termios settings{};
  if (!device || tcgetattr(device.get(), &settings) != 0) throw system_error("open a pseudo-terminal");
  settings.c_iflag |= IUTF8;
  tcsetattr(device.get(), TCSANOW, &settings);
  copy_terminal_size(like, master.get());
  return {.master = std::move(master), .device = std::move(device), .path = path.data()};
}

}  // namespace rig
