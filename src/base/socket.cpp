#include "rig/base/socket.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "rig/base/error.h"
#include "rig/base/poll.h"

namespace rig {
namespace {

// An address holds about 100 bytes, so a longer path is reached through a descriptor of its folder.
bool reach(int socket, const fs::path& path, int (*operation)(int, const sockaddr*, socklen_t)) {
  sockaddr_un address{.sun_family = AF_UNIX};
  std::string name = path;
  Fd folder;
  if (name.size() >= sizeof address.sun_path) {
    folder = Fd{open(path.parent_path().c_str(), O_PATH | O_CLOEXEC)};
    name = fmt::format("/proc/self/fd/{}/{}", folder.get(), path.filename().native());
  }
  name.copy(address.sun_path, sizeof address.sun_path - 1);
  return operation(socket, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
}

}  // namespace

Fd listen_at(const fs::path& path) {
  Fd listener{socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0)};
  unlink(path.c_str());
  if (!listener || !reach(listener.get(), path, bind) || chmod(path.c_str(), 0600) != 0 ||
      listen(listener.get(), SOMAXCONN) != 0) {
    throw system_error("listen at " + path.native());
  }
  return listener;
}

Fd accept_from(int listener) { return Fd{accept4(listener, nullptr, nullptr, SOCK_CLOEXEC | SOCK_NONBLOCK)}; }

Connection connect_to(const fs::path& path) {
  Fd connection{socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0)};
  if (connection && reach(connection.get(), path, connect)) return {.socket = std::move(connection)};
  return {.forbidden = errno == EPERM};
}

std::optional<int> trusted_peer(int socket) {
  ucred peer{};
  socklen_t size = sizeof peer;
  if (getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &size) != 0 || peer.uid != getuid())
    return std::nullopt;
  return peer.pid;
}

std::optional<std::string> LineBuffer::take_line() {
  const size_t end = bytes_.find('\n', searched_);
  if (end == std::string::npos) {
    bytes_.erase(0, std::exchange(start_, 0));
    if (bytes_.empty() && bytes_.capacity() > 64 * kibibyte) bytes_.shrink_to_fit();
    searched_ = bytes_.size();
    return std::nullopt;
  }
  std::string line = bytes_.substr(start_, end - start_);
  start_ = searched_ = end + 1;
  return line;
}

std::optional<std::string> LineBuffer::read_line(int fd, std::optional<Steady::time_point> deadline) {
  for (Io last = Io::done; last != Io::closed; last = fill(fd)) {
    if (auto line = take_line()) return line;
    if ((deadline || last == Io::would_block) && !wait_until_readable(fd, deadline)) break;
  }
  return std::nullopt;
}

}  // namespace rig
