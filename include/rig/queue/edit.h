// The two steps that every change to the queue is made of. Each stores the row, its history, an event, the
// wakes and whatever follows for other rows, inside the caller's transaction.
#pragma once

#include "rig/queue/records.h"
#include "rig/queue/rules.h"

namespace rig::queue {

// What a command did. It is small, since it is stored in case the request comes again.
struct Outcome {
  Verb verb = Verb::note;
  std::string row;
  std::string successor;
  std::string wake;  // The message for the owner of the successor or the row, if there is one.
  std::vector<std::string> freed;

  void fields(auto& f) {
    f("verb", verb);
    f("row", row);
    f("successor", successor);
    f("wake", wake);
    f("freed", freed);
  }
};

// Who changes the queue, and when.
struct Edit {
  Database* database;
  std::string actor;
  Time now;

  Edit by_rig() const { return {database, std::string{api::rig_itself}, now}; }
};

struct Step {
  Verb verb = Verb::note;
  std::string note;
  std::optional<std::string> target;  // The blocker, the new owner, or who gets the handoff.
  Closure closure;
  std::optional<Time> remind_at;
  std::optional<std::string> successor;  // The id that a handoff's new row will have.
  bool quiet = false;                    // The owner is not woken.
  bool former_owner_is_gone = false;
};

std::string unused_id(const Database& database);

// Opens a pending row from the actor. Give its destination and content; `team` is for a row with no seat at
// either end.
Outcome open_row(const Edit& edit, Record record, bool quiet = false);

// Takes the step, if the rules allow it.
Outcome apply(const Edit& edit, Record record, const Step& step);

// Wakes the owner of a blocked row whose time has come. It is not a change to the row.
void remind(const Edit& edit, Record record);

// The subject of the sweep's finding about a row.
std::string finding_subject(std::string_view row);
std::optional<std::string> stuck_row_of(const Record& finding);

}  // namespace rig::queue
