// `rig tui`, and the stream that feeds it. After its request the dashboard sends a `Focus` line whenever the
// person looks at something else, and gets a `News` frame whenever what it shows has changed.
#pragma once

#include "rig/api/approvals.h"
#include "rig/api/queue_views.h"
#include "rig/api/seats.h"
#include "rig/api/task_view.h"

namespace rig::api {

// These bound the daemon's work for one dashboard, however long the queue is.
constexpr int most_open_cards = 300;
constexpr int most_closed_cards = 50;

struct Focus {
  std::string seat;  // Whose screen to follow.
  std::string row;   // Which row to give in full.
  bool lists_queue = false;
  std::string filter;  // For the queue.

  bool operator==(const Focus&) const = default;
  void fields(auto& f) {
    f("seat", seat);
    f("row", row);
    f("listsQueue", lists_queue);
    f("filter", filter);
  }
};

// Whether `text` holds every word of `filter`, in either case.
bool passes_filter(std::string_view filter, std::string_view text);

struct TeamCard {
  std::string name;
  fs::path folder;
  std::vector<std::string> seats;

  void fields(auto& f) {
    f("name", name);
    f("folder", folder);
    f("seats", seats);
  }
};

struct SeatCard {
  SeatLine line;  // Without `in_state`, which would make it news every second.
  Time since;

  void fields(auto& f) {
    f("line", line);
    f("since", since);
  }
};

// What a row wants of the person: a yes, an answer, or only to be read.
enum class Want { nothing, approval, question, notice };
constexpr auto names_of(Want) { return std::array{"nothing", "approval", "question", "notice"}; }
Want want_of(const Row& row);

// As much of a row as one line of a list shows.
struct RowCard {
  std::string id;
  RowState state = RowState::pending;
  Priority priority = Priority::routine;
  Want want = Want::nothing;
  std::string source, owner, headline;
  std::string seat;             // The one to go to about it, if any.
  bool is_about_state = false;  // rig raised it because that seat is at a dialog, or is down.
  Time updated;

  void fields(auto& f) {
    f("id", id);
    f("state", state);
    f("priority", priority);
    f("want", want);
    f("source", source);
    f("owner", owner);
    f("headline", headline);
    f("seat", seat);
    f("isAboutState", is_about_state);
    f("updated", updated);
  }
};
RowCard card_of(const Row& row);

struct RowCards {
  std::vector<RowCard> rows;
  bool has_more = false;  // Open rows were left out.
  std::string filter;

  void fields(auto& f) {
    f("rows", rows);
    f("hasMore", has_more);
    f("filter", filter);
  }
};

// A task's id is that of its row.
struct TaskCard {
  std::string id;
  int64_t number = 0;
  Stage stage = Stage::waiting;
  std::string team, title, reason, runtime;
  Time updated;

  bool waits_for_person() const { return stage == Stage::ready_to_land || stage == Stage::needs_person; }
  void fields(auto& f) {
    f("id", id);
    f("number", number);
    f("stage", stage);
    f("team", team);
    f("title", title);
    f("reason", reason);
    f("runtime", runtime);
    f("updated", updated);
  }
};
TaskCard card_of(const TaskView& task);

struct RowDetail {
  Row row;
  std::vector<TracedRow> chain;  // Its newest links, with their newest changes.
  std::optional<HeldCommand> held;
  std::optional<TaskView> task;
  bool can_land = false, can_retry = false;  // The task, as it stands.

  void fields(auto& f) {
    f("row", row);
    f("chain", chain);
    f("held", held);
    f("task", task);
    f("canLand", can_land);
    f("canRetry", can_retry);
  }
};

struct Preview {
  std::string seat;
  std::string screen;  // With SGR sequences, and not to be trusted. Empty if the seat has no pane.

  void fields(auto& f) {
    f("seat", seat);
    f("screen", screen);
  }
};

// Holds only the parts that differ from what was sent before.
struct News {
  std::optional<std::vector<TeamCard>> teams;
  std::vector<SeatCard> seats;
  std::optional<RowCards> inbox, queue;
  std::optional<int> open_rows;
  std::optional<std::vector<TaskCard>> tasks;
  std::optional<RowDetail> row;
  std::optional<Preview> preview;

  void fields(auto& f) {
    f("teams", teams);
    f("seats", seats);
    f("inbox", inbox);
    f("queue", queue);
    f("openRows", open_rows);
    f("tasks", tasks);
    f("row", row);
    f("preview", preview);
  }
};

struct WatchDashboard {
  static constexpr Doc doc{.name = "tui watch",
                           .summary = "Follow what the dashboard shows",
                           .group = Group::hidden,
                           .audience = Audience::person};
  void describe(Params& /*p*/) {}
  using Reply = Nothing;
};

struct Tui {
  static constexpr Doc doc{.name = "tui",
                           .summary = "Open the dashboard: what needs you, every seat's screen, and the work",
                           .example = "rig tui",
                           .details = "On a terminal, `rig` alone does the same. Press ? there for its keys.",
                           .place = Place::helper,
                           .audience = Audience::person};
  void describe(Params& /*p*/) {}
  using Reply = Nothing;
};

}  // namespace rig::api
