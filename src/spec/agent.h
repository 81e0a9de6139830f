// Agent files, their imports, and the look-up of a resource's id among them.
#pragma once

#include "workspace.h"

namespace rig::spec {

constexpr std::string_view agent_file_name = "agent.yaml";
// The agent that ships with OpenRig, which people import without having a copy.
constexpr std::string_view shared_agent = "shared";

struct Agent {
  Node root;
  fs::path folder;
  // By list and id. They point into `root`.
  std::map<std::pair<std::string_view, std::string_view>, const Node*> resources;
  std::map<std::string, const Agent*> imports;  // By name.
  bool lacks_shared = false;                    // It imports `shared`, which is not on disk.
  bool lacks_import = false;                    // One failed to load, and has been reported.
};

// A resource, and the agent whose folder its path starts from.
struct Declared {
  const Agent* owner;
  const Node* resource;
};

// Nothing if the text is not YAML.
std::optional<Node> read_agent(std::string_view text, Position file, Problems& problems);

// Every declaration that `id`, or `import:id`, may mean in one of the lists under `resources`.
std::vector<Declared> declarations_of(const Agent& agent, std::string_view list, std::string_view id);
// The ids by which the agent's profiles can name the resources in that list.
std::vector<std::string> ids_in(const Agent& agent, std::string_view list);

class Agents {
 public:
  explicit Agents(Workspace& workspace) : workspace_(&workspace) {}

  // The folder that `local:…` or `path:…` names in a file in `folder`.
  fs::path locate(const fs::path& folder, const Node& reference) const;
  // With its imports. Null, with a report, if it cannot be read.
  const Agent* load(const fs::path& folder, Position named_at);

 private:
  Agent* read(const fs::path& folder, Position named_at);
  void add_import(Agent& agent, const Node& import);

  Workspace* workspace_;
  std::map<fs::path, std::optional<Agent>> agents_;
  std::set<const Agent*> linked_;
};

}  // namespace rig::spec
