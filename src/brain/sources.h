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
// Likewise, of the conversations.
bool read_transcripts(Index& index, const store::Database& database, const Home& home);

}  // namespace rig::brain
