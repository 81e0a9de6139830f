// What is in the list.
#include <algorithm>

#include "rig/tui/model.h"

namespace rig::tui {
namespace {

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

}  // namespace

std::vector<Item> needs(const Facts& facts) {
  std::vector<std::pair<Time, std::string_view>> calls;
  for (const auto& [address, seat] : facts.seats) {
    if (seat.line.needs_person()) calls.emplace_back(seat.since, address);
  }
  std::ranges::sort(calls);
  Items items;
  for (const auto& [since, address] : calls) items.push_back({Kind::call, std::string{address}});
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

const api::SeatLine* find_seat(const Facts& facts, const std::string& address) {
  const auto found = facts.seats.find(address);
  return found == facts.seats.end() ? nullptr : &found->second.line;
}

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
