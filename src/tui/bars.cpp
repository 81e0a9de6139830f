// The top and the bottom of the screen.
#include <algorithm>

#include "parts.h"
#include "rig/base/text.h"

namespace rig::tui {
namespace {

struct Hint {
  Key key;
  std::string label;
};

std::string spelling_of(Key key) {
  switch (key) {
    case keys::enter: return "Enter";
    case keys::escape: return "Esc";
    case keys::down: return "↑↓";
    case ' ': return "Space";
    default: return {static_cast<char>(key)};
  }
}

std::vector<Hint> hints_for(const Model& model) {
  if (model.sheet) {
    const Hint leave{keys::escape, model.sheet->effect ? "cancel" : "close"};
    if (model.sheet->top == 0 && model.sheet->was_read) return {leave};
    return {{keys::down, "scroll"}, {' ', "next page"}, leave};
  }
  if (model.prompt && !model.prompt->action)
    return {{keys::enter, "keep the filter"}, {keys::escape, "show all"}};
  if (model.prompt)
    return {{keys::enter, model.prompt->action->deed == Deed::new_team ? "start" : "send"},
            {keys::escape, "cancel"}};
  std::vector<Hint> hints;
  for (const Action& action : actions_for(model)) {
    if (!action.label.empty() && !(model.zoomed && action.deed == Deed::read))
      hints.push_back({action.key, action.label});
  }
  if (model.zoomed || !model.filter.empty())
    hints.push_back({keys::escape, model.zoomed ? "back" : "show all"});
  if (!model.zoomed && model.link == Link::live) {
    if (model.selected && !selection(model)->is_row()) hints.push_back({' ', "zoom"});
    hints.insert(hints.end(), {{'/', "filter"}, {'q', "quit"}});
  }
  if (model.link == Link::lost) hints.push_back({'q', "quit"});
  hints.push_back({'?', "help"});
  return hints;
}

void add_button(Bar& bar, const Line& face, Key key) {
  bar.buttons.emplace_back(Area{.x = bar.line.width(), .width = face.width(), .height = 1}, key);
  bar.line.add(face);
}

// The most important first.
Lines tallies(const Model& model) {
  if (model.link != Link::live) return {};
  const auto count = [&](api::SeatState state) {
    return std::ranges::count(model.facts.seats, state,
                              [](const auto& entry) { return entry.second.line.state; });
  };
  Lines parts;
  if (const size_t waiting = model.need_count; waiting > 0) {
    parts.emplace_back(fmt::format("◆ {}{} need{} you", waiting, model.facts.inbox.has_more ? "+" : "",
                                   waiting == 1 ? "s" : ""),
                       looks::attention);
  }
  if (const auto working = count(api::SeatState::working))
    parts.emplace_back(fmt::format("● {} working", working), looks::good);
  if (const auto idle = count(api::SeatState::idle))
    parts.emplace_back(fmt::format("○ {} idle", idle), looks::faint);
  return parts;
}

// Breaks at the edge rather than between words, so that text stays where it was typed.
Picture typed_rows(std::string_view mark, const Editor& editor, int width, int most_rows) {
  const auto shown = [](std::string_view text) { return Line{replace_all(text, "\n", "↵")}; };
  const size_t before = shown(std::string_view{editor.text()}.substr(0, editor.cursor())).glyphs().size();
  const Line text = shown(editor.text()).add(" ");
  const Line margin{mark, looks::key};
  const std::vector<Glyph> glyphs = text.glyphs();
  std::vector<size_t> starts{0};  // Each row's first glyph.
  Point cursor;
  int used = margin.width();
  for (size_t index = 0; index < glyphs.size(); used += glyphs[index++].width) {
    if (used + glyphs[index].width > width) {
      starts.push_back(index);
      used = margin.width();
    }
    if (index == before) cursor = {used, size_of(starts) - 1};
  }
  starts.push_back(glyphs.size());

  const int hidden = std::max(cursor.y + 1 - most_rows, 0);
  Picture picture{.cursor = Point{cursor.x, cursor.y - hidden}};
  for (auto y = static_cast<size_t>(hidden); y + 1 < starts.size() && size_of(picture.rows) < most_rows; ++y) {
    Line& row = picture.rows.emplace_back(y == 0 ? margin : Line{}.pad_to(margin.width()));
    for (size_t index = starts[y]; index < starts[y + 1]; ++index) row.add(glyphs[index].text);
  }
  return picture;
}

// Of a success, the first line says enough.
Lines notice_rows(const Notice& notice, int width, int most_rows) {
  Lines lines;
  for (const Line& line : paragraphs(notice.text)) {
    if (line.width() > 0) lines.push_back(Line{" " + line.text(), lines.empty() ? notice.look : looks::plain});
  }
  if (lines.empty()) return lines;
  const size_t room =
      notice.look == looks::good ? lines.front().wrapped(width).size() : static_cast<size_t>(most_rows);
  Lines rows = wrapped(lines, width);
  if (rows.size() > room) {
    const Line more = Line{"  m", looks::key}.add(" more", looks::faint);
    rows.resize(std::min(room, static_cast<size_t>(most_rows)));
    rows.back() = rows.back().fitted(width - more.width()).add(more);
  }
  return rows;
}

}  // namespace

Line rule(const Line& title, int width) {
  Line line{"─", looks::faint};
  if (title.width() > 0) line.add(" ").add(title.fitted(width - 4)).add(" ");
  const std::string dashes(static_cast<size_t>(std::max(width - line.width(), 0)), '-');
  return line.add(replace_all(dashes, "-", "─"), looks::faint);
}

Bar header(const Model& model) {
  const Lines parts = tallies(model);
  const int reserved = parts.empty() ? 0 : parts.front().width() + 2;
  const bool is_narrow = model.width < 40 + reserved;
  Bar bar{.line = Line{is_narrow ? "" : " rig ", looks::strong}};
  const auto tasks =
      std::ranges::count_if(model.facts.tasks, [](const api::TaskCard& task) { return is_open(task.stage); });
  const std::array counts{model.facts.seats.size(), static_cast<size_t>(model.facts.open_rows),
                          static_cast<size_t>(tasks)};
  for (size_t index = 0; index < counts.size(); ++index) {
    const auto tab = static_cast<Tab>(index);
    if (is_narrow && tab != model.tab) continue;
    Line face = Line{" "}
                    .add(name_of(tab))
                    .add(counts.at(index) > 0 ? fmt::format(" {} ", counts.at(index)) : " ", looks::faint);
    bar.line.add(" ");
    add_button(
        bar, tab == model.tab ? face.restyled({.ink = looks::accent.ink, .bold = true, .reverse = true}) : face,
        static_cast<Key>('1' + index));
  }
  if (!model.filter.empty() && !model.prompt)
    bar.line.add(Line{"  /" + model.filter, looks::accent}.fitted(model.width / 5));
  Line right;
  for (const Line& part : parts) {
    if (bar.line.width() + right.width() + part.width() + 3 <= model.width) right.add("  ").add(part);
  }
  bar.line.pad_to(model.width - right.width() - 1);
  add_button(bar, right, 'n');
  return bar;
}

Bar footer(const Model& model) {
  const auto face_of = [](const Hint& hint) {
    return Line{" " + spelling_of(hint.key), looks::key}.add(fmt::format(" {} ", hint.label));
  };
  const std::vector<Hint> hints = hints_for(model);
  // The last, which is the way out or the way to the rest, always shows.
  const int room = model.width - face_of(hints.back()).width();
  Bar bar;
  for (const Hint& hint : hints) {
    const Line face = face_of(hint);
    if (&hint == &hints.back() || bar.line.width() + face.width() <= room) add_button(bar, face, hint.key);
  }
  return bar;
}

Picture messages(const Model& model) {
  const int most_rows = std::clamp(model.height / 5, 1, 8);
  Picture picture;
  Lines& rows = picture.rows;
  if (model.link == Link::lost) {
    append(rows, Line{" The daemon is not running. This screen follows it again once it is back.", looks::bad}
                     .wrapped(model.width));
  }
  if (!model.jobs.empty()) {
    rows.emplace_back(fmt::format(" {}…", model.jobs.back().doing), looks::accent);
    if (model.jobs.size() > 1)
      rows.back().add(fmt::format("  and {} more", model.jobs.size() - 1), looks::faint);
  }
  if (model.notice) append(rows, notice_rows(*model.notice, model.width, most_rows));
  if (model.sheet && model.sheet->effect) {
    const Sheet& sheet = *model.sheet;
    if (sheet.was_read) {
      const std::string ask = model.width < 56
                                  ? " Type yes: "
                                  : fmt::format(" To {}, type yes and Enter, or press F8: ", sheet.verb);
      rows.push_back(Line{ask, looks::attention}.add(sheet.typed));
      picture.cursor = {rows.back().width(), static_cast<int>(rows.size()) - 1};
    } else {
      rows.emplace_back(" There is more. Read to the end first.", looks::attention);
    }
  }
  if (model.prompt) {
    rows.push_back(rule(Line{model.prompt->label, looks::strong}, model.width));
    const Picture typed =
        typed_rows(model.prompt->action ? " › " : " / ", model.prompt->editor, model.width, most_rows);
    picture.cursor = {typed.cursor->x, static_cast<int>(rows.size()) + typed.cursor->y};
    append(rows, typed.rows);
  } else if (model.height >= 16) {
    rows.insert(rows.begin(), rule({}, model.width));
    if (picture.cursor) ++picture.cursor->y;
  }
  return picture;
}

}  // namespace rig::tui
