#include "rig/base/mailbox.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>

#include "rig/base/error.h"

namespace rig {

Mailbox::Mailbox(const fs::path& folder)
    : path_(folder), folder_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC)) {
  if (!folder_) throw system_error("open " + folder.native());
}

void Mailbox::put(const std::string& name, std::string_view text) const {
  const std::string temporary = temporary_beside({});
  const Fd file{openat(folder_.get(), temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600)};
  if (!file || !write_all(file.get(), text) ||
      renameat(folder_.get(), temporary.c_str(), folder_.get(), name.c_str()) != 0) {
    const int cause = errno;
    remove(temporary);
    errno = cause;
    throw system_error("write in " + path_.native());
  }
}

std::optional<std::string> Mailbox::read(const std::string& name, size_t limit) const {
  const Fd file{openat(folder_.get(), name.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC)};
  struct stat status{};
  if (!file || fstat(file.get(), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return read_range(file.get(), 0, std::min(static_cast<size_t>(status.st_size), limit + 1));
}

bool Mailbox::holds(const std::string& name) const {
  struct stat status{};
  return fstatat(folder_.get(), name.c_str(), &status, AT_SYMLINK_NOFOLLOW) == 0;
}

bool Mailbox::remove(const std::string& name) const { return unlinkat(folder_.get(), name.c_str(), 0) == 0; }

std::vector<std::string> Mailbox::names() const {
  std::vector<std::string> names;
  const int fd = openat(folder_.get(), ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (fd < 0) return names;
  const std::unique_ptr<DIR, int (*)(DIR*)> folder{fdopendir(fd), closedir};
  while (const dirent* entry = readdir(folder.get())) {
    if (entry->d_name[0] != '.') names.emplace_back(entry->d_name);
  }
  std::ranges::sort(names);
  return names;
}

ArrivalWatch::ArrivalWatch() : fd_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {}

int ArrivalWatch::add(const fs::path& folder) const {
  return inotify_add_watch(fd_.get(), folder.c_str(), IN_MOVED_TO | IN_DONT_FOLLOW | IN_ONLYDIR);
}

ArrivalWatch::News ArrivalWatch::take() const {
  std::string bytes;
  while (read_some(fd_.get(), bytes) == Io::done) {
  }
  News news;
  inotify_event event{};
  for (size_t at = 0; at + sizeof event <= bytes.size(); at += sizeof event + event.len) {
    std::memcpy(&event, bytes.data() + at, sizeof event);
    if ((event.mask & IN_Q_OVERFLOW) != 0) news.some_missed = true;
    if ((event.mask & IN_MOVED_TO) != 0) news.arrivals.insert(event.wd);
    if ((event.mask & IN_IGNORED) != 0) news.ended.insert(event.wd);
  }
  return news;
}

}  // namespace rig
