// The commands for team and agent files. None needs the daemon.
#pragma once

#include "rig/api/command.h"
#include "rig/api/page.h"

namespace rig::api {

struct TeamVerdict {
  bool valid = false;
  std::string name;
  size_t seats = 0, edges = 0;
  std::vector<std::string> errors, warnings;

  void fields(auto& f) {
    f("valid", valid);
    f("name", name);
    f("seats", seats);
    f("edges", edges);
    f("errors", errors);
    f("warnings", warnings);
  }
};
void render(const TeamVerdict& verdict, Page& page);
Exit exit_status(const TeamVerdict& verdict);

constexpr std::string_view source_help =
    "a team file, its folder or a team's name; by default the nearest rig.yaml";

struct SpecValidate {
  static constexpr Doc doc{
      .name = "spec validate",
      .summary = "Check a team file's structure",
      .example = "rig spec validate rig.yaml",
      .details = "It reads only that file. `rig spec preflight` also follows what the file names.",
      .group = Group::files,
      .place = Place::helper};
  std::string source;
  void describe(Params& p) { p.argument("source", source, source_help); }
  using Reply = TeamVerdict;
};

struct SpecPreflight {
  static constexpr Doc doc{.name = "spec preflight",
                           .summary = "Check that a team could start on this machine",
                           .example = "rig spec preflight rig.yaml",
                           .details =
                               "It reads every agent and file that the team names, and looks for each seat's "
                               "folder and program. It starts nothing.",
                           .group = Group::files,
                           .place = Place::helper};
  std::string source, cwd, root;
  void describe(Params& p) {
    p.argument("source", source, source_help);
    p.option("rig-root", root, "where the file's relative paths start, if not in its own folder").path();
    p.option("cwd", cwd, "the folder for every seat").path();
  }
  using Reply = TeamVerdict;
};

struct SeatSketch {
  std::string id, address, runtime, model, label;
  std::filesystem::path folder;
  std::string access, approval;

  void fields(auto& f) {
    f("logicalId", id);
    f("canonicalSessionName", address);
    f("runtime", runtime);
    f("model", model);
    f("label", label);
    f("cwd", folder);
    f("access", access);
    f("approval", approval);
  }
};

struct EdgeSketch {
  std::string kind, from, to;

  void fields(auto& f) {
    f("kind", kind);
    f("from", from);
    f("to", to);
  }
};

struct LaunchSketch {
  std::string address, briefing;
  std::filesystem::path folder;
  std::vector<std::string> arguments, actions;
  std::map<std::string, std::string> environment;  // Only what differs from the caller's.
  std::map<std::string, std::string> files, links;

  void fields(auto& f) {
    f("canonicalSessionName", address);
    f("briefing", briefing);
    f("cwd", folder);
    f("arguments", arguments);
    f("actions", actions);
    f("env", environment);
    f("files", files);
    f("links", links);
  }
};

struct CheckSketch {
  std::string name, command;
  std::vector<std::string> paths;
  Duration limit{};

  void fields(auto& f) {
    f("name", name);
    f("run", command);
    f("paths", paths);
    f("timeout", limit);
  }
};

struct TaskRulesSketch {
  int parallel = 0, review_rounds = 0;
  std::vector<std::string> copy;
  std::string setup;

  void fields(auto& f) {
    f("parallel", parallel);
    f("reviewRounds", review_rounds);
    f("copy", copy);
    f("setup", setup);
  }
};

struct TeamSketch {
  std::string name, summary, source, entry;
  bool edges_enforced = false;
  std::vector<SeatSketch> seats;
  std::vector<EdgeSketch> edges;
  std::vector<CheckSketch> checks;
  TaskRulesSketch tasks;
  std::optional<LaunchSketch> launch;
  std::vector<std::string> warnings;

  void fields(auto& f) {
    f("name", name);
    f("summary", summary);
    f("source", source);
    f("entrySeat", entry);
    f("edgesEnforced", edges_enforced);
    f("nodes", seats);
    f("edges", edges);
    f("checks", checks);
    f("tasks", tasks);
    f("launch", launch);
    f("warnings", warnings);
  }
};
void render(const TeamSketch& team, Page& page);

struct SpecShow {
  static constexpr Doc doc{
      .name = "spec show",
      .summary = "Draw a team, or show what one seat is told and how it is launched",
      .example = "rig spec show starter --seat build",
      .details =
          "In a launch line, SEAT stands for the folder that `rig up` makes for the seat. `rig up` also "
          "sets PATH, TMPDIR and the RIG_ variables, and passes them on to the agent's commands.",
      .group = Group::files,
      .place = Place::helper};
  std::string source, seat, cwd;
  void describe(Params& p) {
    p.argument("source", source, source_help);
    p.option("seat", seat, "show this seat's briefing and launch line");
    p.option("cwd", cwd, "the folder for every seat").path();
  }
  using Reply = TeamSketch;
};

struct Schema : RawJson {};
void encode(JsonWriter& out, const Schema& schema);
void render(const Schema& schema, Page& page);

struct SpecSchema {
  static constexpr Doc doc{.name = "spec schema",
                           .summary = "Print a JSON Schema of team files, for editors",
                           .example = "rig spec schema > rig.schema.json",
                           .group = Group::files,
                           .place = Place::helper};
  bool agent = false;
  void describe(Params& p) { p.flag("agent", agent, "describe agent.yaml instead"); }
  using Reply = Schema;
};

struct AgentVerdict {
  bool valid = false;
  std::string name;
  std::vector<std::string> profiles, errors, warnings;

