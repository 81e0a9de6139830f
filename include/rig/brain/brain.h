// What is known about each repository. Entries are in the main database; reading files and the index happens
// off the loop. An entry's `stale` says whether its files differ in the given place's folder.
#pragma once

#include "rig/brain/entries.h"
#include "rig/brain/place.h"
#include "rig/store/store.h"

namespace rig::brain {

struct Match;

// Beside the database, and like it out of every sandbox's sight. It may be deleted at any time.
fs::path index_folder(const Home& home);

class Brain {
 public:
  Brain(Loop& loop, Home home, store::Store& store);
  Brain(const Brain&) = delete;
  Brain& operator=(const Brain&) = delete;
  ~Brain();

  // Hashes the draft's files as they are in the place's folder now. A text past the limit is cut.
  Task<api::Entry> add(Place place, Draft draft);
  // The best matches, however weak.
  Task<std::vector<api::Entry>> ask(Place place, std::string question, size_t limit);
  // Only the few that have much in common with the text, and often none.
  Task<std::vector<api::Entry>> bearing_on(Place place, std::string text);
  // An answer to this very question that still holds. One that rests on no file holds for a day, and if it
  // came from a task, only while HEAD is its commit.
  Task<std::optional<api::Entry>> fresh_answer(Place place, std::string question);

  Task<api::Entry> show(Place place, std::string id);
  // Newest first.
  Task<std::vector<api::Entry>> list(Place place, api::BrainList filter);

  // Takes in the person's decisions that are new.
  Task<> take_decisions();

 private:
  struct Volume;
  using Choice = std::function<bool(const Match&)>;
  Task<std::vector<api::Entry>> find(Place place, std::string text, size_t limit, Choice accepts);
  Task<std::vector<api::Entry>> checked(Place place, std::vector<Record> records);

  Loop* loop_;
  Home home_;
  store::Store* store_;
  std::map<fs::path, std::unique_ptr<Volume>> volumes_;
};

// For a task's brief: a heading and the entries with their sources. Empty if there are none.
std::string as_briefing(const std::vector<api::Entry>& entries);

}  // namespace rig::brain
