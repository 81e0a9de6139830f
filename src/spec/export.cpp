#include <algorithm>

#include "format.h"
#include "rig/base/text.h"
#include "rig/spec/worktrees.h"
#include "seat_builder.h"
#include "stock.h"
#include "task_rules.h"

namespace rig::spec {
namespace {

// Writes the `key: value` lines of one map. Keys with nothing to say are left out.
class Block {
 public:
  Block(std::string& out, size_t indent) : out_(&out), indent_(indent) {}

  void value(std::string_view key, std::string_view text) {
    if (!text.empty()) raw(key, yaml_scalar(text));
  }
  void raw(std::string_view key, std::string_view yaml) {
    out_->append(indent_, ' ');
    if (std::exchange(starts_item_, false)) (*out_)[out_->size() - 2] = '-';
    *out_ += fmt::format("{}:{}{}\n", key, yaml.empty() ? "" : " ", yaml);
  }
  void prose(std::string_view key, std::string_view text) {
    text = trim(text);
    const bool fits_a_block = contains(text, "\n") && !contains(text, "\u00A0") && plain_text(text) == text &&
                              std::ranges::none_of(lines_of(text), is_stray_tab);
    if (!fits_a_block) return value(key, text);
    raw(key, "|");
    for (const std::string_view line : lines_of(text))
      out_->append(line.empty() ? 0 : indent_ + 2, ' ').append(line) += '\n';
  }
  void words(std::string_view key, std::vector<std::string> texts) {
    for (std::string& text : texts) text = yaml_scalar(text);
    raw(key, "[" + join(texts, ", ") + "]");
  }
  Block map(std::string_view key) {
    raw(key, "");
    return {*out_, indent_ + 2};
  }
  template <class Items, class Write>
  void list(std::string_view key, const Items& items, Write write) {
    if (!items.empty()) raw(key, "");
    for (const auto& element : items) {
      Block item{*out_, indent_ + 4};
      item.starts_item_ = true;
      write(item, element);
    }
  }

 private:
  std::string* out_;
  size_t indent_;
  bool starts_item_ = false;
};

void write_instructions(Block& member, const Seat& seat) {
  std::string_view own = seat.instructions;
  if (own == default_culture() || own.starts_with(fmt::format("{}{}", default_culture(), paragraph_break))) {
    own.remove_prefix(default_culture().size());
  } else if (seat.runtime != terminal_runtime) {
    member.raw("default_culture", "false");
  }
  member.prose("instructions", own);
}

void write_resource(Block& item, const Resource& resource) {
  item.value("id", resource.id);
  item.value("path", resource.path.native());
}

void write_action(Block& item, const StartupAction& action) {
  item.raw("type", action.is_command ? "slash_command" : "send_text");
  item.prose("value", action.text);
  if (action.on_fresh_start != action.on_restore)
    item.raw("applies_on", action.on_restore ? "[restore]" : "[fresh_start]");
}

void write_permissions(Block& member, const Seat& seat) {
  if (seat.access != Access::write) member.value("access", name_of(seat.access));
  if (seat.approval != Approval::automatic) member.value("approval", name_of(seat.approval));
  if (seat.sandbox == Sandbox{}) return;
  Block sandbox = member.map("sandbox");
  const auto& [network, writable] = seat.sandbox;
  if (network) sandbox.words("network", *network);
  if (!writable.empty()) sandbox.words("writable", {writable.begin(), writable.end()});
}

void write_member(Block& member, const Seat& seat) {
  member.value("id", seat.member);
  member.value("runtime", seat.runtime);
  member.value("label", seat.label);
  member.value("cwd", folder_in_checkout(seat).native());
  member.value("model", seat.model);
  member.value("effort", seat.effort);
  member.value("codex_config_profile", seat.codex_profile);
  member.value("script", seat.script.native());
  if (seat.restore_policy != RestorePolicy::resume_if_possible)
    member.value("restore_policy", name_of(seat.restore_policy));
  if (!seat.handover.automatic) member.raw("compaction_strategy", "default-compaction");
  if (seat.handover.tokens) member.raw("handover_at", std::to_string(*seat.handover.tokens));
  if (seat.handover.percent) member.raw("handover_at", fmt::format("{}%", *seat.handover.percent));
  if (!seat.launch_wrapper.empty()) member.words("launch_wrapper", seat.launch_wrapper);
  write_permissions(member, seat);
  if (!seat.environment.empty()) {
    Block variables = member.map("env");
    for (const auto& [name, value] : seat.environment) variables.raw(yaml_scalar(name), yaml_scalar(value));
  }
  member.list("skills", seat.skills, write_resource);
  member.list("plugins", seat.plugins, write_resource);
  member.list("subagents", seat.subagents, write_resource);
  member.list("config", seat.fragments, [](Block& item, const Fragment& fragment) {
    item.value("kind", name_of(fragment.kind));
    item.value("text", fragment.text);
  });
  if (!seat.actions.empty()) member.map("startup").list("actions", seat.actions, write_action);
  write_instructions(member, seat);
}

void write_task_rules(Block& root, const TaskRules& rules) {
  if (!rules.checks.empty()) {
    Block checks = root.map("checks");
    for (const Check& check : rules.checks) {
      if (check == Check{check.name, check.command}) {
        checks.prose(yaml_scalar(check.name), check.command);
        continue;
      }
      Block full = checks.map(yaml_scalar(check.name));
      full.prose("run", check.command);
      if (!check.paths.empty()) full.words("paths", check.paths);
      if (check.limit != Check{}.limit) full.raw("timeout", format_duration(check.limit));
    }
  }
  const TaskRules usual{.checks = rules.checks};
  if (rules == usual) return;
  Block tasks = root.map("tasks");
  if (rules.parallel != usual.parallel) tasks.raw("parallel", std::to_string(rules.parallel));
  if (rules.review_rounds != usual.review_rounds)
    tasks.raw("review_rounds", std::to_string(rules.review_rounds));
  if (!rules.copy.empty()) tasks.words("copy", rules.copy);
  tasks.prose("setup", rules.setup);
}

}  // namespace

std::string export_task_rules(const TaskRules& rules) {
  std::string text;
  Block root{text, 0};
  write_task_rules(root, rules);
  return text;
}

std::string export_team(const Team& team) {
  std::vector<std::vector<Seat>> pods;
  for (const Seat& seat : team.seats) {
    auto pod = std::ranges::find(pods, seat.pod, [](const auto& seats) { return seats.front().pod; });
    (pod == pods.end() ? pods.emplace_back() : *pod).push_back(seat);
  }
  std::string text;
  Block root{text, 0};
  root.value("name", team.name);
  root.prose("summary", team.summary);
  if (team.edge_policy != EdgePolicy::advise) root.value("edge_policy", name_of(team.edge_policy));
  if (team.budget) root.raw("budget", std::to_string(*team.budget));
  root.list("pods", pods, [](Block& pod, const std::vector<Seat>& seats) {
    pod.value("id", seats.front().pod);
    pod.list("members", seats, write_member);
  });
  root.list("edges", team.edges, [](Block& item, const Edge& edge) {
    item.value("kind", name_of(edge.kind));
    item.value("from", edge.from);
    item.value("to", edge.to);
  });
  return text + export_task_rules(team.tasks);
}

}  // namespace rig::spec
