// What writing and ranking both know about the index's tables.
#pragma once

#include "rig/brain/index.h"

namespace rig::brain {

// FTS5's row id holds the shelf as well, so that a passage is passed over without being read.
constexpr int shelf_bits = 20;
constexpr int64_t posting_of(int64_t passage, Shelf shelf) { return (passage << shelf_bits) | shelf; }
constexpr int64_t passage_in(int64_t posting) { return posting >> shelf_bits; }
constexpr Shelf shelf_in(int64_t posting) { return static_cast<Shelf>(posting & ((1 << shelf_bits) - 1)); }

// Each passage is also listed under its shelf and its aisle, by terms that begin with a control character.
inline std::string shelf_term(Shelf shelf) { return "\u0091" + std::to_string(shelf); }
inline std::string aisle_term(Shelf aisle) { return "\u0092" + std::to_string(aisle); }
// An aisle has the number of its first shelf. A shelf with no name is an aisle by itself.
inline Shelf aisle_of(const store::Database& database, Shelf shelf) {
  return database.value<Shelf>("SELECT aisle FROM shelves WHERE id = ?", shelf).value_or(shelf);
}

// Rows of `counts` that no term can be.
constexpr const char* all_passages = "#passages";
constexpr const char* all_terms = "#terms";

std::vector<Match> rank(const store::Database& database, const Question& question);

}  // namespace rig::brain
