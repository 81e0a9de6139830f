// All that the dashboard knows and shows, as plain data. control.h changes it, and view.h draws it.
#pragma once

#include <map>
#include <variant>

#include "rig/api/dashboard.h"
#include "rig/tui/input.h"
#include "rig/tui/line.h"

namespace rig::tui {

enum class Tab { seats, queue, tasks };
constexpr auto names_of(Tab) { return std::array{"Seats", "Queue", "Tasks"}; }

enum class Link { connecting, live, lost };

// A team that could be started here.
struct Offer {
  std::string name, summary;
  std::string source;  // For `rig up`.
};

// What the daemon last said.
struct Facts {
  std::vector<api::TeamCard> teams;
  std::map<std::string, api::SeatCard> seats;
  api::RowCards inbox;
  std::optional<api::RowCards> queue;
  int open_rows = 0;
  std::vector<api::TaskCard> tasks;
  std::optional<api::RowDetail> row;
  std::string previewed;
  Lines preview;
};

// One line of the list. `call` is a seat, and `request` a row, under "Needs you".
enum class Kind { gap, heading, remark, offer, team, seat, call, request, row, task };

struct Item {
  Kind kind = Kind::gap;
  std::string id;    // Or the text of a heading or a remark.
  size_t index = 0;  // In the list that its kind comes from.

  bool is_selectable() const { return kind > Kind::remark; }
  bool is_row() const { return kind >= Kind::request; }
  bool is(const Item& other) const { return kind == other.kind && id == other.id; }
};

// The widest text in each of the list's columns. One that is 0 wide is left out.
struct Columns {
  int name = 0, state = 0, runtime = 0;
  int id = 0, context = 0;
};

enum class Deed {
  attach,
  read,
  send,
  goal,
  answer,
  resolve,
  deny,
  approve,
  dismiss,
  pause,
  resume,
  pause_team,
  resume_team,
  launch,
  up,
  down,
  new_team,
  start_daemon,
  diff,
  land,
  retry,
  cancel,
};

// What a key does to the selection.
struct Action {
  Key key = keys::none;
  std::string label;
  Deed deed = Deed::read;
  std::string target;
};

// A command for the daemon, which runs while the dashboard goes on.
struct Job {
  const api::Doc* doc = nullptr;
  std::string arguments;
  std::string doing;  // "Sending to dev-build@starter"
  Action action;
  std::string typed;  // Kept for another try, should it fail.
  bool wants_colour = false;
  int id = 0;
};

// `rig WORDS`, with the terminal to itself.
struct Visit {
  Arguments words;
  bool shows_output = false;
};

enum class Wish { nothing, quit, suspend, repaint };
using Effect = std::variant<Wish, Job, Visit>;

struct Prompt {
  std::optional<Action> action;  // None: it edits the filter.
  std::string label;
  Editor editor;
};

// Text over the whole screen. With an effect, it asks for a yes to that.
struct Sheet {
  std::string title;
  Lines text;
  std::optional<Effect> effect;
  std::string verb;   // "run it"
  std::string basis;  // How its row stood when it was opened, if it is about one.

  Lines (*text_for)(int width) = nullptr;  // In place of the text, if that depends on the width.

  Lines rows;  // The text, wrapped for `wrapped_for` columns.
  int wrapped_for = 0;
  int top = 0;
  bool was_read = false;  // Every row has been on the screen.
  std::string typed;
};

struct Notice {
  std::string text;
  Look look;
};

struct Model {
  int width = 80, height = 24;
  Time now;
  fs::path home;  // Shown as ~.
  std::vector<Offer> offers;

  Link link = Link::connecting;
  Facts facts;

  Tab tab = Tab::seats;
  std::string filter;
  std::vector<Item> items;
  // These follow from the facts, and are worked out with the items rather than at each key.
  Columns columns;
  size_t need_count = 0;
  std::optional<size_t> selected;
  std::map<Tab, Item> left_at;
  int list_top = 0;
  bool zoomed = false;  // The detail has the whole screen.
  int detail_scroll = 0;

  std::optional<Prompt> prompt;
  std::map<std::pair<Deed, std::string>, std::string> drafts;
  std::optional<Sheet> sheet;

  std::vector<Job> jobs;
  int jobs_started = 0;
  std::optional<Notice> notice;
  std::string last_output;
};

// The list of the model's tab, in order.
std::vector<Item> list_items(const Model& model);
Columns measure_columns(const Model& model);
// What needs the person, whatever the tab and the filter.
std::vector<Item> needs(const Facts& facts);

size_t live_seats(const Facts& facts, const api::TeamCard& team);
bool is_paused(const Facts& facts, const api::TeamCard& team);

const api::SeatLine* find_seat(const Facts& facts, const std::string& address);

const Item* selection(const Model& model);
// Null unless the item is of such a kind.
const api::SeatCard* seat_of(const Facts& facts, const Item& item);
const api::RowCard* row_of(const Facts& facts, const Item& item);
const api::TaskCard* task_of(const Facts& facts, const Item& item);
// Null until the daemon has sent that row's.
const api::RowDetail* detail_of(const Facts& facts, const Item& item);

// The most useful first.
std::vector<Action> actions_for(const Model& model);

api::Focus focus_of(const Model& model);
// Whether the daemon has yet to answer the focus.
bool is_loading(const Model& model);

}  // namespace rig::tui
