#include "rig/api/seats.h"

#include "rendering.h"
#include "rig/api/panes.h"
#include "rig/api/tokens.h"
#include "rig/base/text.h"

namespace rig::api {
namespace {

Cell state_cell(const SeatLine& seat) {
  Tint tint = seat.is_live() ? Tint::none : Tint::faint;
  if (seat.state == SeatState::working) tint = Tint::good;
  if (seat.needs_person() || seat.state == SeatState::unknown) tint = Tint::warning;
  return {fmt::format("{}{}", name_of(seat.state), seat.paused || seat.team_paused ? ", paused" : ""), tint};
}

std::string rows_of(const SeatLine& seat) {
  std::vector<std::string> parts;
  for (const auto& [count, name] :
       {std::pair{seat.in_progress, "claimed"}, {seat.pending, "pending"}, {seat.blocked, "blocked"}}) {
    if (count > 0) parts.push_back(fmt::format("{} {}", count, name));
  }
  return parts.empty() ? "-" : join(parts, ", ");
}

std::string held_of(const SeatLine& seat) {
  return fmt::format("{} held: {}", counted(static_cast<size_t>(seat.held), "message"), seat.held_reason);
}

std::string context_of(const SeatLine& seat) {
  const auto percent = seat.context_percent();
  return percent ? fmt::format("{} {}%", format_tokens(seat.context_used.value_or(0)), *percent) : "-";
}

std::string reset_of(Time time) { return format_local(time, time - now() < 20h ? "%H:%M" : "%b %d %H:%M"); }

std::string note_of(const SeatLine& seat) {
  if (seat.limit_resets) return "usage limit until " + reset_of(*seat.limit_resets);
  if (!seat.handover.empty() && seat.is_live()) return "handover " + seat.handover;
  if (seat.held > 0) return held_of(seat);
  const bool stands_out = seat.needs_person() || seat.state == SeatState::unknown;
  return stands_out ? seat.reason : seat.work;
}

}  // namespace

void render(const SeatLine& seat, Page& page) {
  std::vector<TableRow> rows{{{seat.address, Tint::strong}, state_cell(seat)}};
  const auto add = [&](const char* label, const std::string& value) {
    if (!value.empty()) rows.push_back({{std::string{label}, Tint::faint}, value});
  };
  add("because", seat.reason);
  add("next", seat.remedy);
  add("runtime", seat.runtime);
  if (seat.unconfined) add("warning", "no sandbox (approval: full)");
  add("folder", seat.folder);
  add("conversation", seat.conversation.value_or(""));
  if (seat.context_window)
    add("context", fmt::format("{} of {}", context_of(seat), format_tokens(*seat.context_window)));
  if (seat.limit_resets) add("limit ends", reset_of(*seat.limit_resets));
  add("handover", seat.handover);
  if (seat.handovers > 0) add("handed over", counted(static_cast<size_t>(seat.handovers), "time"));
  add("rows", rows_of(seat));
  add("working on", seat.work);
  if (seat.held > 0) add("messages", held_of(seat));
  page.table({}, std::move(rows));
}

void render(const std::vector<SeatLine>& seats, Page& page) {
  if (seats.empty()) return page.text("There are no such seats. `rig up starter` starts a team.");
  std::vector<TableRow> rows;
  for (const SeatLine& seat : seats) {
    rows.push_back({seat.address, seat.runtime, state_cell(seat),
                    seat.state == SeatState::stopped ? "-" : format_age(seat.in_state), context_of(seat),
                    rows_of(seat), note_of(seat)});
  }
  page.table({"SEAT", "RUNTIME", "STATE", "FOR", "CONTEXT", "ROWS", ""}, std::move(rows));
  std::vector<std::string> unconfined;
  for (const SeatLine& seat : seats) {
    if (seat.unconfined) unconfined.push_back(seat.address);
  }
  if (!unconfined.empty())
    page.text(fmt::format("Warning: no sandbox (approval: full) for {}.", join(unconfined, ", ")),
              Tint::warning);
}

TeamStatus TeamLine::status() const {
  const int live = count([](const SeatLine& seat) { return seat.is_live(); });
  if (live == 0) return TeamStatus::stopped;
  return static_cast<size_t>(live) == seats.size() ? TeamStatus::running : TeamStatus::partial;
}

void render(const std::vector<TeamLine>& teams, Page& page) {
  if (teams.empty()) return page.text("There are no teams yet. Run `rig up starter` in your repository.");
  std::vector<TableRow> rows;
  std::vector<SeatLine> seats;
  for (const TeamLine& team : teams) {
    rows.push_back({{team.name, Tint::strong},
                    name_of(team.status()),
                    std::to_string(team.seats.size()),
                    team.folder.native()});
    if (team.count([](const SeatLine& seat) { return seat.state != SeatState::stopped; }) == 0) continue;
    seats.insert(seats.end(), team.seats.begin(), team.seats.end());
  }
  page.table({"TEAM", "STATUS", "SEATS", "FOLDER"}, std::move(rows));
  if (seats.empty()) return;
  page.blank();
  render(seats, page);
}

void render(const Self& self, Page& page) {
  const Identity& me = self.identity;
  if (me.address == human) return page.text("You are human: a person, outside every team.");
  page.line("You are {} ({}), working in {}.", me.address, me.runtime, me.folder.native());
  std::vector<TableRow> rows;
  for (const Peer& peer : self.peers) {
    std::vector<std::string> ties;
    for (const EdgeLine& edge : self.edges.outgoing) {
      if (edge.to == peer.logical_id) ties.push_back(fmt::format("you {} it", edge.kind));
    }
    for (const EdgeLine& edge : self.edges.incoming) {
      if (edge.from == peer.logical_id) ties.push_back(fmt::format("it {} you", edge.kind));
    }
    rows.push_back({peer.address, peer.runtime, name_of(peer.state), join(ties, ", ")});
  }
  if (!rows.empty()) page.table({"TEAMMATE", "RUNTIME", "STATE", "EDGES"}, std::move(rows));
}

void render(const Screenfuls& screens, Page& page) {
  for (const Screenful& screen : screens.results) {
    page.text(fmt::format("== {}", screen.seat), Tint::strong);
    render(screen, page);
  }
}

void render(const Explanation& explanation, Page& page) {
  page.text(fmt::format("{} is {}, so rig {} type there{}{}.",
                        explanation.seat.empty() ? "The screen" : explanation.seat, name_of(explanation.state),
                        explanation.can_type ? "can" : "will not", explanation.reason.empty() ? "" : ": ",
                        explanation.reason),
            Tint::strong);
  for (const std::string& line : explanation.evidence) page.line("  {}", line);
  if (!explanation.remedy.empty()) page.line("To unblock it, {}", explanation.remedy);
  if (!explanation.saved.empty()) {
    page.line("Saved the screen as {}. It holds all that the pane shows, so read it before you share it.",
              explanation.saved.native());
  }
}

void render(const TranscriptEntry& entry, Page& page) {
  page.text(fmt::format("{}{}", entry.speaker, entry.at ? format_local(*entry.at, "  %Y-%m-%d %H:%M:%S") : ""),
            Tint::faint);
  page.text(indented(trim_end(entry.text), 2));
}

void render(const std::vector<TranscriptEntry>& entries, Page& page) {
  if (entries.empty()) page.text("Its conversation has nothing to show.");
  for (const TranscriptEntry& entry : entries) render(entry, page);
}

std::vector<Command> seat_commands() {
  return {command<Ps>(),         command<Attach>(),     command<Capture>(),   command<Explain>(),
          command<Transcript>(), command<Wait>(),       command<PauseSeat>(), command<ResumeSeat>(),
          command<WhoAmI>(),     command<SeatStatus>(), command<StopSeat>(),  command<Checkpoint>(),
          command<Locate>(),     command<Inspect>()};
}

}  // namespace rig::api
