// A brain with a state folder and a repository of its own.
#pragma once

#include "rig/brain/brain.h"
#include "support/testing.h"

namespace rig::brain {

class TestWorld {
 public:
  template <class Value>
  Value wait(Task<Value> task) {
    std::optional<Value> result;
    loop.finish(keep(std::move(task), result));
    return std::move(result).value();
  }

  api::Entry add(Draft draft) {
    if (draft.source.who.empty()) draft.source.who = "dev-a@team";
    if (draft.source.commit.empty()) draft.source.commit = "c0ffee";
    return wait(brain.add(place, std::move(draft)));
  }

  // The ids, best first.
  std::vector<std::string> ask(std::string question, size_t limit = 5) {
    std::vector<std::string> ids;
    for (const api::Entry& entry : wait(brain.ask(place, std::move(question), limit))) ids.push_back(entry.id);
    return ids;
  }

  template <class Change>
  void write(Change change) {
    loop.finish(store.write(change));
  }

  testing::Scratch state, checkout;
  Home home{state.path(), state.path()};
  Place place{checkout.path(), checkout.path()};
  Loop loop;
  store::Store store{loop, home.database()};
  Brain brain{loop, home, store};

 private:
  template <class Value>
  static Task<> keep(Task<Value> task, std::optional<Value>& result) {
    result.emplace(co_await task);
  }
};

using Ids = std::vector<std::string>;

}  // namespace rig::brain
