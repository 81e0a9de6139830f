#include "yaml.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <charconv>
#include <sstream>

#include "rig/base/saved_text.h"
#include "rig/base/text.h"

namespace rig::spec {
namespace {

constexpr size_t most_expanded_text = 16 * mebibyte;
// yaml-cpp scans a whole `[…]` or `{…}` into memory before it reports the first node in it.
constexpr size_t most_punctuation = 3 * most_nodes / 2;

constexpr std::string_view no_break_space = "\u00A0";

struct Refusal {
  Position at;
  std::string cause, next_step;
};

Refusal too_many_nodes(Position at) {
  return {at, "the file has more than the limit of 100,000 values, counting each use of an alias",
          "split the team, or use fewer aliases"};
}

Refusal too_deep(Position at) {
  return {at, fmt::format("values are nested deeper than the limit of {}", deepest_nesting),
          "check the brackets and the indentation"};
}

struct Weight {
  size_t nodes = 0, bytes = 0, depth = 0;

  void add(const Weight& other, Position at) {
    nodes += other.nodes;
    bytes += other.bytes;
    if (nodes > most_nodes) throw too_many_nodes(at);
    if (bytes > most_expanded_text) {
      throw Refusal{at, "aliases expand to more than the limit of " + format_size(most_expanded_text),
                    "keep a long text in a file, and name that"};
    }
  }
};

Weight weigh(const Node& node) {
  Weight weight{.nodes = 1, .bytes = node.key.size() + node.text.size()};
  for (const Node& child : node) {
    const Weight below = weigh(child);
    weight.nodes += below.nodes + (node.kind == Node::Kind::map ? 1 : 0);
    weight.bytes += below.bytes;
    weight.depth = std::max(weight.depth, below.depth);
  }
  if (node.kind == Node::Kind::list || node.kind == Node::Kind::map) ++weight.depth;
  return weight;
}

// A real comment nearly always has a space after its `#`.
bool runs_into_comment(std::string_view source, std::string_view value) {
  if (!source.starts_with(value)) return false;
  source.remove_prefix(value.size());
  return source.size() > 2 && source.starts_with(" #") && !contains(" \n", source.substr(2, 1));
}

class TreeBuilder : public YAML::EventHandler {
 public:
  TreeBuilder(std::string_view text, Position file, Problems& problems)
      : text_(text), last_(file), problems_(&problems) {}

