#include "rig/task/outline.h"

#include <algorithm>
#include <set>

#include "rig/base/text.h"
#include "rig/spec/document.h"

namespace rig::task {
namespace {

using spec::Node;

constexpr size_t most_steps = 100;
constexpr size_t most_problems = 30;

class Reader {
 public:
  Outline read(const Node& root) {
    Outline outline;
    if (!expect_keys(root, {"title", "phases"})) return outline;
    outline.title = one_line(text(root["title"]));
    if (outline.title.empty()) complain(root.at, "the plan needs a `title`");
    for (const Node& phase : items(root, "phases")) outline.phases.push_back(read_phase(phase));
    if (steps_ > most_steps) complain(root.at, fmt::format("a plan is limited to {} tasks", most_steps));
    return outline;
  }

  std::vector<std::string> problems;

 private:
  void complain(spec::Position at, std::string_view problem) {
    if (problems.size() < most_problems) problems.push_back(spec::located(at, problem));
  }

  bool expect_keys(const Node& node, const std::vector<std::string>& keys) {
    const std::string known = "the keys are " + join(keys, ", ");
    if (node.kind != Node::Kind::map) {
      complain(node.at, "this must be a map; " + known);
      return false;
    }
    for (const Node& child : node) {
      if (std::ranges::find(keys, child.key) != keys.end()) continue;
      complain(child.key_at, fmt::format("there is no key '{}' here: {}", one_line(child.key, 40),
                                         suggest(child.key, keys, known)));
    }
    return true;
  }

  std::span<const Node> items(const Node& parent, std::string_view key) {
    const Node& list = parent[key];
    if (list.kind == Node::Kind::list && !list.children.empty()) return list.children;
    complain(list ? list.at : parent.at, fmt::format("`{}` must be a list with at least one item", key));
    return {};
  }

  std::string text(const Node& node) {
    if (node && node.kind != Node::Kind::scalar) complain(node.at, "this must be text: put it in quotes");
    if (node.cut_short) complain(node.at, "the rest of this line is read as a comment: put the text in quotes");
    return std::string{trim(node.text)};
  }

  // One text counts as a list of one.
  std::vector<std::string> texts(const Node& node) {
    std::vector<std::string> result;
    for (const Node& item : node.kind == Node::Kind::list ? std::span{node.children} : std::span{&node, 1}) {
      if (std::string each = text(item); !each.empty()) result.push_back(std::move(each));
    }
    return result;
  }

  Step read_step(const Node& node) {
    ++steps_;
    if (!expect_keys(node, {"id", "title", "brief", "done_when", "files", "after", "runtime", "scout"}))
      return {};
    Step step{.name = text(node["id"]),
              .order = {.brief = text(node["brief"]),
                        .title = text(node["title"]),
                        .runtime = text(node["runtime"]),
                        .done_when = texts(node["done_when"]),
                        .files = texts(node["files"]),
                        .after = texts(node["after"]),
                        .scout = node["scout"].flag().value_or(false)}};
    if (node["scout"] && !node["scout"].flag()) complain(node["scout"].at, "`scout` is true or false");
    if (step.order.brief.empty()) complain(node.at, "a task needs a `brief`");
    if (step.order.brief.size() > api::largest_brief)
      complain(node.at, "a brief is limited to " + format_size(api::largest_brief));
    if (step.order.done_when.empty()) complain(node.at, "a task needs `done_when`: what a verifier can check");
    if (!step.name.empty() && !named_.insert(step.name).second)
      complain(node["id"].at, fmt::format("two tasks have the id '{}'", one_line(step.name, 40)));
    return step;
  }

  Phase read_phase(const Node& node) {
    if (!expect_keys(node, {"title", "done_when", "tasks"})) return {};
    Phase phase{.title = one_line(text(node["title"])), .done_when = texts(node["done_when"])};
    std::vector<std::pair<Step, spec::Position>> unplaced;
    for (const Node& task : items(node, "tasks")) {
      if (steps_ <= most_steps) unplaced.emplace_back(read_step(task), task.at);
    }
    const auto is_placed = [&](const std::string& name) { return placed_.contains(name); };
    const auto can_follow = [&](const auto& each) {
      return std::ranges::all_of(each.first.order.after, is_placed);
    };
    for (auto next = std::ranges::find_if(unplaced, can_follow); next != unplaced.end();
         next = std::ranges::find_if(unplaced, can_follow)) {
      placed_.insert(next->first.name);
      phase.steps.push_back(std::move(next->first));
      unplaced.erase(next);
    }
    for (const auto& [step, at] : unplaced) {
      const std::string& needed = *std::ranges::find_if_not(step.order.after, is_placed);
      complain(
          at, fmt::format("`after` names '{}', which {}", one_line(needed, 40),
                          named_.contains(needed) ? "can never start either: is there a cycle?"
                                                  : "is not the id of a task in this phase or an earlier one"));
    }
    return phase;
  }

  std::set<std::string> named_, placed_;
  size_t steps_ = 0;
};

}  // namespace

Outline read_outline(std::string_view text) {
  const auto root = spec::parse_document(text, "plan");
  Reader reader;
  Outline outline = reader.read(*root);
  if (reader.problems.empty()) return outline;
  throw Error{Code::invalid, join(reader.problems, "\n"),
              "correct the plan, and propose it again (see `rig plan propose --help`)"}
      .named("invalid_plan");
}

}  // namespace rig::task
