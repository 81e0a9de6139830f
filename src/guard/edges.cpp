#include "rig/guard/edges.h"

#include <algorithm>

#include "rig/queue/records.h"

namespace rig::guard {

bool edges_allow(const spec::Team& team, Deed deed, std::string_view from, std::string_view to) {
  using enum spec::EdgeKind;
  if (from == to || team.edge_policy == spec::EdgePolicy::advise) return true;
  return std::ranges::any_of(team.edges, [&](const spec::Edge& edge) {
    const bool forward = edge.from == from && edge.to == to;
    const bool backward = edge.from == to && edge.to == from;
    if (deed == Deed::observe) return forward && (edge.kind == can_observe || edge.kind == delegates_to);
    if (edge.kind == can_observe || edge.kind == spawned_by) return false;
    // Whoever may be given work may answer.
    return forward || (backward && (edge.kind == collaborates_with || deed == Deed::message));
  });
}

bool holds_work_from(const store::Database& database, const std::string& holder, const std::string& giver) {
  return std::ranges::any_of(
      queue::select_records(database, {{.destination = holder}}), [&](const queue::Record& row) {
        return row.source == giver ||
               std::ranges::count(queue::chain_of(database, row), giver, &api::Row::source) > 0;
      });
}

}  // namespace rig::guard
