// Finding rows by the words in them.
#pragma once

#include "rig/queue/records.h"

namespace rig::queue {

int count_open_rows(const Database& database);

// In the order of a list: the rows in these states whose id, state, priority, parties, summary, notes or body's
// start hold every word of `filter`. It looks at no more than `reach` rows of each state.
std::vector<Record> search_records(const Database& database, std::span<const api::RowState> states,
                                   std::string_view filter, int limit, int reach);

}  // namespace rig::queue
