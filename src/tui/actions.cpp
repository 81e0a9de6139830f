// What can be done to the selected item.
#include "rig/api/events.h"
#include "rig/tui/model.h"

namespace rig::tui {
namespace {

using api::Want;

void add_seat_actions(std::vector<Action>& actions, const api::SeatLine& seat) {
  if (seat.pane) actions.push_back({keys::enter, "attach", Deed::attach, seat.address});
  if (!seat.is_live()) actions.push_back({'u', "start", Deed::launch, seat.address});
  actions.push_back({'s', "send", Deed::send, seat.address});
}

void add_team_actions(std::vector<Action>& actions, const Facts& facts, const api::TeamCard& team) {
  const size_t live = live_seats(facts, team);
  if (live > 0) actions.push_back({keys::enter, "attach", Deed::attach, team.name});
  if (live < team.seats.size()) actions.push_back({'u', "start", Deed::up, team.name});
  if (live == 0) return;
  actions.push_back(is_paused(facts, team) ? Action{'p', "resume", Deed::resume_team, team.name}
                                           : Action{'p', "pause", Deed::pause_team, team.name});
  actions.push_back({'D', "stop", Deed::down, team.name});
}

void add_task_actions(std::vector<Action>& actions, const api::TaskView& task, const api::RowDetail& detail) {
  const bool is_change = task.kind == api::TaskKind::change;
  if (is_change && task.stage > api::Stage::preparing) actions.push_back({'v', "diff", Deed::diff, task.id});
  if (detail.can_land) actions.push_back({'L', "land", Deed::land, task.id});
  // Trying a landing again would land it at one key, so that is left to `L`.
  if (detail.can_retry && !detail.can_land) actions.push_back({'t', "retry", Deed::retry, task.id});
}

void add_request_actions(std::vector<Action>& actions, const api::RowCard& row, const api::RowDetail* detail) {
  if (row.want == Want::approval && detail != nullptr && detail->held)
    actions.push_back({'a', "approve", Deed::approve, row.id});
  if (row.want == Want::question) actions.push_back({'r', "reply", Deed::answer, row.id});
  if (row.want == Want::approval || row.want == Want::question)
    actions.push_back({'d', "deny", Deed::deny, row.id});
  if (row.want == Want::notice) actions.push_back({'x', "dismiss", Deed::dismiss, row.id});
  if (row.want == Want::nothing && row.state == api::RowState::blocked && detail != nullptr && !detail->task)
    actions.push_back({'r', "resolve", Deed::resolve, row.id});
}

void add_row_actions(std::vector<Action>& actions, const Facts& facts, const Item& item) {
  const api::RowCard* row = row_of(facts, item);
  const api::TaskCard* card = task_of(facts, item);
  const api::RowDetail* detail = detail_of(facts, item);
  const api::TaskView* task = detail != nullptr && detail->task ? &*detail->task : nullptr;
  if (task != nullptr) add_task_actions(actions, *task, *detail);
  if (card != nullptr && card->waits_for_person()) {
    actions.push_back({'r', "send back", Deed::answer, item.id});
  } else if (row != nullptr) {
    add_request_actions(actions, *row, detail);
  }
  actions.push_back({keys::enter, "read", Deed::read, item.id});
  if (task != nullptr && is_open(task->stage)) actions.push_back({'X', "cancel", Deed::cancel, item.id});
  const api::SeatLine* seat = find_seat(facts, row != nullptr    ? row->seat
                                               : task != nullptr ? task->worker
                                                                 : "");
  if (seat != nullptr && seat->pane) {
    actions.push_back({'o', "open its seat", Deed::attach, seat->address});
    actions.push_back({'s', "send", Deed::send, seat->address});
  }
}

// Empty: the team of this repository.
std::string team_of(const Facts& facts, const Item& item) {
  if (item.kind == Kind::team) return item.id;
  if (const api::TaskCard* task = task_of(facts, item)) return task->team;
  const api::RowCard* row = row_of(facts, item);
  const std::string team = api::team_of(row != nullptr ? row->seat : item.id);
  return team.empty() && facts.teams.size() == 1 ? facts.teams.front().name : team;
}

}  // namespace

std::vector<Action> actions_for(const Model& model) {
  if (model.link == Link::connecting) return {};
  if (model.link == Link::lost) return {{'u', "start the daemon", Deed::start_daemon}};
  const Facts& facts = model.facts;
  const Item item = model.selected ? *selection(model) : Item{};
  const api::SeatCard* seat = seat_of(facts, item);
  std::vector<Action> actions;
  if (seat != nullptr) add_seat_actions(actions, seat->line);
  if (item.is_row()) add_row_actions(actions, facts, item);
  if (item.kind == Kind::offer)
    actions.push_back({keys::enter, "start it", Deed::up, model.offers[item.index].source});

  if (item.kind == Kind::team) add_team_actions(actions, facts, facts.teams[item.index]);
  if (!facts.teams.empty()) actions.push_back({'g', "goal", Deed::goal, team_of(facts, item)});
  if (seat != nullptr && seat->line.paused) actions.push_back({'p', "resume", Deed::resume, item.id});
  if (seat != nullptr && !seat->line.paused) actions.push_back({'p', "pause", Deed::pause, item.id});
  // With no label it stays out of the footer.
  actions.push_back({'N',
                     seat == nullptr && model.tab == Tab::seats && item.kind != Kind::request ? "new team" : "",
                     Deed::new_team});
  return actions;
}

}  // namespace rig::tui
