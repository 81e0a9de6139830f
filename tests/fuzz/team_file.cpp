// Loads the input as a team file, and what follows a line `===` as the agent that `local:agent` names. Whatever
// loads must also survive an export.
#include "fuzz.h"
#include "rig/spec/check.h"
#include "rig/spec/topology.h"

namespace {

using namespace rig;

spec::LoadOptions furnish(const fs::path& folder) {
  make_private_folder(folder / "agent/skill");
  write_file(folder / "text.md", "Some text.");
  write_file(folder / "agent/text.md", "More text.");
  write_file(folder / "agent/settings.json", "{}");
  write_file(folder / "agent/skill/SKILL.md", "---\nname: skill\ndescription: A skill\n---\n");
  return {.home = {folder / "home", folder / "home"}, .caller_folder = folder};
}

void require_round_trip(const spec::Team& team, const spec::LoadOptions& options) {
  const std::string exported = spec::export_team(team);
  write_file(options.caller_folder / "rig.yaml", exported);
  const spec::Team again = spec::load_team("rig.yaml", options).team;
  if (again.seats != team.seats || again.edges != team.edges) {
    throw std::logic_error{
        fmt::format("this export loads as another team:\n{}\n{}\n{}", exported, to_json(team), to_json(again))};
  }
}

}  // namespace

void rig::fuzz::check(std::string_view input) {
  static const spec::LoadOptions options = furnish(fs::current_path() / "project");
  constexpr std::string_view divider = "\n===\n";
  const size_t split = input.find(divider);
  write_file(options.caller_folder / "rig.yaml", input.substr(0, split));
  write_file(options.caller_folder / "agent/agent.yaml",
             split == input.npos ? "" : input.substr(split + divider.size()));

  const auto [team, findings, places] = spec::resolve_team("rig.yaml", options);
  if (!findings.errors.empty()) return;
  spec::briefing(team, team.seats.at(0));
  require_round_trip(team, options);
}
