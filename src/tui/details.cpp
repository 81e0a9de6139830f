// What is shown of the selected item.
#include <algorithm>
#include <cctype>

#include "parts.h"
#include "rig/api/tokens.h"
#include "rig/base/text.h"

namespace rig::tui {
namespace {

constexpr int narrowest_text = 8;

std::string sentence(std::string clause) {
  if (!clause.empty())
    clause.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(clause.front())));
  return clause + '.';
}

Line titled(std::string_view name, const std::vector<Line>& facts) {
  Line title{name, looks::strong};
  for (const Line& fact : facts) title.add(" · ", looks::faint).add(fact);
  return title;
}

// `text` wrapped beside a label, with `under` in the label's place on later rows.
void add_beside(Lines& rows, const Line& label, Line under, const Line& text, int width) {
  under.pad_to(label.width());
  for (bool is_first = true; const Line& row : text.wrapped(std::max(width - label.width(), narrowest_text)))
    rows.push_back(Line{std::exchange(is_first, false) ? label : under}.add(row));
}

// Agents leave a gap between their text and their input box, which a small area has no room for.
Lines compacted(const Lines& screen, int height) {
  const auto is_blank = [](const Line& line) { return trim(line.text()).empty(); };
  Lines rows{std::ranges::find_if_not(screen, is_blank), screen.end()};
  while (!rows.empty() && is_blank(rows.back())) rows.pop_back();
  if (std::cmp_greater(rows.size(), height)) {
    const auto gaps =
        std::ranges::unique(rows, [&](const Line& a, const Line& b) { return is_blank(a) && is_blank(b); });
    rows.erase(gaps.begin(), gaps.end());
  }
  return rows;
}

bool is_decoration(std::string_view text) {
  while (!text.empty()) {
    const char32_t point = take_code_point(text);
    if (point != ' ' && (point < U'─' || point > U'▟')) return false;
  }
  return true;
}

// A pane keeps its own width. A rule or a frame may end at the edge, but lost words must show.
Lines narrowed(const Lines& screen, int width, bool wraps) {
  Lines rows;
  for (const Line& line : screen) {
    const Line kept = line.clipped(width);
    const std::string_view lost = std::string_view{line.text()}.substr(kept.text().size());
    if (is_decoration(lost)) {
      rows.push_back(kept);
    } else {
      append(rows, wraps ? line.wrapped(width) : Lines{line.fitted(width)});
    }
  }
  return rows;
}

Detail seat_detail(const Model& model, const api::SeatLine& seat, int width, int height) {
  Detail detail{.title = titled(seat.address, {Line{name_of(seat.state), look_of(seat.state)},
                                               Line{seat.runtime, looks::faint}}),
                .starts_at_end = true};
  if (seat.context_percent()) {
    detail.title.add(fmt::format(" · context {} of {}", api::format_tokens(*seat.context_used),
                                 api::format_tokens(*seat.context_window)),
                     looks::faint);
  }
  if (!seat.handover.empty()) detail.pinned.emplace_back("Handing over: " + seat.handover, looks::accent);
  const bool explains_itself = seat.state == api::SeatState::dialog || seat.state == api::SeatState::draft;
  if (!explains_itself && (seat.needs_person() || !seat.is_live() || seat.state == api::SeatState::unknown))
    detail.pinned.emplace_back(sentence(seat.reason) + (seat.remedy.empty() ? "" : " Next, " + seat.remedy),
                               look_of(seat.state));
  if (seat.held > 0) {
    detail.pinned.emplace_back(
        fmt::format("{} held: {}", counted(static_cast<size_t>(seat.held), "message"), seat.held_reason),
        looks::attention);
  }
  if (model.facts.previewed == seat.address)
    detail.rows = compacted(narrowed(model.facts.preview, width, model.zoomed),
                            height - static_cast<int>(detail.pinned.size()));
  return detail;
}

