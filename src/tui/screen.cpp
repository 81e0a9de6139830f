#include "screen.h"

#include <array>
#include <cwchar>

#include "rig/base/locale.h"
#include "rig/base/text.h"

// Its macros have names such as `move` and `erase`.
#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>

namespace rig::tui {
namespace {

// Clicks and the wheel, in the encoding that has no column limit, and bracketed paste.
constexpr std::string_view modes_on = "\x1b[?1000h\x1b[?1006h\x1b[?2004h";
constexpr std::string_view modes_off = "\x1b[?2004l\x1b[?1006l\x1b[?1000l";

attr_t attributes_of(const Look& look) {
  return (look.bold ? A_BOLD : 0) | (look.dim ? A_DIM : 0) | (look.italic ? A_ITALIC : 0) |
         (look.underline ? A_UNDERLINE : 0) | (look.reverse ? A_REVERSE : 0);
}

}  // namespace

Screen::Screen() : unicode_(choose_locale()) {
  if (newterm(nullptr, stdout, stdin) == nullptr) throw system_error("set up the terminal");
  if (variable("NO_COLOR").empty() && start_color() == OK && use_default_colors() == OK) colours_ = COLORS;
  // ncurses would look for unread keys while it draws, and leave the drawing half done.
  typeahead(-1);
}

Screen::~Screen() { leave(); }

TerminalSize Screen::enter() {
  if (!std::exchange(entered_, true)) {
    raw();
    noecho();
    nonl();
    write_all(standard_output, modes_on);
  }
  if (const auto size = terminal_size(standard_output); size && size->columns > 0 && size->rows > 0)
    resize_term(size->rows, size->columns);
  clearok(curscr, true);
  return {.columns = COLS, .rows = LINES};
}

void Screen::leave() {
  if (!std::exchange(entered_, false)) return;
  write_all(standard_output, modes_off);
  endwin();
}

void Screen::put(const Glyph& glyph, Point at) const {
  // Past 256, a terminal takes a number for red, green and blue.
  const auto within_reach = [&](Colour colour) { return colours_ == 256 ? colour : basic_colour(colour); };
  int pair = 0;
  if (colours_ >= 8 && (glyph.look.ink != default_colour || glyph.look.paper != default_colour))
    pair = std::max(alloc_pair(within_reach(glyph.look.ink), within_reach(glyph.look.paper)), 0);

  std::string_view rest = glyph.text;
  const char32_t first = take_code_point(rest);
  std::array<wchar_t, CCHARW_MAX + 1> characters{static_cast<wchar_t>(first)};
  // Where the C library takes a character for wider than the layout did, it would shift the rest of the row.
  const int known_width = wcwidth(characters.front());
  const bool is_drawable = unicode_ && known_width > 0 && known_width <= glyph.width;
  if (!is_drawable) characters.front() = ascii_for(first);
  for (size_t count = 1; is_drawable && !rest.empty() && count < CCHARW_MAX;) {
    const auto mark = static_cast<wchar_t>(take_code_point(rest));
    // Terminals disagree on the width of what a joiner or an emoji selector makes.
    if (wcwidth(mark) == 0 && mark != 0x200D && mark != 0xFE0F) characters.at(count++) = mark;
  }
  cchar_t cell{};
  setcchar(&cell, characters.data(), attributes_of(glyph.look), 0, &pair);
  mvadd_wch(at.y, at.x, &cell);
}

void Screen::show(const Picture& picture) const {
  erase();
  for (Point at; const Line& row : picture.rows) {
    for (const Glyph& glyph : row.glyphs()) {
      if (glyph.text != " " || glyph.look != Look{}) put(glyph, at);
      at.x += glyph.width;
    }
    at = {0, at.y + 1};
  }
  const Point cursor = picture.cursor.value_or(Point{});
  move(cursor.y, cursor.x);
  refresh();
  curs_set(picture.cursor ? 1 : 0);
}

}  // namespace rig::tui
