#include "rig/store/decisions.h"

#include "rig/brain/brain.h"

namespace rig::brain {
namespace {

constexpr int decisions_per_commit = 200;

std::vector<store::Decision> new_decisions(const Database& database, int limit) {
  const auto last = database.value<int64_t>("SELECT decision FROM brain_progress");
  return store::decisions_after(database, last.value_or(0), limit);
}

void take_in(Database& database) {
  for (const store::Decision& decision : new_decisions(database, decisions_per_commit)) {
    database.run("UPDATE brain_progress SET decision = ?", decision.id);
    if (decision.actor != api::human || decision.repository.empty()) continue;
    const Draft draft{.kind = api::EntryKind::decision,
                      .text = decision.text,
                      .source = {.who = decision.actor, .task = decision.row, .at = decision.at}};
    add_entry(database, place_of(decision.repository).repository, draft, {});
  }
}

}  // namespace

Task<> Brain::take_decisions() {
  while (!new_decisions(store_->read(), 1).empty()) co_await store_->write(take_in);
}

}  // namespace rig::brain
