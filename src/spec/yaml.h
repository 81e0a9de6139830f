// Reading and writing YAML text.
#pragma once

#include "problems.h"

namespace rig::spec {

constexpr size_t largest_file = mebibyte;
constexpr size_t deepest_nesting = 64;
constexpr size_t most_nodes = 100'000;

// Nothing if the text cannot be read as YAML; `problems` then says why.
std::optional<Node> parse_yaml(std::string_view bytes, Position file, Problems& problems);

// A blank line with a tab, which is read as an empty one.
bool is_stray_tab(std::string_view line);

// The text as a YAML value, quoted if it has to be.
std::string yaml_scalar(std::string_view text);

// Throws at once for anything but a regular file within the size limit: opening a pipe would wait for ever.
std::string read_regular_file(const fs::path& path);

}  // namespace rig::spec
