// The commands that look at the queue.
#pragma once

#include "rig/api/queue_row.h"

namespace rig::api {

constexpr int default_list_limit = 100;

// In JSON it is a bare array. The rest shapes the text.
struct RowList {
  enum class Kind { list, inbox, overdue, undelivered, findings };

  Kind kind = Kind::list;
  std::vector<Row> rows;
  Time now;
  bool has_more = false;
  bool with_bodies = false;
};
void render(const RowList& reply, Page& page);

}  // namespace rig::api

template <>
inline void rig::encode(JsonWriter& out, const api::RowList& value) {
  encode(out, value.rows);
}

namespace rig::api {

// The options that every list of rows has.
struct Listing {
  std::string team;
  bool all_teams = false;
  bool full = false;
  int limit = default_list_limit;

  void describe(Params& p);
  using Reply = RowList;
};

struct QueueList : Listing {
  static constexpr Doc doc{.name = "queue list",
                           .summary = "List your team's open rows, most pressing first",
                           .example = "rig queue list --owned",
                           .group = Group::queue};
  bool owned = false, mine = false, all_states = false;
  std::string destination, source;
  std::vector<RowState> states;

  void describe(Params& p);
};

struct Inbox : Listing {
  static constexpr Doc doc{
      .name = "inbox",
      .summary = "List what is waiting for you",
      .example = "rig inbox",
      .details = "These are the open rows of every team that are for, or blocked on, `human`."};
};

struct QueueOverdue : Listing {
  static constexpr Doc doc{.name = "queue overdue",
                           .summary = "List open rows that are past their deadline or expiry",
                           .example = "rig queue overdue",
                           .group = Group::queue};
};

struct QueueUndelivered : Listing {
  static constexpr Doc doc{.name = "queue undelivered",
                           .summary = "List open rows whose wake has not reached the owner",
                           .example = "rig queue undelivered",
                           .group = Group::queue};
};

struct QueueSweep {
  static constexpr Doc doc{.name = "queue sweep",
                           .summary = "Look for stuck rows now, and list the new findings",
                           .example = "rig queue sweep",
                           .group = Group::queue};
  void describe(Params&) {}
  using Reply = RowList;
};

// In JSON it is the row.
struct RowShown {
  Row row;
  Time now;
  std::vector<Transition> history;
  void fields(auto& f) { row.fields(f); }
};
void render(const RowShown& reply, Page& page);

struct QueueShow {
  static constexpr Doc doc{.name = "queue show",
                           .summary = "Show a row",
                           .example = "rig queue show qitem-1a2b3c4d",
                           .group = Group::queue};
  std::string id;
  bool full = false;

  void describe(Params& p) {
    p.argument("id", id, "the row").required();
    p.flag("full", full, "with its history");
  }
  using Reply = RowShown;
};

void render(const std::vector<Transition>& history, Page& page);

struct QueueTransitions {
  static constexpr Doc doc{.name = "queue transitions",
                           .summary = "Show every change to a row",
                           .example = "rig queue transitions qitem-1a2b3c4d",
                           .group = Group::queue};
  std::string id;

  void describe(Params& p) { p.argument("id", id, "the row").required(); }
  using Reply = std::vector<Transition>;
};

struct TracedRow {
  Row row;
  std::vector<Transition> history;

  void fields(auto& f) {
    row.fields(f);
    f("transitions", history);
  }
};
void render(const std::vector<TracedRow>& chain, Page& page);

struct QueueTrace {
  static constexpr Doc doc{.name = "queue trace",
                           .summary = "Draw a row's whole chain of handoffs, with notes and times",
                           .example = "rig queue trace qitem-1a2b3c4d",
                           .group = Group::queue};
  std::string id;

  void describe(Params& p) { p.argument("id", id, "any row of the chain").required(); }
  using Reply = std::vector<TracedRow>;
};

struct QueuePosition {
  std::string address;
  int pending = 0, in_progress = 0, blocked = 0;
  RowList owned;

  void fields(auto& f) {
    f("session", address);
    f("pending", pending);
    f("inProgress", in_progress);
    f("blocked", blocked);
    f("rows", owned.rows);
  }
};
void render(const QueuePosition& reply, Page& page);

struct QueueWhoami {
  static constexpr Doc doc{.name = "queue whoami",
                           .summary = "Show who the queue takes you for, and what you own",
                           .example = "rig queue whoami",
                           .group = Group::queue};
  void describe(Params&) {}
  using Reply = QueuePosition;
};

}  // namespace rig::api
