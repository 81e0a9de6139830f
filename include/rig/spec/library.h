// Where team files come from: a path, the user's library, or rig itself.
#pragma once

#include "rig/spec/load.h"

namespace rig::spec {

struct Source {
  std::string name;  // In the library; empty for a plain path.
  fs::path file;     // Absolute, with links followed; empty for a built-in team.

  bool built_in() const { return file.empty(); }
};

// Throws, with the near miss.
Source find_source(std::string_view source, const LoadOptions& options);
std::string read_source(const Source& source);
// The team file at the top of the repository, from which a built-in team takes `checks` and `tasks`.
std::optional<fs::path> rules_file_for(const fs::path& folder);

// By name. A team of the user's hides a built-in one of the same name.
std::vector<Source> library(const Home& home);
// The library holds a link to the file, so that the paths in it keep their meaning and edits take effect.
void add_to_library(const Home& home, const std::string& name, const fs::path& file);
// Removes only such a link, and returns the file that it led to.
fs::path remove_from_library(const Home& home, const std::string& name);

// The text of a first team file: a commented example, or with `from` a copy of that team.
std::string first_team_file(std::string_view name, std::string_view from, const LoadOptions& options);
// The nearest legal team name: "My App" gives "My-App".
std::string team_name_from(std::string_view text);

}  // namespace rig::spec
