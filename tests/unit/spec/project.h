// A folder of team files, and a home of its own.
#pragma once

#include "rig/base/text.h"
#include "rig/spec/check.h"
#include "support/testing.h"

namespace rig::testing {

struct Project : Scratch {
  spec::LoadOptions options{.home = {.state = path() / "home", .config = path() / "home"},
                            .caller_folder = fs::canonical(path()),
                            .environment = {{"HOME", path() / "user"}}};

  spec::Loaded load(std::string_view team_file) const {
    write("rig.yaml", team_file);
    return spec::load_team("rig.yaml", options);
  }
  std::vector<std::string> errors(std::string_view team_file) const {
    write("rig.yaml", team_file);
    return spec::resolve_team("rig.yaml", options).findings.errors;
  }
  std::string only_error(std::string_view team_file) const {
    const std::vector<std::string> all = errors(team_file);
    INFO(join(all, "\n"));
    REQUIRE(all.size() == 1);
    return all.front();
  }
};

// A team of one seat, dev.a. `member` adds flow-style keys to it, and `team` adds lines after it.
inline std::string one_seat(std::string_view member, std::string_view team = "",
                            std::string_view runtime = "claude-code") {
  return fmt::format("name: t\npods:\n- id: dev\n  members:\n  - {{id: a, runtime: {}, {}}}\n{}\n", runtime,
                     member, team);
}

inline bool any_has(const std::vector<std::string>& lines, std::string_view part) {
  return has(join(lines, "\n"), part);
}

}  // namespace rig::testing
