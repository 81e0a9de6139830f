#include "rig/api/queue_views.h"

#include <set>

#include "rig/api/dashboard.h"
#include "rig/api/task_view.h"
#include "rig/base/text.h"

namespace rig::api {
namespace {

using Kind = RowList::Kind;

std::string_view when_empty(Kind kind) {
  switch (kind) {
    case Kind::inbox: return "Nothing is waiting for you.";
    case Kind::overdue: return "Nothing is overdue.";
    case Kind::undelivered: return "Every wake has been delivered.";
    case Kind::findings: return "Nothing new is stuck.";
    default: return "No rows. `rig queue list -a -A` also looks at closed rows and other teams.";
  }
}

std::string remarks_on(const Row& row, Kind kind) {
  std::string remarks;
  if (row.priority != Priority::routine) remarks += fmt::format("[{}] ", name_of(row.priority));
  if (kind == Kind::undelivered) remarks += fmt::format("[{}] ", row.last_nudge_result.value_or(""));
  if (row.blocked_on && kind != Kind::inbox) remarks += fmt::format("[on {}] ", *row.blocked_on);
  return remarks;
}

void render_table(const RowList& list, Page& page) {
  std::vector<TableRow> lines;
  for (const Row& row : list.rows) {
    lines.push_back({row.id,
                     {name_of(row.state), tint_of(row.state)},
                     row.source,
                     row.destination,
                     format_age(list.now - row.created),
                     remarks_on(row, list.kind) + headline(row)});
  }
  page.table({"ROW", "STATE", "FROM", "OWNER", "AGE", "WHAT"}, std::move(lines));
}

void render_inbox(const RowList& list, Page& page) {
  std::vector<TableRow> lines;
  std::set<Want> wants;
  bool has_tasks = false;
  for (const Row& row : list.rows) {
    if (const auto why = why_task_waits(row)) {
      has_tasks = true;
      lines.push_back(
          {row.id, {"task", Tint::warning}, row.destination, format_age(list.now - row.updated), *why});
      continue;
    }
    const bool asks = row.blocked_on == human;
    const Want want = want_of(row);
    wants.insert(want);
    lines.push_back(
        {row.id, asks || want == Want::approval ? Cell{name_of(want), Tint::warning} : Cell{"for you"},
         asks ? row.destination : row.source, format_age(list.now - row.updated),
         remarks_on(row, list.kind) + (asks && row.blocked_note ? *row.blocked_note : headline(row))});
  }
  page.table({"ROW", "KIND", "FROM", "AGE", "WHAT"}, std::move(lines));
  page.blank();
  page.text("Read one with `rig queue show ROW`.", Tint::faint);
  if (has_tasks)
    page.text("Look at a task with `rig task show ROW`, and take it with `rig land ROW`.", Tint::faint);
  if (wants.contains(Want::approval))
    page.text("Decide an approval with `rig approve ROW`, or `rig deny ROW`.", Tint::faint);
  if (wants.contains(Want::question))
    page.text("Answer with `rig answer ROW TEXT`, or `rig deny ROW`.", Tint::faint);
  if (wants.contains(Want::notice)) page.text("Close one of rig's own with `rig queue done ROW`.", Tint::faint);
}

void render_heading(const Row& row, Page& page) {
  page.text(fmt::format("{}  {}  {} → {}", row.id, name_of(row.state), row.source, row.destination),
            Tint::strong);
}

void render_history(const std::vector<Transition>& history, std::string_view margin, Page& page) {
  for (const Transition& step : history) {
    page.line("{}{}  {}: {}", margin, format_local(step.at, "%b %d %H:%M:%S"), step.actor, deed_of(step));
    const std::string note = plain_text(step.note);
    for (const std::string_view line : lines_of(note)) page.line("{}    {}", margin, line);
  }
}

}  // namespace

void Listing::describe(Params& p) {
  p.option("rig", team, "only this team's");
  p.flag("all-rigs", all_teams, "those of every team").letter('A');
  p.flag("full", full, "with whole bodies");
  p.option("limit", limit, "at most this many");
}

void QueueList::describe(Params& p) {
  p.flag("owned", owned, "only those addressed to you");
  p.flag("mine", mine, "only those to or from you");
  p.option("destination", destination, "only this seat's");
  p.option("source", source, "only those from this seat");
  p.option("state", states, "only those in these states");
  p.flag("all", all_states, "closed rows too, newest first").letter('a');
  Listing::describe(p);
}

void render(const RowList& reply, Page& page) {
  if (reply.rows.empty()) {
    page.text(when_empty(reply.kind));
  } else if (reply.with_bodies) {
    for (const Row& row : reply.rows) {
      render_heading(row, page);
      render_brief(row, page);
      page.blank();
    }
  } else if (reply.kind == Kind::inbox) {
    render_inbox(reply, page);
  } else {
    render_table(reply, page);
  }
  if (reply.has_more) page.text("There are more: raise --limit to see them.", Tint::faint);
}

void render(const RowShown& reply, Page& page) {
  const Row& row = reply.row;
  render_heading(row, page);
  std::vector<TableRow> facts;
  const auto fact = [&](const char* name, const std::optional<std::string>& value) {
    if (value && !value->empty()) facts.push_back({{name, Tint::faint}, *value});
  };
  const auto moment = [&](const char* name, std::optional<Time> time) {
    if (!time) return;
    fact(name, *time > reply.now ? fmt::format("in {}", format_age(*time - reply.now))
                                 : fmt::format("{} ago", format_age(reply.now - *time)));
  };
  moment("created", row.created);
  moment("claimed", row.claimed);
  moment("due", row.deadline);
  moment("expires", row.expires);
  if (!is_open(row.state)) moment("closed", row.updated);
  if (row.priority != Priority::routine) fact("priority", std::string{name_of(row.priority)});
  fact("tags", join(row.tags, ", "));
  fact("blocked on", row.blocked_on);
  fact("follows", row.handed_off_from);
  fact("went to", row.closure_target);
  if (is_open(row.state)) fact("wake", row.last_nudge_result);
  page.table({}, std::move(facts), 2);
  render_brief(row, page);
  if (!reply.history.empty()) page.blank();
  render_history(reply.history, "", page);
  if (is_open(row.state)) page.blank();
  render_next_step(row, page);
}

void render(const std::vector<Transition>& history, Page& page) { render_history(history, "", page); }

void render(const std::vector<TracedRow>& chain, Page& page) {
  for (const TracedRow& link : chain) {
    const bool is_last = &link == &chain.back();
    const std::string_view margin = is_last ? "  " : "│ ";
    render_heading(link.row, page);
    if (&link == &chain.front() || !link.row.summary.empty()) page.line("{}{}", margin, headline(link.row));
    render_history(link.history, margin, page);
    if (!is_last) page.text("▼");
  }
}

void render(const QueuePosition& reply, Page& page) {
  page.text(fmt::format("You are {}: {} in progress, {} pending, {} blocked.", reply.address, reply.in_progress,
                        reply.pending, reply.blocked),
            Tint::strong);
  if (!reply.owned.rows.empty()) render(reply.owned, page);
}

}  // namespace rig::api
