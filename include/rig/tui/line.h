// One row of styled text. All that the dashboard draws is a Line, and a Line cannot hold a control character.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace rig::tui {

// One of a terminal's 256, or its default.
using Colour = int16_t;
constexpr Colour default_colour = -1;

struct Look {
  Colour ink = default_colour, paper = default_colour;
  bool bold = false, dim = false, italic = false, underline = false, reverse = false;

  bool operator==(const Look&) const = default;
};

// Only the default background, and hues that every theme makes readable on it. Yellow is not one of those.
namespace looks {
constexpr Look plain{}, strong{.bold = true}, faint{.dim = true};
constexpr Look bad{.ink = 1}, good{.ink = 2}, attention{.ink = 5, .bold = true}, accent{.ink = 6};
constexpr Look key{.ink = 6, .bold = true}, selected{.reverse = true};
}  // namespace looks

// A character with the marks that combine with it. It points into its Line.
struct Glyph {
  std::string_view text;
  Look look;
  int width = 1;
};

class Line {
 public:
  Line() = default;
  explicit Line(std::string_view text, Look look = {}) { add(text, look); }

  Line& add(std::string_view text, Look look = {});
  Line& add(const Line& other);
  // Exactly `width` cells of it, and a gap.
  Line& column(std::string_view text, int width, Look look = {});
  Line& pad_to(int width);

  int width() const { return width_; }
  const std::string& text() const { return text_; }
  std::vector<Glyph> glyphs() const;

  // At most `width` cells. `fitted` ends in … if it was cut.
  Line clipped(int width) const;
  Line fitted(int width) const;
  Line restyled(Look look) const;
  // Breaks after a space where it can, and drops nothing. Later rows are indented like the first.
  std::vector<Line> wrapped(int width) const;

 private:
  struct Run {
    size_t end = 0;
    Look look;
  };
  void append(const Glyph& glyph);

  std::string text_;
  std::vector<Run> runs_;
  int width_ = 0;
};

using Lines = std::vector<Line>;

Lines paragraphs(std::string_view text, Look look = {});
Lines wrapped(const Lines& lines, int width);
void append(Lines& lines, const Lines& more);

// A captured screen. Its colours and attributes are kept, and every other sequence is dropped.
Lines read_screen(std::string_view text);
// The nearest of the first eight colours.
Colour basic_colour(Colour colour);
// For a terminal that has only ASCII.
char ascii_for(char32_t point);

}  // namespace rig::tui
