// What is in the list, and what can be done to it.
#include <algorithm>
#include <tuple>

#include "rig/api/events.h"
#include "rig/tui/model.h"

namespace rig::tui {
namespace {

using api::Want;
using Items = std::vector<Item>;

std::string words_of(const api::SeatLine& seat) {
  return fmt::format("{} {} {} {} {}", seat.address, name_of(seat.state), seat.runtime, seat.work,
                     seat.paused ? "paused" : "");
}

std::string words_of(const Facts& facts, const Item& item) {
  if (const api::SeatCard* seat = seat_of(facts, item)) return words_of(seat->line);
  const api::RowCard& row = *row_of(facts, item);
  return fmt::format("{} {} {} {}", row.id, name_of(row.want), row.seat, row.headline);
}

void add_section(Items& items, Item heading, const Items& members) {
  if (!items.empty()) items.emplace_back();
  items.push_back(std::move(heading));
  items.insert(items.end(), members.begin(), members.end());
}

Items seat_items(const Model& model) {
  const Facts& facts = model.facts;
  const auto matching = [&](Items items) {
    if (model.filter.empty()) return items;
    std::erase_if(items,
                  [&](const Item& item) { return !api::passes_filter(model.filter, words_of(facts, item)); });
    return items;
  };
  Items items;
  Items waiting = matching(needs(facts));
  if (facts.inbox.has_more) waiting.push_back({Kind::remark, "There are more: `rig inbox` lists them."});
  if (!waiting.empty()) add_section(items, {Kind::heading, "Needs you"}, waiting);

  const auto is_running = [&](const api::TeamCard& team) {
    return std::ranges::any_of(team.seats, [&](const std::string& seat) {
      return facts.seats.at(seat).line.state != api::SeatState::stopped;
    });
  };
  for (const bool running : {true, false}) {
    for (size_t index = 0; index < facts.teams.size(); ++index) {
      const api::TeamCard& team = facts.teams[index];
      if (is_running(team) != running) continue;
      Items seats;
      for (const std::string& seat : team.seats) seats.push_back({Kind::seat, seat});
      seats = matching(std::move(seats));
      if (model.filter.empty() || !seats.empty())
        add_section(items, {Kind::team, team.name, index}, running || !model.filter.empty() ? seats : Items{});
    }
  }
  if (facts.teams.empty()) {
    Items offers;
    for (const Offer& offer : model.offers) offers.push_back({Kind::offer, offer.name, offers.size()});
    add_section(items, {Kind::heading, "There is no team yet. Start one here?"}, offers);
  }
  return items;
}

Items queue_items(const Model& model) {
  if (!model.facts.queue) return {};
  const api::RowCards& queue = *model.facts.queue;
  Items open;
  Items closed;
  for (size_t index = 0; index < queue.rows.size(); ++index)
    (is_open(queue.rows[index].state) ? open : closed).push_back({Kind::row, queue.rows[index].id, index});
  if (queue.has_more) open.push_back({Kind::remark, "There are more. / searches those too."});
  Items items;
  if (!open.empty()) add_section(items, {Kind::heading, "Open"}, open);
  if (!closed.empty()) add_section(items, {Kind::heading, "Closed"}, closed);
  if (items.empty() && model.filter.empty())
    items.push_back({Kind::remark, "The queue is empty. g gives the team a goal."});
  return items;
}

Items task_items(const Model& model) {
  Items waiting;
  Items open;
  Items ended;
  for (size_t index = 0; index < model.facts.tasks.size(); ++index) {
    const api::TaskCard& task = model.facts.tasks[index];
    const std::string words = fmt::format("{} {} {} {} {} {}", task.number, task.id, name_of(task.stage),
                                          task.team, task.runtime, task.title);
    if (api::passes_filter(model.filter, words))
      (task.waits_for_person() ? waiting
       : is_open(task.stage)   ? open
                               : ended)
          .push_back({Kind::task, task.id, index});
  }
  std::ranges::reverse(ended);
  Items items;
  if (!waiting.empty()) add_section(items, {Kind::heading, "Needs you"}, waiting);
  if (!open.empty()) add_section(items, {Kind::heading, "Under way"}, open);
  if (!ended.empty()) add_section(items, {Kind::heading, "Ended"}, ended);
  if (model.facts.tasks.empty())
    items.push_back({Kind::remark, "There are no tasks. `rig delegate TEXT` gives one to a new worker."});
  return items;
}

const api::SeatLine* find_seat(const Facts& facts, const std::string& address) {
  const auto found = facts.seats.find(address);
  return found == facts.seats.end() ? nullptr : &found->second.line;
}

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

std::vector<Item> needs(const Facts& facts) {
  Items items;
  for (const auto& [address, seat] : facts.seats) {
    if (seat.line.needs_person()) items.push_back({Kind::call, address});
  }
  std::ranges::sort(items, {},
                    [&](const Item& item) { return std::tie(facts.seats.at(item.id).since, item.id); });
  for (size_t index = 0; index < facts.inbox.rows.size(); ++index) {
    const api::RowCard& row = facts.inbox.rows[index];
    const api::SeatLine* seat = find_seat(facts, row.seat);
    // The seat's own line says it sooner, and stops saying it sooner.
    const bool repeats = row.is_about_state && seat != nullptr && seat->state != api::SeatState::stopped;
    if (!repeats) items.push_back({Kind::request, row.id, index});
  }
  return items;
}

std::vector<Item> list_items(const Model& model) {
  if (model.link == Link::connecting) return {};
  constexpr std::array listers{seat_items, queue_items, task_items};
  Items items = listers.at(static_cast<size_t>(model.tab))(model);
  if (items.empty() && !model.filter.empty())
    items.push_back({Kind::remark, "Nothing matches. Esc shows all."});
  return items;
}

size_t live_seats(const Facts& facts, const api::TeamCard& team) {
  return static_cast<size_t>(std::ranges::count_if(
      team.seats, [&](const std::string& seat) { return facts.seats.at(seat).line.is_live(); }));
}

bool is_paused(const Facts& facts, const api::TeamCard& team) {
  return !team.seats.empty() && facts.seats.at(team.seats.front()).line.team_paused;
}

const Item* selection(const Model& model) { return model.selected ? &model.items[*model.selected] : nullptr; }

const api::SeatCard* seat_of(const Facts& facts, const Item& item) {
  return item.kind == Kind::seat || item.kind == Kind::call ? &facts.seats.at(item.id) : nullptr;
}

const api::RowCard* row_of(const Facts& facts, const Item& item) {
  if (item.kind == Kind::request) return &facts.inbox.rows[item.index];
  return item.kind == Kind::row ? &facts.queue->rows[item.index] : nullptr;
}

const api::TaskCard* task_of(const Facts& facts, const Item& item) {
  if (!item.is_row()) return nullptr;
  const auto found = std::ranges::find(facts.tasks, item.id, &api::TaskCard::id);
  return found == facts.tasks.end() ? nullptr : &*found;
}

const api::RowDetail* detail_of(const Facts& facts, const Item& item) {
  return facts.row && facts.row->row.id == item.id ? &*facts.row : nullptr;
}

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

api::Focus focus_of(const Model& model) {
  api::Focus focus{.lists_queue = model.tab == Tab::queue};
  if (focus.lists_queue) focus.filter = model.filter;
  if (const Item* item = selection(model)) {
    if (seat_of(model.facts, *item) != nullptr) focus.seat = item->id;
    if (item->is_row()) focus.row = item->id;
  }
  return focus;
}

bool is_loading(const Model& model) {
  const api::Focus focus = focus_of(model);
  const Facts& facts = model.facts;
  return model.link == Link::connecting || (!focus.seat.empty() && focus.seat != facts.previewed) ||
         (!focus.row.empty() && detail_of(facts, *selection(model)) == nullptr) ||
         (focus.lists_queue && (!facts.queue || facts.queue->filter != focus.filter));
}

}  // namespace rig::tui
