// Unix sockets. Their paths may be of any length.
#pragma once

#include "rig/base/clock.h"
#include "rig/base/files.h"

namespace rig {

// Replaces whatever is at `path`. Non-blocking.
Fd listen_at(const fs::path& path);
// Empty if nobody is waiting. Non-blocking.
Fd accept_from(int listener);

struct Connection {
  Fd socket;               // Empty if it failed.
  bool forbidden = false;  // A sandbox refused, so there may well be a listener.
};
Connection connect_to(const fs::path& path);

// The peer's pid as the kernel reports it, provided that it runs as our user.
std::optional<int> trusted_peer(int socket);

// Splits a byte stream at newlines.
class LineBuffer {
 public:
  Io fill(int fd) { return read_some(fd, bytes_); }
  void append(std::string_view bytes) { bytes_ += bytes; }
  std::optional<std::string> take_line();
  size_t size() const { return bytes_.size() - start_; }

  // Blocks. Nothing at the end of the stream, or at the deadline.
  std::optional<std::string> read_line(int fd, std::optional<Steady::time_point> deadline = std::nullopt);

 private:
  std::string bytes_;
  size_t start_ = 0;
  size_t searched_ = 0;
};

}  // namespace rig
