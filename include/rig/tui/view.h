// From the model to the rows of a screen.
#pragma once

#include "rig/tui/model.h"

namespace rig::tui {

int size_of(const auto& list) { return static_cast<int>(list.size()); }

struct Area {
  int x = 0, y = 0, width = 0, height = 0;

  bool holds(Point point) const {
    return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
  }
};

// The body lies between the header and the footer. Either part of it may be empty.
struct Areas {
  Area body, list, detail;
};
Areas areas_of(const Model& model);

// What is left between an area's margin and its scroll bar.
inline int text_width(const Area& area) { return area.width > 3 ? area.width - 2 : 1; }
// The nearest scroll at which the detail fills its area.
int clamp_detail_scroll(const Model& model);
// The key that a click on the header or the footer stands for.
Key key_at(const Model& model, Point point);

struct Picture {
  Lines rows;  // As many as the screen has, and none wider.
  std::optional<Point> cursor;
};
Picture draw(const Model& model);

Lines help_text(int width);

}  // namespace rig::tui
