#include "resolve.h"

#include "allowances.h"
#include "permissions.h"
#include "rig/base/text.h"
#include "seat_builder.h"
#include "stock.h"

namespace rig::spec {
namespace {

// What the team, a pod or an agent says is repeated for each seat, so a small file can ask for a great deal.
constexpr size_t largest_team = 16 * mebibyte;
constexpr size_t most_settings = 2 * most_nodes;

size_t count_nodes(const Node& node) {
  size_t count = 1;
  for (const Node& child : node) count += count_nodes(child);
  return count;
}

// The agent that a member names, and its chosen profile. Both are empty for a member that names none.
struct Casting {
  const Agent* agent = nullptr;
  const Node* profile = nullptr;

  const Node& defaults() const { return agent == nullptr ? Node::nothing() : agent->root["defaults"]; }
  const Node& chosen() const { return profile == nullptr ? Node::nothing() : *profile; }
};

class Resolver {
 public:
  Resolver(const Node& root, fs::path team_folder, const LoadOptions& options, Problems& problems)
      : root_(&root),
        team_folder_(std::move(team_folder)),
        options_(&options),
        problems_(&problems),
        workspace_(options.environment, problems),
        agents_(workspace_) {}

  // False once the team has grown past the limits.
  bool resolve(Seat& seat, const Declaration& declaration) {
    const Node& member = *declaration.member;
    set_launch(seat, member);
    set_permissions(seat, *root_, member, team_folder_, workspace_);
    SeatBuilder builder{seat, workspace_};
    const std::string role =
        member["role"] ? fmt::format("Your role in this team: {}.", member["role"].text) : "";
    if (seat.runtime == terminal_runtime) {
      add_terminal_layers(builder, declaration);
    } else {
      if (member["default_culture"].text != "false") builder.instruct(default_culture());
      builder.instruct(role);
      set_preferences(seat, member, add_agent_layers(builder, member));
      add_team_layers(builder, declaration);
    }
    builder.finish(member.at);

    settings_ += count_nodes((*root_)["env"]) + count_nodes((*root_)["sandbox"]);
    bytes_ += to_json(seat).size();
    if (bytes_ <= largest_team && settings_ <= most_settings) return true;
    problems_->error(
        member.at,
        fmt::format("with this seat, what the seats are given passes the limit of {} or 200,000 values",
                    format_size(largest_team)),
        "split the team, or give its seats less");
    return false;
  }

 private:
  void set_launch(Seat& seat, const Node& member) {
    seat.label = one_line(member["label"].text);
    seat.launch_wrapper = member["launch_wrapper"].texts();
    if (seat.runtime == codex_runtime) seat.codex_profile = member["codex_config_profile"].text;
    for (const Node* layer : {root_, &member}) {
      for (const Node& entry : (*layer)["env"]) seat.environment[entry.key] = entry.text;
    }
    seat.folder = options_->folder.value_or(options_->caller_folder);
    if (const Node& folder = member["cwd"]; folder && !options_->folder) {
      seat.folder = workspace_.locate(team_folder_, folder.text);
      workspace_.require_folder(seat.folder, folder.at, "create it, correct `cwd`, or pass --cwd");
    }
    if (const Node& script = member["script"]; script && seat.runtime == stub_runtime) {
      seat.script = workspace_.locate(team_folder_, script.text);
      workspace_.text(seat.script, script.at);
    }
    set_restore_policy(seat, member["restore_policy"]);
  }

  static void set_restore_policy(Seat& seat, const Node& policy) {
    seat.restore_policy = enum_named<RestorePolicy>(policy.text).value_or(seat.restore_policy);
  }

  // The member wins over the profile, and that over the agent's defaults.
  void set_preferences(Seat& seat, const Node& member, const Casting& casting) {
    const Node* meant_for = &Node::nothing();
    for (const Node* layer : {&casting.defaults(), &casting.chosen()["preferences"], &member}) {
      if (const Node& runtime = (*layer)["runtime"]; runtime && layer != &member) meant_for = &runtime;
      if (const Node& model = (*layer)["model"]) seat.model = model.text;
      if (const Node& effort = (*layer)["effort"]) seat.effort = effort.text;
    }
    if (*meant_for && runtime_named(meant_for->text) != seat.runtime && seat.runtime != stub_runtime &&
        !seat.model.empty() && !member["model"]) {
      problems_->warn(member["runtime"].at,
                      fmt::format("{} is given the model {}, which the agent file chose for {}", seat.runtime,
                                  quote(seat.model), meant_for->text),
                      "set `model` here");
    }
    for (const Node* layer : {&casting.defaults()["lifecycle"], &casting.chosen()["lifecycle"], root_, &member})
      read_handover(*layer, seat.handover);
    seat.restore_policy = RestorePolicy::resume_if_possible;
    for (const Node* layer : {&casting.defaults()["lifecycle"], &casting.chosen()["lifecycle"], &member}) {
      const RestorePolicy inherited = seat.restore_policy;
      const Node& policy = (*layer)["restore_policy"];
      set_restore_policy(seat, policy);
      if (seat.restore_policy >= inherited) continue;
      problems_->error(
          policy.at, fmt::format("`restore_policy` cannot be widened from the agent's {}", name_of(inherited)),
          "remove it here, or change it in the agent file");
    }
  }

