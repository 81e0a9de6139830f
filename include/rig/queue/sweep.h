// The stuck sweep. A stuck row has at most one open finding, which is itself a row. A finding closes when its
// cause is gone, and moves up when it is ignored; all the findings of one spell of trouble wake at most
// `most_rungs` seats between them.
#pragma once

#include "rig/queue/diagnosis.h"

namespace rig::queue {

// Whether a sweep would change anything. It only reads, so that a healthy queue costs no write.
bool sweep_has_work(const Database& database, const Scene& scene);

// Returns the ids of the new findings.
std::vector<std::string> sweep(Database& database, const Scene& scene);

}  // namespace rig::queue
