// Where each part goes.
#include "rig/tui/view.h"

#include <algorithm>

#include "parts.h"

namespace rig::tui {
namespace {

// A seat's pane is 120 columns wide until a person attaches.
constexpr int pane_width = 120;
constexpr int narrowest_list = 72;
constexpr int narrowest_side_by_side = 160;
constexpr int lowest_with_detail = 12;

// Fills the area with `rows`, which begin at `top` of `total`. The last column is a scroll bar if need be.
Lines framed(Lines rows, const Area& area, int top, int total) {
  rows.resize(static_cast<size_t>(std::max(area.height, 0)));
  const int hidden = total - area.height;
  const int thumb = hidden > 0 ? std::max(area.height * area.height / total, 1) : 0;
  const int thumb_top = hidden > 0 ? (top * (area.height - thumb) + hidden / 2) / hidden : 0;
  for (int y = 0; Line & row : rows) {
    const bool in_thumb = y >= thumb_top && y < thumb_top + thumb;
    row = row.clipped(area.width - 1).pad_to(area.width - 1).add(in_thumb ? "┃" : " ", looks::faint);
    ++y;
  }
  return rows;
}

// A title, rows that stay, and a window on rows that scroll.
Lines panel(const Line& title, const Lines& pinned, const Lines& rows, int top, const Area& area) {
  if (area.height <= 0) return {};
  Lines result{rule(title, area.width)};
  for (const Line& row : pinned) result.push_back(Line{" "}.add(row));
  const Area window{.width = area.width, .height = area.height - size_of(result)};
  Lines shown;
  for (int at = top; at < std::min(top + window.height, size_of(rows)); ++at)
    shown.push_back(Line{" "}.add(rows[static_cast<size_t>(at)]));
  append(result, framed(std::move(shown), window, top, size_of(rows)));
  return result;
}

struct Scrolled {
  Detail detail;
  int start = 0, top = 0;
};

Scrolled scrolled_detail(const Model& model, const Area& area) {
  Scrolled result{detail_for(model, text_width(area), area.height - 1)};
  const int room = area.height - 1 - size_of(result.detail.pinned);
  const int last_top = std::max(size_of(result.detail.rows) - room, 0);
  result.start = result.detail.starts_at_end ? last_top : 0;
  result.top = std::clamp(result.start + model.detail_scroll, 0, last_top);
  return result;
}

Lines body_rows(const Model& model, const Areas& areas) {
  if (const auto& sheet = model.sheet)
    return panel(Line{sheet->title, looks::strong}, {}, sheet->rows, sheet->top, areas.body);
  Lines rows = framed(list_rows(model, areas.list.width - 1, areas.list.height), areas.list, model.list_top,
                      size_of(model.items));
  const Scrolled scrolled = scrolled_detail(model, areas.detail);
  const Detail& detail = scrolled.detail;
  const Lines beside = panel(detail.title, detail.pinned, detail.rows, scrolled.top, areas.detail);
  if (areas.list.y > areas.body.y) rows.insert(rows.begin(), rule({}, areas.list.width));
  if (areas.detail.x == 0) {
    append(rows, beside);
  } else {
    for (size_t y = 0; y < beside.size(); ++y) rows[y].add(y == 0 ? "┬" : "│", looks::faint).add(beside[y]);
  }
  if (model.link == Link::lost) {
    for (Line& row : rows) row = row.restyled(looks::faint);
  }
  return rows;
}

}  // namespace

Areas areas_of(const Model& model) {
  const Area body{
      .y = 1, .width = model.width, .height = std::max(model.height - 2 - size_of(messages(model).rows), 0)};
  if (model.zoomed) return {.body = body, .detail = body};
  Areas areas{.body = body, .list = body};
  if (body.height < lowest_with_detail) return areas;
  // A rule sets the list off from the header.
  ++areas.list.y;
  --areas.list.height;
  if (!model.selected) return areas;
  if (model.width >= narrowest_side_by_side) {
    const int wanted = model.tab == Tab::seats ? model.width - pane_width - 3 : model.width / 2;
    areas.list.width = std::max(narrowest_list, wanted);
    areas.detail = {areas.list.width + 1, body.y, body.width - areas.list.width - 1, body.height};
  } else {
    areas.list.height = std::min(size_of(model.items) + 1, body.height / 2);
    const int below = areas.list.y + areas.list.height;
    areas.detail = {0, below, body.width, body.y + body.height - below};
  }
  return areas;
}

int clamp_detail_scroll(const Model& model) {
  const Scrolled scrolled = scrolled_detail(model, areas_of(model).detail);
  return scrolled.top - scrolled.start;
}

Key key_at(const Model& model, Point point) {
  const Bar bar = point.y == 0 ? header(model) : footer(model);
  for (const auto& [area, key] : bar.buttons) {
    if (area.holds({point.x, 0})) return key;
  }
  return keys::none;
}

Picture draw(const Model& model) {
  const Areas areas = areas_of(model);
  Picture picture{.rows = {header(model).line}};
  Lines& rows = picture.rows;
  append(rows, body_rows(model, areas));
  rows.resize(static_cast<size_t>(areas.body.height) + 1);

  Picture bottom = messages(model);
  if (areas.detail.x > 0 && !model.sheet && !model.prompt && !bottom.rows.empty() && model.height >= 16)
    bottom.rows.front() = rule({}, areas.list.width).add("┴", looks::faint).add(rule({}, areas.detail.width));
  // On a screen too low for all, the prompt matters more than the header.
  const int excess = std::max(size_of(rows) + size_of(bottom.rows) + 1 - model.height, 0);
  if (bottom.cursor) {
    picture.cursor = {std::min(bottom.cursor->x, model.width - 1),
                      std::max(size_of(rows) + bottom.cursor->y - excess, 0)};
  }
  append(rows, bottom.rows);
  rows.push_back(footer(model).line);
  rows.erase(rows.begin(), rows.begin() + excess);
  for (Line& row : rows) row = row.clipped(model.width);
  return picture;
}

}  // namespace rig::tui