Detail team_detail(const Model& model, const api::TeamCard& team) {
  std::map<api::SeatState, int> states;
  int pending = 0;
  int claimed = 0;
  int blocked = 0;
  for (const std::string& address : team.seats) {
    const api::SeatLine& seat = model.facts.seats.at(address).line;
    ++states[seat.state];
    pending += seat.pending;
    claimed += seat.in_progress;
    blocked += seat.blocked;
  }
  constexpr int label_width = 6;
  Line seats = Line{}.column("seats", label_width, looks::faint);
  for (const auto& [state, count] : states) {
    seats.add(state == states.begin()->first ? "" : ", ")
        .add(fmt::format("{} {}", count, name_of(state)), look_of(state));
  }
  return {
      .title = titled(team.name, {}),
      .rows = {Line{}.column("folder", label_width, looks::faint).add(short_path(model, team.folder)), seats,
               Line{}
                   .column("rows", label_width, looks::faint)
                   .add(fmt::format("{} in progress, {} pending, {} blocked", claimed, pending, blocked))}};
}

void add_part(Lines& rows, std::string_view heading, const std::optional<std::string>& text) {
  if (!text || trim(*text).empty()) return;
  if (!rows.empty()) rows.emplace_back();
  if (!heading.empty()) rows.emplace_back(heading, looks::faint);
  append(rows, paragraphs(*text));
}

void add_chain(Lines& rows, const Model& model, const api::RowDetail& detail, int width) {
  rows.emplace_back();
  for (const api::TracedRow& link : detail.chain) {
    const bool is_this = link.row.id == detail.row.id;
    const char* margin = &link == &detail.chain.back() ? "  " : "│ ";
    rows.push_back(Line{is_this ? "● " : "○ ", look_of(link.row.state)}
                       .add(short_address(model, link.row.destination), is_this ? looks::strong : looks::plain)
                       .add("  ")
                       .add(name_of(link.row.state), look_of(link.row.state))
                       .add("  " + link.row.id, looks::faint));
    for (api::Transition change : link.history) {
      if (change.target) change.target = short_address(model, *change.target);
      const char* pattern = model.now - change.at < 20h ? "%H:%M  " : "%b %d %H:%M  ";
      Line line{fmt::format("{}: {}", short_address(model, change.actor), deed_of(change))};
      if (!change.note.empty()) line.add(" · " + change.note, looks::faint);
      add_beside(rows, Line{margin + format_local(change.at, pattern), looks::faint},
                 Line{margin, looks::faint}, line, width);
    }
  }
}

Detail row_detail(const Model& model, const api::RowCard& card, const api::RowDetail* whole, int width) {
  Detail detail{.title = titled(card.id, {Line{name_of(card.state), look_of(card.state)},
                                          Line{fmt::format("{} → {}", short_address(model, card.source),
                                                           short_address(model, card.owner)),
                                               looks::faint}})};
  if (whole == nullptr) return detail;
  const api::Row& row = whole->row;
  Lines& rows = detail.rows;
  if (whole->held) {
    api::HeldCommand held = *whole->held;
    held.folder = short_path(model, held.folder);
    held.target = short_path(model, held.target);
    add_part(rows, "", describe(held));
    return detail;
  }
  if (row.blocked_on) {
    add_part(rows,
             row.blocked_on == api::human ? short_address(model, row.destination) + " asks you"
                                          : "It waits on " + *row.blocked_on,
             row.blocked_note.value_or("It gave no reason."));
  }
  if (!row.body.starts_with(row.summary)) add_part(rows, "", row.summary);
  add_part(rows, "Note from " + short_address(model, row.source), row.handoff_note);
  add_part(rows, row.blocked_on || row.handoff_note ? "The work" : "", row.body);
  if (row.body_truncated)
    rows.emplace_back(fmt::format("… `rig queue show {}` has the rest.", row.id), looks::faint);
  add_part(rows, "Evidence", row.evidence);
  add_part(rows, "How the wait ended", row.resolution);
  add_chain(rows, model, *whole, width);
  return detail;
}

