// What recent requests came to, so that one that is sent again takes effect once.
#pragma once

#include "rig/store/database.h"

namespace rig::store {

// What `once` stored for this request. One of several steps finds here how far an earlier daemon got.
template <class Value>
std::optional<Value> earlier_outcome(const Database& database, std::string_view request) {
  const auto json = database.value<std::string>("SELECT outcome FROM outcomes WHERE request = ?", request);
  return json ? std::optional{from_json<Value>(*json)} : std::nullopt;
}

inline bool was_carried_out(const Database& database, std::string_view request) {
  return earlier_outcome<RawJson>(database, request).has_value();
}

// Runs `change` unless this request has been carried out already, and gives its result either way.
template <class Change>
auto once(Database& database, std::string_view request, Time time, Change change) {
  using Value = decltype(change());
  if (std::optional<Value> earlier = earlier_outcome<Value>(database, request)) return std::move(*earlier);
  Value value = change();
  database.run("INSERT INTO outcomes VALUES (?, ?, ?)", request, time, to_json(value));
  return value;
}

}  // namespace rig::store
