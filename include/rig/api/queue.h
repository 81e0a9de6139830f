// The commands that change the queue.
#pragma once

#include "rig/api/messages.h"
#include "rig/api/queue_row.h"

namespace rig::api {

constexpr size_t largest_note = 64 * kibibyte;
constexpr size_t largest_label = 4 * kibibyte;

// In JSON it is the row, with two more fields.
struct RowChanged {
  Row row;
  Verb verb = Verb::note;
  std::optional<Delivery> wake;
  std::vector<std::string> freed;  // The rows that were blocked on it.

  void fields(auto& f) {
    row.fields(f);
    f("wake", wake);
    f("freed", freed);
  }
};
void render(const RowChanged& reply, Page& page);

struct HandedOff {
  Row closed, created;
  std::optional<Delivery> wake;

  void fields(auto& f) {
    f("closed", closed);
    f("created", created);
    f("wake", wake);
  }
};
void render(const HandedOff& reply, Page& page);

// What a new row holds. In a handoff, what is left out is inherited, but for the summary.
struct RowContent {
  std::optional<std::string> id, body;
  std::string summary;
  std::optional<Priority> priority;
  std::optional<std::string> tier, evidence, target_repo;
  std::optional<std::vector<std::string>> tags;
  std::string mission, slice, gate;
  std::optional<Time> expires;
  bool no_nudge = false;
  bool verify = false;

  void describe(Params& p);
};

struct QueueCreate {
  static constexpr Doc doc{.name = "queue create",
                           .summary = "Give a seat a piece of work, and wake it",
                           .example = "rig queue create --destination review --body 'check the parser'",
                           .group = Group::queue};
  std::string destination;
  RowContent content;

  void describe(Params& p);
  using Reply = RowChanged;
};

struct Do {
  static constexpr Doc doc{
      .name = "do",
      .summary = "Give the team a goal",
      .example = "rig do 'add a --dry-run flag'",
      .details = "The goal becomes a row for the team's entry seat, which is at the top of its edges."};
  std::string text, team;
  std::optional<Priority> priority;
  std::optional<std::string> id;

  void describe(Params& p);
  using Reply = RowChanged;
};

// A command that takes a row and a note.
struct RowAndNote {
  std::string id, note;

  void describe(Params& p);
  using Reply = RowChanged;
};

struct QueueClaim : RowAndNote {
  static constexpr Doc doc{.name = "queue claim",
                           .summary = "Take up a row of yours, and read it",
                           .example = "rig queue claim qitem-1a2b3c4d",
                           .group = Group::queue};
};

struct QueueUnclaim : RowAndNote {
  static constexpr Doc doc{.name = "queue unclaim",
                           .summary = "Put a claimed row back to pending",
                           .example = "rig queue unclaim qitem-1a2b3c4d --reason 'the outage comes first'",
                           .group = Group::queue};
  void describe(Params& p);
};

// A command that closes a row.
struct Closing : RowAndNote {
  std::optional<ClosureReason> closure_reason;
  std::optional<std::string> closure_target;

  void describe(Params& p);
};

struct QueueDone : Closing {
  static constexpr Doc doc{.name = "queue done",
                           .summary = "Close a row whose work is finished",
                           .example = "rig queue done qitem-1a2b3c4d --note 'merged as 4f2a91c'",
                           .group = Group::queue};
};

struct QueueFail : Closing {
  static constexpr Doc doc{.name = "queue fail",
                           .summary = "Close a row whose work could not be done",
                           .example = "rig queue fail qitem-1a2b3c4d --note 'the API has no such call'",
                           .group = Group::queue};
};

struct QueueDeny : Closing {
  static constexpr Doc doc{.name = "queue deny",
                           .summary = "Turn a row down",
                           .example = "rig queue deny qitem-1a2b3c4d --note 'out of scope'",
                           .group = Group::queue};
};

struct QueueCancel : Closing {
  static constexpr Doc doc{.name = "queue cancel",
                           .summary = "Close a row that is no longer wanted",
                           .example = "rig queue cancel qitem-1a2b3c4d",
                           .group = Group::queue};
};

struct QueueUpdate : Closing {
  static constexpr Doc doc{.name = "queue update",
                           .summary = "Add a note to a row, or set its state",
                           .example = "rig queue update qitem-1a2b3c4d --note 'parser done, tests next'",
                           .details = "Setting a state follows the rules of the verb that leads to it.",
                           .group = Group::queue};
  std::optional<RowState> state, expected_state;
  std::string blocked_on;
  bool reopen = false;

  void describe(Params& p);
};

struct QueueBlock : RowAndNote {
  static constexpr Doc doc{.name = "queue block",
                           .summary = "Say what a row is waiting for",
                           .example = "rig queue block qitem-1a2b3c4d --on human --note 'MIT or Apache?'",
                           .details =
                               "A row that waits on another is freed, and its owner woken, when that one "
                               "closes.\nOne that waits on `human` is in `rig inbox` until it is resolved.",
                           .group = Group::queue};
  std::string on;
  std::optional<std::string> summary, evidence, continuation;
  std::optional<Duration> wake_after;

  void describe(Params& p);
};

struct QueueResolve {
  static constexpr Doc doc{.name = "queue resolve",
                           .summary = "Answer a blocked row, and wake its owner",
                           .example = "rig queue resolve qitem-1a2b3c4d --decision 'use MIT'",
                           .group = Group::queue};
  std::string id, decision;
  bool no_notify = false;

  void describe(Params& p);
  using Reply = RowChanged;
};

struct Handoff {
  std::string id, to, note;
  RowContent content;

  void describe(Params& p);
  using Reply = HandedOff;
};

struct QueueHandoff : Handoff {
  static constexpr Doc doc{.name = "queue handoff",
                           .summary = "Close a row and open the next for another seat, in one step",
                           .example = "rig queue handoff qitem-1a2b3c4d --to review --note 'see 4f2a91c'",
                           .details = "The new row inherits the body, priority, tier, tags and repository.",
                           .group = Group::queue};
};

struct QueueHandoffAndComplete : Handoff {
  static constexpr Doc doc{.name = "queue handoff-and-complete",
                           .summary = "Hand off, and close the old row as done",
                           .example = "rig queue handoff-and-complete qitem-1a2b3c4d --to review",
                           .group = Group::queue};
};

struct QueueFallback : RowAndNote {
  static constexpr Doc doc{.name = "queue fallback",
                           .summary = "Give the same row to another seat",
                           .example = "rig queue fallback qitem-1a2b3c4d --destination build",
                           .group = Group::queue};
  std::string destination;

  void describe(Params& p);
};

}  // namespace rig::api
