#include "rig/tui/control.h"

#include <algorithm>

#include "deeds.h"
#include "rig/api/teams.h"
#include "rig/base/text.h"
#include "rig/tui/view.h"

namespace rig::tui {
namespace {

constexpr int wheel_rows = 3;
constexpr int far = 1'000'000;
constexpr size_t longest_filter = 200;

void select(Model& model, std::optional<size_t> index) {
  if (index != model.selected) model.detail_scroll = 0;
  model.selected = index;
}

// The first selectable item from `from` on in that direction, or else the last before it.
std::optional<size_t> selectable_near(const std::vector<Item>& items, int from, int direction) {
  from = std::min(std::max(from, 0), size_of(items) - 1);
  for (const int step : {direction, -direction}) {
    for (int at = from; at >= 0 && at < size_of(items); at += step) {
      if (items[static_cast<size_t>(at)].is_selectable()) return static_cast<size_t>(at);
    }
  }
  return std::nullopt;
}

void move(Model& model, int rows) {
  const int from = static_cast<int>(model.selected.value_or(0));
  select(model, selectable_near(model.items, from + rows, rows < 0 ? -1 : 1));
}

// The selection stays on the same thing, or goes to what has taken its place.
void rebuild(Model& model, const Item& before) {
  const int place = static_cast<int>(model.selected.value_or(0));
  model.items = list_items(model);
  model.columns = measure_columns(model);
  model.need_count = needs(model.facts).size();
  const auto same = std::ranges::find_if(model.items, [&](const Item& item) { return item.is(before); });
  if (before.is_selectable() && same != model.items.end()) {
    model.selected = static_cast<size_t>(same - model.items.begin());
    return;
  }
  model.selected = selectable_near(model.items, place, 1);
  model.detail_scroll = 0;
  model.zoomed = false;
  // A seat's screen tells more than its team's line.
  const size_t next = model.selected.value_or(0) + 1;
  if (next < model.items.size() && selection(model) != nullptr && selection(model)->kind == Kind::team &&
      model.items[next].kind == Kind::seat) {
    model.selected = next;
  }
}

void start_afresh(Model& model, Tab tab, std::string filter) {
  if (tab == model.tab && filter == model.filter) return;
  if (model.selected) model.left_at[model.tab] = *selection(model);
  model.tab = tab;
  model.filter = std::move(filter);
  model.selected.reset();
  model.list_top = 0;
  model.detail_scroll = 0;
  model.zoomed = false;
  // A filter's first match is what the person is after.
  rebuild(model, model.filter.empty() ? model.left_at[tab] : Item{});
}

void settle_sheet(Sheet& sheet, const Area& body) {
  if (const int width = text_width(body); std::exchange(sheet.wrapped_for, width) != width) {
    sheet.rows = wrapped(sheet.text_for != nullptr ? sheet.text_for(width) : sheet.text, width);
    // The same row is now other text, and nobody may say yes to what they were never shown.
    if (sheet.effect && !sheet.was_read) sheet.top = 0;
  }
  const int room = body.height - 1;
  const int last_top = std::max(size_of(sheet.rows) - room, 0);
  sheet.top = std::clamp(sheet.top, 0, last_top);
  sheet.was_read = sheet.was_read || (room > 0 && sheet.top == last_top);
}

// Keeps the selection in sight, and every scroll within its text.
void settle(Model& model) {
  const Areas areas = areas_of(model);
  if (model.sheet) return settle_sheet(*model.sheet, areas.body);
  if (model.detail_scroll != 0) model.detail_scroll = clamp_detail_scroll(model);
  const int room = areas.list.height;
  if (room == 0) return;
  const int at = static_cast<int>(model.selected.value_or(0));
  const int margin = std::min(2, (room - 1) / 2);
  model.list_top = std::clamp(model.list_top, at + margin + 1 - room, at - margin);
  model.list_top = std::clamp(model.list_top, 0, std::max(size_of(model.items) - room, 0));
}

// How many rows a key asks for; 0 if it is no such key.
int rows_for(Key key, int page) {
  using namespace keys;
  switch (key) {
    case up:
    case 'k':
    case control('p'): return -1;
    case down:
    case 'j':
    case control('n'): return 1;
    case wheel_up: return -std::min(wheel_rows, page);
    case wheel_down: return std::min(wheel_rows, page);
    case page_up:
    case control('b'): return -page;
    case page_down:
    case control('f'): return page;
    case control('u'): return -(page + 1) / 2;
    case control('d'): return (page + 1) / 2;
    case home: return -far;
    case end:
    case 'G': return far;
    default: return 0;
  }
}

Effect on_sheet_input(Model& model, const Input& input) {
  Sheet& sheet = *model.sheet;
  const int page = std::max(areas_of(model).body.height - 2, 1);
  const int rows = input.key == ' ' ? page : rows_for(input.key, page);
  sheet.top += sheet.effect && !sheet.was_read ? std::min(rows, page) : rows;
  const bool says_yes = input.key == keys::f8 || (input.key == keys::enter && sheet.typed == "yes");
  if (sheet.effect && sheet.was_read && says_yes) return *std::exchange(model.sheet, std::nullopt)->effect;

  const bool closes = sheet.effect ? input.key == keys::enter && (sheet.typed == "no" || sheet.typed == "n")
                                   : input.key == 'q' || input.key == '?' || input.key == keys::enter;
  if (closes || input.key == keys::escape || input.key == keys::control('c')) {
    model.sheet.reset();
  } else if (sheet.effect && sheet.was_read) {
    // Every character counts, so that the end of a sentence meant for another window is no yes.
    const bool only_scrolls = rows != 0 && sheet.typed.empty();
    constexpr size_t longest = 8;
    if (input.is_character() && !only_scrolls && sheet.typed.size() < longest)
      sheet.typed += ascii_for(input.key);
    if (input.key == keys::backspace && !sheet.typed.empty()) sheet.typed.pop_back();
    if (input.key == keys::enter || input.key == keys::control('u')) sheet.typed.clear();
  }
  return Wish::nothing;
}

Effect on_prompt_input(Model& model, const Input& input) {
  const bool cancels = input.key == keys::escape || input.key == keys::control('c');
  Prompt& prompt = *model.prompt;
  if (!prompt.editor.apply(input)) {
    model.notice = {fmt::format("That is more than the {} that fit here, so it was left out. On the command "
                                "line, - reads standard input.",
                                format_size(longest_input)),
                    looks::bad};
  }
  const std::string typed = prompt.editor.text();
  if (!prompt.action) {
    start_afresh(model, model.tab, cancels ? "" : one_line(typed, longest_filter));
    if (input.key == keys::up || input.key == keys::down) move(model, rows_for(input.key, 1));
    if (cancels || input.key == keys::enter) model.prompt.reset();
    return Wish::nothing;
  }
  const Action action = *prompt.action;
  if (cancels) {
    if (!typed.empty()) model.drafts[{action.deed, action.target}] = typed;
    model.prompt.reset();
  } else if (input.key == keys::enter && (action.deed == Deed::deny || !trim(typed).empty())) {
    model.prompt.reset();
    return complete(action, typed);
  }
  return Wish::nothing;
}

void go_to_next_need(Model& model) {
  const auto is_need = [](const Item& item) { return item.kind == Kind::call || item.kind == Kind::request; };
  const size_t next = model.selected && is_need(*selection(model)) ? *model.selected + 1 : 0;
  if (model.need_count == 0) {
    model.notice = {"Nothing needs you.", looks::good};
    return;
  }
  start_afresh(model, Tab::seats, "");
  const bool has_next = next < model.items.size() && is_need(model.items[next]);
  select(model, has_next ? next : selectable_near(model.items, 0, 1));
}

Effect on_key(Model& model, Key key) {
  for (const Action& action : actions_for(model)) {
    if (action.key == key) return begin(model, action);
  }
  const int tabs = size_of(names_of(Tab{}));
  const auto show_tab = [&](int index) { start_afresh(model, static_cast<Tab>((index + tabs) % tabs), ""); };
  const Areas areas = areas_of(model);
  switch (key) {
    case 'q':
      if (model.zoomed) return on_key(model, keys::escape);
      return Wish::quit;
    case keys::control('c'): return Wish::quit;
    case keys::escape:
      if (!std::exchange(model.zoomed, false)) start_afresh(model, model.tab, "");
      break;
    case keys::tab:
    case keys::right:
    case 'l': show_tab(static_cast<int>(model.tab) + 1); break;
    case keys::back_tab:
    case keys::left:
    case 'h': show_tab(static_cast<int>(model.tab) - 1); break;
    case '1':
    case '2':
    case '3': show_tab(static_cast<int>(key - '1')); break;
    case ' ': model.zoomed = !model.zoomed && model.selected; break;
    case 'J': model.detail_scroll += wheel_rows; break;
    case 'K': model.detail_scroll -= wheel_rows; break;
    case 'n': go_to_next_need(model); break;
    case '/':
      model.prompt = {.editor = Editor{model.filter}};
      model.zoomed = false;
      break;
    case '?': model.sheet = {.title = "Keys", .text_for = help_text}; break;
    case 'm':
      if (!model.last_output.empty())
        model.sheet = {.title = "The last result", .text = paragraphs(model.last_output)};
      break;
    default:
      if (model.zoomed) {
        model.detail_scroll += rows_for(key, std::max(areas.detail.height - 2, 1));
      } else if (const int rows = rows_for(key, std::max(areas.list.height - 1, 1))) {
        move(model, rows);
      }
  }
  return Wish::nothing;
}

Effect on_list_input(Model& model, const Input& input) {
  const Areas areas = areas_of(model);
  if (input.key == keys::wheel_up || input.key == keys::wheel_down) {
    if (areas.detail.holds(input.at)) {
      model.detail_scroll += rows_for(input.key, wheel_rows);
    } else {
      move(model, rows_for(input.key, 1));
    }
    return Wish::nothing;
  }
  if (input.key != keys::click) return on_key(model, input.key);
  if (!areas.list.holds(input.at)) return Wish::nothing;
  const auto index = static_cast<size_t>(model.list_top + input.at.y - areas.list.y);
  if (index < model.items.size() && model.items[index].is_selectable()) select(model, index);
  return Wish::nothing;
}

void report(Model& model, std::string_view output, Look look) {
  model.last_output = trim(plain_text(output));
  if (!model.last_output.empty()) model.notice = {model.last_output, look};
}

}  // namespace

Effect on_input(Model& model, const Input& input) {
  if (input.key == keys::click &&
      (input.at.y == model.height - 1 || (input.at.y == 0 && !model.sheet && !model.prompt)))
    return on_input(model, {.key = key_at(model, input.at)});
  if (input.key == keys::none) return Wish::nothing;
  if (input.key == keys::control('z')) return Wish::suspend;
  if (input.key == keys::control('l')) return Wish::repaint;
  // A click lands on the screen as it was drawn, notice and all.
  if (input.key != keys::click) model.notice.reset();
  Effect effect = model.sheet    ? on_sheet_input(model, input)
                  : model.prompt ? on_prompt_input(model, input)
                                 : on_list_input(model, input);
  if (Job* job = std::get_if<Job>(&effect)) {
    job->id = ++model.jobs_started;
    model.jobs.push_back(*job);
  }
  settle(model);
  return effect;
}

void on_news(Model& model, api::News news) {
  Facts& facts = model.facts;
  // Most news is only of the selected seat's screen.
  const bool changes_list = news.teams || !news.seats.empty() || news.inbox || news.queue || news.tasks;
  for (const api::SeatCard& seat : news.seats) facts.seats[seat.line.address] = seat;
  if (news.teams) {
    facts.teams = std::move(*news.teams);
    std::map<std::string, api::SeatCard> members;
    for (const api::TeamCard& team : facts.teams) {
      for (const std::string& seat : team.seats) members[seat] = std::move(facts.seats[seat]);
    }
    facts.seats = std::move(members);
    model.link = Link::live;
  }
  if (news.inbox) facts.inbox = std::move(*news.inbox);
  if (news.queue) facts.queue = std::move(news.queue);
  if (news.open_rows) facts.open_rows = *news.open_rows;
  if (news.tasks) facts.tasks = std::move(*news.tasks);
  if (news.row) facts.row = std::move(news.row);
  if (model.sheet && !model.sheet->basis.empty() && model.sheet->basis != basis_of(facts)) {
    // The sheet stays, to take what the person may be typing.
    model.sheet = {
        .title = model.sheet->title,
        .text = paragraphs("It has changed since you opened this, so look at it again.", looks::attention)};
  }
  if (news.preview) {
    facts.previewed = news.preview->seat;
    facts.preview = read_screen(news.preview->screen);
  }
  if (changes_list) rebuild(model, model.selected ? Item{*selection(model)} : Item{});
  settle(model);
}

void on_link_lost(Model& model) {
  model.link = Link::lost;
  settle(model);
}

void on_resize(Model& model, int width, int height) {
  model.width = std::max(width, 1);
  model.height = std::max(height, 1);
  settle(model);
}

void on_job_frame(Model& model, int job, const api::Frame& frame) {
  const auto found = std::ranges::find(model.jobs, job, &Job::id);
  if (found == model.jobs.end()) return;
  if (frame.kind != api::FrameKind::answer) {
    if (frame.kind == api::FrameKind::progress) found->doing = one_line(frame.text);
    return;
  }
  const Job done = std::move(*found);
  model.jobs.erase(found);
  const bool may_interrupt = !model.prompt && !model.sheet;
  if (!frame.failure && done.action.deed == Deed::diff) {
    if (may_interrupt) model.sheet = diff_sheet(model.facts, done.action.target, frame.text);
  } else if (!frame.failure) {
    // The seat's line already shows what these did.
    const bool shows_itself = done.action.deed == Deed::pause || done.action.deed == Deed::resume ||
                              done.action.deed == Deed::start_daemon;
    const Look look = frame.status == 0                                      ? looks::good
                      : frame.status == static_cast<int>(api::Exit::waiting) ? looks::attention
                                                                             : looks::bad;
    if (!shows_itself) report(model, frame.text, look);
  } else if (frame.failure->name == api::confirmation_required && done.doc == &api::Up::doc && may_interrupt) {
    model.sheet = consent_to(done, *frame.failure);
  } else {
    report(model, frame.failure->message + '\n' + frame.failure->hint, looks::bad);
    if (!done.typed.empty()) model.drafts[{done.action.deed, done.action.target}] = done.typed;
  }
  settle(model);
}

void on_visit_end(Model& model, const Visit& visit, int status, std::string_view output) {
  if (status != 0 && !visit.shows_output) report(model, output, looks::bad);
  settle(model);
}

}  // namespace rig::tui
