// All that was said and written, for `rig search`: conversations, rows, their notes, and decisions.
#pragma once

#include "rig/api/search.h"
#include "rig/base/home.h"
#include "rig/base/loop.h"

namespace rig::brain {

// All that decides who may find a passage.
struct Scope {
  api::HitKind kind = api::HitKind::conversation;
  std::string team;
  std::string other_team;  // Of a row between two teams.
  fs::path repository;     // The team's at the time.
  fs::path other_repository;
  std::string seat;   // Whose conversation it is.
  std::string giver;  // Who gave the task that the seat was made for.
  bool from_tool = false, from_person = false;

  void fields(auto& f) {
    f("kind", kind);
    f("team", team);
    f("otherTeam", other_team);
    f("repository", repository);
    f("otherRepository", other_repository);
    f("seat", seat);
    f("giver", giver);
    f("fromTool", from_tool);
    f("fromPerson", from_person);
  }
};

class Archive {
 public:
  using Filter = std::function<bool(const Scope&)>;

  Archive(Loop& loop, const Home& home);
  Archive(const Archive&) = delete;
  Archive& operator=(const Archive&) = delete;
  ~Archive();

  // Reads what is new, in slices and off the loop. `on_slice` is told when one was not enough.
  Task<> catch_up(std::function<void()> on_slice = {});
  // Over what has been read. The filter is called on the loop.
  Task<std::vector<api::Hit>> search(std::string words, size_t limit, Filter filter);
  // A hit in full, between the passages before and after it. Empty if there is none that the filter lets by.
  Task<std::vector<api::Hit>> around(int64_t hit, Filter filter);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace rig::brain
