// Checking an installation, connecting one's own agent to it, and undoing it.
#pragma once

#include "rig/api/ledger.h"
#include "rig/api/machine.h"
#include "rig/api/teams.h"

namespace rig::api {

enum class Health { ok, absent, warning, problem };
constexpr auto names_of(Health) { return std::array{"ok", "absent", "warning", "problem"}; }

struct Finding {
  std::string subject;
  Health health = Health::ok;
  std::string text, fix;

  void fields(auto& f) {
    f("name", subject);
    f("status", health);
    f("message", text);
    f("fix", fix);
  }
};
void render(const Finding& finding, Page& page);

struct Examined {
  std::vector<Finding> findings;

  size_t count(Health health) const;
  void fields(auto& f) {
    bool ok = count(Health::problem) == 0;
    f("ok", ok);
    f("checks", findings);
  }
};
// Only the verdict, since each finding is shown as it is made.
void render(const Examined& examined, Page& page);
inline Exit exit_status(const Examined& examined) {
  return examined.count(Health::problem) == 0 ? Exit::done : Exit::failed;
}

struct Doctor : NoArguments {
  static constexpr Doc doc{
      .name = "doctor",
      .summary = "Check this machine and its agents, and say how to fix what is wrong",
      .example = "rig doctor",
      .details =
          "It starts each installed agent once in this folder, on a tmux server of its own, to see\n"
          "that rig can read its screen. It types nothing, so no token is spent.",
      .group = Group::machine,
      .place = Place::helper,
      .audience = Audience::person};
  using Reply = Examined;
};

struct McpServer {
  fs::path command;
  Arguments arguments;
  Environment environment;

  void fields(auto& f) {
    f("command", command);
    f("args", arguments);
    f("env", environment);
  }
};

// Its JSON is what most agents' MCP settings hold.
struct McpSetup {
  McpServer server;
  void fields(auto& f) {
    std::map<std::string, McpServer> servers{{"rig", server}};
    f("mcpServers", servers);
  }
};
void render(const McpSetup& setup, Page& page);

struct McpConfig : NoArguments {
  static constexpr Doc doc{.name = "mcp config",
                           .summary = "Print what connects an agent of your own to rig",
                           .example = "rig mcp config --json",
                           .details = "It changes nothing. A team's seats need none of this.",
                           .group = Group::machine,
                           .place = Place::client};
  using Reply = McpSetup;
};

struct KeptConversation {
  std::string seat, id;
  std::string command;  // For a shell.

  void fields(auto& f) {
    f("sessionName", seat);
    f("conversationId", id);
    f("resumeCommand", command);
  }
};

struct Holdings {
  std::vector<std::string> teams;
  int running_seats = 0, open_rows = 0;
  std::vector<LedgerLine> items;
  std::vector<KeptConversation> conversations;

  void fields(auto& f) {
    f("teams", teams);
    f("runningSeats", running_seats);
    f("openRows", open_rows);
    f("ledger", items);
    f("conversations", conversations);
  }
};
void render(const Holdings& holdings, Page& page);

struct ListHoldings : NoArguments {
  static constexpr Doc doc{
      .name = "daemon holdings", .summary = "List what `rig destroy` has to deal with", .group = Group::hidden};
  using Reply = Holdings;
};

// Shown at once, since its notes say where work was saved, and a later step may fail.
struct DeletedTeam : Stopped {};
void render(const DeletedTeam& deleted, Page& page);

struct Destroyed {
  bool dry_run = false;
  fs::path home;
  Holdings holdings;
  std::vector<Stopped> stopped;
  std::vector<fs::path> removed, kept;

  void fields(auto& f) {
    f("dryRun", dry_run);
    f("home", home);
    holdings.fields(f);
    f("stopped", stopped);
    f("removed", removed);
    f("kept", kept);
  }
};
// What a dry run has found that would go.
std::string describe_loss(const Destroyed& plan);
void render(const Destroyed& destroyed, Page& page);

struct Destroy {
  static constexpr Doc doc{
      .name = "destroy",
      .summary = "End every team, and remove all that rig has stored",
      .example = "rig destroy --dry-run",
      .details =
          "It asks first. Your team files, your repositories, work that has not landed and the agents'\n"
          "conversations stay, and it prints the command that resumes each conversation without rig.",
      .group = Group::machine,
      .place = Place::client,
      .audience = Audience::person};
  bool dry_run = false, yes = false;

  void describe(Params& p) {
    p.flag("dry-run", dry_run, "only say what would go");
    p.flag("yes", yes, "do not ask");
  }
  using Reply = Destroyed;
};

}  // namespace rig::api
