#include "rig/queue/search.h"

#include <algorithm>

#include "rig/api/dashboard.h"

namespace rig::queue {

int count_open_rows(const Database& database) {
  int count = 0;
  for (const api::RowState state : api::open_states)
    count += database.value<int>("SELECT count(*) FROM queue WHERE state = ?", state).value_or(0);
  return count;
}

std::vector<Record> search_records(const Database& database, std::span<const api::RowState> states,
                                   std::string_view filter, int limit, int reach) {
  if (filter.empty()) return select_records(database, {{.states = {states.begin(), states.end()}}}, limit);
  std::vector<std::pair<int64_t, int64_t>> places;
  for (const api::RowState state : states) {
    store::Rows rows = database.query(
        "SELECT place, sequence, printf('%s %s %s %s %s %s %s %s %s', id, state, priority, source, "
        "destination, summary, handoff_note, blocked_note, body_start) FROM queue INDEXED BY queue_by_state "
        "WHERE state = ? ORDER BY place LIMIT ?",
        state, reach);
    for (int found = 0; found < limit && rows.next();) {
      if (!api::passes_filter(filter, rows.get<std::string>(2))) continue;
      places.emplace_back(rows.get<int64_t>(0), rows.get<int64_t>(1));
      ++found;
    }
  }
  std::ranges::sort(places);
  places.resize(std::min(places.size(), static_cast<size_t>(limit)));
  std::vector<Record> records;
  records.reserve(places.size());
  for (const auto& [place, sequence] : places) records.push_back(record_at(database, sequence));
  return records;
}

}  // namespace rig::queue