Detail task_detail(const Model& model, const api::TaskView& task, int width) {
  Detail detail{
      .title = titled(
          fmt::format("Task {}", task.number),
          {Line{name_of(task.stage), look_of(task.stage)},
           Line{fmt::format("{} → {}", short_address(model, task.delegator), task.runtime), looks::faint}}),
      .rows = task_verdicts(task, width)};
  if (const auto& report = task.report) {
    add_part(detail.rows, "Steps for you", report->steps_for_person);
    add_part(detail.rows, "Open questions", report->open_questions);
    add_part(detail.rows, "Decisions", report->decisions);
    add_part(detail.rows, "Verification", report->verification);
    add_part(detail.rows, "Artifacts", join(report->artifacts, ", "));
  }
  if (!task.reviews.empty()) add_part(detail.rows, "The reviewer's note", task.reviews.back().note);
  if (task.brief != task.title) add_part(detail.rows, "Brief", task.brief);
  std::string promises;
  for (const api::DoneWhen& line : task.done_when) promises += fmt::format("- {}\n", line.text);
  // Only a verifier says whether each was met.
  add_part(detail.rows, "Done when",
           task.kind == api::TaskKind::verifier ? describe(task.done_when) : promises);
  return detail;
}

Detail offer_detail(const Offer& offer) {
  return {.title = titled(offer.name, {}),
          .rows = paragraphs(
              fmt::format("{}\n\nEnter starts it in this folder, as `{}` does. Its agents spend no "
                          "tokens until you give them a goal.\n\n`rig init` writes a team file of your "
                          "own, and `rig demo` shows a scripted team at work.",
                          offer.summary, trim("rig up " + offer.source)))};
}

}  // namespace

Lines task_verdicts(const api::TaskView& task, int width) {
  Lines rows{Line{task.title, looks::strong}};
  append(rows, paragraphs(task.reason, look_of(task.stage)));
  if (!task.report) return rows;
  const auto add = [&](std::string_view label, const Line& text) {
    add_beside(rows, Line{}.column(label, 7, looks::faint), {}, text, width);
  };
  const auto look_for = [](bool is_bad, bool is_good) {
    return is_bad ? looks::bad : is_good ? looks::good : looks::plain;
  };
  add("summary", Line{task.report->summary});
  if (task.kind != api::TaskKind::change) return rows;
  add("changes", Line{join(task.report->changes, ", ")});
  const bool passes = std::ranges::count(task.checks, api::CheckOutcome::passed, &api::CheckRun::outcome) > 0;
  add("checks", Line{summary_of_checks(task),
                     look_for(std::ranges::any_of(task.checks, &api::CheckRun::blocks), passes)});
  const api::Verdict verdict = task.reviews.empty() ? api::Verdict::pending : task.reviews.back().verdict;
  add("review", Line{summary_of_review(task),
                     look_for(verdict == api::Verdict::changes_needed, verdict == api::Verdict::approved)});
  for (const api::ReviewFinding& finding : task.findings) {
    Line line{name_of(finding.state), finding.state == api::FindingState::open ? looks::bad : looks::faint};
    add("",
        line.add("  " + finding.text).add(finding.reason.empty() ? "" : " · " + finding.reason, looks::faint));
  }
  return rows;
}

Detail detail_for(const Model& model, int width, int height) {
  const Item* item = selection(model);
  if (item == nullptr) return {};
  const Facts& facts = model.facts;
  Detail detail;
  if (const api::SeatCard* seat = seat_of(facts, *item)) detail = seat_detail(model, seat->line, width, height);
  const api::RowDetail* whole = detail_of(facts, *item);
  const api::RowCard* row = row_of(facts, *item);
  const api::TaskCard* task = task_of(facts, *item);
  // A worker's own question is about its row, and the queue is where to look for a row's chain.
  const bool as_task =
      item->kind == Kind::task || (item->kind == Kind::request && task != nullptr && task->waits_for_person());
  if (as_task && whole != nullptr && whole->task) {
    detail = task_detail(model, *whole->task, width);
  } else if (row != nullptr) {
    detail = row_detail(model, *row, whole, width);
  }
  if (item->kind == Kind::team) detail = team_detail(model, facts.teams[item->index]);
  if (item->kind == Kind::offer) detail = offer_detail(model.offers[item->index]);
  detail.rows = wrapped(detail.rows, width);
  detail.pinned = wrapped(detail.pinned, width);
  detail.pinned.resize(std::min(detail.pinned.size(), static_cast<size_t>(std::max(height, 0) / 2)));
  return detail;
}

}  // namespace rig::tui
