#include "rig/api/outward.h"

#include <algorithm>

#include "rig/base/text.h"

namespace rig::api {
namespace {

using Words = std::span<const std::string>;
using enum Outward;

constexpr int deepest_script = 8;
constexpr size_t most_wrapper_words = 30;
// Between two parts of a subcommand. With no limit, a line that repeats the first would take quadratic time.
constexpr size_t most_words_between = 30;

// `programs` and each part of `subcommand` are alternatives, separated by `|`. A `*` at either end is any text.
struct Rule {
  std::string_view programs, subcommand;
  Outward kind;
};

constexpr auto rules = std::to_array<Rule>({
    {"git", "push|send-pack|send-email", push},
    {"git", "subtree|lfs push", push},
    {"git", "svn dcommit", push},
    {"jj", "git push", push},
    {"hg|sl", "push", push},
    {"gh", "pr create|new|merge|close|reopen|comment|review|edit|ready", pull_request},
    {"glab", "mr create|new|merge|close|reopen|note|approve|update", pull_request},
    {"gt", "submit", pull_request},
    {"gh|glab", "release create|upload|edit|delete|delete-asset", release},
    {"goreleaser|cargo", "release", release},
    {"semantic-release|release-it", "", release},
    {"gh|glab", "issue|repo|gist|secret|variable create|delete|edit|close|comment|fork|set|archive|rename|sync",
     remote_change},
    {"gh", "workflow run", remote_change},
    {"npm|pnpm|yarn|bun|deno|jsr|lerna|changeset|cargo|poetry|uv|hatch|flit|pdm|maturin|vsce|gradle|gradlew|"
     "sbt",
     "publish|unpublish|deprecate|yank", publish},
    {"yarn", "npm publish", publish},
    {"dart|flutter", "pub publish", publish},
    {"mix", "hex.publish", publish},
    {"twine|conan|anaconda", "upload", publish},
    {"gem|nuget|docker|podman|buildah|helm|oras", "push", publish},
    {"docker|podman|dotnet", "image|manifest|compose|nuget push", publish},
    {"npm|pnpm|yarn|bun", "run|run-script deploy|deploy:*|deploy-*|publish|publish:*|release|release:*",
     deploy},
    {"yarn|pnpm", "release|deploy:*", deploy},
    {"make|just|task", "deploy|deploy-*|publish|publish-*", deploy},
    {"gradle|gradlew", "*:publish", publish},
    {"kubectl", "rollout restart|undo", deploy},
    {"yarn|mvn|mvnw|vercel|netlify|fly|flyctl|firebase|wrangler|serverless|sls|cdk|sam|kamal|eb", "deploy",
     deploy},
    {"wrangler|gcloud", "pages|app|run|functions deploy", deploy},
    {"aws", "cloudformation deploy", deploy},
    {"kubectl", "apply|create|delete|replace|patch|scale", deploy},
    {"helm", "install|upgrade|uninstall|rollback", deploy},
    {"terraform|tofu|pulumi|cdk", "apply|destroy|up", deploy},
});

bool is_one_of(std::string_view word, std::string_view alternatives) {
  return std::ranges::any_of(split(alternatives, '|'), [&](std::string_view name) {
    if (name.size() > 1 && name.starts_with('*')) return word.ends_with(name.substr(1));
    return name.size() > 1 && name.ends_with('*') ? word.starts_with(name.substr(0, name.size() - 1))
                                                  : word == name;
  });
}

bool has_word(Words words, std::string_view alternatives) {
  return std::ranges::any_of(words, [&](const std::string& word) { return is_one_of(word, alternatives); });
}

// `/usr/bin/git` is git, and `vercel@latest` is vercel.
std::string_view program_in(std::string_view word) {
  word.remove_prefix(word.rfind('/') + 1);
  return word.substr(0, word.find('@'));
}

// Options may come before a subcommand, and which of them take a value is known only for git.
bool has_subcommand(std::string_view program, Words words, std::span<const std::string_view> parts) {
  if (parts.empty()) return true;
  bool may_be_value = false;
  for (size_t i = 0; i < words.size(); ++i) {
    const std::string& word = words[i];
    if (word.starts_with('-') || word.starts_with('+')) {
      may_be_value =
          program == "git" ? is_one_of(word, "-C|-c|--git-dir|--work-tree|--namespace") : !contains(word, "=");
      continue;
    }
    const bool is_value = std::exchange(may_be_value, false);
    if (is_value && (program == "git" || words[i - 1] == "-C")) continue;
    const Words following = words.subspan(i + 1, std::min(words.size() - i - 1, most_words_between));
    if (is_one_of(word, parts.front()) && has_subcommand(program, following, parts.subspan(1))) return true;
    if (!is_value && !is_one_of(program, "make|mvn|mvnw|gradle|gradlew")) return false;
  }
  return false;
}

bool only_rehearses(std::string_view program, Words words) {
  const bool by_letter = is_one_of(program, "git|make") && has_word(words, "-n|-h");
  return (by_letter || has_word(words, "--help|--dry-run|--dry-run=client|--dry-run=server|--snapshot") ||
          (words.size() == 1 && words.front() == "--version")) &&
         !has_word(words, "--no-dry-run");
}

std::optional<Outward> by_flag(std::string_view program, Words words) {
  const auto is_push_alias = [](const std::string& word) {
    return word.starts_with("alias.") && contains(word, "push");
  };
  if (program == "git" && has_word(words, "-c") && std::ranges::any_of(words, is_push_alias)) return push;
  if (is_one_of(program, "docker|podman") && has_word(words, "--push")) return publish;
  if (program == "vercel" && (words.empty() || has_word(words, "--prod"))) return deploy;
  if (program == "aws" && has_word(words, "sync|cp|mv|rm") && words.back().starts_with("s3://")) return deploy;
  if (!is_one_of(program, "gh|glab") || !has_word(words, "api")) return std::nullopt;
  const bool writes = has_word(words,
                               "POST|PUT|PATCH|DELETE|-XPOST|-XPUT|-XPATCH|-XDELETE|--method=P*|--method="
                               "DELETE|-f|-F|--field|--raw-field|--input");
  if (writes && !has_word(words, "GET|-XGET|--method=GET")) return remote_change;
  return std::nullopt;
}

std::optional<Outward> in_script(std::string_view script, int depth);

bool reads_script(std::string_view word) {
  return is_one_of(program_in(word), "sh|bash|dash|zsh|ksh|fish|su|flock|script|watch");
}

// In the scripts that are handed to `eval` or a shell, which is among the first `starts` words. The first of
// each kind covers the words of any later one, and following those too would take exponential time.
std::optional<Outward> in_arguments(Words words, size_t starts, int depth) {
  const auto after_first = [&](auto is_wanted) {
    const auto last = words.begin() + static_cast<ptrdiff_t>(starts);
    const auto found = std::find_if(words.begin(), last, is_wanted);
    return found == last ? Words{} : Words{found + 1, words.end()};
  };
  for (const std::string& word : after_first(reads_script)) {
    if (const auto found = in_script(word, depth + 1)) return found;
  }
  const Words evaluated = after_first([](std::string_view word) { return word == "eval"; });
  return evaluated.empty() ? std::nullopt : in_script(join(evaluated, " "), depth + 1);
}

std::optional<Outward> in_call(Words words) {
  const std::string_view program = program_in(words.front());
  const Words rest = words.subspan(1);
  if (only_rehearses(program, rest)) return std::nullopt;
  for (const Rule& rule : rules) {
    if (is_one_of(program, rule.programs) && has_subcommand(program, rest, split(rule.subcommand, ' ')))
      return rule.kind;
  }
  return by_flag(program, rest);
}

bool is_assignment(std::string_view word) {
  const size_t equals = word.find('=');
  return equals != std::string_view::npos && !contains(word.substr(0, equals), "/") && !word.starts_with('-');
}

bool runs_another(Words words) {
  const std::string_view program = program_in(words.front());
  if (program == "command") return !has_word(words, "-v|-V");
  if (is_one_of(program, "npm|pnpm|yarn|bun|uv|poetry|pipx|bundle|mise|direnv"))
    return has_word(words, "exec|dlx|x|run|workspace");
  if (program.starts_with("python")) return has_word(words, "-m");
  if (program == "find") return has_word(words, "-exec|-execdir");
  return is_one_of(program,
                   "env|exec|builtin|nohup|nice|ionice|time|timeout|sudo|doas|setsid|stdbuf|xargs|flock|"
                   "chronic|npx|bunx|uvx");
}

std::optional<Outward> in_script(std::string_view script, int depth) {
  if (depth > deepest_script) return std::nullopt;
  const std::vector<SimpleCommand> commands = simple_commands(script);
  bool feeds_a_shell = false;
  for (const SimpleCommand& command : commands) {
    Words words = command.words;
    while (!words.empty() &&
           (is_assignment(words.front()) || is_one_of(words.front(), "!|{|if|then|elif|else|while|until|do"))) {
      words = words.subspan(1);
    }
    if (words.empty()) continue;
    // A wrapper's own options vary, so the command may start at any later word.
    const size_t starts = runs_another(words) ? std::min(words.size(), most_wrapper_words) : 1;
    for (size_t start = 0; start < starts; ++start) {
      if (const auto found = in_call(words.subspan(start))) return found;
    }
    if (const auto found = in_arguments(words, starts, depth)) return found;
    const auto is_option = [](const std::string& word) { return word.starts_with('-') || word == "pipefail"; };
    feeds_a_shell |= is_one_of(program_in(words.front()), "sh|bash|dash|zsh") &&
                     std::ranges::all_of(words.subspan(1), is_option);
  }
  for (const SimpleCommand& command : feeds_a_shell ? std::span{commands} : std::span<const SimpleCommand>{}) {
    const bool prints = command.words.size() > 1 && is_one_of(command.words.front(), "echo|printf");
    if (const auto found =
            in_script(prints ? join(Words{command.words}.subspan(1), " ") : command.input, depth + 1))
      return found;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Outward> outward_action_in(std::string_view script) { return in_script(script, 0); }

}  // namespace rig::api
