#include "launching.h"

#include "rig/base/error.h"
#include "rig/base/text.h"

namespace rig::runtime {

Launch begin_launch(const LaunchRequest& request) {
  return {.arguments = {request.program}, .environment = request.environment, .conversation = request.resume};
}

void add_option(Launch& launch, std::string flag, std::string value) {
  if (value.empty()) return;
  launch.arguments.push_back(std::move(flag));
  launch.arguments.push_back(std::move(value));
}

fs::path add_file(Launch& launch, const LaunchRequest& request, const fs::path& name, std::string text) {
  launch.files[name] = std::move(text);
  return request.files / name;
}

std::string hook_command(const LaunchRequest& request) { return shell_quote(request.rig.native()) + " hook"; }

std::string briefing_with_skills(const LaunchRequest& request) {
  std::string text = request.briefing;
  if (request.seat->skills.empty()) return text;
  text += "\n\n## Your skills\nRead a skill's file before work that it covers.\n";
  for (const spec::Resource& skill : request.seat->skills) {
    text += fmt::format("- {} ({}){}{}\n", skill.id, (skill.path / "SKILL.md").native(),
                        skill.description.empty() ? "" : ": ", skill.description);
  }
  return text;
}

void note_undelivered(Launch& launch, const Traits& traits, std::string_view kind,
                      std::span<const spec::Resource> resources) {
  for (const spec::Resource& resource : resources) {
    launch.notes.push_back(fmt::format("the {} '{}' is left out: {} cannot be given one for a single launch",
                                       kind, resource.id, traits.title));
  }
}

fs::path agent_folder(const Traits& traits, const Environment& environment, const fs::path& below_home,
                      const fs::path& fallback) {
  const fs::path home = variable(environment, "HOME");
  const std::string moved = variable(environment, traits.config_variable);
  if (moved.starts_with("~/")) return home / moved.substr(2);
  if (!moved.empty()) return moved;
  return home.empty() ? fallback : home / below_home;
}

}  // namespace rig::runtime
