// What team and agent files may hold.
#pragma once

#include "shape.h"

namespace rig::spec {

constexpr size_t most_seats = 1000;
constexpr size_t longest_name = 64;

constexpr std::string_view terminal_runtime = "terminal";
constexpr std::string_view claude_runtime = "claude-code";
constexpr std::string_view codex_runtime = "codex";
constexpr std::string_view stub_runtime = "stub";

// Starts the name of one of rig's own roles or cultures.
constexpr std::string_view builtin_prefix = "builtin:";

// Ids and team names make up tmux session names, in which `.` and `:` are changed silently, and `$`, `=` and
// `#` have meanings. A leading `-` would read as an option.
extern const Rule id_rule, team_name_rule;
// For names that become those of files.
extern const Rule word_rule;

const Shape& team_shape();
// The older format, with `nodes` in place of pods.
const Shape& flat_team_shape();
const Shape& agent_shape();

// `Claude Code` gives `claude-code`.
std::string runtime_named(std::string_view written);

}  // namespace rig::spec
