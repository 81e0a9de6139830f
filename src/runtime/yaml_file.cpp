#include "yaml_file.h"

#include "rig/base/text.h"

namespace rig::runtime {

using Kind = spec::Node::Kind;

YamlValue YamlValue::load(const fs::path& file) { return YamlValue{spec::read_document(file)}; }

Error YamlValue::error(std::string_view cause, std::string hint) const {
  return {Code::invalid, spec::located(node_->at, cause), std::move(hint)};
}

std::vector<YamlValue> YamlValue::children() const {
  std::vector<YamlValue> all;
  for (const spec::Node& child : *node_) all.push_back(YamlValue{{node_, &child}});
  return all;
}

std::vector<YamlValue> YamlValue::elements() const {
  return node_->kind == Kind::list ? children() : std::vector{*this};
}

std::vector<YamlValue> YamlValue::members() const {
  if (node_->kind != Kind::map) throw error("expected keys with values", "write each as `key: value`");
  return children();
}

void YamlValue::read_members(const Readers& readers) const {
  std::vector<std::string> known;
  for (const auto& reader : readers) known.push_back(reader.first);
  for (const YamlValue& member : members()) {
    const std::string& key = member.node_->key;
    if (!readers.contains(key)) {
      throw Error{Code::invalid,
                  spec::located(member.node_->key_at, fmt::format("unknown key '{}'", one_line(key))),
                  suggest(key, known, "the keys are " + join(known, ", "))};
    }
    readers.at(key)(member);
  }
}

void YamlValue::read_scalar(std::string& value) const {
  if (node_->kind != Kind::scalar)
    throw error("expected text", "put it in quotes if it holds `: `, `{` or `[`");
  value = node_->text;
}

void YamlValue::read_scalar(fs::path& value) const {
  std::string text;
  read_scalar(text);
  value = text;
}

void YamlValue::read_scalar(bool& value) const {
  const std::optional<bool> flag = node_->flag();
  if (!flag) throw error("expected a switch", "write true or false");
  value = *flag;
}

void YamlValue::read_scalar(int& value) const {
  const auto number = parse_integer(node_->text);
  if (!number || !std::in_range<int>(*number)) throw error("expected a whole number", "write one such as 1");
  value = static_cast<int>(*number);
}

void YamlValue::read_scalar(Duration& value) const {
  try {
    value = parse_duration(node_->text);
  } catch (const Error& failure) {
    throw error(failure.what(), failure.hint());
  }
}

}  // namespace rig::runtime
