#include "rig/base/search_path.h"

#include <algorithm>

#include "rig/base/text.h"

namespace rig {

std::string search_path_outside(const std::vector<fs::path>& suspect, const Environment& environment) {
  std::error_code unreadable;
  std::vector<fs::path> tops;
  for (const fs::path& top : suspect) tops.push_back(fs::weakly_canonical(top, unreadable));
  const std::string whole = variable(environment, "PATH");
  std::vector<std::string> kept;
  for (const std::string_view folder : split(whole, ':')) {
    if (!folder.starts_with('/')) continue;
    const fs::path real = fs::weakly_canonical(folder, unreadable);
    if (std::ranges::none_of(tops, [&](const fs::path& top) { return is_within(real, top); }))
      kept.emplace_back(folder);
  }
  return join(kept, ":");
}

std::optional<fs::path> find_program_outside(const std::vector<fs::path>& suspect, std::string_view name,
                                             const Environment& environment) {
  return find_program(name, {{"PATH", search_path_outside(suspect, environment)}});
}

}  // namespace rig
