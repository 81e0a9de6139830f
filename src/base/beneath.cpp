#include "rig/base/beneath.h"

#include <fcntl.h>
#include <sys/stat.h>

namespace rig {

Fd open_file_beneath(const fs::path& folder, const fs::path& relative) {
  constexpr int flags = O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC;
  Fd place{open(folder.c_str(), flags | O_DIRECTORY)};
  for (const fs::path& part : relative) {
    if (!place || part == ".." || part.is_absolute()) return {};
    place = Fd{openat(place.get(), part.c_str(), flags | O_NOFOLLOW)};
  }
  struct stat facts{};
  return place && fstat(place.get(), &facts) == 0 && S_ISREG(facts.st_mode) ? std::move(place) : Fd{};
}

}  // namespace rig