  Node take() { return std::move(root_); }
  Position last() const { return last_; }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override { anchors_.clear(); }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    finish(start(Node::Kind::empty, mark, {}), anchor);
  }
  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    Node node = start(Node::Kind::scalar, mark, value);
    if (tag.size() > 1 && tag.starts_with('!')) {
      problems_->error(node.at, fmt::format("{} reads as a YAML tag, and rig knows none", quote(tag)),
                       "put text that starts with `!` in quotes, and name files under `startup`");
    }
    node.cut_short = runs_into_comment(text_.substr(std::min<size_t>(mark.pos, text_.size())), value);
    finish(std::move(node), anchor);
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const Position at = place(mark);
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) throw Refusal{at, "this alias is inside its own anchor", "remove it"};
    const Weight weight = weigh(found->second);
    if (open_.size() + weight.depth > deepest_nesting) throw too_deep(at);
    tree_.add(weight, at);
    finish(found->second, YAML::NullAnchor);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(Node::Kind::list, mark, anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(Node::Kind::map, mark, anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  struct Open {
    Node node;
    YAML::anchor_t anchor;
    std::optional<Node> key;
  };

  Position place(const YAML::Mark& mark) { return last_ = {last_.file, mark.line + 1, mark.column + 1}; }

  Node start(Node::Kind kind, const YAML::Mark& mark, const std::string& text) {
    tree_.add({.nodes = 1, .bytes = text.size()}, place(mark));
    return {.kind = kind, .text = text, .at = last_, .key_at = last_};
  }

  void open(Node::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
    open_.push_back({.node = start(kind, mark, {}), .anchor = anchor});
    if (open_.size() > deepest_nesting) throw too_deep(last_);
  }

  void close() {
    Open done = std::move(open_.back());
    open_.pop_back();
    if (done.node.kind == Node::Kind::map) settle_keys(done.node);
    finish(std::move(done.node), done.anchor);
  }

  // Drops repeated keys, and brings in those of `<<` that the map does not set itself.
  void settle_keys(Node& map) {
    std::map<std::string, int> lines;
    std::vector<Node> merged;
    for (Node& entry : std::exchange(map.children, {})) {
      if (entry.key == "<<" && entry.kind == Node::Kind::list) {
        std::ranges::move(entry.children, std::back_inserter(merged));
      } else if (entry.key == "<<") {
        merged.push_back(std::move(entry));
      } else if (const auto [first, is_new] = lines.emplace(entry.key, entry.key_at.line); is_new) {
        map.children.push_back(std::move(entry));
      } else {
        problems_->error(entry.key_at,
                         fmt::format("duplicate key {}, first on line {}", quote(entry.key), first->second),
                         "remove one, or start a new list item with `- `");
      }
    }
    for (Node& source : merged) {
      if (source.kind != Node::Kind::map) {
        problems_->error(source.key_at, "`<<` can only merge a map", "write `<<: *anchor`");
        continue;
      }
      for (Node& entry : source.children) {
        if (lines.emplace(entry.key, 0).second) map.children.push_back(std::move(entry));
      }
    }
  }

  void finish(Node node, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) {
      copies_.add(weigh(node), node.at);
      anchors_[anchor] = node;
      node.anchored = true;
    }
    if (open_.empty()) {
      if (root_ && node) throw Refusal{node.at, "a second YAML document starts here", "keep one in each file"};
      if (node) root_ = std::move(node);
      return;
    }
    Open& parent = open_.back();
    if (parent.node.kind == Node::Kind::list) {
      parent.node.children.push_back(std::move(node));
    } else if (!parent.key) {
      if (node.kind != Node::Kind::scalar) {
        throw Refusal{node.at, "a key must be a plain word",
                      "put a value that starts with `{` or `[` in quotes"};
      }
      parent.key = std::move(node);
    } else {
      node.key = std::move(parent.key->text);
      node.key_at = parent.key->at;
      parent.key.reset();
      parent.node.children.push_back(std::move(node));
    }
  }

  std::string_view text_;
  Position last_;
  Problems* problems_;
  Node root_;
  std::vector<Open> open_;
  std::map<YAML::anchor_t, Node> anchors_;
  Weight tree_, copies_;
};

void check_characters(std::string_view text, Position file) {
  constexpr std::string_view replacement = "\uFFFD";
  Position at{file.file, 1, 1};
  while (!text.empty()) {
    const bool spelled_out = text.starts_with(replacement);
    const char32_t point = take_code_point(text);
    if (point == U'\uFFFD' && !spelled_out)
      throw Refusal{at, "this is not UTF-8 text", "save the file as UTF-8"};
    if (point < U' ' && point != U'\n' && point != U'\t') {
      throw Refusal{at, fmt::format("control character U+{:04X}", static_cast<unsigned>(point)),
                    "remove it, and save the file as UTF-8"};
    }
    at = point == U'\n' ? Position{at.file, at.line + 1, 1} : Position{at.file, at.line, at.column + 1};
  }
}

std::string with_unix_lines(std::string_view bytes) {
  return replace_all(replace_all(without_byte_order_mark(bytes), "\r\n", "\n"), "\r", "\n");
}

// Copying from a web page or a chat brings along code fences, and no-break spaces where YAML needs plain ones.
// Editors leave tabs on blank lines. Every line keeps its number.
std::string without_paste_marks(std::string_view text) {
  const std::string_view body = trim(text);
  const bool is_fenced = body.starts_with("```") && body.ends_with("\n```");
  std::string clean;
  for (const std::string_view line : lines_of(text)) {
    if (!is_stray_tab(line) && (!is_fenced || !line.starts_with("```"))) {
      size_t indent = 0;
      while (indent < line.size() &&
             (contains(" -", line.substr(indent, 1)) || line.substr(indent).starts_with(no_break_space))) {
        indent += line[indent] == no_break_space.front() ? no_break_space.size() : 1;
      }
      clean += replace_all(line.substr(0, indent), no_break_space, " ");
      clean += replace_all(line.substr(indent), ":\u00A0", ": ");
    }
    clean += '\n';
  }
  return clean;
}

// JSON spells an emoji as two `\u` escapes, which yaml-cpp refuses. Its own form is one `\U`.
std::string with_surrogates_joined(std::string_view json) {
  constexpr size_t escape_size = 6;
  const auto unit_at = [](std::string_view escape) {
    unsigned unit = 0;
    if (escape.size() >= escape_size && escape.starts_with("\\u"))
      std::from_chars(&escape[2], &escape[escape_size - 1] + 1, unit, 16);
    return unit;
  };
  std::string joined;
  while (!json.empty()) {
    const unsigned high = unit_at(json) - 0xD800;
    if (const unsigned low = high < 0x400 ? unit_at(json.substr(escape_size)) - 0xDC00 : 0x400; low < 0x400) {
      joined += fmt::format("\\U{:08X}", 0x10000 + (high << 10) + low);
      json.remove_prefix(2 * escape_size);
    } else {
      const size_t length = json.starts_with("\\\\") ? 2 : 1;
      joined += json.substr(0, length);
      json.remove_prefix(length);
    }
  }
  return joined;
}

// yaml-cpp's messages name its own states. These are the slips that people make.
Refusal explain(const YAML::Exception& failure, std::string_view text, Position last) {
  // The very end is on a line that the file does not have.
  const bool at_end = static_cast<size_t>(failure.mark.pos) >= text.size() && last.line > 0;
  const Position at = at_end ? last : Position{last.file, failure.mark.line + 1, failure.mark.column + 1};
  const auto lines = lines_of(text);
  for (const int number : {at.line, at.line - 1}) {
    if (number < 1 || static_cast<size_t>(number) > lines.size()) continue;
    const std::string_view line = lines[static_cast<size_t>(number) - 1];
    const size_t indent = std::min(line.find_first_not_of(' '), line.size());
    const Position there{at.file, number, static_cast<int>(indent) + 1};
    if (trim(line).empty()) continue;
    if (line.substr(indent).starts_with('\t'))
      return {there, "this line is indented with a tab", "YAML allows only spaces"};
    if (line.starts_with("<<<<<<<")) return {there, "a merge conflict starts here", "resolve it"};
  }
  namespace message = YAML::ErrorMsg;
  if (failure.msg == message::EOF_IN_SCALAR)
    return {last, "a quote after this point is never closed", "close it"};
  if (failure.msg == message::END_OF_SEQ_FLOW)
    return {at, "a `[` is not closed by here", "add the `]` or a comma"};
  if (failure.msg == message::END_OF_MAP_FLOW)
    return {at, "a `{` is not closed by here", "add the `}` or a comma"};
  if (failure.msg == message::MAP_VALUE) {
    return {at, "this `:` is not expected", "check the indentation, and put text that holds `: ` in quotes"};
  }
  if (failure.msg == message::END_OF_MAP || failure.msg == message::END_OF_SEQ) {
    return {at, "this does not line up with what comes before it", "check the indentation and the quotes"};
  }
  return {at, "this is not valid YAML: " + failure.msg, "put text with special characters in single quotes"};
}

Node build_tree(std::string_view bytes, Position file, Problems& problems) {
  const auto is_punctuation = [](char letter) {
    return std::string_view{R"([]{},:?!&*"')"}.find(letter) != std::string_view::npos;
  };
  if (static_cast<size_t>(std::ranges::count_if(bytes, is_punctuation)) > most_punctuation) {
    throw Refusal{file, "the file has more punctuation marks than the limit of 150,000",
                  "split the team, and keep long texts in files of their own"};
  }
  std::string text{bytes};
  // yaml-cpp decodes UTF-16 itself.
  if (!bytes.starts_with("\xFF\xFE") && !bytes.starts_with("\xFE\xFF")) {
    text = without_paste_marks(with_unix_lines(bytes));
    check_characters(text, file);
    if (trim(text).starts_with('{')) text = with_surrogates_joined(text);
    // It also takes a final newline for the end of an open quote, and would swallow the rest of the file.
    text += '#';
  }
  TreeBuilder builder{text, file, problems};
  try {
    std::istringstream stream{text};
    YAML::Parser parser{stream};
    // A stray comma gives empty documents without end.
    constexpr int most_documents = 8;
    for (int count = 0; parser.HandleNextDocument(builder); ++count) {
      if (count == most_documents)
        throw Refusal{builder.last(), "this is not valid YAML", "remove the stray mark"};
    }
  } catch (const YAML::Exception& failure) {
    throw explain(failure, text, builder.last());
  }
  return builder.take();
}

}  // namespace

std::optional<Node> parse_yaml(std::string_view bytes, Position file, Problems& problems) {
  try {
    Node root = build_tree(bytes, file, problems);
    if (!root) root.at = root.key_at = {file.file, 1, 1};
    return root;
  } catch (const Refusal& refusal) {
    problems.error(refusal.at, refusal.cause, refusal.next_step);
    return std::nullopt;
  }
}

bool is_stray_tab(std::string_view line) { return trim(line).empty() && contains(line, "\t"); }

std::string yaml_scalar(std::string_view text) {
  static const std::set<std::string> keywords{"null", "true", "false", "yes", "no", "on", "off", "y", "n"};
  const auto is_letter = [](char letter) { return std::isalpha(static_cast<unsigned char>(letter)) != 0; };
  const auto is_plain = [&](char letter) {
    return is_letter(letter) || contains("0123456789 _-./@", {&letter, 1});
  };
  const bool bare = !text.empty() && (is_letter(text.front()) || text.front() == '/') && text.back() != ' ' &&
                    std::ranges::all_of(text, is_plain) && !keywords.contains(lowercase(text));
  // A JSON string is a YAML one too.
  return bare ? std::string{text} : replace_all(to_json(text), no_break_space, "\\u00A0");
}

std::string read_regular_file(const fs::path& path) {
  std::error_code unreadable;
  const fs::file_status status = fs::status(path, unreadable);
  if (fs::exists(status) && !fs::is_regular_file(status)) {
    throw Error{Code::invalid, fmt::format("{} is not a regular file", path.native()),
                "name a file, not a folder, pipe or device"};
  }
  return read_file(path, largest_file);
}

}  // namespace rig::spec
