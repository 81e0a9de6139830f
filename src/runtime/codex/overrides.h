// Codex takes per-launch settings only as `-c KEY=VALUE`, where the value is TOML.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rig::runtime {

std::string toml_string(std::string_view text);

struct Overrides {
  std::vector<std::string> settings;  // KEY=VALUE
  std::vector<std::string> left_out;  // The headers of arrays of tables, which have no such form.
};
// The same settings as these TOML documents make. Values pass through as written, for Codex to parse. Throws.
Overrides overrides_from_toml(const std::vector<std::string>& documents);

}  // namespace rig::runtime
