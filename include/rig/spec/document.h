// YAML as a plain tree that knows its positions. Aliases and merge keys are already expanded, within limits
// that keep a hostile file cheap to refuse.
#pragma once

#include <memory>
#include <vector>

#include "rig/base/error.h"
#include "rig/base/files.h"

namespace rig::spec {

struct Position {
  const std::string* file = nullptr;  // Owned by whoever asked for the file to be read.
  int line = 0, column = 0;           // From 1; 0 stands for the whole file.
};

// `file:line:column: text`
std::string located(Position at, std::string_view text);

struct Node {
  enum class Kind { empty, scalar, list, map };

  Kind kind = Kind::empty;
  bool anchored = false;
  bool cut_short = false;  // Unquoted, and followed by a comment that may have been meant as text: `fix #12`.
  std::string key;         // In its parent, if that is a map.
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
  // Nothing unless it is true, false, yes, no, on or off.
  std::optional<bool> flag() const;
};

// Reads any YAML file with the tolerance and the limits that a team file gets. Throws.
std::shared_ptr<const Node> read_document(const fs::path& file);
// Likewise for a text, which errors call `name`.
std::shared_ptr<const Node> parse_document(std::string_view text, const fs::path& name);

}  // namespace rig::spec
