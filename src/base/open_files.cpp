#include "rig/base/open_files.h"

#include <fmt/core.h>

namespace rig {

std::vector<fs::path> files_open_in(int pid) {
  std::vector<fs::path> files;
  std::error_code gone;
  for (fs::directory_iterator entry{fmt::format("/proc/{}/fd", pid), gone};
       !gone && entry != fs::directory_iterator{}; entry.increment(gone)) {
    std::error_code closed;
    fs::path target = fs::read_symlink(entry->path(), closed);
    if (!closed) files.push_back(std::move(target));
  }
  return files;
}

}  // namespace rig
