#include "outline.h"

#include <algorithm>

#include "allowances.h"
#include "permissions.h"
#include "rig/base/text.h"
#include "rig/spec/topology.h"
#include "stock.h"
#include "task_rules.h"

namespace rig::spec {
namespace {

// The older format has no pods, and an address needs one.
constexpr std::string_view flat_pod = "main";

Node as_pods(Node flat) {
  Node pod{.kind = Node::Kind::map};
  pod.children.push_back({.kind = Node::Kind::scalar, .key = "id", .text = std::string{flat_pod}});
  Node root{.kind = Node::Kind::map, .at = flat.at};
  for (Node& entry : flat.children) {
    if (entry.key == "nodes") entry.key = "members";
    (entry.key == "members" || entry.key == "edges" ? pod : root).children.push_back(std::move(entry));
  }
  root.children.push_back({.kind = Node::Kind::list, .key = "pods", .at = flat.at});
  root.children.back().children.push_back(std::move(pod));
  return root;
}

void check_variables(const Node& variables, Problems& problems) {
  for (const Node& entry : variables) {
    const std::string& value = entry.text;
    if (entry.key == "PWD" || entry.key == "TMPDIR") {
      problems.warn(entry.key_at, fmt::format("`{}` has no effect", entry.key), "rig sets it for each seat");
    } else if (value.starts_with('$') || value.starts_with("~/") || contains(value, "${") ||
               contains(value, ":$")) {
      problems.warn(entry.at, fmt::format("`{}` is set as written, with no `$` or `~` expanded", entry.key),
                    "write the value out, or export it in your shell, whose variables seats inherit");
    }
  }
}

void check_member(const Node& member, std::string_view runtime, Problems& problems) {
  const Node& agent = member["agent_ref"];
  const bool names_terminal = agent.text == fmt::format("{}{}", builtin_prefix, terminal_runtime);
  if (agent && !runtime.empty() && names_terminal != (runtime == terminal_runtime)) {
    problems.error(agent.at, "`runtime: terminal` and `agent_ref: builtin:terminal` go only with each other",
                   "change one, or remove `agent_ref`");
  } else if (!names_terminal && agent.text.starts_with(builtin_prefix)) {
    check_stock_name(Stock::role, agent, problems);
  }

  const auto ignore = [&](std::initializer_list<std::string_view> keys, std::string_view reason) {
    for (const std::string_view key : keys) {
      if (const Node& entry = member[key])
        problems.warn(entry.key_at, fmt::format("`{}` has no effect", key), reason);
    }
  };
  if (runtime == terminal_runtime) {
    ignore({"instructions", "model", "effort", "role", "skills", "plugins", "subagents", "config",
            "plugin_dirs", "append_system_prompt_file", "access", "approval", "sandbox", "permission_policy"},
           "a terminal seat is a plain shell");
  }
  if (runtime != stub_runtime) ignore({"script"}, "it is for `runtime: stub`");
  if (runtime != codex_runtime)
    ignore({"codex_config_profile", "codex_permissions"}, "it is for `runtime: codex`");
  if (runtime != claude_runtime) ignore({"claude_permissions"}, "it is for `runtime: claude-code`");
  if (!agent && member["profile"].text != "none") ignore({"profile"}, "it needs an `agent_ref`");
  if (const std::string& profile = member["profile"].text;
      agent.text.starts_with(builtin_prefix) && profile != "none" && profile != "default") {
    ignore({"profile"}, "a built-in role has no profiles");
  }
  check_variables(member["env"], problems);
  check_startup(member["startup"], problems);
  check_permissions(member, problems);
}

class OutlineReader {
 public:
  OutlineReader(Outline& outline, Problems& problems) : outline_(&outline), problems_(&problems) {}

