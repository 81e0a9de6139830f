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

bool may_be_scalar(const Shape& shape) { return kind_for(shape) == Kind::scalar || !shape.short_form.empty(); }

// Makes a single value the only child of a list or map.
void wrap(Node& node, Kind kind, std::string_view key = {}) {
  node.children.push_back({.kind = Kind::scalar,
                           .cut_short = node.cut_short,
                           .key = std::string{key},
                           .text = std::exchange(node.text, {}),
                           .at = node.at,
                           .key_at = node.at});
  node.kind = kind;
}

bool has_key(const Shape& record, std::string_view name) {
  return std::ranges::find(record.keys, name, &Key::name) != record.keys.end();
}

// The key that people are after when they guess this word.
std::optional<std::string> key_meant(std::string_view guess, const Shape& record) {
  static const std::multimap<std::string_view, std::string_view> meanings{
      {"name", "id"},           {"prompt", "instructions"}, {"system_prompt", "instructions"},
      {"description", "label"}, {"description", "summary"}, {"seats", "members"},
      {"agents", "members"},    {"agent", "agent_ref"},     {"dir", "cwd"},
      {"folder", "cwd"},        {"type", "kind"},           {"environment", "env"},
      {"command", "run"}};
  for (auto [meaning, last] = meanings.equal_range(guess); meaning != last; ++meaning) {
    if (has_key(record, meaning->second)) return std::string{meaning->second};
  }
  return std::nullopt;
}

// Each kind of record, within `shape`, that has this key.
void find_holders(const Shape& shape, std::string_view name, std::vector<std::string>& nouns) {
  if (has_key(shape, name) && std::ranges::find(nouns, shape.noun) == nouns.end())
    nouns.emplace_back(shape.noun);
  if (shape.element) find_holders(*shape.element, name, nouns);
  for (const Key& key : shape.keys) find_holders(key.shape, name, nouns);
}

class Conformer {
 public:
  Conformer(const Shape& file, Problems& problems) : file_(&file), problems_(&problems) {}

  // False if the node is to be dropped.
  bool fit(Node& node, const Shape& shape, std::string_view name) {
    if (!node || shape.type == Type::anything) return static_cast<bool>(node);
    const Kind wanted = kind_for(shape);
    if (node.kind == Kind::scalar && wanted == Kind::list && may_be_scalar(*shape.element)) wrap(node, wanted);
    if (node.kind == Kind::scalar && !shape.short_form.empty() && !is_blank(node))
      wrap(node, wanted, shape.short_form);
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
    if (shape.type == Type::prose) {
      if (node.cut_short) {
        problems_->warn(node.at, fmt::format("{} ends at the `#`, which starts a comment", name),
                        "put the whole text in quotes");
      }
      return true;
    }
    if (node.text.starts_with("“") || node.text.starts_with("‘")) {
      problems_->error(node.at, fmt::format("{} is in curly quotes", name), "retype them as straight ones");
      return false;
    }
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
        if (is_blank(child) && shape.element->type == Type::record) child.kind = Kind::map;
      }
      return fit(child, *shape.element, element_name);
    });
  }

  std::string advice_on(const std::string& unknown, const Shape& record, std::span<const std::string> names) {
    if (contains(unknown, ":")) return "put a space after the colon";
    const std::string word = plain_spelling(unknown);
    if (const auto meant = key_meant(word, record)) return fmt::format("did you mean '{}'?", *meant);
    if (problems_->is_near_miss(unknown, names)) return problems_->alternatives(unknown, names);
    std::vector<std::string> holders;
    find_holders(*file_, word, holders);
    if (!holders.empty()) return "it belongs in " + join(holders, " or ");
    if (contains(unknown, " ")) return "within `{…}`, put text that holds a comma in quotes";
    return problems_->alternatives(unknown, names);
  }

  // The key that an entry stands for; null, with a report, if there is none.
  const Key* key_for(const Node& entry, const Shape& record) {
    const auto key = std::ranges::find(record.keys, plain_spelling(entry.key), &Key::name);
    if (key != record.keys.end()) return &*key;
    if (entry.key.starts_with("x-") || entry.key == "$schema" || problems_->overflowed()) return nullptr;
    std::vector<std::string> names;
    for (const Key& known : record.keys) names.emplace_back(known.name);
    // Any key may hold an anchor, but one that is nearly a real key was probably meant to be.
    if (entry.anchored && !problems_->is_near_miss(entry.key, names)) return nullptr;
    const std::string advice = advice_on(entry.key, record, names);
    const std::string cause = fmt::format("unknown key {} in {}", quote(entry.key), record.noun);
    if (record.strict && !entry.anchored) {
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

  const Shape* file_;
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
  } else if (!Conformer{shape, problems}.fit(root, shape, shape.noun)) {
    root = {.at = root.at};
  }
}

}  // namespace rig::spec
