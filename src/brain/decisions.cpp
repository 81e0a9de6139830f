#include "rig/store/decisions.h"

#include "rig/brain/brain.h"

namespace rig::brain {
namespace {

constexpr int decisions_per_commit = 200;

int64_t progress(const Database& database) {
  return database.value<int64_t>("SELECT decision FROM brain_progress").value_or(0);
}

struct Lesson {
  fs::path repository;
  Draft draft;
};

// By the decision's id.
std::map<int64_t, Lesson> lessons_in(const std::vector<store::Decision>& decisions) {
  std::map<int64_t, Lesson> lessons;
  for (const store::Decision& decision : decisions) {
    if (decision.actor != api::human || decision.repository.empty()) continue;
    const Place place = place_of(decision.repository);
    Lesson& lesson = lessons[decision.id];
    lesson.repository = place.repository;
    // HEAD may have moved since.
    lesson.draft = {.kind = api::EntryKind::decision,
                    .text = decision.text,
                    .source = {.who = decision.actor,
                               .task = decision.row,
                               .commit = head_commit_at(place, decision.at),
                               .at = decision.at}};
  }
  return lessons;
}

void take_in(Database& database, const std::map<int64_t, Lesson>& lessons, int64_t last) {
  // Another request may have taken some meanwhile.
  const int64_t taken = progress(database);
  for (const auto& [id, lesson] : lessons) {
    if (id > taken) add_entry(database, lesson.repository, lesson.draft, {});
  }
  database.run("UPDATE brain_progress SET decision = max(decision, ?)", last);
}

}  // namespace

Task<> Brain::take_decisions() {
  std::vector<store::Decision> decisions;
  std::map<int64_t, Lesson> lessons;
  while (true) {
    decisions = store::decisions_after(store_->read(), progress(store_->read()), decisions_per_commit);
    if (decisions.empty()) co_return;
    co_await loop_->offload([&] { lessons = lessons_in(decisions); });
    co_await store_->write([&](Database& database) { take_in(database, lessons, decisions.back().id); });
  }
}

}  // namespace rig::brain
