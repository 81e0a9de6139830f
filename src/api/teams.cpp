#include "rig/api/teams.h"

#include <algorithm>

#include "rendering.h"
#include "rig/base/text.h"

namespace rig::api {
namespace {

bool is_up(const Node& node) {
  return node.status == LaunchStatus::resumed || node.status == LaunchStatus::fresh_primed;
}

Cell status_cell(const Node& node, bool plan) {
  if (node.change == Change::edited) return {"running; its seat was edited", Tint::warning};
  if (node.change == Change::dropped) return {"no longer in the file", Tint::warning};
  switch (node.status) {
    case LaunchStatus::awaiting_decision: return {"awaits your decision", Tint::warning};
    case LaunchStatus::attention_required: return {"needs you", Tint::warning};
    case LaunchStatus::failed: return {plan ? "would fail" : "failed", Tint::bad};
    default: break;
  }
  if (node.change == Change::none) return "already running";
  if (node.status == LaunchStatus::resumed) return {plan ? "would resume" : "resumed", Tint::good};
  return {plan ? "would start" : "started", Tint::good};
}

void render_trouble(const Node& node, Page& page) {
  page.blank();
  page.text(fmt::format("{}: {}.", node.address, node.reason),
            node.status == LaunchStatus::failed ? Tint::bad : Tint::warning);
  for (const std::string_view line : lines_of(node.last_output)) page.line("  | {}", line);
  if (!node.remedy.empty()) page.line("  Next, {}", node.remedy);
}

std::string describe(const Workplace& place) {
  if (!place.is_repository) return fmt::format("{}, which is not a git repository", place.folder.native());
  return fmt::format("{}, on {}, with {}", place.folder.native(),
                     place.branch.empty() ? "a detached HEAD" : "branch " + place.branch,
                     place.uncommitted == 0
                         ? "no uncommitted changes"
                         : "uncommitted changes in " + counted(static_cast<size_t>(place.uncommitted), "file"));
}

}  // namespace

void render(const Launched& launched, Page& page) {
  const bool unchanged =
      std::ranges::all_of(launched.nodes, [](const Node& node) { return node.change == Change::none; });
  const auto up = static_cast<size_t>(std::ranges::count_if(launched.nodes, is_up));
  std::string heading = up == launched.nodes.size()
                            ? "is up"
                            : fmt::format("has {} of {} up", up, counted(launched.nodes.size(), "seat"));
  if (unchanged) heading = "is running already, so nothing changed";
  if (launched.plan) heading = "is not changed by a plan. This would happen";
  page.text(fmt::format("Team {} {}.", launched.team, heading), Tint::strong);

  std::vector<TableRow> rows;
  for (const Node& node : launched.nodes) {
    rows.push_back(
        {node.address, node.runtime, status_cell(node, launched.plan), {node.program.native(), Tint::faint}});
  }
  page.table({}, std::move(rows), 2);
  for (const Node& node : launched.nodes) {
    if (!node.reason.empty()) render_trouble(node, page);
  }
  if (!launched.notes.empty()) page.blank();
  for (const std::string& note : launched.notes) page.line("Note: {}", note);
  if (launched.workplaces.empty()) return;

  page.blank();
  for (const Workplace& place : launched.workplaces) page.line("Seats work in {}.", describe(place));
  if (launched.plan || up == 0) return;
  page.text("\nNext:");
  std::vector<TableRow> next{{"rig ps", "see what each seat is doing"},
                             {"rig down " + launched.team, "stop; `rig up` brings the conversations back"}};
  if (!launched.entry.empty()) {
    next.insert(next.begin(), {{"rig do \"YOUR GOAL\"", "give the team something to do"},
                               {"rig attach " + launched.entry, "watch it, or talk to it"}});
  }
  page.table({}, std::move(next), 2);
}

Exit exit_status(const Launched& launched) {
  if (std::ranges::count(launched.nodes, LaunchStatus::failed, &Node::status) > 0) return Exit::failed;
  return launched.plan || std::ranges::all_of(launched.nodes, is_up) ? Exit::done : Exit::waiting;
}

void render(const std::vector<Launched>& teams, Page& page) {
  if (teams.empty()) page.text("No team was running. `rig up starter` starts one.");
  for (const Launched& team : teams) render(team, page);
}

Exit exit_status(const std::vector<Launched>& teams) { return worst_status(teams); }

void render(const Stopped& stopped, Page& page) {
  const std::string what =
      stopped.sessions_killed == 0
          ? fmt::format("Team {} was not running", stopped.team)
          : fmt::format("Stopped {} of {}", counted(static_cast<size_t>(stopped.sessions_killed), "seat"),
                        stopped.team);
  page.line("{}. Snapshot {}.", what, stopped.snapshot);
  if (!stopped.mid_turn.empty()) {
    page.text(fmt::format("Cut off mid-turn, and woken once when back: {}", join(stopped.mid_turn, ", ")),
              Tint::warning);
  }
  for (const std::string& error : stopped.errors) page.text(error + "; `rig cleanup` tries again", Tint::bad);
  for (const std::string& note : stopped.notes) page.text(note);
  if (stopped.deleted) {
    page.line("The team is forgotten. `rig restore {}` would bring it back.", stopped.snapshot);
  } else {
    page.line("`rig up {}` brings the conversations back.", stopped.team);
  }
}

void render(const Removed& removed, Page& page) {
  page.line("Removed {}.", join(removed.seats, ", "));
  if (removed.rows_moved > 0)
    page.line("{} went to {}.", counted(static_cast<size_t>(removed.rows_moved), "open row"), removed.fallback);
}

void render(const SnapshotLine& snapshot, Page& page) {
  page.line("Snapshot {} of {} ({}).", snapshot.id, snapshot.team,
            counted(static_cast<size_t>(snapshot.seats), "seat"));
}

void render(const std::vector<SnapshotLine>& snapshots, Page& page) {
  if (snapshots.empty()) return page.text("There are no snapshots. `rig down` and `rig snapshot` take them.");
  std::vector<TableRow> rows;
  for (const SnapshotLine& line : snapshots) {
    rows.push_back(
        {line.id, line.team, format_local(line.at, "%Y-%m-%d %H:%M"), std::to_string(line.seats), line.cause});
  }
  page.table({"SNAPSHOT", "TEAM", "TAKEN", "SEATS", "WHY"}, std::move(rows));
}

std::vector<Command> team_commands() {
  return {command<Up>(),           command<Down>(),          command<Start>(),  command<LaunchSeats>(),
          command<Grow>(),         command<Remove>(),        command<Shrink>(), command<Export>(),
          command<TakeSnapshot>(), command<ListSnapshots>(), command<Restore>()};
}

}  // namespace rig::api
