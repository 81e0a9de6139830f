// The files that a team file refers to. Each is read once, however many seats use it.
#pragma once

#include "yaml.h"

namespace rig::spec {

class Workspace {
 public:
  Workspace(const Environment& environment, Problems& problems)
      : environment_(&environment), problems_(&problems) {}

  Problems& problems() const { return *problems_; }
  fs::path user_home() const { return variable(*environment_, "HOME"); }

  // A path as it is written in a file in `folder`. If nothing is there, `~` and variables are expanded.
  const fs::path& locate(const fs::path& folder, std::string_view written);
  // Plain and trimmed. If the file cannot be read, that is reported at `named_at`, and the text is empty.
  const std::string& text(const fs::path& file, Position named_at);

  // Each reports what is missing.
  std::optional<Resource> skill(std::string id, const fs::path& folder, Position named_at);
  std::optional<Resource> subagent(std::string id, const fs::path& file, Position named_at);
  std::optional<Resource> plugin(std::string id, const fs::path& folder, Position named_at);

  // The folder below `parent` whose SKILL.md, or which itself, has that name.
  std::optional<fs::path> find_skill(const fs::path& parent, const std::string& name);

  // Reports it if there is no such folder.
  bool require_folder(const fs::path& folder, Position named_at, std::string_view next_step);

 private:
  struct FrontMatter {
    std::string name, description;
  };
  const FrontMatter& front_matter(const fs::path& file);

  const Environment* environment_;
  Problems* problems_;
  // Keyed by text, since comparing paths takes them apart.
  std::map<std::pair<std::string, std::string>, fs::path> places_;
  std::map<std::string, std::string> texts_;
  std::map<fs::path, FrontMatter> front_matter_;
  std::map<fs::path, std::map<std::string, fs::path>> skill_folders_;
};

// These follow links, and never throw: what cannot be examined counts as absent.
bool is_reachable(const fs::path& path);
bool is_folder(const fs::path& path);

}  // namespace rig::spec
