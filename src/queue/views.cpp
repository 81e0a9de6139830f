#include "rig/queue/views.h"

#include <limits>

#include "rig/api/events.h"
#include "rig/queue/for_person.h"
#include "rig/queue/for_seats.h"

namespace rig::queue {
namespace {

using api::RowState;
using Kind = api::RowList::Kind;

std::optional<std::string> given(const std::string& text) {
  return text.empty() ? std::nullopt : std::optional{text};
}

// In OpenRig's words.
std::string nudge_result(const store::Message& wake, const Scene& scene) {
  if (wake.arrived()) return "verified";
  if (wake.state == store::MessageState::sent) return "delivered-ack-pending";
  if (wake.state == store::MessageState::withdrawn) return "withdrawn";
  const auto seat = scene.roster->find(wake.seat);
  return seat ? fmt::format("retained:{}", name_of(seat->state)) : "failed:no-such-seat";
}

// One more than was asked for tells whether there are more.
int probe_limit(const api::Listing& request) {
  if (request.limit < 1) throw Error{Code::usage, "--limit must be at least 1"};
  return request.limit == std::numeric_limits<int>::max() ? no_limit : request.limit + 1;
}

api::RowList page_of(const Database& database, Kind kind, std::vector<Record> records,
                     const api::Listing& request, const Scene& scene) {
  api::RowList list{.kind = kind,
                    .now = scene.uptime->now(),
                    .has_more = std::cmp_greater(records.size(), request.limit),
                    .with_bodies = request.full};
  if (list.has_more) records.resize(static_cast<size_t>(request.limit));
  list.rows.reserve(records.size());
  for (Record& record : records) {
    list.rows.push_back(view(database, std::move(record), request.full ? Body::whole : Body::start, scene));
  }
  return list;
}

// `sequences` are those of open rows, in the order of a list.
template <class Condition>
api::RowList page_among(const Database& database, Kind kind, const std::vector<int64_t>& sequences,
                        const api::Listing& request, const Scene& scene, Condition condition) {
  const int limit = probe_limit(request);
  std::vector<Record> records;
  for (const int64_t sequence : sequences) {
    if (std::cmp_equal(records.size(), limit)) break;
    Record record = record_at(database, sequence);
    const bool is_of_team =
        request.team.empty() || request.team == record.team || request.team == api::team_of(record.source);
    if (is_of_team && condition(record)) records.push_back(std::move(record));
  }
  return page_of(database, kind, std::move(records), request, scene);
}

}  // namespace

std::optional<store::Message> owner_wake_of(const Database& database, const Record& record) {
  auto wake = store::last_wake_about(database, record.id);
  return wake && wake->seat == record.destination ? std::move(wake) : std::nullopt;
}

api::Row view(const Database& database, Record record, Body body, const Scene& scene) {
  const auto wake = owner_wake_of(database, record);
  if (wake) {
    record.last_nudge_attempt = wake->created;
    record.last_nudge_result = nudge_result(*wake, scene);
  }
  record.pickup.state = pickup_of(record, scene);
  record.waiting = waiting_of(record, wake);
  if (record.handed_off_from) {
    record.earlier_rows =
        database.column<std::string>("SELECT id FROM queue WHERE chain = ? AND sequence < ? ORDER BY sequence",
                                     record.chain, record.sequence);
  }
  if (body == Body::whole) {
    record.body = whole_body(database, record);
    record.body_truncated = false;
  }
  return std::move(static_cast<api::Row&>(record));
}

api::RowList list_rows(const Database& database, const api::QueueList& request, const std::string& caller,
                       const Scene& scene) {
  const auto snapshot = database.snapshot();
  Filter filter{
      .destination = given(request.destination), .source = given(request.source), .team = given(request.team)};
  if (!request.states.empty()) {
    filter.states = request.states;
  } else if (request.all_states) {
    filter.states = api::all_states();
  }
  std::vector<Filter> filters;
  const auto with_caller_as = [&](std::optional<std::string> Filter::* end) {
    if ((filter.*end).value_or(caller) == caller) filters.emplace_back(filter).*end = caller;
  };
  if (request.owned || request.mine) with_caller_as(&Filter::destination);
  if (request.mine && !request.owned) with_caller_as(&Filter::source);
  if (!request.owned && !request.mine) filters.push_back(filter);
  return page_of(database, Kind::list, select_records(database, filters, probe_limit(request)), request, scene);
}

api::RowList list_inbox(const Database& database, const api::Listing& request, const Scene& scene) {
  const auto snapshot = database.snapshot();
  const std::vector<Filter> filters = inbox_filters(given(request.team));
  return page_of(database, Kind::inbox, select_records(database, filters, probe_limit(request)), request,
                 scene);
}

api::RowList list_overdue(const Database& database, const api::Listing& request, const Scene& scene) {
  const auto snapshot = database.snapshot();
  const auto overdue = database.column<int64_t>(
      "SELECT sequence FROM queue INDEXED BY queue_by_state WHERE state IN ('pending', 'in-progress', "
      "'blocked') "
      "AND (expires <= ?1 OR (state = 'in-progress' AND deadline <= ?1)) ORDER BY place",
      scene.uptime->now());
  return page_among(database, Kind::overdue, overdue, request, scene, [](const Record&) { return true; });
}

api::RowList list_undelivered(const Database& database, const api::Listing& request, const Scene& scene) {
  const auto snapshot = database.snapshot();
  const auto with_wakes = database.column<int64_t>(
      "SELECT sequence FROM queue WHERE +state IN ('pending', 'in-progress', 'blocked') AND id IN (SELECT "
      "about "
      "FROM messages INDEXED BY messages_unsettled WHERE state IN ('waiting', 'sent', 'taken')) ORDER BY "
      "place");
  return page_among(database, Kind::undelivered, with_wakes, request, scene,
                    [&](const Record& record) { return is_undelivered(owner_wake_of(database, record)); });
}

std::vector<api::TracedRow> trace(const Database& database, std::string_view id, const Scene& scene) {
  const auto snapshot = database.snapshot();
  std::vector<api::TracedRow> chain;
  for (const Record& record : chain_of(database, get_record(database, id))) {
    chain.push_back({view(database, record, Body::start, scene), history_of(database, record)});
  }
  return chain;
}

api::QueuePosition position_of(const Database& database, const std::string& caller, const Scene& scene) {
  const auto snapshot = database.snapshot();
  const Workload load = workload_of(database, caller);
  api::QueueList owned;
  owned.owned = true;
  return {caller, load.pending, load.in_progress, load.blocked, list_rows(database, owned, caller, scene)};
}

}  // namespace rig::queue