  void read() {
    const Node& root = *outline_->root;
    outline_->team.name = root["name"].text;
    outline_->team.summary = root["summary"].text;
    check_variables(root["env"], *problems_);
    outline_->team.edge_policy = enum_named<EdgePolicy>(root["edge_policy"].text).value_or(EdgePolicy::advise);
    outline_->team.budget = read_budget(root);
    check_permissions(root, *problems_);
    read_task_rules(root, outline_->team.tasks, *problems_);
    check_startup(root["startup"], *problems_);
    if (root["culture_file"].text.starts_with(builtin_prefix)) {
      check_stock_name(Stock::culture, root["culture_file"], *problems_);
    }

    size_t seats = 0;
    for (const Node& pod : root["pods"]) seats += pod["members"].children.size();
    if (seats > most_seats) {
      problems_->error(root["pods"].at,
                       fmt::format("the team has {} seats, more than the limit of 1,000", seats),
                       "split it into several teams");
      return;
    }
    if (seats == 0 && !problems_->failed()) {
      problems_->error(root["pods"].at, "the team has no seats", "add a pod with a member");
    }
    for (const Node& pod : root["pods"]) add_pod(pod);
    for (const Node& pod : root["pods"]) {
      if (!pod["id"]) continue;
      for (const Node& edge : pod["edges"]) add_edge(edge, pod["id"].text);
    }
    for (const Node& edge : root["edges"]) add_edge(edge, {});
    check_launch_order();
  }

 private:
  void add_pod(const Node& pod) {
    const Node& id = pod["id"];
    check_startup(pod["startup"], *problems_);
    if (const auto [first, is_new] = pod_lines_.emplace(id.text, id.at.line); id && !is_new) {
      problems_->error(id.at, fmt::format("duplicate pod {}, first on line {}", quote(id.text), first->second),
                       "rename one, or join their members");
    }
    for (const Node& member : pod["members"]) {
      Seat seat{.pod = id.text, .member = member["id"].text, .runtime = runtime_named(member["runtime"].text)};
      check_member(member, seat.runtime, *problems_);
      if (!id || !member["id"]) {
        all_named_ = false;
      } else if (claim_address(seat, member["id"].at)) {
        outline_->team.seats.push_back(std::move(seat));
        outline_->declarations.push_back({&pod, &member});
      }
    }
  }

  bool claim_address(const Seat& seat, Position at) {
    const std::string id = seat.logical_id();
    const auto [holder, is_new] = addresses_.try_emplace(seat.address(outline_->team.name), id, at.line);
    const auto& [other, line] = holder->second;
    if (seat_ids_.insert(id).second) seat_list_.push_back(id);
    if (is_new) return true;
    problems_->error(at,
                     other == id ? fmt::format("duplicate member {}, first on line {}", quote(id), line)
                                 : fmt::format("{} and {} (line {}) would both have the address {}", id, other,
                                               line, holder->first),
                     "rename one");
    return false;
  }

  std::optional<std::string> seat_at(const Node& end, const std::string& pod) {
    if (!end) return std::nullopt;
    std::string id = pod.empty() || contains(end.text, ".") ? end.text : pod + "." + end.text;
    if (seat_ids_.contains(id)) return id;
    // It may well be the seat whose id has been reported already.
    if (!all_named_) return std::nullopt;
    const auto elsewhere = std::ranges::find(outline_->team.seats, end.text, &Seat::member);
    problems_->error(end.at, fmt::format("there is no seat {}", quote(id)),
                     elsewhere == outline_->team.seats.end()
                         ? problems_->alternatives(id, seat_list_)
                         : fmt::format("did you mean '{}'?", elsewhere->logical_id()));
    return std::nullopt;
  }

  void add_edge(const Node& edge, const std::string& pod) {
    const auto kind = enum_named<EdgeKind>(edge["kind"].text);
    const auto from = seat_at(edge["from"], pod);
    if (kind == EdgeKind::escalates_to && contains(edge["to"].text, "@")) {
      problems_->warn(edge["to"].at, "an edge to another team's seat has no effect",
                      "name that seat in `instructions`");
      return;
    }
    const auto to = seat_at(edge["to"], pod);
    if (!kind || !from || !to) return;
    if (edge_places_.emplace(std::tuple{*kind, *from, *to}, edge.at).second) {
      outline_->team.edges.push_back({*kind, *from, *to});
    } else {
      problems_->warn(edge.at, "this edge repeats an earlier one", "remove it");
    }
  }

