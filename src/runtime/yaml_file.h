// The small YAML files that define a runtime or script a stub.
#pragma once

#include <functional>

#include "rig/base/codec.h"
#include "rig/spec/document.h"

namespace rig::runtime {

// One value of such a file. Every error names the file, line and column.
class YamlValue {
 public:
  static YamlValue load(const fs::path& file);

  // Fills a value from the same `fields` list as the JSON codec, but refuses keys that it does not know.
  template <class T>
  void read(T& value) const {
    if (!*node_) return;
    if constexpr (requires { read_scalar(value); }) {
      read_scalar(value);
    } else if constexpr (codec::is_a<T, std::optional>) {
      read(value.emplace());
    } else if constexpr (codec::is_a<T, std::vector>) {
      for (const YamlValue& element : elements()) element.read(value.emplace_back());
    } else if constexpr (codec::is_a<T, std::map>) {
      for (const YamlValue& member : members()) member.read(value[member.node_->key]);
    } else {
      Readers readers;
      auto collect = [&](const char* key, auto& field) {
        readers[key] = [&field](const YamlValue& element) { element.read(field); };
      };
      value.fields(collect);
      read_members(readers);
    }
  }

 private:
  using Readers = std::map<std::string, std::function<void(const YamlValue&)>>;

  explicit YamlValue(std::shared_ptr<const spec::Node> node) : node_(std::move(node)) {}

  std::vector<YamlValue> children() const;
  // A single value counts as a list of one.
  std::vector<YamlValue> elements() const;
  std::vector<YamlValue> members() const;
  void read_members(const Readers& readers) const;
  void read_scalar(std::string& value) const;
  void read_scalar(fs::path& value) const;
  void read_scalar(bool& value) const;
  void read_scalar(int& value) const;
  void read_scalar(Duration& value) const;
  Error error(std::string_view cause, std::string hint) const;

  std::shared_ptr<const spec::Node> node_;
};

}  // namespace rig::runtime
