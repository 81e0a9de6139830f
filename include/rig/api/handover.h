// Giving a seat a new conversation, and holding a whole team's messages.
#pragma once

#include "rig/api/wire.h"

namespace rig::api {

constexpr size_t largest_handover_note = 12 * kibibyte;

// How rig's own messages about a handover begin, by which they are known in a transcript.
constexpr std::string_view note_request_opening = "Write your handover note.";
constexpr std::string_view briefing_opening = "You are taking over from an earlier conversation.";
constexpr std::string_view reminder_opening = "Your context was compacted or cleared.";

// `accepted`: a seat has asked for its own, which follows its turn.
enum class HandoverOutcome { done, accepted, waiting, cancelled, possible };
constexpr auto names_of(HandoverOutcome) {
  return std::array{"done", "accepted", "waiting", "cancelled", "possible"};
}

struct HandedOver {
  std::string seat, runtime, conversation;
  HandoverOutcome outcome = HandoverOutcome::waiting;
  std::string reason;

  void fields(auto& f) {
    f("canonicalSessionName", seat);
    f("outcome", outcome);
    f("reason", reason);
    f("runtime", runtime);
    f("conversationId", conversation);
  }
};
void render(const HandedOver& result, Page& page);
inline Exit exit_status(const HandedOver& result) {
  return result.outcome == HandoverOutcome::waiting ? Exit::waiting : Exit::done;
}

// `rebuild` does without a note.
enum class HandoverSource { fresh, rebuild };
constexpr auto names_of(HandoverSource) { return std::array{"fresh", "rebuild"}; }

struct HandOver {
  static constexpr Doc doc{
      .name = "seat handover",
      .summary = "Have a new conversation take over a seat, with a note from the old one",
      .example = "rig seat handover build --runtime codex",
      .details =
          "It happens between turns, and by itself before a context fills. A seat may ask only for its own.",
      .group = Group::memory,
      .needs_environment = true};
  std::string seat, runtime, model, reason, note;
  HandoverSource source = HandoverSource::fresh;
  bool cancel = false, dry_run = false;

  void describe(Params& p) {
    p.argument("seat", seat, "the seat, if not the caller");
    p.option("runtime", runtime, "move the seat to this agent");
    p.option("model", model, "the new conversation's model");
    p.option("note", note, "the note, so that the seat need not be asked for one")
        .long_text(largest_handover_note);
    p.option("reason", reason, "for the event log");
    p.option("source", source, "with rebuild, the old conversation is not asked for a note");
    p.flag("dry-run", dry_run, "only check that it could be done");
    p.flag("cancel", cancel, "call off one that is waiting");
  }
  using Reply = HandedOver;
};

struct TeamPaused {
  std::string team;
  bool paused = false;
  std::vector<std::string> working;  // Seats whose turn goes on.

  void fields(auto& f) {
    f("rigName", team);
    f("paused", paused);
    f("working", working);
  }
};
void render(const TeamPaused& result, Page& page);

struct PauseTeam {
  static constexpr Doc doc{
      .name = "pause",
      .summary = "Hold all messages and wakes of a team",
      .example = "rig pause starter",
      .details =
          "Turns that are running go on to their end, and tasks stop after their present step.\n"
          "Nothing is lost.",
      .group = Group::teams,
      .audience = Audience::person};
  std::string rig;
  void describe(Params& p) { p.argument("rig", rig, "the team, if not this repository's"); }
  using Reply = TeamPaused;
};

struct ResumeTeam : PauseTeam {
  static constexpr Doc doc{.name = "resume",
                           .summary = "Let a paused team carry on",
                           .example = "rig resume starter",
                           .details = "A team that has used up its budget gets the same again.",
                           .group = Group::teams,
                           .audience = Audience::person};
};

}  // namespace rig::api
