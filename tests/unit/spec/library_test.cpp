#include "rig/spec/library.h"

#include "project.h"
#include "rig/spec/topology.h"

using namespace rig;
using namespace rig::testing;

TEST_CASE("the built-in teams load with nothing to remark, and each seat has one role") {
  const auto [name, seats, edges, entry] =
      GENERATE(table<std::string, size_t, size_t, std::string>({{"starter", 2, 1, "dev.build"},
                                                                {"brigade", 1, 0, "hq.lead"},
                                                                {"factory", 7, 11, "orch.lead"},
                                                                {"kernel", 1, 0, "operator.agent"}}));
  const auto [team, notes] = spec::load_team(name, Project{}.options);
  CHECK(notes.empty());
  CHECK(team.built_in);
  CHECK(team.seats.size() == seats);
  CHECK(team.edges.size() == edges);
  CHECK(spec::entry_seat(team) == entry);
  for (const spec::Seat& seat : team.seats) {
    CHECK(seat.model.empty());
    CHECK(has(seat.instructions, "# Your role:"));
    CHECK(seat.instructions.find("# Your role:") == seat.instructions.rfind("# Your role:"));
  }
}

TEST_CASE("a briefing names the seat, its teammates and its edges") {
  const spec::Team team = spec::load_team("starter", Project{}.options).team;
  const std::string builder = spec::briefing(team, team.seats.at(0)),
                    reviewer = spec::briefing(team, team.seats.at(1));
  CHECK(has(builder, "You are dev-build@starter"));
  CHECK(has(builder, "- dev-review@starter (codex)"));
  CHECK(has(builder, "You give work to dev-review@starter."));
  CHECK(has(builder, team.seats.at(0).instructions));
  CHECK(has(reviewer, "You get work from dev-build@starter."));
  CHECK(!has(reviewer, "goals for the team come to you"));
}

TEST_CASE("edges choose the entry seat and the launch order") {
  using enum spec::EdgeKind;
  spec::Team team;
  CHECK(spec::entry_seat(team).empty());
  team.seats.push_back({.pod = "p", .member = "sh", .runtime = "terminal"});
  CHECK(spec::entry_seat(team).empty());
  for (const char* id : {"a", "b", "c", "d", "e"})
    team.seats.push_back({.pod = "p", .member = id, .runtime = "stub"});
  CHECK(spec::entry_seat(team) == "p.a");
  team.edges = {{delegates_to, "p.a", "p.b"},  {delegates_to, "p.e", "p.d"}, {delegates_to, "p.d", "p.c"},
                {delegates_to, "p.sh", "p.e"}, {spawned_by, "p.c", "p.a"},   {can_observe, "p.b", "p.c"}};
  CHECK(spec::entry_seat(team) == "p.e");
  CHECK(spec::launched_before(team, "p.c") == std::vector<std::string>{"p.d", "p.a"});
  CHECK(spec::launch_cycle(team).empty());
}

TEST_CASE("with no source, the nearest rig.yaml within the repository is used") {
  Project project;
  project.write("rig.yaml", one_seat(""));
  project.write("repository/src/deep/file", "");
  make_private_folder(project.path() / ".git");
  project.options.caller_folder /= "repository/src/deep";
  CHECK(!spec::is_source("", project.options));
  project.write("repository/.git", "");
  CHECK(!spec::is_source("", project.options));
  const fs::path file = project.write("repository/rig.yaml", one_seat(""));
  CHECK(fs::equivalent(spec::find_source("", project.options).file, file));
}

TEST_CASE("a folder cannot pass itself off as a built-in team") {
  const Project project;
  project.write("starter/rig.yaml", one_seat(""));
  CHECK(spec::find_source("starter", project.options).built_in());
  CHECK(!spec::find_source("./starter", project.options).built_in());
  CHECK(error_from([&] { spec::load_team("factroy", project.options); }).hint() == "did you mean 'factory'?");
}

TEST_CASE("the library links to a team file, and never deletes one") {
  const Project project;
  const Home& home = project.options.home;
  project.write("docs/norms.md", "NORMS");
  const fs::path file = fs::canonical(project.write("docs/rig.yaml", one_seat("", "culture_file: norms.md")));
  spec::add_to_library(home, "writers", file);
  CHECK(has(spec::load_team("writers", project.options).team.seats.at(0).instructions, "NORMS"));
  CHECK(error_from([&] { spec::add_to_library(home, "writers", "/other.yaml"); }).code() == Code::refused);
  CHECK(spec::remove_from_library(home, "writers") == file);
  CHECK(fs::exists(file));
  CHECK(spec::library_names(home) == std::vector<std::string>{"brigade", "factory", "kernel", "starter"});

  const fs::path own = project.write("home/teams/own.yaml", one_seat(""));
  CHECK(error_from([&] { spec::remove_from_library(home, "own"); }).code() == Code::refused);
  CHECK(fs::exists(own));
}

TEST_CASE("a first team file loads under its new name") {
  const Project project;
  project.write("other/norms.md", "NORMS");
  project.write("other/rig.yaml", one_seat("cwd: .", "culture_file: norms.md"));
  const auto [from, text] = GENERATE(
      table<std::string, std::string>({{"", "role: builder"}, {"factory", "role: lead"}, {"other", "NORMS"}}));
  const auto [team, notes] =
      project.load(spec::first_team_file(spec::team_name_from(".My App (2)"), from, project.options));
  CHECK(team.name == "My-App-2");
  CHECK(notes.empty());
  CHECK(has(team.seats.at(0).instructions, text));
  CHECK(team.seats.at(0).folder == project.options.caller_folder);
}
