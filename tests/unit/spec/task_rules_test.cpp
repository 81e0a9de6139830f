#include "project.h"
#include "rig/spec/library.h"

using namespace rig;
using namespace rig::testing;

namespace {

constexpr std::string_view rules = R"(checks:
  types: npx tsc --noEmit
  build: |
    make
    echo "done: #1"
  api: {run: pytest, paths: [api, "*.py"], timeout: 90s}
tasks: {parallel: 4, review-rounds: 1, copy: .env, setup: npm ci}
)";

const spec::TaskRules expected{.parallel = 4,
                               .review_rounds = 1,
                               .copy = {".env"},
                               .setup = "npm ci",
                               .checks = {{"types", "npx tsc --noEmit"},
                                          {"build", "make\necho \"done: #1\""},
                                          {"api", "pytest", {"api", "*.py"}, 90s}}};

}  // namespace

TEST_CASE("checks keep their order, and survive an export") {
  const Project project;
  CHECK(project.load(one_seat("")).team.tasks == spec::TaskRules{});
  const spec::Team team = project.load(one_seat("", rules)).team;
  CHECK(team.tasks == expected);
  CHECK(project.load(spec::export_team(team)).team.tasks == expected);
}

TEST_CASE("a slip in checks or tasks is named with its place") {
  const auto [lines, said] = GENERATE(table<std::string, std::string>({
      {"checks: [make]", "rig.yaml:6:9: `checks` must be a map"},
      {"checks: {test: }", "needs `run`"},
      {"checks: {test: ''}", "needs `run`"},
      {"checks: {test: {run: make, timeout: soon}}", "rig.yaml:6:37: `timeout` cannot be 'soon'"},
      {"checks: {test: {run: make, timeout: 0}}", "from 1s to 24h"},
      {"checks: {test: {run: make, path: a}}", "did you mean 'paths'?"},
      {"checks: {a b: make}", "a name in `checks`"},
      {"tasks: {parallel: 0}", "from 1 to 99"},
      {"tasks: {copy: [../secrets]}", "from the top of the repository"},
      {"tasks: {copy: [.git]}", "from the top of the repository"},
      {"tasks: {checks: {a: make}}", "it belongs in a team"},
  }));
  CHECK_THAT(Project{}.only_error(one_seat("", lines)), mentions(std::string{said}));
}

TEST_CASE("a built-in team takes its rules from the top of the repository") {
  Project project;
  project.write(".git/HEAD", "");
  project.write("sub/rig.yaml", one_seat("", "checks: {other: make}"));
  project.options.caller_folder /= "sub";
  CHECK(spec::load_team("starter", project.options).notes.empty());

  for (const std::string& file : {one_seat("unknown: 1", rules), std::string{rules}}) {
    project.write("rig.yaml", file);
    const auto [team, notes] = spec::load_team("starter", project.options);
    CHECK(team.tasks == expected);
    CHECK(any_has(notes, "starter takes its `checks` and `tasks` from this file"));
  }
  project.write("rig.yaml", "check: {a: make}");
  CHECK(has(error_from([&] { spec::load_team("starter", project.options); }).what(), "did you mean 'checks'?"));
}

TEST_CASE("a file with rules alone is valid, but is no team") {
  const Project project;
  CHECK(has(project.only_error(rules), "rig up brigade"));
  CHECK(spec::validate_team("", project.options).findings.errors.empty());
  CHECK_FALSE(spec::is_source("", project.options));
}
