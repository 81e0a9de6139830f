// For a request that takes several steps, of which `once` guards the one that must not be repeated.
#pragma once

#include "rig/store/database.h"

namespace rig::store {

// What `once` stored for this request, if an earlier daemon got that far with it.
template <class Value>
std::optional<Value> earlier_outcome(const Database& database, std::string_view request) {
  return database.value<Value>("SELECT outcome FROM outcomes WHERE request = ?", request);
}

}  // namespace rig::store
