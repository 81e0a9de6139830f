// What people write in a first file, or bring from OpenRig, and would not expect to be passed over.
#include "project.h"
#include "rig/spec/library.h"

using namespace rig;
using namespace rig::testing;

namespace {

// `line` is line 7, in a member.
std::string member_with(std::string_view line) {
  return fmt::format("name: t\npods:\n- id: dev\n  members:\n  - id: a\n    runtime: codex\n    {}\n", line);
}

}  // namespace

TEST_CASE("what would not do as it seems to is named, with its line") {
  const Project project;
  project.write("agent/agent.yaml", "name: a\ndefaults: {runtime: claude-code, model: opus}");
  const auto [line, note] = GENERATE(table<std::string, std::string>({
      {"modle: &m big", "7:5: unknown key 'modle' in a member has no effect; did you mean 'model'?"},
      {"instructions: Fix issue #12 first", "7:19: `instructions` ends at the `#`"},
      {"sandbox: {network: true}", "7:24: `network` lists hosts, so 'true' is taken for a host's name"},
      {"label: a\nchecks: \n  unit: grep -q #12 notes", "9:9: `run` ends at the `#`"},
      {"instructions: roles/a.md", "7:19: the seat is told this file's name"},
      {"env: {KEY: '${KEY}'}", "7:16: `KEY` is set as written"},
      {"env: {PATH: '/opt/bin:$PATH'}", "`PATH` is set as written"},
      {"env: {TMPDIR: /scratch}", "7:11: `TMPDIR` has no effect"},
      {"profile: strict\n    agent_ref: builtin:qa", "7:5: `profile` has no effect"},
      {"startup: {actions: [{type: slash_command, value: compact}]}", "does not start with `/`"},
      {"agent_ref: local:agent", "6:14: codex is given the model 'opus'"},
      {"agent_ref: local:../../../agents/development/qa", "builtin:qa stands in"},
  }));
  const std::vector<std::string> notes = project.load(member_with(line)).notes;
  REQUIRE(notes.size() == 1);
  CHECK_THAT(notes.front(), mentions(note));
}

TEST_CASE("what only looks like such a slip passes quietly") {
  const Project project;
  project.write("agent/agent.yaml", "name: a\ndefaults: {runtime: claude-code, model: opus}");
  const std::string line = GENERATE(
      "instructions: Fix it # A comment", "instructions: 'Fix issue #12'", "instructions: Read README.md",
      "env: {PRICE: 5$}", "label: !!str 5", "common: &m big", "label: a\n\t\n    model: b",
      "profile: default\n    agent_ref: builtin:qa", "agent_ref: local:agent\n    model: big");
  CHECK(project.load(member_with(line)).notes == std::vector<std::string>{});
}

TEST_CASE("a guessed or misplaced key is answered with the right one") {
  const auto [line, advice] = GENERATE(table<std::string, std::string>({
      {"prompt: Be brief", "did you mean 'instructions'?"},
      {"edges: []", "it belongs in a team or a pod"},
      {"role: Senior engineer", "describe it under `instructions`"},
      {"model: “big”", "7:12: `model` is in curly quotes"},
      {"instructions: !include a.md", "7:19: '!include' reads as a YAML tag"},
      {"agent_ref: local:agents/development/qa", "there is no "},
  }));
  CHECK_THAT(Project{}.only_error(member_with(line)), mentions(advice));
}

TEST_CASE("a comma in a one-line member, and an agent file given as a team, are named") {
  const Project project;
  CHECK(has(project.only_error(one_seat("instructions: Write, then test")), "holds a comma in quotes"));
  CHECK(has(project.only_error("name: a\nprofiles: {default: {}}"), "`rig agent validate`"));
}

TEST_CASE("a path alone stands for a resource or a startup file") {
  const Project project;
  project.write("lint/SKILL.md", "Lint");
  project.write("role.md", "ROLE");
  const auto full =
      project.load(one_seat("skills: [{path: lint}], startup: {files: [{path: role.md}]}")).team.seats;
  REQUIRE(full.at(0).skills.size() == 1);
  CHECK(project.load(one_seat("skills: [lint], startup: {files: [role.md]}")).team.seats == full);
  CHECK(project.load(one_seat("skills: lint, startup: {files: role.md}")).team.seats == full);
}

TEST_CASE("a copy of a team keeps its seats' separate folders, and says what it left out") {
  const Project project;
  project.write("web/index.html", "");
  project.write("old.yaml",
                one_seat("cwd: web", "  - {id: b, runtime: codex, cwd: .}\nservices: {kind: compose}"));
  const std::string copy = spec::first_team_file("copy", "old.yaml", project.options);
  CHECK(has(copy, "`services` has no effect"));
  CHECK(has(copy, "cwd: web\n"));
  CHECK(project.load(copy).team.seats == spec::load_team("old.yaml", project.options).team.seats);
}

TEST_CASE("a blank line that holds a tab survives an export") {
  const Project project;
  const spec::Team team = project.load(one_seat(R"(instructions: "a\n\t\nb")")).team;
  CHECK(project.load(spec::export_team(team)).team.seats == team.seats);
}
