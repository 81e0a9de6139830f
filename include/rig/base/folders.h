// Working in folders that belong to someone else.
#pragma once

#include "rig/base/files.h"

namespace rig {

// An exclusive lock that leaves no file behind. It lasts as long as any copy of the descriptor, a child's too.
Fd wait_for_folder_lock(const fs::path& folder);

bool is_writable(const fs::path& folder);

// What is at `path` itself, be it a link.
fs::file_type type_at(const fs::path& path);
inline bool is_present(const fs::path& path) { return type_at(path) != fs::file_type::not_found; }

// Differs once the file or link has been written or replaced. All zeros if there is none.
struct FileVersion {
  uint64_t inode = 0;
  int64_t size = 0, seconds = 0, nanoseconds = 0;

  bool operator==(const FileVersion&) const = default;
};
FileVersion version_of(const fs::path& path);

// The first of the folders above `top / path` that is there but is a file or a link, relative to `top`.
std::optional<fs::path> first_non_folder(const fs::path& top, const fs::path& path);

// Replaces `to` in one step with the file or link, which keeps its mode and time, also across file systems.
void move_file(const fs::path& from, const fs::path& to);

// With the shell's `*`, `?` and `[…]`. A leading dot is nothing special.
bool name_matches(const std::string& name, const std::string& pattern);

}  // namespace rig
