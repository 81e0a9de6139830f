#include "rig/git/litter.h"

#include <algorithm>
#include <string>

#include "rig/base/folders.h"
#include "rig/base/text.h"

namespace rig::git {
namespace {

constexpr std::string_view leavings =
    "*.log *.tmp *.sw[op] *~ .#* #*# *.orig *.rej *.bak *.pyc .DS_Store Thumbs.db nohup.out core.[0-9]* "
    ".coverage .eslintcache";
// Deeper down, such names are usually real code and real documents.
constexpr std::string_view scratch_at_top =
    "scratch scratch[._-]* scratchpad* tmp[._-]* debug[_-]* test[_-]output* notes*.md todo*.md";
constexpr std::string_view caches =
    "node_modules __pycache__ .pytest_cache .mypy_cache .ruff_cache .tox .venv .gradle";

bool is_among(std::string_view name, std::string_view patterns) {
  return std::ranges::any_of(split(patterns, ' '), [&](std::string_view pattern) {
    return name_matches(std::string{name}, std::string{pattern});
  });
}

}  // namespace

bool looks_like_litter(std::string_view path) {
  const std::vector<std::string_view> names = split(path, '/');
  if (names.empty()) return false;
  for (size_t at = 0; at + 1 < names.size(); ++at) {
    const bool is_cargos = at > 0 && names[at - 1] == "target" && is_among(names[at], "debug release");
    if (is_cargos || is_among(names[at], caches)) return true;
  }
  if (names.size() == 1 ? is_among(lowercase(path), scratch_at_top) : names.front() == "scratch") return true;
  return is_among(names.back(), leavings);
}

}  // namespace rig::git
