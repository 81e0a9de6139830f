// Just enough of the shell's grammar to tell a command from text that only mentions one.
#include "rig/api/outward.h"
#include "rig/base/text.h"

namespace rig::api {
namespace {

constexpr int deepest_nesting = 50;

class Splitter {
 public:
  Splitter(std::string_view& rest, std::vector<SimpleCommand>& found, int depth)
      : rest_(&rest), found_(&found), depth_(depth) {}

  // Up to `closer`, which it takes, or to the end.
  void read(char closer) {
    int parentheses = 0;
    while (!rest_->empty()) {
      const char c = take();
      if (c == closer && (c != ')' || parentheses == 0)) break;
      if (c == '(' || c == ')') parentheses += c == '(' ? 1 : -1;
      read_one(c);
    }
    end_command();
  }

 private:
  enum class Role { argument, target, delimiter, input };
  struct Document {
    std::string delimiter;
    bool expands = false;
    size_t command = 0;
  };

  char take() {
    const char c = rest_->front();
    rest_->remove_prefix(1);
    return c;
  }

  bool skip(std::string_view text) {
    const bool there = rest_->starts_with(text);
    if (there) rest_->remove_prefix(text.size());
    return there;
  }

  std::string_view take_until(char end) {
    const std::string_view part = rest_->substr(0, rest_->find(end));
    rest_->remove_prefix(std::min(part.size() + 1, rest_->size()));
    return part;
  }

  void add(std::string_view text, bool quoted = false) {
    (word_ ? *word_ : word_.emplace()) += text;
    quoted_ = quoted_ || quoted;
  }

  void read_one(char c) {
    if (c == ' ' || c == '\t') return end_word();
    if (c == '#' && !word_) return rest_->remove_prefix(std::min(rest_->find('\n'), rest_->size()));
    if (c == '<' || c == '>') return read_redirection(c);
    if (c == '\'') return add(take_until('\''), true);
    if (c == '"') return add(read_expanding('"'), true);
    if (c == '$' && (rest_->starts_with('\'') || rest_->starts_with('"'))) return;
    if (read_substitution(c)) return add("$");
    if (c == '\\') {
      if (!rest_->empty() && !skip("\n")) add(std::string(1, take()), true);
    } else if (contains(";&|()\n", {&c, 1})) {
      end_command();
      if (c == '\n') read_documents();
    } else {
      add({&c, 1});
    }
  }

  bool read_substitution(char c) {
    if (c != '`' && (c != '$' || !skip("("))) return false;
    if (depth_ < deepest_nesting) Splitter{*rest_, *found_, depth_ + 1}.read(c == '`' ? '`' : ')');
    return true;
  }

  std::string read_expanding(std::optional<char> closer) {
    std::string text;
    while (!rest_->empty()) {
      const char c = take();
      if (c == closer) break;
      if (c == '\\' && !rest_->empty() && contains("\"\\$`\n", rest_->substr(0, 1))) {
        if (!skip("\n")) text += take();
      } else {
        text += read_substitution(c) ? '$' : c;
      }
    }
    return text;
  }

  void read_redirection(char c) {
    if (word_ && !quoted_ && parse_integer(*word_)) word_.reset();
    end_word();
    if (rest_->starts_with('(')) return;
    role_ = Role::target;
    if (c == '<' && skip("<<")) {
      role_ = Role::input;
    } else if (c == '<' && (skip("<-") || skip("<"))) {
      role_ = Role::delimiter;
    } else if (!skip(">") && !skip("&")) {
      skip("|");
    }
  }

  SimpleCommand& current() {
    if (!command_) {
      command_ = found_->size();
      found_->emplace_back();
    }
    return found_->at(*command_);
  }

  void end_word() {
    if (!word_) return;
    SimpleCommand& command = current();
    if (role_ == Role::argument) command.words.push_back(*word_);
    if (role_ == Role::input) command.input = *word_;
    if (role_ == Role::delimiter) documents_.push_back({*word_, !quoted_, command_.value_or(0)});
    role_ = Role::argument;
    word_.reset();
    quoted_ = false;
  }

  void end_command() {
    end_word();
    command_.reset();
  }

  void read_documents() {
    for (const Document& document : std::exchange(documents_, {})) {
      std::string body;
      while (!rest_->empty()) {
        const std::string_view line = take_until('\n');
        if (trim(line) == document.delimiter) break;
        body.append(line) += '\n';
      }
      std::string_view text = body;
      if (document.expands && depth_ < deepest_nesting)
        Splitter{text, *found_, depth_ + 1}.read_expanding(std::nullopt);
      found_->at(document.command).input = std::move(body);
    }
  }

  std::string_view* rest_;
  std::vector<SimpleCommand>* found_;
  int depth_;
  std::optional<size_t> command_;
  std::optional<std::string> word_;
  bool quoted_ = false;
  Role role_ = Role::argument;
  std::vector<Document> documents_;
};

}  // namespace

std::vector<SimpleCommand> simple_commands(std::string_view script) {
  std::vector<SimpleCommand> found;
  Splitter{script, found, 0}.read('\0');
  return found;
}

}  // namespace rig::api
