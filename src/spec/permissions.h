// What a seat may do: `access`, `approval` and `sandbox`, and OpenRig's keys for the same.
#pragma once

#include "shape.h"
#include "workspace.h"

namespace rig::spec {

extern const Rule host_rule, policy_rule;

// Reports keys of a team or a member that cannot be kept to.
void check_permissions(const Node& layer, Problems& problems);

// The member wins over the team. Where one of them has both our key and OpenRig's, the tighter holds.
void set_permissions(Seat& seat, const Node& team, const Node& member, const fs::path& team_folder,
                     Workspace& workspace);

// What the briefing says of them.
std::string describe_permissions(const Seat& seat);

}  // namespace rig::spec