  void check_launch_order() {
    const std::vector<Edge> cycle = launch_cycle(outline_->team);
    if (cycle.empty()) return;
    std::vector<std::string> steps;
    for (const Edge& edge : cycle)
      steps.push_back(fmt::format("{} {} {}", edge.from, name_of(edge.kind), edge.to));
    problems_->error(
        edge_places_.at({cycle.back().kind, cycle.back().from, cycle.back().to}),
        fmt::format("edges form a cycle, so no seat in it can start first: {}", fit(join(steps, ", "), 600)),
        "make one of them collaborates_with or escalates_to");
  }

  Outline* outline_;
  Problems* problems_;
  std::map<std::string, int> pod_lines_;
  std::map<std::string, std::pair<std::string, int>> addresses_;  // To the seat that has it, and its line.
  std::set<std::string> seat_ids_;
  std::vector<std::string> seat_list_;
  std::map<std::tuple<EdgeKind, std::string, std::string>, Position> edge_places_;
  bool all_named_ = true;
};

}  // namespace

Outline read_outline(std::string_view text, Position file, Problems& problems) {
  std::optional<Node> root = parse_yaml(text, file, problems);
  if (!root) return {.root = std::make_unique<Node>()};
  if ((*root)["profiles"] && !(*root)["pods"] && !(*root)["nodes"]) {
    problems.error(root->at, "this is an agent file, not a team file",
                   "check it with `rig agent validate`, and name its folder in a member's `agent_ref`");
    return {.root = std::make_unique<Node>()};
  }
  if (holds_only_rules(*root)) {
    keep_rules(*root, problems);
    Outline outline{.root = std::make_unique<Node>(std::move(*root)), .team = {.name = *file.file}};
    read_task_rules(*outline.root, outline.team.tasks, problems);
    return outline;
  }
  const bool is_flat = (*root)["nodes"] && !(*root)["pods"];
  conform(*root, is_flat ? flat_team_shape() : team_shape(), problems);
  Outline outline{.root = std::make_unique<Node>(is_flat ? as_pods(std::move(*root)) : std::move(*root))};
  OutlineReader{outline, problems}.read();
  return outline;
}

bool applies_on(const Node& item, Occasion occasion) {
  const Node& listed = item["applies_on"];
  if (listed.children.empty()) return occasion == Occasion::fresh_start || item["idempotent"].text != "false";
  const std::string_view name = occasion == Occasion::restore ? "restore" : "fresh_start";
  return std::ranges::find(listed.children, name, &Node::text) != listed.children.end();
}

void check_startup(const Node& startup, Problems& problems) {
  for (const Node& action : startup["actions"]) {
    if (action["idempotent"].text == "false" && applies_on(action, Occasion::restore)) {
      problems.error(action["applies_on"].at,
                     "an action that is not idempotent cannot be repeated on a restore",
                     "write `applies_on: [fresh_start]`");
    }
    if (const Node& value = action["value"];
        action["type"].text == "slash_command" && value && !value.text.starts_with('/')) {
      problems.warn(value.at, "this command does not start with `/`", "add it, or use `type: send_text`");
    }
    if (action["type"].text == "startup_proof") {
      problems.warn(action["type"].at, "`startup_proof` has no effect",
                    "`rig ps` shows whether a seat is ready");
    }
  }
  for (const Node& file : startup["files"]) {
    if (applies_on(file, Occasion::restore)) continue;
    problems.warn(file["applies_on"].key_at, "`applies_on` has no effect on this file",
                  "it joins the seat's instructions, which a restored seat keeps");
  }
}

}  // namespace rig::spec
