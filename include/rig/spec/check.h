// Checks of team and agent files that go by structure alone: no other file is read.
#pragma once

#include "rig/spec/load.h"

namespace rig::spec {

// Each entry reads `file:line:column: what is wrong; what to do`.
struct Findings {
  std::vector<std::string> errors, warnings;
};

struct Report {
  Team team;  // As much as could be read.
  Findings findings;
  // By logical id: `file:line:column: ` of the seat's runtime, for what is found out about it later.
  std::map<std::string, std::string> places;
};

// The seats have only their ids and runtimes.
Report validate_team(std::string_view source, const LoadOptions& options);
// As load_team, but problems in the files are reported rather than thrown.
Report resolve_team(std::string_view source, const LoadOptions& options);

struct AgentReport {
  std::string name;
  std::vector<std::string> profiles;
  Findings findings;
};

// `path` is an agent file, or a folder that holds agent.yaml.
AgentReport validate_agent(const fs::path& path);

enum class FileKind { team, agent };
// A JSON Schema (draft 7) for editors, made from the table that the loader checks against.
std::string json_schema(FileKind kind);

}  // namespace rig::spec
