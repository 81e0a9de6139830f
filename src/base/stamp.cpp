#include "rig/base/stamp.h"

#include <sys/stat.h>

#include "rig/base/error.h"

namespace rig {
namespace {

Time time_of(const timespec& time) {
  return Time{std::chrono::seconds{time.tv_sec}} +
         std::chrono::floor<Duration>(std::chrono::nanoseconds{time.tv_nsec});
}

}  // namespace

FileStamp stamp_of(int fd) {
  struct stat status{};
  if (fstat(fd, &status) != 0) throw system_error("look at a file");
  return {status.st_dev, status.st_ino, static_cast<uint64_t>(status.st_size), time_of(status.st_mtim),
          time_of(status.st_ctim)};
}

}  // namespace rig
