// What fills the archive's index. Each source is read on from where it was left. Everything here blocks.
#pragma once

#include "rig/brain/archive.h"
#include "rig/brain/index.h"

namespace rig::brain {

using store::Database;

// Of text, between two commits of the index.
constexpr size_t slice_size = 2 * mebibyte;

void file_away(Index& index, const Scope& scope, const api::Origin& origin, std::string document,
               std::string text);

// False if the database is not the one that the index was made from, as after an older copy was put back.
bool follows(const Index& index, const store::Database& database);
// A slice of the rows, notes and decisions. True if that was all.
bool read_records(Index& index, const store::Database& database);

class Transcripts {
 public:
  explicit Transcripts(Home home) : home_(std::move(home)) {}

  // A slice of the conversations. True if that was all.
  bool read(Index& index, const store::Database& database);

 private:
  struct Conversation {
    Scope scope;
    std::string task, runtime;
    fs::path config;
  };
  enum class Progress { more_to_read, may_grow, at_rest };

  void follow_log(const store::Database& database);
  Progress read_one(Index& index, const std::string& id, const Conversation& conversation,
                    size_t& budget) const;

  Home home_;
  int64_t logged_ = 0;
  // By id. Those that have ended are dropped, so that a long past costs a search nothing.
  std::map<std::string, Conversation> watched_;
  std::map<std::string, std::string> newest_of_seat_;
};

}  // namespace rig::brain
