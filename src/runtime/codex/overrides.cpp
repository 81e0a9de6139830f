#include "overrides.h"

#include <algorithm>
#include <map>

#include "rig/base/codec.h"
#include "rig/base/error.h"
#include "rig/base/saved_text.h"
#include "rig/base/text.h"

namespace rig::runtime {
namespace {

Error malformed(std::string_view text) {
  return {Code::invalid, fmt::format("a Codex config fragment is not valid TOML at `{}`", one_line(text, 60)),
          "correct that runtime resource's file"};
}

// The length of the string that the text starts with, quotes included.
size_t string_length(std::string_view text) {
  const char quote = text.front();
  const std::string triple(3, quote);
  const std::string_view closing = text.substr(0, text.starts_with(triple) ? 3 : 1);
  for (size_t at = closing.size(); at < text.size(); ++at) {
    if (text.substr(at).starts_with(closing)) {
      // A long string may end in quotes of its own.
      return closing.size() == 1 ? at + 1 : std::min(text.find_first_not_of(quote, at), text.size());
    }
    if (quote == '"' && text[at] == '\\') ++at;
  }
  throw malformed(text);
}

// Takes a header or an assignment off the front, without its comments.
std::string take_statement(std::string_view& text) {
  std::string statement;
  int depth = 0;
  while (!text.empty() && (text.front() != '\n' || depth > 0)) {
    const char c = text.front();
    if (c == '#') {
      text.remove_prefix(std::min(text.find('\n'), text.size()));
      continue;
    }
    if (c == '[' || c == '{') ++depth;
    if (c == ']' || c == '}') --depth;
    const size_t length = c == '"' || c == '\'' ? string_length(text) : 1;
    statement += text.substr(0, length);
    text.remove_prefix(length);
  }
  if (depth != 0) throw malformed(statement);
  if (!text.empty()) text.remove_prefix(1);
  return std::string{trim(statement)};
}

// Codex splits KEY at every dot, even inside quotes. So each top-level table is gathered into one inline table.
using Tables = std::map<std::string, std::vector<std::string>>;

void add_document(std::string_view document, Overrides& overrides, Tables& tables) {
  document = without_byte_order_mark(document);
  std::string header;
  bool skipping = false;
  while (!document.empty()) {
    const std::string statement = take_statement(document);
    if (statement.starts_with('[')) {
      skipping = statement.starts_with("[[");
      if (skipping) overrides.left_out.push_back(statement);
      header = statement.substr(1, statement.size() - 2) + '.';
    } else if (!statement.empty() && !skipping) {
      if (!contains(statement, "=")) throw malformed(statement);
      const std::string full = header + statement;
      const size_t split_at = full.find_first_of(".=");
      const std::string key{trim(full.substr(0, split_at))};
      const std::string rest{trim(full.substr(split_at + 1))};
      (full[split_at] == '=' ? overrides.settings.emplace_back(key + '=') : tables[key].emplace_back()) += rest;
    }
  }
}

}  // namespace

std::string toml_string(std::string_view text) {
  // JSON's escapes are TOML's too, but TOML also forbids a bare DEL.
  return replace_all(to_json(valid_utf8(text)), "\x7f", "\\u007f");
}

Overrides overrides_from_toml(const std::vector<std::string>& documents) {
  Overrides overrides;
  Tables tables;
  for (const std::string& document : documents) add_document(document, overrides, tables);
  for (const auto& [key, entries] : tables) {
    overrides.settings.push_back(fmt::format("{}={{{}}}", key, join(entries, ",")));
  }
  return overrides;
}

}  // namespace rig::runtime
