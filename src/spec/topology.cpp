#include "rig/spec/topology.h"

#include <algorithm>

#include "format.h"
#include "permissions.h"
#include "rig/base/text.h"

namespace rig::spec {
namespace {

// The two seats of an edge that orders their launch.
struct Precedence {
  std::string_view first, then;
};

std::optional<Precedence> precedence_of(const Edge& edge) {
  if (edge.kind == EdgeKind::delegates_to) return Precedence{edge.from, edge.to};
  if (edge.kind == EdgeKind::spawned_by) return Precedence{edge.to, edge.from};
  return std::nullopt;
}

// Searches depth first, with `path` as the edges that led to `seat`.
struct CycleSearch {
  std::multimap<std::string_view, const Edge*> onward;
  std::set<std::string_view> entered, finished;
  std::vector<Edge> path;

  bool finds_from(std::string_view seat) {
    if (finished.contains(seat)) return false;
    if (!entered.insert(seat).second) {
      path.erase(path.begin(),
                 std::ranges::find(path, seat, [](const Edge& edge) { return precedence_of(edge)->first; }));
      return true;
    }
    for (auto [step, last] = onward.equal_range(seat); step != last; ++step) {
      path.push_back(*step->second);
      if (finds_from(precedence_of(*step->second)->then)) return true;
      path.pop_back();
    }
    finished.insert(seat);
    return false;
  }
};

size_t count_reached(const std::multimap<std::string_view, std::string_view>& delegates,
                     std::string_view root) {
  std::set<std::string_view> reached{root};
  for (std::vector<std::string_view> waiting{root}; !waiting.empty();) {
    auto [step, last] = delegates.equal_range(waiting.back());
    for (waiting.pop_back(); step != last; ++step) {
      if (reached.insert(step->second).second) waiting.push_back(step->second);
    }
  }
  return reached.size();
}

std::string describe_edges(const Team& team, const Seat& seat) {
  struct Wording {
    EdgeKind kind;
    std::string_view outgoing, incoming;
  };
  constexpr std::array wordings{
      Wording{EdgeKind::delegates_to, "You give work to", "You get work from"},
      Wording{EdgeKind::escalates_to, "You take problems to", "Problems come to you from"},
      Wording{EdgeKind::collaborates_with, "You work alongside", "You work alongside"},
      Wording{EdgeKind::can_observe, "You follow the work of", "Your work is followed by"},
      Wording{EdgeKind::spawned_by, "You were started for", "Started for you:"}};
  std::map<std::string, std::string> addresses;
  for (const Seat& other : team.seats) addresses[other.logical_id()] = other.address(team.name);
  std::string text;
  const auto say = [&](std::string_view phrase, std::vector<std::string> seats) {
    for (std::string& id : seats) id = addresses[id];
    if (!seats.empty()) text += fmt::format("{} {}.\n", phrase, join(seats, ", "));
  };
  for (const auto& [kind, outgoing, incoming] : wordings) {
    say(outgoing, edges_from(team, seat.logical_id(), kind));
    say(incoming, edges_to(team, seat.logical_id(), kind));
  }
  return text;
}

std::string describe_teammates(const Team& team, const Seat& seat) {
  // Every request to the model carries this list.
  constexpr size_t most_listed = 30;
  if (team.seats.size() > most_listed)
    return fmt::format("The team has {} seats; `rig ps --nodes` lists them.\n", team.seats.size());
  std::string text;
  for (const Seat& other : team.seats) {
    if (other.logical_id() == seat.logical_id() || !other.task.empty()) continue;
    text +=
        fmt::format("- {} ({}){}{}\n", other.address(team.name),
                    other.runtime == terminal_runtime ? "a plain shell, which takes no work" : other.runtime,
                    other.label.empty() ? "" : ": ", other.label);
  }
  return text.empty() ? "You are the team's only seat.\n" : "Your teammates:\n" + text;
}

}  // namespace

std::string entry_seat(const Team& team) {
  std::set<std::string> agents;
  for (const Seat& seat : team.seats) {
    if (seat.runtime != terminal_runtime && seat.task.empty()) agents.insert(seat.logical_id());
  }
  std::multimap<std::string_view, std::string_view> delegates;
  std::set<std::string_view> delegated_to;
  for (const Edge& edge : team.edges) {
    if (edge.kind != EdgeKind::delegates_to || !agents.contains(edge.from)) continue;
    delegates.emplace(edge.from, edge.to);
    delegated_to.insert(edge.to);
  }
  std::string entry;
  size_t widest = 0;
  for (const Seat& seat : team.seats) {
    const std::string id = seat.logical_id();
    if (!agents.contains(id) || delegated_to.contains(id)) continue;
    if (const size_t reach = count_reached(delegates, id); reach > widest) {
      widest = reach;
      entry = id;
    }
  }
  return entry;
}

std::vector<std::string> launched_before(const Team& team, std::string_view seat) {
  std::vector<std::string> earlier;
  for (const Edge& edge : team.edges) {
    const auto order = precedence_of(edge);
    if (order && order->then == seat && std::ranges::find(earlier, order->first) == earlier.end()) {
      earlier.emplace_back(order->first);
    }
  }
  return earlier;
}

std::vector<Edge> launch_cycle(const Team& team) {
  CycleSearch search;
  for (const Edge& edge : team.edges) {
    if (const auto order = precedence_of(edge)) search.onward.emplace(order->first, &edge);
  }
  for (const auto& [seat, edge] : search.onward) {
    if (search.finds_from(seat)) break;
  }
  return search.path;
}

std::vector<std::string> edges_from(const Team& team, std::string_view seat, EdgeKind kind) {
  std::vector<std::string> ends;
  for (const Edge& edge : team.edges) {
    if (edge.kind == kind && edge.from == seat) ends.push_back(edge.to);
  }
  return ends;
}

std::vector<std::string> edges_to(const Team& team, std::string_view seat, EdgeKind kind) {
  std::vector<std::string> ends;
  for (const Edge& edge : team.edges) {
    if (edge.kind == kind && edge.to == seat) ends.push_back(edge.from);
  }
  return ends;
}

Team without_task_seats(Team team) {
  std::erase_if(team.seats, [](const Seat& seat) { return !seat.task.empty(); });
  return team;
}

std::string briefing(const Team& team, const Seat& seat) {
  std::string text =
      fmt::format("# Your seat\n\nYou are {}, a seat in the team \"{}\", which the `rig` command runs.\n",
                  seat.address(team.name), team.name);
  if (!seat.label.empty()) text += fmt::format("Your part: {}\n", seat.label);
  if (!team.summary.empty()) text += fmt::format("About the team: {}\n", one_line(team.summary, 1000));
  if (seat.task.empty()) text += "\n" + describe_teammates(team, seat) + "\n" + describe_edges(team, seat);
  if (entry_seat(team) == seat.logical_id()) text += "The person's goals for the team come to you.\n";
  text += "The person's address is `human`.\n" + describe_permissions(seat);
  if (!seat.instructions.empty()) text += fmt::format("\n{}\n", seat.instructions);
  return text;
}

}  // namespace rig::spec
