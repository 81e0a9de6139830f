// The state of the files that entries rest on.
#pragma once

#include <map>
#include <set>
#include <span>

#include "rig/brain/place.h"

namespace rig::brain {

// Looks at files on behalf of anyone, so it looks at nothing outside the place's folder, and at nothing of
// rig's own. It remembers what it saw, and so serves one request. It blocks.
class Sight {
 public:
  Sight(const Place& place, const Home& home);

  // Relative to the top, with links resolved. Nothing if it is out of sight, whether or not it exists.
  std::optional<fs::path> locate(const fs::path& path) const;
  // Names paths whose hashes will be asked for, so that one run of git lists all the folders among them.
  void expect(std::span<const std::string> paths);
  // Of a file's content, or of a folder's names and contents. Empty if there is nothing there.
  const std::string& hash(const std::string& path);

 private:
  bool is_hidden(const fs::path& path) const;
  std::string hash_file(const fs::path& relative) const;
  std::string hash_folder(const fs::path& relative);
  void list(std::span<const std::string> folders);
  std::set<std::string> files_in(const fs::path& relative);
  void walk(const fs::path& relative, std::set<std::string>& files) const;

  fs::path repository_;
  fs::path top_;
  fs::path state_;
  std::map<std::string, std::string> hashes_;
  // Folders that git has been asked about, and all that it named.
  std::set<std::string> listed_folders_, listed_files_;
};

}  // namespace rig::brain