  const Node* choose_profile(const Agent& agent, const Node& member) {
    const Node& profiles = agent.root["profiles"];
    const Node& named = member["profile"];
    const std::string name = named ? named.text : "default";
    if (profiles[name]) return &profiles[name];
    if (!named && profiles.children.size() == 1) return &profiles.children.front();
    if (name == "default" && profiles.children.empty()) return nullptr;
    problems_->error(named ? named.at : member["agent_ref"].at,
                     fmt::format("the agent {} has no profile {}", quote(agent.root["name"].text), quote(name)),
                     problems_->alternatives(name, profiles.keys()));
    return nullptr;
  }

  Casting add_agent_layers(SeatBuilder& builder, const Node& member) {
    const Node& reference = member["agent_ref"];
    if (!reference) return {};
    if (reference.text.starts_with(builtin_prefix)) {
      builder.instruct(stock_text(Stock::role, reference.text));
      return {};
    }
    const fs::path folder = agents_.locate(team_folder_, reference);
    if (const std::string_view role = role_replacing(reference.text); !role.empty() && !is_reachable(folder)) {
      problems_->warn(reference.at,
                      fmt::format("OpenRig's agent {} is not on disk", quote(folder.filename().native())),
                      fmt::format("{}{} stands in for it", builtin_prefix, role));
      builder.instruct(stock_text(Stock::role, role));
      return {};
    }
    const Agent* agent = agents_.load(folder, reference.at);
    if (agent == nullptr) return {};
    const Casting casting{agent, choose_profile(*agent, member)};
    add_startup(builder, agent->root, folder);
    add_startup(builder, casting.chosen(), folder);
    settings_ += count_nodes(casting.chosen()["uses"]);
    builder.add_used(*agent, casting.chosen()["uses"], team_folder_);
    return casting;
  }

  void add_startup(SeatBuilder& builder, const Node& layer, const fs::path& folder) {
    settings_ += count_nodes(layer["startup"]);
    builder.add_startup(layer["startup"], folder);
  }

  void add_team_layers(SeatBuilder& builder, const Declaration& declaration) {
    if (const Node& culture = (*root_)["culture_file"]; culture.text.starts_with(builtin_prefix)) {
      builder.instruct(stock_text(Stock::culture, culture.text));
    } else if (culture) {
      builder.instruct(workspace_.text(workspace_.locate(team_folder_, culture.text), culture.at));
    }
    for (const Node* layer : {root_, declaration.pod, declaration.member})
      add_startup(builder, *layer, team_folder_);
    builder.add_own(*declaration.member, team_folder_);
  }

  // A shell would execute the prose that a team or pod sends to its agents.
  void add_terminal_layers(SeatBuilder& builder, const Declaration& declaration) {
    for (const Node* layer : {root_, declaration.pod}) {
      if (const Node& actions = (*layer)["startup"]["actions"]; !actions.children.empty()) {
        problems_->warn(actions.key_at, "these `actions` have no effect on terminal seats",
                        "a shell runs only its own member's");
      }
    }
    add_startup(builder, *declaration.member, team_folder_);
  }

  const Node* root_;
  fs::path team_folder_;
  const LoadOptions* options_;
  Problems* problems_;
  Workspace workspace_;
  Agents agents_;
  size_t bytes_ = 0, settings_ = 0;
};

}  // namespace

void resolve_seats(Outline& outline, const fs::path& team_folder, const LoadOptions& options,
                   Problems& problems) {
  Resolver resolver{*outline.root, team_folder, options, problems};
  for (size_t i = 0; i < outline.declarations.size(); ++i) {
    if (!resolver.resolve(outline.team.seats[i], outline.declarations[i]) || problems.overflowed()) return;
  }
}

}  // namespace rig::spec
