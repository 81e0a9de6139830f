#include "task_rules.h"

#include <algorithm>

#include "format.h"
#include "rig/base/text.h"

namespace rig::spec {
namespace {

constexpr size_t most_checks = 100;

bool is_count(std::string_view text) {
  const int64_t count = parse_integer(text).value_or(0);
  return count >= 1 && count <= 99;
}

bool is_time_limit(std::string_view text) {
  try {
    const Duration limit = parse_duration(text);
    return limit >= 1s && limit <= 24h;
  } catch (const Error&) {
    return false;
  }
}

bool is_in_repository(std::string_view path) {
  const std::string parts = fmt::format("/{}/", path);
  return path.find_first_of("/~!") != 0 && !contains(parts, "/../") && !contains(parts, "/.git/");
}

const Rule count_rule{is_count, "^[1-9][0-9]?$", "give a whole number from 1 to 99"};
const Rule time_limit_rule{is_time_limit, "^[0-9]", "give a time from 1s to 24h, such as 90s or 10m"};
const Rule repository_path_rule{
    is_in_repository, R"(^(?![/~!])(?!(.*/)?\.(\.|git)(/|$)))",
    "give a path from the top of the repository, with no `..`, `.git` or leading `/`, `~` or `!`"};

bool is_rule(const Node& entry) {
  const std::string key = plain_spelling(entry.key);
  return key == "checks" || key == "tasks";
}

bool has_seats(const Node& root) {
  return std::ranges::any_of(root, [](const Node& entry) {
    const std::string key = plain_spelling(entry.key);
    return key == "pods" || key == "nodes";
  });
}

void read_count(const Node& node, int& count) {
  count = static_cast<int>(parse_integer(node.text).value_or(count));
}

}  // namespace

Key checks_key() {
  Shape check = strict_record(
      "a check", {{"run", prose(), "a shell command, which passes by exiting with 0", Key::Use::required},
                  {"paths", list(line(repository_path_rule)), "It runs only for a change to one of these"},
                  {"timeout", line(time_limit_rule), "How long it may take; 10m by default"}});
  check.short_form = "run";
  return {"checks", table(&word_rule, std::move(check)), "Commands that rig runs on each task's commit"};
}

Key tasks_key() {
  return {"tasks",
          strict_record(
              "`tasks`",
              {{"parallel", line(count_rule), "How many tasks run at once; 2 by default"},
               {"review_rounds", line(count_rule), "After this many reviews the person decides; 3 by default"},
               {"copy", list(line(repository_path_rule)), "Ignored files and folders that each worktree gets"},
               {"setup", prose(), "A shell command that runs in each new worktree, with the network"}}),
          "How delegated tasks are run"};
}

bool holds_only_rules(const Node& root) { return !has_seats(root) && std::ranges::any_of(root, is_rule); }

void keep_rules(Node& root, Problems& problems) {
  static const Shape shape =
      strict_record("a file with no `pods`", {{"name", anything(), ""}, checks_key(), tasks_key()});
  if (has_seats(root)) std::erase_if(root.children, [](const Node& entry) { return !is_rule(entry); });
  if (!root.children.empty()) conform(root, shape, problems);
}

void read_task_rules(const Node& root, TaskRules& rules, Problems& problems) {
  const Node& tasks = root["tasks"];
  read_count(tasks["parallel"], rules.parallel);
  read_count(tasks["review_rounds"], rules.review_rounds);
  if (tasks["copy"]) rules.copy = tasks["copy"].texts();
  if (tasks["setup"]) rules.setup = tasks["setup"].text;

  const Node& checks = root["checks"];
  if (checks.children.size() > most_checks) {
    problems.error(
        checks.key_at,
        fmt::format("there are {} checks, more than the limit of {}", checks.children.size(), most_checks),
        "join some in a script");
    return;
  }
  if (checks) rules.checks.clear();
  for (const Node& entry : checks) {
    Check check{.name = entry.key, .command = entry["run"].text, .paths = entry["paths"].texts()};
    if (entry["timeout"]) check.limit = parse_duration(entry["timeout"].text);
    rules.checks.push_back(std::move(check));
  }
}

}  // namespace rig::spec
