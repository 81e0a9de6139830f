// The vocabulary in which format.cpp describes team and agent files. Both the loader's checks and the JSON
// Schema walk that description.
#pragma once

#include "yaml.h"

namespace rig::spec {

// A restriction on a text.
struct Rule {
  bool (*accepts)(std::string_view);
  std::string_view pattern;  // The same, for JSON Schema.
  std::string_view advice;
};

struct Key;

struct Shape {
  enum class Type {
    line,      // Trimmed, with no control characters.
    prose,     // Any number of lines, trimmed and made plain.
    verbatim,  // Anything but NUL.
    choice,
    flag,
    list,
    table,   // A map whose keys the writer chooses.
    record,  // A map with known keys.
    anything
  };

  Type type = Type::line;
  const Rule* rule = nullptr;  // For a line, or for a table's keys.
  std::vector<std::string> choices;
  std::shared_ptr<const Shape> element;
  std::string_view noun;  // What a record is called: "a member".
  std::vector<Key> keys;
  std::string_view short_form;  // The key that a lone value stands for, if any.
  bool strict = false;          // An unknown key is an error rather than a warning.
};

struct Key {
  enum class Use { optional, required, inert, refused };

  std::string_view name;
  Shape shape;
  std::string_view help;  // For an inert or refused key: what happens instead.
  Use use = Use::optional;
};

inline Shape line() { return {}; }
inline Shape line(const Rule& rule) { return {.rule = &rule}; }
inline Shape prose() { return {.type = Shape::Type::prose}; }
inline Shape verbatim() { return {.type = Shape::Type::verbatim}; }
inline Shape flag() { return {.type = Shape::Type::flag}; }
inline Shape anything() { return {.type = Shape::Type::anything}; }
inline Shape choice(std::vector<std::string> choices) {
  return {.type = Shape::Type::choice, .choices = std::move(choices)};
}
inline Shape list(Shape element) {
  return {.type = Shape::Type::list, .element = std::make_shared<Shape>(std::move(element))};
}
inline Shape table(const Rule* names, Shape element) {
  return {.type = Shape::Type::table, .rule = names, .element = std::make_shared<Shape>(std::move(element))};
}
inline Shape record(std::string_view noun, std::vector<Key> keys) {
  return {.type = Shape::Type::record, .noun = noun, .keys = std::move(keys)};
}
inline Shape strict_record(std::string_view noun, std::vector<Key> keys) {
  return {.type = Shape::Type::record, .noun = noun, .keys = std::move(keys), .strict = true};
}

// Reports all that does not fit, and leaves the tree safe to read: keys and choices have their proper spelling,
// a flag is "true" or "false", and whatever was wrong is gone.
void conform(Node& root, const Shape& shape, Problems& problems);

// The spelling that choices and keys are compared in: `Delegates-To` gives `delegates_to`.
std::string plain_spelling(std::string_view word);

}  // namespace rig::spec
