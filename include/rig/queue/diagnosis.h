// Whether a row is stuck, and who should hear of it. Nothing here touches the database.
#pragma once

#include "rig/queue/records.h"
#include "rig/queue/roster.h"
#include "rig/store/messages.h"
#include "rig/store/settings.h"

namespace rig::queue {

// Where several apply, the last is reported.
enum class Stuck {
  overdue_claim,
  stalled_after_claim,
  unconsumed_wait,
  undelivered_wake,
  unclaimed_obligation,
  dangling_closure
};
constexpr auto names_of(Stuck) {
  return std::array{"overdue-claim",    "stalled-after-claim",  "unconsumed-wait",
                    "undelivered-wake", "unclaimed-obligation", "dangling-closure"};
}

// Everything outside the database that a judgement depends on.
struct Scene {
  const Roster* roster;
  const Uptime* uptime;
  const store::Settings* settings;
};

// `wake` is the newest for the row's owner.
std::optional<Stuck> diagnose(const Record& row, const std::optional<store::Message>& wake, const Scene& scene);

// Whether what was reported at `revision` still holds. It asks nothing about thresholds, so that a finding
// does not close just because a restart has set the clocks back.
bool cause_remains(Stuck kind, int64_t revision, const Record& row, const std::optional<store::Message>& wake,
                   const Record& finding, const Scene& scene);

// A finding goes to at most this many seats, and then to the person.
constexpr int most_rungs = 3;

// Who gets a finding after `rung` others have not dealt with it. It is never a seat that cannot act.
std::string recipient(Stuck kind, const Record& row, int rung, const Scene& scene);

// Whether a finding has lain for long enough with a holder who could have dealt with it, or with one who
// cannot.
bool is_ignored(const Record& finding, int rung, const Scene& scene);

api::PickupState pickup_of(const Record& row, const Scene& scene);
std::optional<api::Waiting> waiting_of(const Record& row, const std::optional<store::Message>& wake);

bool is_undelivered(const std::optional<store::Message>& wake);

}  // namespace rig::queue
