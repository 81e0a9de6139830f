#include "yaml_file.h"

#include <yaml-cpp/yaml.h>

#include "rig/base/text.h"

namespace rig::runtime {
namespace {

constexpr size_t largest_file = 64 * kibibyte;
// Aliases let a small file name one list many times over.
constexpr size_t longest_list = 256;

}  // namespace

YamlValue::YamlValue(const YAML::Node& node, fs::path file)
    : node_(std::make_shared<YAML::Node>(node)), file_(std::move(file)) {}

YamlValue YamlValue::load(const fs::path& file) {
  try {
    return {YAML::Load(read_file(file, largest_file)), file};
  } catch (const YAML::Exception& failure) {
    throw Error{Code::invalid, fmt::format("{}:{}: {}", file.native(), failure.mark.line + 1, failure.msg),
                "indent with spaces, and quote text that holds `: ` or starts with a symbol"};
  }
}

Error YamlValue::error(std::string_view cause, std::string hint) const {
  return {Code::invalid, fmt::format("{}:{}: {}", file_.native(), node_->Mark().line + 1, cause),
          std::move(hint)};
}

bool YamlValue::is_null() const { return node_->IsNull(); }

std::vector<YamlValue> YamlValue::elements() const {
  if (!node_->IsSequence()) return {*this};
  if (node_->size() > longest_list) {
    throw error(fmt::format("a list has more than {} entries", longest_list), "shorten it");
  }
  std::vector<YamlValue> elements;
  for (const YAML::Node& element : *node_) elements.push_back({element, file_});
  return elements;
}

std::vector<std::pair<std::string, YamlValue>> YamlValue::members() const {
  if (!node_->IsMap()) throw error("expected keys with values", "write each as `key: value`");
  std::vector<std::pair<std::string, YamlValue>> members;
  for (const auto& member : *node_)
    members.emplace_back(member.first.Scalar(), YamlValue{member.second, file_});
  return members;
}

void YamlValue::read_members(const Readers& readers) const {
  std::vector<std::string> known;
  for (const auto& reader : readers) known.push_back(reader.first);
  std::set<std::string> seen;
  for (const auto& [key, value] : members()) {
    if (!readers.contains(key)) {
      throw value.error(fmt::format("unknown key '{}'", one_line(key)),
                        suggest(key, known, "the keys are " + join(known, ", ")));
    }
    if (!seen.insert(key).second) throw value.error(fmt::format("'{}' is given twice", key), "keep one");
    readers.at(key)(value);
  }
}

void YamlValue::read_scalar(std::string& value) const {
  if (!node_->IsScalar()) throw error("expected text", "put it in quotes if it holds `: `, `{` or `[`");
  value = node_->Scalar();
}

void YamlValue::read_scalar(fs::path& value) const {
  std::string text;
  read_scalar(text);
  value = text;
}

void YamlValue::read_scalar(bool& value) const {
  if (!YAML::convert<bool>::decode(*node_, value)) throw error("expected a switch", "write true or false");
}

void YamlValue::read_scalar(int& value) const {
  if (!YAML::convert<int>::decode(*node_, value)) throw error("expected a whole number", "write one such as 1");
}

void YamlValue::read_scalar(Duration& value) const {
  try {
    value = parse_duration(node_->Scalar());
  } catch (const Error& failure) {
    throw error(failure.what(), failure.hint());
  }
}

}  // namespace rig::runtime
