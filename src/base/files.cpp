#include "rig/base/files.h"

#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "rig/base/error.h"
#include "rig/base/ids.h"

namespace rig {
namespace {

constexpr mode_t private_file = 0600;
constexpr mode_t private_folder = 0700;

Fd open_or_throw(const fs::path& path, int flags, std::string_view verb) {
  Fd fd{open(path.c_str(), flags | O_CLOEXEC, private_file)};
  if (!fd) throw system_error(fmt::format("{} {}", verb, path.native()));
  return fd;
}

void wait_for(int fd, short events) {
  pollfd entry{.fd = fd, .events = events};
  poll(&entry, 1, -1);
}

void replace_file(const fs::path& path, std::string_view text, bool durably) {
  const fs::path temporary = temporary_beside(path);
  const Fd file{open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, private_file)};
  if (!file || !write_all(file.get(), text) || (durably && fsync(file.get()) != 0) ||
      rename(temporary.c_str(), path.c_str()) != 0) {
    const int cause = errno;
    unlink(temporary.c_str());
    errno = cause;
    throw system_error("write " + path.native());
  }
  if (durably) fsync(open_for_reading(fs::absolute(path).parent_path()).get());
}

// Works from descriptors, so that a folder swapped for a link midway leads nowhere else.
bool remove_at(int parent, const char* name) {
  if (unlinkat(parent, name, 0) == 0 || errno == ENOENT) return true;
  fchmodat(parent, name, private_folder, AT_SYMLINK_NOFOLLOW);
  const int fd = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
  if (fd < 0) return false;
  const std::unique_ptr<DIR, int (*)(DIR*)> folder{fdopendir(fd), closedir};
  while (const dirent* entry = readdir(folder.get())) {
    const std::string_view child = entry->d_name;
    if (child != "." && child != "..") remove_at(fd, entry->d_name);
  }
  return unlinkat(parent, name, AT_REMOVEDIR) == 0;
}

Fd lock(const fs::path& path, int mode) {
  Fd fd = open_or_throw(path, O_RDWR | O_CREAT, "open");
  while (flock(fd.get(), mode) != 0) {
    if (errno == EWOULDBLOCK) return {};
    if (errno != EINTR) throw system_error("lock " + path.native());
  }
  return fd;
}

}  // namespace

Fd& Fd::operator=(Fd&& other) noexcept {
  const Fd old{std::exchange(fd_, std::exchange(other.fd_, -1))};
  return *this;
}

Fd::~Fd() {
  const int cause = errno;
  if (fd_ >= 0) close(fd_);
  errno = cause;
}

Io read_some(int fd, std::string& into) {
  std::array<char, 64 * kibibyte> chunk;  // Only what read() filled is used.
  const ssize_t count = read(fd, chunk.data(), chunk.size());
  if (count > 0) {
    into.append(chunk.data(), static_cast<size_t>(count));
    return Io::done;
  }
  if (count == 0) errno = 0;
  return errno == EAGAIN || errno == EINTR ? Io::would_block : Io::closed;
}

Io write_some(int fd, std::string_view& data) {
  ssize_t count = send(fd, data.data(), data.size(), MSG_NOSIGNAL);
  // Sandboxes refuse send() on anything, with EPERM.
  if (count < 0 && (errno == ENOTSOCK || errno == EPERM)) count = write(fd, data.data(), data.size());
  if (count < 0) return errno == EAGAIN || errno == EINTR ? Io::would_block : Io::closed;
  data.remove_prefix(static_cast<size_t>(count));
  return Io::done;
}

bool write_all(int fd, std::string_view data) {
  while (!data.empty()) {
    const Io result = write_some(fd, data);
    if (result == Io::closed) return false;
    if (result == Io::would_block) wait_for(fd, POLLOUT);
  }
  return true;
}

std::string read_all(int fd, size_t limit, std::string_view what) {
  std::string text;
  for (Io result = Io::done; result != Io::closed;) {
    result = read_some(fd, text);
    if (result == Io::would_block) wait_for(fd, POLLIN);
    if (text.size() > limit) {
      throw Error{Code::invalid, fmt::format("{} is larger than the limit of {}", what, format_size(limit)),
                  "shorten it, or keep the bulk in a file and name that"};
    }
  }
  if (errno != 0) throw system_error(fmt::format("read {}", what));
  return text;
}

void set_nonblocking(int fd) { fcntl(fd, F_SETFL, fcntl(fd, F_GETFL) | O_NONBLOCK); }

Pipe make_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw system_error("make a pipe");
  return {.read = Fd{ends[0]}, .write = Fd{ends[1]}};
}

std::string format_size(size_t bytes) {
  if (bytes >= mebibyte && bytes % mebibyte == 0) return fmt::format("{} MiB", bytes / mebibyte);
  if (bytes >= kibibyte && bytes % kibibyte == 0) return fmt::format("{} KiB", bytes / kibibyte);
  return fmt::format("{} bytes", bytes);
}

Fd open_for_reading(const fs::path& path) { return open_or_throw(path, O_RDONLY, "read"); }
Fd open_for_appending(const fs::path& path) {
  return open_or_throw(path, O_WRONLY | O_CREAT | O_APPEND, "write");
}

std::string read_file(const fs::path& path, size_t limit) {
  return read_all(open_for_reading(path).get(), limit, path.native());
}

std::optional<std::string> read_file_if_present(const fs::path& path, size_t limit) {
  const Fd file{open(path.c_str(), O_RDONLY | O_CLOEXEC)};
  if (file) return read_all(file.get(), limit, path.native());
  if (errno == ENOENT || errno == ENOTDIR) return std::nullopt;
  throw system_error("read " + path.native());
}

std::string read_range(int fd, uint64_t offset, size_t length) {
  std::string text(length, '\0');
  const ssize_t count = pread(fd, text.data(), length, static_cast<off_t>(offset));
  if (count < 0) throw system_error("read a file");
  text.resize(static_cast<size_t>(count));
  return text;
}

fs::path temporary_beside(const fs::path& path) { return path.parent_path() / (".new-" + random_hex(12)); }

void write_file(const fs::path& path, std::string_view text) { replace_file(path, text, false); }
void write_file_durably(const fs::path& path, std::string_view text) { replace_file(path, text, true); }

void point_link(const fs::path& link, const fs::path& target) {
  std::error_code missing;
  if (fs::read_symlink(link, missing) == target) return;
  const fs::path temporary = temporary_beside(link);
  if (symlink(target.c_str(), temporary.c_str()) != 0 || rename(temporary.c_str(), link.c_str()) != 0) {
    throw system_error("make the link " + link.native());
  }
}

void make_private_folder(const fs::path& path) {
  if (mkdir(path.c_str(), private_folder) == 0 || errno == EEXIST) return;
  if (errno == ENOENT && path.has_relative_path() && path.has_parent_path()) {
    make_private_folder(path.parent_path());
    if (mkdir(path.c_str(), private_folder) == 0 || errno == EEXIST) return;
  }
  throw system_error("create " + path.native());
}

void remove_tree(const fs::path& path) {
  if (!remove_at(AT_FDCWD, path.c_str())) throw system_error("remove " + path.native());
}

bool is_within(const fs::path& path, const fs::path& folder) {
  const fs::path relative = path.lexically_normal().lexically_relative(folder.lexically_normal());
  return !relative.empty() && *relative.begin() != "..";
}

Fd try_lock(const fs::path& path) { return lock(path, LOCK_EX | LOCK_NB); }
Fd wait_for_lock(const fs::path& path) { return lock(path, LOCK_EX); }

}  // namespace rig
