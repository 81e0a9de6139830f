// `rig recap`
#pragma once

#include "rig/api/usage.h"

namespace rig::api {

struct RecapItem {
  std::string row, team, title;
  Time at;             // When it ended, or began to wait.
  std::string state;   // The row's, or the task's stage.
  std::string detail;  // How it ended, or what it waits for.
  std::optional<std::string> commit;

  void fields(auto& f) {
    f("qitemId", row);
    f("rigName", team);
    f("title", title);
    f("ts", at);
    f("state", state);
    f("detail", detail);
    f("commit", commit);
  }
};

// Each list is oldest first, and a row is in only one.
struct Recap {
  Time since, at;
  std::vector<RecapItem> finished;  // The person's goals, and tasks that ended without landing.
  std::vector<RecapItem> landed;
  int other_rows_closed = 0;
  // These are as of now, however old.
  std::vector<RecapItem> needs_person, open;
  UsageTotals usage;

  void fields(auto& f) {
    f("since", since);
    f("ts", at);
    f("finished", finished);
    f("landed", landed);
    f("otherRowsClosed", other_rows_closed);
    f("needsPerson", needs_person);
    f("open", open);
    f("usage", usage);
  }
};
void render(const Recap& recap, Page& page);

struct ShowRecap {
  static constexpr Doc doc{.name = "recap",
                           .summary = "Show what finished, what landed, what waits, and the cost",
                           .example = "rig recap --since 12h"};
  std::string since = "24h", team;

  void describe(Params& p) {
    p.option("since", since, "how long ago (8h), or a time (2027-01-31T18:00:00Z)");
    p.option("rig", team, "only this team");
  }
  using Reply = Recap;
};

}  // namespace rig::api
