#include "rig/store/usage.h"

#include <random>

#include "support/testing.h"

namespace rig::store {

TEST_CASE("the totals that are kept summed equal the sum of the minutes") {
  Database database{":memory:", Database::Mode::write};
  migrate(database);
  std::mt19937 dice{7};
  const auto any_of = [&](std::array<const char*, 2> names) { return names.at(dice() % 2); };
  const auto below = [&](unsigned limit) { return static_cast<int64_t>(dice() % limit); };
  int64_t given = 0;
  for (int i = 0; i < 300; ++i) {
    const Spending spending{.at = Time{1h + 1s * below(600)},
                            .seat = any_of({"dev-a@one", "dev-b@two"}),
                            .task = any_of({"", "qitem-1"}),
                            .model = any_of({"small", "large"}),
                            .tokens = {.input = below(100), .cached = below(100), .output = below(100)}};
    record_usage(database, spending);
    given += spending.tokens.total();
  }
  CHECK(usage_since(database, Time{}).total.total() == given);
  for (const char* team : {"", "one", "two"})
    CHECK(to_json(usage_since(database, Time{}, team)) == to_json(usage_since(database, Time{1h}, team)));
}

}  // namespace rig::store
