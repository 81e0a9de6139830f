// YAML as a plain tree that knows its positions. Aliases and merge keys are already expanded, within limits
// that keep a hostile file cheap to refuse.
#pragma once

#include "problems.h"

namespace rig::spec {

constexpr size_t largest_file = mebibyte;
constexpr size_t deepest_nesting = 64;
constexpr size_t most_nodes = 100'000;

struct Node {
  enum class Kind { empty, scalar, list, map };

  Kind kind = Kind::empty;
  bool anchored = false;
  std::string key;  // In its parent, if that is a map.
  std::string text;
  std::vector<Node> children;
  Position at, key_at;

  static const Node& nothing();
  explicit operator bool() const { return kind != Kind::empty; }
  // An empty node if there is no such key, so that look-ups chain.
  const Node& operator[](std::string_view name) const;
  auto begin() const { return children.begin(); }
  auto end() const { return children.end(); }
  std::vector<std::string> keys() const;
  std::vector<std::string> texts() const;
};

// Nothing if the text cannot be read as YAML; `problems` then says why.
std::optional<Node> parse_yaml(std::string_view bytes, Position file, Problems& problems);

// The text as a YAML value, quoted if it has to be.
std::string yaml_scalar(std::string_view text);

// Throws at once for anything but a regular file within the size limit: opening a pipe would wait for ever.
std::string read_regular_file(const fs::path& path);

}  // namespace rig::spec
