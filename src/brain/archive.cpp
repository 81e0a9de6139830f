#include "rig/brain/archive.h"

#include <algorithm>
#include <set>

#include "main_database.h"
#include "rig/base/text.h"
#include "rig/brain/brain.h"
#include "rig/brain/index_turns.h"
#include "rig/brain/terms.h"
#include "sources.h"

namespace rig::brain {
namespace {

constexpr int passages_each_side = 3;
// Some matches are dropped as repeats.
constexpr size_t matches_per_hit = 3;

// What was written down on purpose counts for more than talk, and talk for more than a tool's output.
double weight_of(const Scope& scope) {
  if (scope.kind == api::HitKind::conversation) return scope.from_tool ? 0.6 : 1;
  const bool is_conclusion = scope.kind == api::HitKind::decision || scope.kind == api::HitKind::report;
  return (is_conclusion ? 1.3 : 1.1) * (scope.from_person ? 1.2 : 1);
}

api::Hit hit_of(const Passage& passage, std::string text) {
  return {from_json<api::Origin>(passage.label), passage.id, std::move(text), ""};
}

std::string command_for_more(const api::Hit& hit) {
  const bool in_row = hit.kind != api::HitKind::conversation && hit.kind != api::HitKind::decision;
  return in_row ? fmt::format("rig queue show {} --full", hit.row.value_or(""))
                : fmt::format("rig search --show {}", hit.id);
}

}  // namespace

// All but `loop` and `turns` is for whoever holds the turn.
struct Archive::Parts {
  Parts(Loop& event_loop, const Home& folders)
      : loop(&event_loop),
        home(folders),
        index(index_folder(home) / "archive.db"),
        records(home),
        turns(event_loop, [this] {
          index.free_memory();
          records.free_memory();
          scopes = std::vector<Scope>{};
        }) {}

  // True once there is nothing more to read.
  bool read_slice() {
    const Database& database = records.open();
    bool current = false;
    index.use([&] {
      if (generation != index.generation()) {
        if (!follows(index, database)) index.clear();
        generation = index.generation();
        scopes.clear();
      }
      current = read_records(index, database) && read_transcripts(index, database, home);
    });
    return current;
  }

  // Off the loop, and not if the index has been lost since it was last filled.
  Task<> use_index(const std::function<void()>& work) {
    co_await loop->offload([&] {
      index.use([&] {
        if (generation == index.generation()) work();
      });
    });
  }

  void read_new_scopes() {
    for (const std::string& name : index.shelves_from(static_cast<Shelf>(scopes.size())))
      scopes.push_back(from_json<Scope>(name));
  }

  // Runs `look` with each shelf's weight. If the index is lost meanwhile, it is filled again first.
  Task<> consult(Archive& archive, const Filter& filter, const std::function<void(std::vector<double>)>& look) {
    std::vector<double> weights;
    const std::function<void()> learn = [this] { read_new_scopes(); };
    const std::function<void()> search = [&] { look(weights); };
    for (int tries = 0; tries < 2; ++tries) {
      Loop::Guard turn = co_await turns.take();
      co_await use_index(learn);
      weights.clear();
      for (const Scope& scope : scopes) weights.push_back(filter(scope) ? weight_of(scope) : 0);
      co_await use_index(search);
      if (generation == index.generation()) co_return;
      turn.reset();
      co_await archive.catch_up();
    }
    throw Error{Code::unavailable, "the search index is lost as fast as it is made",
                fmt::format("check the disk that holds {}", index_folder(home).native())};
  }

  Loop* loop;
  Home home;
  Index index;
  MainDatabase records;
  int generation = -1;        // Of the index, when it was last filled.
  std::vector<Scope> scopes;  // By shelf, in that generation.
  IndexTurns turns;
};

Archive::Archive(Loop& loop, const Home& home) : parts_(std::make_unique<Parts>(loop, home)) {}
Archive::~Archive() = default;

Task<> Archive::catch_up(std::function<void()> on_slice) {
  const auto read_slice = [this] { return parts_->read_slice(); };
  while (true) {
    const Loop::Guard turn = co_await parts_->turns.take();
    const bool current = co_await parts_->loop->offload(read_slice);
    if (current) co_return;
    if (on_slice) on_slice();
  }
}

Task<std::vector<api::Hit>> Archive::search(std::string words, size_t limit, Filter filter) {
  std::vector<api::Hit> hits;
  const std::function<void(std::vector<double>)> look = [&](std::vector<double> weights) {
    std::set<std::string> seen;
    for (const Match& match : parts_->index.find({words, std::move(weights), limit * matches_per_hit})) {
      if (hits.size() == limit) break;
      api::Hit hit = hit_of(match.passage, "");
      if (!seen.insert(hit.who + '\n' + match.passage.text).second) continue;
      hit.text = excerpt(match.passage.text, words);
      hit.more = command_for_more(hit);
      hits.push_back(std::move(hit));
    }
  };
  co_await parts_->consult(*this, filter, look);
  co_return hits;
}

Task<std::vector<api::Hit>> Archive::around(int64_t hit, Filter filter) {
  std::vector<api::Hit> hits;
  const std::function<void(std::vector<double>)> look = [&](const std::vector<double>& weights) {
    for (const Passage& passage : parts_->index.around(hit, passages_each_side)) {
      if (passage.shelf < weights.size() && weights[passage.shelf] > 0)
        hits.push_back(hit_of(passage, plain_text(passage.text)));
    }
    if (std::ranges::count(hits, hit, &api::Hit::id) == 0) hits.clear();
  };
  co_await parts_->consult(*this, filter, look);
  co_return hits;
}

}  // namespace rig::brain
