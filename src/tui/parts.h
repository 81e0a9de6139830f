// The parts that view.cpp puts together.
#pragma once

#include "rig/tui/view.h"

namespace rig::tui {

// lists.cpp: the rows of the list from `model.list_top` on, as many as fit.
Lines list_rows(const Model& model, int width, int height);
// To the minute, so that the screen need not be drawn every second.
std::string age_of(const Model& model, Time time);
std::string short_path(const Model& model, const fs::path& path);
// Without its team, if there is only one.
std::string short_address(const Model& model, const std::string& address);
Look look_of(api::SeatState state);
Look look_of(api::RowState state);
Look look_of(api::Stage stage);

// details.cpp
struct Detail {
  Line title;
  Lines pinned;  // These stay while the rows scroll.
  Lines rows;
  bool starts_at_end = false;
};
Detail detail_for(const Model& model, int width, int height);

// Its title, checks, review and summary.
Lines task_verdicts(const api::TaskView& task, int width);

// bars.cpp
struct Bar {
  Line line;
  std::vector<std::pair<Area, Key>> buttons;
};
Bar header(const Model& model);
Bar footer(const Model& model);
// What lies just above the footer: jobs, a notice and the prompt. Its cursor counts from its own first row.
Picture messages(const Model& model);
Line rule(const Line& title, int width);

}  // namespace rig::tui
