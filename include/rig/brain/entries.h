// The brain's entries as they are stored, and who may replace or forget one.
#pragma once

#include "rig/api/brain.h"
#include "rig/store/database.h"

namespace rig::brain {

using store::Database;

// Its `stale` and `changed` are worked out on reading.
struct Record {
  int64_t number = 0;
  int64_t revision = 0;
  bool forgotten = false;
  api::Entry entry;
  std::map<std::string, std::string> hashes;
};

struct Draft {
  api::EntryKind kind = api::EntryKind::note;
  std::string title;  // For an answer, its question.
  std::string text;
  // Files or folders, absolute or relative to the top. One that is gone counts as changed when it comes back.
  // Those out of sight are left out.
  std::vector<std::string> files;
  api::EntrySource source;  // With no time it is now, and with no commit it is the folder's HEAD.
  std::string key;          // A second draft with this key adds nothing, and gives the first.
  std::string supersedes;
};

// An answer also supersedes earlier answers to the same question, except that a seat's leaves the person's.
Record add_entry(Database& database, const fs::path& repository, const Draft& draft,
                 const std::map<std::string, std::string>& hashes);
// Returns it as it was.
Record forget_entry(Database& database, const fs::path& repository, std::string_view id,
                    std::string_view actor);

// Nothing for another repository's, or one that was forgotten.
std::optional<Record> find_entry(const Database& database, const fs::path& repository, std::string_view id);
Record get_entry(const Database& database, const fs::path& repository, std::string_view id);
// Those that are not superseded, newest first.
std::vector<Record> answers_to(const Database& database, const fs::path& repository, std::string_view question);
// Newest first, for as long as `visit` returns true.
void each_entry(const Database& database, const fs::path& repository, const std::function<bool(Record)>& visit);
// In the order of their last change, forgotten ones too.
std::vector<Record> entries_changed_after(const Database& database, const fs::path& repository,
                                          int64_t revision, int limit);

}  // namespace rig::brain
