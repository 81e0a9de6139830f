#include "seat_builder.h"

#include <algorithm>

#include "outline.h"
#include "rig/base/text.h"
#include "stock.h"

namespace rig::spec {
namespace {

constexpr size_t most_text_per_seat = mebibyte;

std::string_view runtime_of(FragmentKind kind) {
  return kind == FragmentKind::codex_config ? codex_runtime : claude_runtime;
}

std::string permission_settings(const Node& permissions) {
  using Rules = std::map<std::string, std::vector<std::string>>;
  std::map<std::string, Rules> settings;
  for (const Node& rules : permissions) settings["permissions"][rules.key] = rules.texts();
  return to_json(settings);
}

}  // namespace

void SeatBuilder::instruct(std::string_view text) {
  text = trim(text);
  if (!text.empty() && distinct_texts_.insert(text).second) texts_.push_back(text);
}

void SeatBuilder::keep(std::vector<Resource>& list, std::optional<Resource> resource, Position at) {
  if (!resource) return;
  const auto same = std::ranges::find(list, resource->id, &Resource::id);
  if (!word_rule.accepts(resource->id)) {
    workspace_->problems().error(at, fmt::format("{} cannot be a resource's id", quote(resource->id)),
                                 word_rule.advice);
  } else if (same == list.end()) {
    list.push_back(std::move(*resource));
  } else if (same->path != resource->path) {
    workspace_->problems().error(
        at, fmt::format("{} is also the id of {}", quote(same->id), same->path.native()), "rename one");
  }
}

void SeatBuilder::add_startup(const Node& startup, const fs::path& folder) {
  if (seat_->runtime != terminal_runtime) {
    for (const Node& file : startup["files"]) add_startup_file(file, folder);
  } else if (!startup["files"].children.empty()) {
    workspace_->problems().warn(startup["files"].key_at, "`files` has no effect",
                                "a terminal seat is a plain shell");
  }
  for (const Node& action : startup["actions"]) add_action(action);
}

void SeatBuilder::add_startup_file(const Node& file, const fs::path& folder) {
  const Node& written = file["path"];
  if (!written) return;
  const fs::path& path = workspace_->locate(folder, written.text);
  if (file["required"].text == "false" && !is_reachable(path)) return;
  const std::string& hint = file["delivery_hint"].text;
  const bool may_be_skill = hint.empty() || hint == "auto" || hint == "skill_install";
  if (may_be_skill && (path.filename() == "SKILL.md" || is_folder(path))) {
    keep(seat_->skills, workspace_->skill({}, path, written.at), written.at);
    return;
  }
  const std::string& text = workspace_->text(path, written.at);
  if (applies_on(file, Occasion::fresh_start)) {
    instruct(text);
  } else if (!text.empty() && (copied_ += text.size()) <= most_text_per_seat) {
    // Instructions are the same at every launch, so what is only for a restore has to be sent.
    seat_->actions.push_back({.text = text, .on_fresh_start = false});
  }
}

void SeatBuilder::add_action(const Node& action) {
  const std::string& type = action["type"].text;
  if (type == "startup_proof") return;
  (action["phase"].text == "after_ready" ? late_actions_ : seat_->actions)
      .push_back({.text = action["value"].text,
                  .is_command = type == "slash_command",
                  .on_fresh_start = applies_on(action, Occasion::fresh_start),
                  .on_restore = applies_on(action, Occasion::restore)});
}

void SeatBuilder::add_used(const Agent& agent, const Node& uses, const fs::path& team_folder) {
  for (const Node& list : uses) {
    for (const Node& id : list) {
      if (workspace_->problems().overflowed()) return;
      const std::vector<Declared> found = declarations_of(agent, list.key, id.text);
      if (found.empty()) {
        add_undeclared(agent, list.key, id, team_folder);
      } else if (found.size() == 1) {
        add_declared(list.key, found.front());
      } else {
        workspace_->problems().error(
            id.at, fmt::format("more than one import has {}", quote(id.text)),
            fmt::format("say which: {}:{}", found.front().owner->root["name"].text, id.text));
      }
    }
  }
}

void SeatBuilder::add_declared(std::string_view list, const Declared& declared) {
  const Node& resource = *declared.resource;
  if (list == "plugins") return add_plugin(declared);
  const Node& written = resource["path"];
  if (!written) return;
  if (list == "runtime_resources") return add_runtime_resource(declared);
  const fs::path& path = workspace_->locate(declared.owner->folder, written.text);
  if (list == "skills") {
    keep(seat_->skills, workspace_->skill(resource["id"].text, path, written.at), written.at);
  } else if (list == "subagents") {
    keep(seat_->subagents, workspace_->subagent(resource["id"].text, path, written.at), written.at);
  } else if (const Node& merge = resource["merge"]; merge && plain_spelling(merge.text) != "managed_block") {
    workspace_->problems().warn(merge.at, fmt::format("guidance with `merge: {}` has no effect", merge.text),
                                "remove `merge` to give it to the seat");
  } else {
    instruct(workspace_->text(path, written.at));
  }
}

void SeatBuilder::add_undeclared(const Agent& agent, std::string_view list, const Node& id,
                                 const fs::path& team_folder) {
  Problems& problems = workspace_->problems();
  const size_t colon = id.text.find(':');
  const bool is_bare = colon == std::string::npos;
  if (list == "skills" && is_bare && add_found_skill(id, team_folder)) return;
  if (agent.lacks_shared && (is_bare || id.text.substr(0, colon) == shared_agent)) {
    if (const auto text = shared_equivalent(is_bare ? id.text : id.text.substr(colon + 1))) {
      instruct(*text);
    } else {
      problems.warn(id.at, fmt::format("{} has no effect", quote(id.text)),
                    "rig has no equivalent of it in place of `shared`");
    }
    return;
  }
  // Reported when the agent was read.
  if (agent.lacks_import || (agent.root["imports"].children.empty() && (list != "skills" || !is_bare))) return;
  const std::vector<std::string> ids = ids_in(agent, list);
  problems.error(id.at,
                 fmt::format("{} is not among the `{}` of this agent or its imports", quote(id.text), list),
                 ids.empty() ? "declare it under `resources`" : problems.alternatives(id.text, ids));
}

bool SeatBuilder::add_found_skill(const Node& id, const fs::path& team_folder) {
  const std::string_view agents_own = seat_->runtime == claude_runtime ? ".claude/skills" : ".agents/skills";
  std::vector<fs::path> parents{seat_->folder / agents_own, team_folder / "skills"};
  if (!workspace_->user_home().empty()) parents.push_back(workspace_->user_home() / agents_own);
  std::optional<fs::path> chosen;
  for (const fs::path& parent : parents) {
    const auto folder = workspace_->find_skill(parent, id.text);
    if (folder && !chosen) {
      chosen = folder;
    } else if (folder &&
               workspace_->text(*folder / "SKILL.md", id.at) != workspace_->text(*chosen / "SKILL.md", id.at)) {
      workspace_->problems().warn(id.at, fmt::format("{} differs from {}", folder->native(), chosen->native()),
                                  "the seat gets the latter");
    }
  }
  if (chosen) keep(seat_->skills, workspace_->skill(id.text, *chosen, id.at), id.at);
  return chosen.has_value();
}

void SeatBuilder::add_plugin(const Declared& plugin) {
  const Node& resource = *plugin.resource;
  const Node& written = resource["source"]["path"];
  const std::string& id = resource["id"].text;
  if (!written) return;
  if (written.text.starts_with("openrig-home:")) {
    workspace_->problems().warn(written.at, fmt::format("the plugin {} has no effect", quote(id)),
                                "it is part of an OpenRig installation");
    return;
  }
  const fs::path& folder = workspace_->locate(plugin.owner->folder, written.text);
  const std::string& type = resource["plugin_type"].text;
  const auto is_for = [&](std::string_view vendor) {
    return type == vendor || ((type.empty() || type == "auto") &&
                              is_reachable(folder / fmt::format(".{}-plugin/plugin.json", vendor)));
  };
  const bool for_claude = is_for("claude");
  const bool for_codex = is_for("codex");
  if ((for_claude || for_codex) &&
      !(seat_->runtime == claude_runtime ? for_claude : seat_->runtime == codex_runtime && for_codex)) {
    workspace_->problems().warn(
        written.at, fmt::format("the plugin {} has no effect on {} seats", quote(id), seat_->runtime),
        "it is made for another agent");
    return;
  }
  keep(seat_->plugins, workspace_->plugin(id, folder, written.at), written.at);
}

void SeatBuilder::add_runtime_resource(const Declared& declared) {
  const Node& resource = *declared.resource;
  const Node& type = resource["type"];
  // Every seat has rig's own activity hooks.
  if (runtime_named(resource["runtime"].text) != seat_->runtime || type.text == "claude_activity_hooks") return;
  const auto kind = type.text.ends_with("_fragment")
                        ? enum_named<FragmentKind>(type.text.substr(0, type.text.rfind('_')))
                        : std::nullopt;
  if (!kind) {
    workspace_->problems().warn(type.at,
                                fmt::format("a runtime resource of type {} has no effect", quote(type.text)),
                                "use claude_settings_fragment, claude_mcp_fragment or codex_config_fragment");
    return;
  }
  const Node& written = resource["path"];
  add_fragment(*kind, workspace_->text(workspace_->locate(declared.owner->folder, written.text), written.at),
               written.at);
}

void SeatBuilder::add_fragment(FragmentKind kind, const std::string& text, Position at) {
  if (text.empty() || (copied_ += text.size()) > most_text_per_seat) return;
  if (runtime_of(kind) != seat_->runtime) {
    workspace_->problems().warn(at, fmt::format("{} has no effect on {} seats", name_of(kind), seat_->runtime));
    return;
  }
  if (kind != FragmentKind::codex_config) {
    if (const auto json = Json::try_parse(text); !json || !json->root().is_object()) {
      workspace_->problems().error(at, fmt::format("this {} is not a JSON object", name_of(kind)),
                                   "check its commas and quotes");
      return;
    }
  }
  seat_->fragments.push_back({kind, text});
}

void SeatBuilder::add_own(const Node& member, const fs::path& team_folder) {
  const auto add = [&](std::string_view key, std::vector<Resource>& list, auto read) {
    for (const Node& entry : member[key]) {
      const Node& written = entry.kind == Node::Kind::scalar ? entry : entry["path"];
      if (!written) continue;
      keep(list,
           (workspace_->*read)(entry["id"].text, workspace_->locate(team_folder, written.text), written.at),
           written.at);
    }
  };
  add("skills", seat_->skills, &Workspace::skill);
  add("subagents", seat_->subagents, &Workspace::subagent);
  add("plugins", seat_->plugins, &Workspace::plugin);
  add("plugin_dirs", seat_->plugins, &Workspace::plugin);
  for (const Node& entry : member["config"]) {
    if (const auto kind = enum_named<FragmentKind>(entry["kind"].text))
      add_fragment(*kind, entry["text"].text, entry["text"].at);
  }
  if (const Node& permissions = member["claude_permissions"]; permissions && seat_->runtime == claude_runtime) {
    add_fragment(FragmentKind::claude_settings, permission_settings(permissions), permissions.at);
  }
  if (const Node& file = member["append_system_prompt_file"]) {
    instruct(workspace_->text(workspace_->locate(team_folder, file.text), file.at));
  }
  const Node& instructions = member["instructions"];
  if (instructions.text.ends_with(".md") && instructions.text.find_first_of(" \n") == std::string::npos) {
    workspace_->problems().warn(instructions.at, "the seat is told this file's name, not what it holds",
                                "name the file as `append_system_prompt_file`");
  }
  instruct(instructions.text);
}

void SeatBuilder::finish(Position member) {
  std::ranges::move(late_actions_, std::back_inserter(seat_->actions));
  size_t size = copied_;
  for (const std::string_view text : texts_) size += text.size();
  if (size > most_text_per_seat) {
    workspace_->problems().error(
        member,
        fmt::format("this seat's instructions and settings come to more than the limit of {}",
                    format_size(most_text_per_seat)),
        "make the long ones skills, which are read on demand");
    return;
  }
  for (const std::string_view text : texts_) {
    seat_->instructions.append(seat_->instructions.empty() ? "" : paragraph_break).append(text);
  }
}

}  // namespace rig::spec