  void fields(auto& f) {
    f("valid", valid);
    f("name", name);
    f("profiles", profiles);
    f("errors", errors);
    f("warnings", warnings);
  }
};
void render(const AgentVerdict& verdict, Page& page);
Exit exit_status(const AgentVerdict& verdict);

struct AgentValidate {
  static constexpr Doc doc{.name = "agent validate",
                           .summary = "Check an agent file's structure",
                           .example = "rig agent validate agents/builder",
                           .group = Group::files,
                           .place = Place::helper};
  std::string file = ".";
  void describe(Params& p) { p.argument("file", file, "an agent.yaml, or its folder"); }
  using Reply = AgentVerdict;
};

struct NewTeamFile {
  std::string name;
  std::filesystem::path file;
  size_t seats = 0;
  std::vector<std::string> checks;

  void fields(auto& f) {
    f("name", name);
    f("path", file);
    f("seats", seats);
    f("checks", checks);
  }
};
void render(const NewTeamFile& written, Page& page);

struct Init {
  static constexpr Doc doc{
      .name = "init",
      .summary = "Write a rig.yaml in this folder",
      .example = "rig init --from factory",
      .details = "It proposes checks from the repository's manifests, and never overwrites a file.",
      .group = Group::files,
      .place = Place::helper};
  std::string from, name;
  void describe(Params& p) {
    p.option("from", from, "the team to start from");
    p.option("name", name, "the team's name; by default this folder's");
  }
  using Reply = NewTeamFile;
};

struct LibraryEntry {
  std::string name, summary;
  std::filesystem::path file;
  bool built_in = false, valid = false;
  size_t seats = 0;

  void fields(auto& f) {
    f("name", name);
    f("summary", summary);
    f("path", file);
    f("builtIn", built_in);
    f("valid", valid);
    f("seats", seats);
  }
};
void render(const std::vector<LibraryEntry>& entries, Page& page);

struct SpecsList {
  static constexpr Doc doc{.name = "specs ls",
                           .summary = "List the teams that `rig up` knows by name",
                           .example = "rig specs ls",
                           .group = Group::files,
                           .place = Place::helper};
  void describe(Params& /*p*/) {}
  using Reply = std::vector<LibraryEntry>;
};

struct TeamText {
  std::string name, text;
  std::filesystem::path file;

  void fields(auto& f) {
    f("name", name);
    f("path", file);
    f("text", text);
  }
};
void render(const TeamText& team, Page& page);

struct SpecsShow {
  static constexpr Doc doc{.name = "specs show",
                           .summary = "Print a team's file",
                           .example = "rig specs show factory",
                           .group = Group::files,
                           .place = Place::helper};
  std::string name;
  void describe(Params& p) { p.argument("name", name, "a team from `rig specs ls`").required(); }
  using Reply = TeamText;
};

struct LibraryChange {
  std::string name;
  std::filesystem::path file;
  bool added = false;

  void fields(auto& f) {
    f("name", name);
    f("path", file);
    f("added", added);
  }
};
void render(const LibraryChange& change, Page& page);

struct SpecsAdd {
  static constexpr Doc doc{.name = "specs add",
                           .summary = "Let `rig up` find a team file by name, from any folder",
                           .example = "rig specs add ~/teams/docs/rig.yaml",
                           .details = "The library links to the file, so your later edits take effect.",
                           .group = Group::files,
                           .place = Place::helper};
  std::string file, name;
  void describe(Params& p) {
    p.argument("file", file, "a team file, or its folder").required().path();
    p.option("name", name, "its name in the library; by default the team's own");
  }
  using Reply = LibraryChange;
};

struct SpecsRemove {
  static constexpr Doc doc{.name = "specs remove",
                           .summary = "Take a team out of the library, and leave its file",
                           .example = "rig specs remove docs",
                           .group = Group::files,
                           .place = Place::helper};
  std::string name;
  void describe(Params& p) { p.argument("name", name, "a team that you added").required(); }
  using Reply = LibraryChange;
};

}  // namespace rig::api
