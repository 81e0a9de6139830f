#include "rig/spec/document.h"

#include <algorithm>

#include "rig/base/text.h"
#include "yaml.h"

namespace rig::spec {

const Node& Node::nothing() {
  static const Node empty;
  return empty;
}

const Node& Node::operator[](std::string_view name) const {
  const auto found = std::ranges::find(children, name, &Node::key);
  return found == children.end() ? nothing() : *found;
}

std::vector<std::string> Node::keys() const {
  std::vector<std::string> all;
  std::ranges::transform(children, std::back_inserter(all), &Node::key);
  return all;
}

std::vector<std::string> Node::texts() const {
  std::vector<std::string> all;
  std::ranges::transform(children, std::back_inserter(all), &Node::text);
  return all;
}

std::optional<bool> Node::flag() const {
  const std::string word = lowercase(text);
  if (word == "true" || word == "yes" || word == "on") return true;
  if (word == "false" || word == "no" || word == "off") return false;
  return std::nullopt;
}

std::shared_ptr<const Node> read_document(const fs::path& file) {
  return parse_document(read_regular_file(file), file);
}

std::shared_ptr<const Node> parse_document(std::string_view text, const fs::path& name) {
  struct Document {
    Problems problems;  // It owns the name that the positions point to.
    Node root;
  };
  const auto document = std::make_shared<Document>();
  Problems& problems = document->problems;
  document->root = parse_yaml(text, problems.start_of(name), problems).value_or(Node{});
  if (problems.failed()) {
    throw Error{Code::invalid, join(problems.findings().errors, "\n"), "correct that, then try again"};
  }
  return {document, &document->root};
}

}  // namespace rig::spec
