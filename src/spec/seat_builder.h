// Gathers what the layers of a team file give one seat.
#pragma once

#include "agent.h"

namespace rig::spec {

// Between the parts of a seat's instructions.
constexpr std::string_view paragraph_break = "\n\n";

class SeatBuilder {
 public:
  SeatBuilder(Seat& seat, Workspace& workspace) : seat_(&seat), workspace_(&workspace) {}

  // A text that the seat has been given already is left out.
  void instruct(std::string_view text);
  void add_startup(const Node& startup, const fs::path& folder);
  // What a profile `uses`. Skills that nobody declares are sought in the usual folders, and in `team_folder`.
  void add_used(const Agent& agent, const Node& uses, const fs::path& team_folder);
  // What a member names itself.
  void add_own(const Node& member, const fs::path& team_folder);
  // Call it last.
  void finish(Position member);

 private:
  void add_startup_file(const Node& file, const fs::path& folder);
  void add_action(const Node& action);
  void add_declared(std::string_view list, const Declared& declared);
  void add_undeclared(const Agent& agent, std::string_view list, const Node& id, const fs::path& team_folder);
  bool add_found_skill(const Node& id, const fs::path& team_folder);
  void add_plugin(const Declared& plugin);
  void add_runtime_resource(const Declared& declared);
  void add_fragment(FragmentKind kind, const std::string& text, Position at);
  void keep(std::vector<Resource>& list, std::optional<Resource> resource, Position at);

  Seat* seat_;
  Workspace* workspace_;
  // These outlive the builder: they are in the workspace, in the files' trees, or compiled in.
  std::vector<std::string_view> texts_;
  std::set<std::string_view> distinct_texts_;
  std::vector<StartupAction> late_actions_;
  size_t copied_ = 0;  // Bytes of files' text in the seat's actions and fragments.
};

}  // namespace rig::spec
