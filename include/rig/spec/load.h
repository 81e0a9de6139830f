// From what a person typed after `rig up` to a resolved Team.
#pragma once

#include "rig/base/home.h"
#include "rig/spec/team.h"

namespace rig::spec {

struct LoadOptions {
  Home home;
  fs::path caller_folder;          // Relative sources start here, and so do seats that name no folder.
  std::optional<fs::path> folder;  // --cwd: overrides every seat's.
  Environment environment;         // For `~` and variables in folders.
  std::optional<fs::path> root;    // --rig-root: stands for the file's own folder.
};

struct Loaded {
  Team team;
  // What was accepted but has no effect, or was replaced. `up` shows each.
  std::vector<std::string> notes;
};

// A source is a file, a folder that holds rig.yaml, or the name of one of the user's or the built-in teams.
// An empty one means the nearest rig.yaml, from the caller's folder up to its repository's root.
bool is_source(std::string_view source, const LoadOptions& options);
// Throws one Error that lists every problem with its file, line and column. It reads files, so offload it.
Loaded load_team(std::string_view source, const LoadOptions& options);
// The user's and the built-in teams.
std::vector<std::string> library_names(const Home& home);

// A seat with the stock role and culture, for `rig grow`. Throws if an id is unusable.
Seat stock_seat(const std::string& pod, const std::string& member, const std::string& runtime,
                const fs::path& folder);
// The instructions of a built-in role alone.
std::string stock_role(std::string_view name);
// Throws unless the name can be part of an address, and so of a tmux session's name.
void check_team_name(std::string_view name);
// A team file that loads as this team.
std::string export_team(const Team& team);

}  // namespace rig::spec
