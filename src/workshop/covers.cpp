#include <fmt/core.h>

#include <algorithm>
#include <deque>

#include "rig/base/folders.h"
#include "rig/base/text.h"
#include "rig/workshop/commands.h"

namespace rig::workshop {
namespace {

constexpr size_t most_alternatives = 1024;

std::vector<std::string> parts_of(std::string_view path) {
  std::vector<std::string> parts;
  for (const std::string_view part : split(path, '/')) {
    if (!part.empty() && part != ".") parts.emplace_back(part);
  }
  return parts;
}

bool matches(const std::string& pattern, const std::vector<std::string>& names) {
  std::vector<std::string> parts = parts_of(pattern);
  if (pattern.starts_with('*') && !contains(pattern, "/")) parts.insert(parts.begin(), "**");
  // How many of the names the parts so far can have taken.
  std::vector<size_t> taken{0};
  for (const std::string& part : parts) {
    std::vector<size_t> next;
    if (part == "**") {
      for (size_t count = taken.front(); count <= names.size(); ++count) next.push_back(count);
    } else {
      for (const size_t count : taken) {
        // A real name may look like a pattern: `app/[id]`.
        if (count < names.size() && (part == names[count] || name_matches(names[count], part)))
          next.push_back(count + 1);
      }
    }
    if (next.empty()) return false;
    taken = std::move(next);
  }
  return true;
}

// Tries the pattern as it is, and with each choice of each `{a,b}`.
bool matches_a_choice(const std::string& pattern, const std::vector<std::string>& names) {
  std::deque<std::string> forms{pattern};
  for (size_t at = 0; at < forms.size(); ++at) {
    const std::string& form = forms[at];
    // To cover too much only runs a check needlessly.
    if (forms.size() > most_alternatives || matches(form, names)) return true;
    const size_t close = form.find('}');
    const size_t open = close == std::string::npos ? close : form.rfind('{', close);
    if (open == std::string::npos) continue;
    for (const std::string_view choice : split(std::string_view{form}.substr(open + 1, close - open - 1), ','))
      forms.push_back(fmt::format("{}{}{}", form.substr(0, open), choice, form.substr(close + 1)));
  }
  return false;
}

}  // namespace

bool covers(std::span<const std::string> patterns, std::string_view file) {
  const std::vector<std::string> names = parts_of(file);
  return std::ranges::any_of(patterns, [&](const std::string& pattern) {
    return !pattern.empty() && matches_a_choice(pattern, names);
  });
}

}  // namespace rig::workshop
