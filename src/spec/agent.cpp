#include "agent.h"

#include "outline.h"
#include "rig/base/text.h"

namespace rig::spec {
namespace {

std::vector<std::string> own_ids(const Node& root, std::string_view list) {
  std::vector<std::string> ids;
  for (const Node& resource : root["resources"][list]) ids.push_back(resource["id"].text);
  return ids;
}

void check_unique_ids(const Node& list, Problems& problems) {
  std::map<std::string_view, int> lines;
  for (const Node& resource : list) {
    const Node& id = resource["id"];
    if (const auto [first, is_new] = lines.emplace(id.text, id.at.line); id && !is_new) {
      problems.error(
          id.at,
          fmt::format("duplicate id {} in `{}`, first on line {}", quote(id.text), list.key, first->second),
          "rename one");
    }
  }
}

// With no imports, only a skill can come from elsewhere.
void check_uses(const Node& root, const Node& list, Problems& problems) {
  const std::vector<std::string> ids = own_ids(root, list.key);
  const std::set<std::string_view> known{ids.begin(), ids.end()};
  for (const Node& id : list) {
    if (known.contains(id.text) || (list.key == "skills" && !contains(id.text, ":"))) continue;
    problems.error(
        id.at,
        fmt::format("{} is not among this agent's `{}`, and it imports nothing", quote(id.text), list.key),
        ids.empty() ? "declare it under `resources`" : problems.alternatives(id.text, ids));
  }
}

void index_resources(Agent& agent) {
  for (const Node& list : agent.root["resources"]) {
    for (const Node& resource : list) agent.resources.try_emplace({list.key, resource["id"].text}, &resource);
  }
}

}  // namespace

std::optional<Node> read_agent(std::string_view text, Position file, Problems& problems) {
  std::optional<Node> parsed = parse_yaml(text, file, problems);
  if (!parsed) return std::nullopt;
  conform(*parsed, agent_shape(), problems);
  const Node& root = *parsed;
  check_startup(root["startup"], problems);
  for (const Node& list : root["resources"]) check_unique_ids(list, problems);
  for (const Node& profile : root["profiles"]) {
    check_startup(profile["startup"], problems);
    if (!root["imports"].children.empty()) continue;
    for (const Node& list : profile["uses"]) check_uses(root, list, problems);
  }
  return parsed;
}

std::vector<Declared> declarations_of(const Agent& agent, std::string_view list, std::string_view id) {
  std::vector<Declared> found;
  const auto search = [&](const Agent& owner, std::string_view bare_id) {
    const auto resource = owner.resources.find({list, bare_id});
    if (resource != owner.resources.end()) found.push_back({&owner, resource->second});
  };
  if (const size_t colon = id.find(':'); colon != id.npos) {
    const auto import = agent.imports.find(std::string{id.substr(0, colon)});
    if (import != agent.imports.end()) search(*import->second, id.substr(colon + 1));
    return found;
  }
  search(agent, id);
  if (!found.empty()) return found;
  for (const auto& [name, import] : agent.imports) search(*import, id);
  return found;
}

std::vector<std::string> ids_in(const Agent& agent, std::string_view list) {
  std::vector<std::string> ids = own_ids(agent.root, list);
  for (const auto& [name, import] : agent.imports) {
    for (const std::string& id : own_ids(import->root, list)) ids.push_back(fmt::format("{}:{}", name, id));
  }
  return ids;
}

fs::path Agents::locate(const fs::path& folder, const Node& reference) const {
  const fs::path& named = workspace_->locate(folder, trim(reference.text.substr(reference.text.find(':') + 1)));
  return named.filename() == agent_file_name ? named.parent_path() : named;
}

Agent* Agents::read(const fs::path& folder, Position named_at) {
  Problems& problems = workspace_->problems();
  const fs::path file = folder / agent_file_name;
  if (!is_reachable(file)) {
    problems.error(named_at, fmt::format("there is no {}", file.native()),
                   "a `local:` path starts from the folder of the file that holds it");
    return nullptr;
  }
  const auto [entry, is_new] = agents_.try_emplace(folder);
  if (is_new) {
    try {
      if (auto root = read_agent(read_regular_file(file), problems.start_of(file), problems)) {
        entry->second = Agent{.root = std::move(*root), .folder = folder};
        index_resources(*entry->second);
      }
    } catch (const Error& failure) {
      problems.error(named_at, failure);
    }
  }
  return entry->second ? &*entry->second : nullptr;
}

void Agents::add_import(Agent& agent, const Node& import) {
  Problems& problems = workspace_->problems();
  const Node& reference = import["ref"];
  const fs::path folder = reference ? locate(agent.folder, reference) : fs::path{};
  if (folder.filename() == shared_agent && !is_reachable(folder / agent_file_name)) {
    agent.lacks_shared = true;
    problems.warn(reference.at, "OpenRig's `shared` agent is not on disk",
                  "rig's own equivalents stand in for it");
    return;
  }
  const Agent* target = reference ? read(folder, reference.at) : nullptr;
  if (target == nullptr) {
    agent.lacks_import = true;
    return;
  }
  const std::string& name = target->root["name"].text;
  const Node& version = import["version"];
  if (!target->root["imports"].children.empty()) {
    problems.error(reference.at, fmt::format("{} has imports of its own", quote(name)),
                   "imports go one level deep: import each agent directly");
  }
  if (version && version.text != target->root["version"].text) {
    problems.error(version.at,
                   fmt::format("{} has version {}, not {}", quote(name), quote(target->root["version"].text),
                               quote(version.text)),
                   "change or remove `version`");
  }
  if (contains(name, ":")) {
    problems.error(target->root["name"].at, "an imported agent's name cannot hold `:`", "rename it");
  }
  if (!agent.imports.emplace(name, target).second) {
    problems.error(reference.at, fmt::format("two imports are named {}", quote(name)), "remove or rename one");
  }
}

const Agent* Agents::load(const fs::path& folder, Position named_at) {
  Agent* agent = read(folder, named_at);
  if (agent != nullptr && linked_.insert(agent).second) {
    for (const Node& import : agent->root["imports"]) add_import(*agent, import);
  }
  return agent;
}

AgentReport validate_agent(const fs::path& path) {
  const fs::path file = is_folder(path) ? path / agent_file_name : path;
  Problems problems;
  const Node root = read_agent(read_regular_file(file), problems.start_of(file), problems).value_or(Node{});
  return {.name = root["name"].text, .profiles = root["profiles"].keys(), .findings = problems.findings()};
}

}  // namespace rig::spec
