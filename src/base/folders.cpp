#include "rig/base/folders.h"

#include <fnmatch.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>

#include "rig/base/error.h"

namespace rig {

Fd wait_for_folder_lock(const fs::path& folder) {
  Fd fd = open_for_reading(folder);
  while (flock(fd.get(), LOCK_EX) != 0) {
    if (errno != EINTR) throw system_error("lock " + folder.native());
  }
  return fd;
}

bool is_writable(const fs::path& folder) { return access(folder.c_str(), W_OK | X_OK) == 0; }

fs::file_type type_at(const fs::path& path) {
  std::error_code unreadable;
  return fs::symlink_status(path, unreadable).type();
}

FileVersion version_of(const fs::path& path) {
  struct stat status{};
  if (lstat(path.c_str(), &status) != 0) return {};
  return {status.st_ino, status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
}

std::optional<fs::path> first_non_folder(const fs::path& top, const fs::path& path) {
  fs::path above;
  for (const fs::path& name : path.parent_path()) {
    above /= name;
    const fs::file_type type = type_at(top / above);
    if (type == fs::file_type::not_found) break;
    if (type != fs::file_type::directory) return above;
  }
  return std::nullopt;
}

void move_file(const fs::path& from, const fs::path& to) {
  if (rename(from.c_str(), to.c_str()) == 0) return;
  if (errno != EXDEV) throw system_error("write " + to.native());
  const fs::path beside = temporary_beside(to);
  try {
    fs::copy(from, beside, fs::copy_options::copy_symlinks);
    if (!fs::is_symlink(from)) fs::last_write_time(beside, fs::last_write_time(from));
    fs::rename(beside, to);
  } catch (const fs::filesystem_error& error) {
    unlink(beside.c_str());
    errno = error.code().value();
    throw system_error("write " + to.native());
  }
  unlink(from.c_str());
}

bool name_matches(const std::string& name, const std::string& pattern) {
  return fnmatch(pattern.c_str(), name.c_str(), 0) == 0;
}

}  // namespace rig
