// What writing and ranking both know about the index's tables.
#pragma once

#include "rig/brain/index.h"

namespace rig::brain {

// FTS5's row id holds the shelf as well, so that a passage is passed over without being read.
constexpr int shelf_bits = 20;
constexpr int64_t posting_of(int64_t passage, Shelf shelf) { return (passage << shelf_bits) | shelf; }
constexpr int64_t passage_in(int64_t posting) { return posting >> shelf_bits; }
constexpr Shelf shelf_in(int64_t posting) { return static_cast<Shelf>(posting & ((1 << shelf_bits) - 1)); }

// Rows of `counts` that no term can be.
constexpr const char* all_passages = "#passages";
constexpr const char* all_terms = "#terms";

std::vector<Match> rank(const store::Database& database, const Question& question);

}  // namespace rig::brain
