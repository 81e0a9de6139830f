// Which brain a folder has, and the state of the files that entries rest on.
#pragma once

#include <set>

#include "rig/base/home.h"
#include "rig/spec/team.h"

namespace rig::brain {

struct Place {
  fs::path repository;  // Names the brain: the main checkout, whichever worktree one is in.
  fs::path folder;      // The top of the checkout or worktree in which files are looked at.
};

// `checkout` is the top of a working tree, or a plain folder, as in TeamRecord::repository.
Place place_of(const fs::path& checkout);
// The brain of the seat's team, with the files that the seat works on.
Place place_of(const fs::path& team_checkout, const spec::Seat& seat);

// Empty if there is none. It blocks.
std::string head_commit(const Place& place);
// Likewise, as it was at that second, by git's reflog.
std::string head_commit_at(const Place& place, Time at);

// Looks at files on behalf of anyone, so it looks at nothing outside the place's folder, and at nothing of
// rig's own. It remembers what it saw, and so serves one request. It blocks.
class Sight {
 public:
  Sight(const Place& place, const Home& home);

  // Relative to the top, with links resolved. Nothing if it is out of sight, whether or not it exists.
  std::optional<fs::path> locate(const fs::path& path) const;
  // Of a file's content, or of a folder's names and contents. Empty if there is nothing there.
  const std::string& hash(const std::string& path);

 private:
  bool is_hidden(const fs::path& path) const;
  std::string hash_file(const fs::path& relative) const;
  std::string hash_folder(const fs::path& relative) const;
  std::set<std::string> files_in(const fs::path& relative) const;
  void walk(const fs::path& relative, std::set<std::string>& files) const;

  fs::path repository_;
  fs::path top_;
  fs::path state_;
  std::map<std::string, std::string> hashes_;
};

}  // namespace rig::brain
