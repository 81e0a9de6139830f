// The tokens that seats have used, by their agents' own records.
#pragma once

#include "rig/api/tokens.h"
#include "rig/api/wire.h"

namespace rig::api {

struct UsageLine {
  std::string name;  // A seat's address, a task's id or a model.
  Tokens tokens;

  void fields(auto& f) {
    f("name", name);
    f("tokens", tokens);
  }
};

struct BudgetLine {
  std::string team;
  int64_t budget = 0, spent = 0;

  void fields(auto& f) {
    f("rigName", team);
    f("budget", budget);
    f("spent", spent);
  }
};

// Each list has the largest first.
struct UsageTotals {
  Tokens total;
  std::vector<UsageLine> seats, tasks, models;
  std::vector<BudgetLine> budgets;

  void fields(auto& f) {
    f("tokens", total);
    f("seats", seats);
    f("tasks", tasks);
    f("models", models);
    f("budgets", budgets);
  }
};
void render(const UsageTotals& totals, Page& page);

struct Usage {
  static constexpr Doc doc{.name = "usage",
                           .summary = "Show the tokens used, by seat, task and model",
                           .example = "rig usage --since 12h",
                           .details = "The figures are those that the agents wrote in their own transcripts.",
                           .group = Group::memory};
  std::string since, rig;

  void describe(Params& p) {
    p.option("since", since, "how long ago (8h), or a time (2027-01-31T18:00:00Z)");
    p.option("rig", rig, "only this team");
  }
  using Reply = UsageTotals;
};

}  // namespace rig::api
