#include "shape.h"

#include <algorithm>

#include "rig/base/text.h"

namespace rig::spec {
namespace {

using Kind = Node::Kind;
using Type = Shape::Type;

std::string_view describe(Kind kind) {
  return kind == Kind::list ? "a list" : kind == Kind::map ? "a map of keys" : "a single value";
}

Kind kind_for(const Shape& shape) {
  if (shape.type == Type::list) return Kind::list;
  return shape.type == Type::table || shape.type == Type::record ? Kind::map : Kind::scalar;
}

std::string_view how_to_write(Kind kind) {
  if (kind == Kind::list) return "start each item with `- `";
  return kind == Kind::map ? "write `key: value` pairs, with a space after each colon" : "put text in quotes";
}

bool is_blank(const Node& node) { return node.text.empty() && node.children.empty(); }

// Keys that are there for YAML's or an editor's sake.
bool is_scaffolding(const Node& entry) {
  return entry.anchored || entry.key.starts_with("x-") || entry.key == "$schema";
}

class Conformer {
 public:
  explicit Conformer(Problems& problems) : problems_(&problems) {}

  // False if the node is to be dropped.
  bool fit(Node& node, const Shape& shape, std::string_view name) {
    if (!node || shape.type == Type::anything) return static_cast<bool>(node);
    const Kind wanted = kind_for(shape);
    if (wanted == Kind::list && node.kind == Kind::scalar && kind_for(*shape.element) == Kind::scalar) {
      node.children.push_back({.kind = Kind::scalar, .text = std::exchange(node.text, {}), .at = node.at});
      node.kind = Kind::list;
    }
    if (node.kind != wanted) {
      if (is_blank(node)) return false;
      problems_->error(node.at,
                       fmt::format("{} must be {}, not {}", name, describe(wanted), describe(node.kind)),
                       how_to_write(wanted));
      return false;
    }
    if (wanted == Kind::scalar) return fit_scalar(node, shape, name);
    if (shape.type == Type::record) {
      fit_record(node, shape);
    } else {
      fit_elements(node, shape, name);
    }
    return true;
  }

 private:
  template <class Keep>
  static void keep_if(Node& parent, Keep keep) {
    for (Node& child : std::exchange(parent.children, {})) {
      if (keep(child)) parent.children.push_back(std::move(child));
    }
  }

  bool obeys(const Rule* rule, std::string_view text, Position at, std::string_view name) {
    if (rule == nullptr || rule->accepts(text)) return true;
    problems_->error(at, fmt::format("{} cannot be {}", name, quote(text)), rule->advice);
    return false;
  }

  bool fit_scalar(Node& node, const Shape& shape, std::string_view name) {
    if (shape.type == Type::verbatim) {
      if (node.text.find('\0') == std::string::npos) return true;
      problems_->error(node.at, fmt::format("{} holds a NUL character", name), "remove it");
      return false;
    }
    if (shape.type == Type::prose) node.text = plain_text(node.text);
    node.text = std::string{trim(node.text)};
    if (node.text.empty()) return false;
    if (shape.type == Type::prose) return true;
    if (shape.type == Type::flag) return fit_flag(node, name);
    if (shape.type == Type::choice) return fit_choice(node, shape, name);
    if (contains(node.text, "\n") || plain_text(node.text) != node.text) {
      problems_->error(node.at, fmt::format("{} holds a line break or an invisible character", name),
                       "retype it on one line");
      return false;
    }
    return obeys(shape.rule, node.text, node.at, name);
  }

  bool fit_flag(Node& node, std::string_view name) {
    const std::optional<bool> flag = node.flag();
    if (!flag) {
      problems_->error(node.at, fmt::format("{} cannot be {}", name, quote(node.text)), "write true or false");
      return false;
    }
    node.text = *flag ? "true" : "false";
    return true;
  }

  bool fit_choice(Node& node, const Shape& shape, std::string_view name) {
    const auto choice = std::ranges::find(shape.choices, plain_spelling(node.text), plain_spelling);
    if (choice == shape.choices.end()) {
      problems_->error(node.at, fmt::format("{} cannot be {}", name, quote(node.text)),
                       problems_->alternatives(node.text, shape.choices));
      return false;
    }
    node.text = *choice;
    return true;
  }

  void fit_elements(Node& node, const Shape& shape, std::string_view name) {
    const std::string element_name = fmt::format("an entry of {}", name);
    keep_if(node, [&](Node& child) {
      if (shape.type == Type::table) {
        if (!obeys(shape.rule, child.key, child.key_at, fmt::format("a name in {}", name))) return false;
        // `default:` with nothing under it still declares that name.
        if (!child && shape.element->type == Type::record) child.kind = Kind::map;
      }
      return fit(child, *shape.element, element_name);
    });
  }

  // The key that an entry stands for; null, with a report, if there is none.
  const Key* key_for(const Node& entry, const Shape& record) {
    const auto key = std::ranges::find(record.keys, plain_spelling(entry.key), &Key::name);
    if (key != record.keys.end()) return &*key;
    if (is_scaffolding(entry)) return nullptr;
    std::vector<std::string> names;
    for (const Key& known : record.keys) names.emplace_back(known.name);
    std::string advice = problems_->alternatives(entry.key, names);
    if (contains(entry.key, ":")) advice = "put a space after the colon";
    const std::string cause = fmt::format("unknown key {} in {}", quote(entry.key), record.noun);
    if (record.strict) {
      problems_->error(entry.key_at, cause, advice);
    } else {
      problems_->warn(entry.key_at, cause + " has no effect", advice);
    }
    return nullptr;
  }

  void fit_record(Node& node, const Shape& shape) {
    std::set<std::string_view> seen, given;
    keep_if(node, [&](Node& entry) {
      const Key* key = key_for(entry, shape);
      if (key == nullptr) return false;
      if (!seen.insert(key->name).second) {
        problems_->error(entry.key_at, fmt::format("duplicate key '{}', spelled another way", key->name),
                         "remove one");
        return false;
      }
      if (key->use == Key::Use::refused) {
        problems_->error(entry.key_at, fmt::format("`{}` is not supported", key->name), key->help);
        return false;
      }
      entry.key = key->name;
      if (entry && (entry.kind != Kind::scalar || !trim(plain_text(entry.text)).empty()))
        given.insert(key->name);
      if (key->use == Key::Use::required && key->shape.type != Type::list && is_blank(entry))
        given.erase(key->name);
      if (key->use == Key::Use::inert && !is_blank(entry)) {
        problems_->warn(entry.key_at, fmt::format("`{}` has no effect", key->name), key->help);
      }
      return fit(entry, key->shape, fmt::format("`{}`", key->name));
    });
    for (const Key& key : shape.keys) {
      if (key.use != Key::Use::required || given.contains(key.name)) continue;
      problems_->error(node.at, fmt::format("{} needs `{}`", shape.noun, key.name),
                       fmt::format("add it: {}", key.help));
    }
  }

  Problems* problems_;
};

}  // namespace

std::string plain_spelling(std::string_view word) {
  std::string plain = lowercase(trim(word));
  std::ranges::replace_if(plain, [](char letter) { return letter == '-' || letter == ' '; }, '_');
  return plain;
}

void conform(Node& root, const Shape& shape, Problems& problems) {
  if (root.kind != Kind::map && is_blank(root)) {
    problems.error(root.at, "the file is empty", fmt::format("write {} in it", shape.noun));
  } else if (!Conformer{problems}.fit(root, shape, shape.noun)) {
    root = {.at = root.at};
  }
}

}  // namespace rig::spec
