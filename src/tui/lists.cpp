// The line of each kind of item.
#include <algorithm>

#include "parts.h"
#include "rig/base/text.h"

namespace rig::tui {
namespace {

using api::SeatState;

constexpr int age_width = 3;
constexpr int high_context = 70;  // Percent.

void widen(int& width, std::string_view text) {
  width = std::max(width, static_cast<int>(display_width(text)));
}

std::string_view member_of(std::string_view address) { return address.substr(0, address.find('@')); }

std::string context_of(const api::SeatLine& seat) {
  const auto percent = seat.context_percent();
  return percent ? fmt::format("ctx {:>2}%", *percent) : "";
}

struct Need {
  std::string who;
  std::string_view what;
  Time since;
  std::string about;
};

Need need_of(const Model& model, const Item& item) {
  if (const api::SeatCard* seat = seat_of(model.facts, item))
    return {short_address(model, item.id), name_of(seat->line.state), seat->since, seat->line.reason};
  if (const api::TaskCard* task = task_of(model.facts, item); task != nullptr && task->waits_for_person()) {
    return {fmt::format("task {}", task->number),
            task->stage == api::Stage::ready_to_land ? "to land" : "stuck", task->updated, task->title};
  }
  const api::RowCard& row = *row_of(model.facts, item);
  return {short_address(model, row.seat.empty() ? row.source : row.seat), name_of(row.want), row.updated,
          row.headline};
}

// A narrow list cuts some columns, and does without others.
Columns columns_within(const Model& model, int width) {
  Columns columns = model.columns;
  columns.name = std::min(columns.name, std::max(width / 4, 8));
  columns.runtime = width >= (model.tab == Tab::tasks ? 76 : 90) ? std::min(columns.runtime, 12) : 0;
  columns.id = width >= 100 ? std::min(columns.id, 20) : 0;
  return columns;
}

// The marks tell states apart where there is no colour.
Line mark_of(const api::SeatLine& seat) {
  const char* mark = seat.needs_person()                ? "◆"
                     : seat.state == SeatState::working ? "●"
                     : seat.is_live()                   ? "○"
                                                        : "·";
  return Line{" "}.add(mark, seat.state == SeatState::idle ? looks::faint : look_of(seat.state)).add(" ");
}

Line& add_age(Line& line, std::string_view age) {
  return line.column(fmt::format("{:>{}}", age, age_width), std::max(age_width, static_cast<int>(age.size())),
                     looks::faint);
}

Line seat_line(const Model& model, const api::SeatCard& card, const Columns& columns) {
  const api::SeatLine& seat = card.line;
  Line line = mark_of(seat);
  line.column(member_of(seat.address), columns.name, seat.is_live() ? looks::plain : looks::faint);
  line.column(name_of(seat.state), columns.state, look_of(seat.state));
  add_age(line, seat.state == SeatState::stopped ? "" : age_of(model, card.since));
  line.column(seat.runtime, columns.runtime, looks::faint);
  line.column(context_of(seat), columns.context,
              seat.context_percent() >= high_context ? looks::accent : looks::faint);
  if (!seat.handover.empty()) line.add("handing over  ", looks::accent);
  if (seat.limit_resets) line.add(format_local(*seat.limit_resets, "until %H:%M  "), looks::accent);
  if (seat.paused) line.add("paused  ", looks::attention);
  if (seat.held > 0) line.add(fmt::format("{} held  ", seat.held), looks::attention);
  if (seat.unconfined) line.add("no sandbox  ", looks::bad);
  if (!seat.work.empty()) line.add(seat.work + "  ");
  if (seat.pending > 0) line.add(fmt::format("{} pending  ", seat.pending), looks::faint);
  if (seat.blocked > 0) line.add(fmt::format("{} blocked", seat.blocked), looks::faint);
  return line;
}

Line need_line(const Model& model, const Need& need, const Columns& columns) {
  Line line{" ◆ ", looks::attention};
  line.column(need.who, columns.name).column(need.what, columns.state, looks::attention);
  return add_age(line, age_of(model, need.since)).add(need.about);
}

Line task_line(const Model& model, const api::TaskCard& task, const Columns& columns) {
  constexpr std::array marks{"○", "●", "●", "●", "●", "●", "◆", "◆", "✓", "✓", "✗", "✗"};
  static_assert(marks.size() == names_of(api::Stage{}).size());
  Line line{fmt::format(" {} ", marks.at(static_cast<size_t>(task.stage))), look_of(task.stage)};
  line.column(std::to_string(task.number), columns.name)
      .column(name_of(task.stage), columns.state, look_of(task.stage));
  add_age(line, age_of(model, task.updated)).column(task.runtime, columns.runtime, looks::faint);
  return line.add(task.title, is_open(task.stage) ? looks::plain : looks::faint)
      .add("  " + task.reason, looks::faint);
}

Line team_line(const Model& model, const api::TeamCard& team) {
  const size_t live = live_seats(model.facts, team);
  const std::string seats = counted(team.seats.size(), "seat");
  const std::string status = live == 0                  ? seats + ", stopped"
                             : live < team.seats.size() ? fmt::format("{} of {} up", live, seats)
                                                        : seats;
  Line line{" " + team.name, looks::strong};
  if (is_paused(model.facts, team)) line.add("  paused", looks::attention);
  return line.add(fmt::format("  {} · {}", status, short_path(model, team.folder)), looks::faint);
}

Line row_line(const Model& model, const api::RowCard& row, const Columns& columns) {
  const Look look = row.want != api::Want::nothing ? looks::attention : look_of(row.state);
  constexpr std::array marks{"○", "●", "◌", "✓", "→", "✗", "✗", "✗"};
  static_assert(marks.size() == names_of(api::RowState{}).size());
  Line line{
      fmt::format(" {} ", row.want != api::Want::nothing ? "◆" : marks.at(static_cast<size_t>(row.state))),
      look};
  line.column(row.id, columns.id, looks::faint);
  line.column(short_address(model, row.owner), columns.name);
  line.column(name_of(row.state), columns.state, look);
  add_age(line, age_of(model, row.updated));
  if (row.priority != api::Priority::routine) line.add(name_of(row.priority), looks::bad).add("  ");
  return line.add(row.headline, is_open(row.state) ? looks::plain : looks::faint);
}

Line line_for(const Model& model, const Item& item, const Columns& columns) {
  switch (item.kind) {
    case Kind::heading: return Line{" " + item.id, looks::strong};
    case Kind::remark: return Line{"   " + item.id, looks::faint};
    case Kind::offer:
      return Line{"   "}.column(item.id, columns.name, looks::accent).add(model.offers[item.index].summary);
    case Kind::team: return team_line(model, model.facts.teams[item.index]);
    case Kind::seat: return seat_line(model, *seat_of(model.facts, item), columns);
    case Kind::call:
    case Kind::request: return need_line(model, need_of(model, item), columns);
    case Kind::task: return task_line(model, model.facts.tasks[item.index], columns);
    case Kind::row: return row_line(model, *row_of(model.facts, item), columns);
    default: return {};
  }
}

}  // namespace

Columns measure_columns(const Model& model) {
  Columns columns;
  for (const Item& item : model.items) {
    if (item.kind == Kind::seat) {
      const api::SeatLine& seat = seat_of(model.facts, item)->line;
      widen(columns.name, member_of(item.id));
      // Wide enough for the usual states, so that a change of state moves nothing.
      widen(columns.state, name_of(SeatState::working));
      widen(columns.state, name_of(seat.state));
      widen(columns.runtime, seat.runtime);
      widen(columns.context, context_of(seat));
    } else if (item.kind == Kind::call || item.kind == Kind::request) {
      const Need need = need_of(model, item);
      widen(columns.name, need.who);
      widen(columns.state, need.what);
    } else if (item.kind == Kind::task) {
      const api::TaskCard& task = model.facts.tasks[item.index];
      widen(columns.name, std::to_string(task.number));
      widen(columns.state, name_of(task.stage));
      widen(columns.runtime, task.runtime);
    } else if (item.kind == Kind::row) {
      const api::RowCard& row = *row_of(model.facts, item);
      widen(columns.name, short_address(model, row.owner));
      widen(columns.state, name_of(row.state));
      widen(columns.id, row.id);
    } else if (item.kind == Kind::offer) {
      widen(columns.name, item.id);
    }
  }
  return columns;
}

Lines list_rows(const Model& model, int width, int height) {
  const Columns columns = columns_within(model, width);
  Lines rows;
  for (auto at = static_cast<size_t>(model.list_top);
       at < model.items.size() && std::cmp_less(rows.size(), height); ++at) {
    Line line = line_for(model, model.items[at], columns);
    line = display_width(trim_end(line.text())) > static_cast<size_t>(width) ? line.fitted(width)
                                                                             : line.clipped(width);
    rows.push_back(at == model.selected ? line.pad_to(width).restyled(looks::selected) : line);
  }
  return rows;
}

std::string age_of(const Model& model, Time time) {
  return model.now - time < 1min ? "now" : format_age(model.now - time);
}

std::string short_path(const Model& model, const fs::path& path) {
  if (model.home.empty() || !is_within(path, model.home)) return path;
  return path == model.home ? fs::path{"~"} : "~" / path.lexically_relative(model.home);
}

std::string short_address(const Model& model, const std::string& address) {
  if (address == api::human) return "you";
  const auto& teams = model.facts.teams;
  return teams.size() == 1 && address.ends_with("@" + teams.front().name) ? std::string{member_of(address)}
                                                                          : address;
}

Look look_of(SeatState state) {
  switch (state) {
    case SeatState::working: return looks::good;
    case SeatState::dialog:
    case SeatState::limited: return looks::attention;
    case SeatState::exited:
    case SeatState::unknown: return looks::bad;
    case SeatState::starting:
    case SeatState::draft: return looks::accent;
    case SeatState::stopped: return looks::faint;
    case SeatState::idle: break;
  }
  return looks::plain;
}

Look look_of(api::Stage stage) {
  if (stage == api::Stage::ready_to_land || stage == api::Stage::needs_person) return looks::attention;
  if (stage == api::Stage::failed) return looks::bad;
  return is_open(stage) && stage != api::Stage::waiting ? looks::good : looks::faint;
}

Look look_of(api::RowState state) {
  constexpr std::array by_tint{looks::plain, looks::strong, looks::faint,
                               looks::good,  looks::accent, looks::bad};
  return by_tint.at(static_cast<size_t>(tint_of(state)));
}

}  // namespace rig::tui
