#pragma once

#include "rig/api/tasks.h"
#include "rig/store/database.h"

namespace rig::task {

// Opens a row for whoever can answer. A task's seat then waits on it. `task` is empty for any other seat.
api::Asked ask(store::Database& database, const std::string& seat, const std::string& task,
               const api::Ask& request);

}  // namespace rig::task
