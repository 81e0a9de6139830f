// Commands that wait for a person, and the person's answers.
#pragma once

#include "rig/api/queue.h"

namespace rig::api {

constexpr size_t largest_held_command = 64 * kibibyte;

// What a seat wanted to run. It is stored apart from its row, where no seat can change it.
// With no `command` it only wants a yes, to what `subject` says.
struct HeldCommand {
  std::string row, seat, kind, command;
  fs::path folder;
  fs::path target;  // Where it acts, after any `cd` or `git -C`.
  // Whether that is in the seat's own repository. One that a seat made may have hooks of its making.
  bool in_own_repository = true;
  std::string branch, subject;
  // HEAD and the branches and tags that the command names, as they were when it was shown.
  std::map<std::string, std::string> commits;
  std::string files;   // A digest of the working tree, for a command that is more than a plain push.
  std::string pinned;  // For a plain push: the same push, by commit id.

  void fields(auto& f) {
    f("qitemId", row);
    f("sessionName", seat);
    f("kind", kind);
    f("command", command);
    f("cwd", folder);
    f("target", target);
    f("files", files);
    f("inOwnRepository", in_own_repository);
    f("branch", branch);
    f("subject", subject);
    f("commits", commits);
    f("pinned", pinned);
  }
};
// The command exactly, with anything invisible in it spelled out, and where it would run.
std::string describe(const HeldCommand& held);
inline void render(const HeldCommand& held, Page& page) { page.text(describe(held)); }

// What a seat is told in place of its command's output.
struct Withheld {
  std::string row;
  bool awaits_person = true;  // Otherwise a standing grant covers it.

  void fields(auto& f) {
    f("qitemId", row);
    f("awaitingApproval", awaits_person);
  }
};
std::string advice_for(const Withheld& withheld);
inline void render(const Withheld& withheld, Page& page) { page.text(advice_for(withheld)); }
inline Exit exit_status(const Withheld& /*withheld*/) { return Exit::waiting; }

struct Hold {
  static constexpr Doc doc{
      .name = "approval hold", .summary = "Hold a seat's outward command", .group = Group::hidden};
  std::string command;
  fs::path folder;

  void describe(Params& p) {
    p.option("command", command, "").required().long_text(largest_held_command);
    p.option("folder", folder, "");
  }
  using Reply = Withheld;
};

struct ReadHeld {
  static constexpr Doc doc{.name = "approval read",
                           .summary = "Show a held command",
                           .group = Group::hidden,
                           .audience = Audience::person};
  std::string id;
  void describe(Params& p) { p.argument("id", id, "").required(); }
  using Reply = HeldCommand;
};

// Takes the row for the approver, so that it runs once. The reply's `command` is what to run.
struct BeginHeld {
  static constexpr Doc doc{.name = "approval begin",
                           .summary = "Take up a held command",
                           .group = Group::hidden,
                           .audience = Audience::person,
                           .needs_environment = true};
  std::string id;
  int pid = 0;
  bool always = false;
  void describe(Params& p) {
    p.argument("id", id, "").required();
    p.option("pid", pid, "");
    p.flag("always", always, "");
  }
  using Reply = HeldCommand;
};

struct Approved {
  std::string row, seat, output;
  int status = 0;

  void fields(auto& f) {
    f("qitemId", row);
    f("sessionName", seat);
    f("exitStatus", status);
    f("output", output);
  }
};
void render(const Approved& approved, Page& page);
inline Exit exit_status(const Approved& approved) { return approved.status == 0 ? Exit::done : Exit::failed; }

struct FinishHeld {
  static constexpr Doc doc{.name = "approval finish",
                           .summary = "Report how a held command went",
                           .group = Group::hidden,
                           .audience = Audience::person};
  std::string id, output;
  int status = 0;
  void describe(Params& p) {
    p.argument("id", id, "").required();
    p.option("status", status, "");
    p.option("output", output, "");
  }
  using Reply = Approved;
};

struct Approve {
  static constexpr Doc doc{
      .name = "approve",
      .summary = "Say yes to a plan, or run a command that a seat is waiting to run",
      .example = "rig approve qitem-1a2b3c4d",
      .details =
          "It runs here, in your terminal and environment, on the commit that `rig inbox` showed.\n"
          "The seat gets the result.",
      .place = Place::helper,
      .audience = Audience::person};
  std::string id;
  bool always = false, ask = false;

  void describe(Params& p) {
    p.argument("id", id, "from `rig inbox`").required();
    p.flag("always", always, "for a plain `git push`: from now on, run it in this repository unasked");
    p.flag("ask", ask, "show it, and wait for one key: F8 runs it");
  }
  using Reply = std::variant<Approved, Nothing>;
};

struct Answered {
  Row row;
  std::string told;
  void fields(auto& f) { row.fields(f); }
};
void render(const Answered& answered, Page& page);

struct Deny {
  static constexpr Doc doc{.name = "deny",
                           .summary = "Say no to a held command or a question",
                           .example = "rig deny qitem-1a2b3c4d 'not before the release'",
                           .audience = Audience::person};
  std::string id, reason;
  void describe(Params& p) {
    p.argument("id", id, "from `rig inbox`").required();
    p.argument("reason", reason, "what the seat is told").long_text(largest_note);
  }
  using Reply = Answered;
};

struct Answer {
  static constexpr Doc doc{.name = "answer",
                           .summary = "Answer a seat's question",
                           .example = "rig answer qitem-1a2b3c4d 'use MIT'",
                           .audience = Audience::person};
  std::string id, text;
  void describe(Params& p) {
    p.argument("id", id, "from `rig inbox`").required();
    p.argument("text", text, "your answer").required().long_text(largest_note);
  }
  using Reply = Answered;
};

struct Grant {
  int64_t id = 0;
  fs::path folder;
  std::string command;

  void fields(auto& f) {
    f("id", id);
    f("cwd", folder);
    f("command", command);
  }
};
void render(const std::vector<Grant>& grants, Page& page);

struct ListGrants {
  static constexpr Doc doc{.name = "grants",
                           .summary = "List the commands that you approved with --always",
                           .example = "rig grants",
                           .group = Group::machine};
  void describe(Params& /*p*/) {}
  using Reply = std::vector<Grant>;
};

struct RevokeGrant {
  static constexpr Doc doc{.name = "grants revoke",
                           .summary = "Have such a command wait for you again",
                           .example = "rig grants revoke 1",
                           .group = Group::machine,
                           .audience = Audience::person};
  int64_t id = 0;
  void describe(Params& p) { p.argument("id", id, "from `rig grants`").required(); }
  using Reply = std::vector<Grant>;
};

// A request as a person would type it. It leaves out whatever says yes on the person's behalf.
std::string command_line_for(const Command& command, JsonView arguments);

// The Error of an `up` that needs a yes. Its hint ends with the value for --accept.
constexpr const char* confirmation_required = "confirmation_required";

}  // namespace rig::api
