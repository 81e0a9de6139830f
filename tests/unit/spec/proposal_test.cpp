#include "rig/spec/proposal.h"

#include "project.h"
#include "rig/spec/library.h"

using namespace rig;
using namespace rig::testing;

namespace {

// The setup, then each check.
std::string proposed(const spec::TopFiles& files) {
  const spec::TaskRules rules = spec::propose_task_rules(files);
  std::string text = rules.setup;
  for (const spec::Check& check : rules.checks) text += fmt::format(" | {}: {}", check.name, check.command);
  return text;
}

constexpr const char* only_tests = R"({"scripts": {"test": "vitest"}})";

}  // namespace

TEST_CASE("package scripts are run by the manager that the lock file names") {
  CHECK(
      proposed({{"package.json", R"({"scripts": {"test": "t", "build": "b", "type-check": "c", "lint": "l"}})"},
                {"package-lock.json", ""}}) ==
      "npm ci | types: npm run type-check | lint: npm run lint | build: npm run build | tests: npm run test");
  CHECK(proposed({{"package.json", only_tests}, {"pnpm-lock.yaml", ""}, {"package-lock.json", ""}}) ==
        "pnpm install --frozen-lockfile | tests: pnpm run test");
  CHECK(proposed({{"package.json", only_tests}, {"bun.lockb", ""}}) ==
        "bun install --frozen-lockfile | tests: bun run test");
  CHECK(proposed({{"package.json", only_tests}, {"yarn.lock", "__metadata:"}}) ==
        "yarn install --immutable | tests: yarn run test");
  CHECK(proposed({{"package.json", std::string{"\uFEFF"} + only_tests}}) == " | tests: npm run test");
}

TEST_CASE("nothing is proposed that would surely fail") {
  CHECK(proposed({{"README.md", ""}}).empty());
  CHECK(proposed({{"package.json", "{"}}).empty());
  CHECK(proposed({{"package.json", R"({"scripts": {"test": "echo \"Error: no test specified\""}})"}}).empty());
  CHECK(proposed({{"Makefile", "test := 1\ntesting:\n\tlint: x\n"}}).empty());
}

TEST_CASE("other tools are known by their manifests") {
  CHECK(proposed({{"Cargo.toml", ""}, {"Makefile", "test:"}}) ==
        "cargo fetch | build: cargo build --offline | tests: cargo test --offline");
  CHECK(
      proposed({{"uv.lock", ""}, {"pyproject.toml", "[tool.ruff]\n[tool.mypy]\n[tool.pytest]"}}) ==
      "uv sync --frozen --all-extras | types: uv run --no-sync mypy . | lint: uv run --no-sync ruff check . | "
      "tests: uv run --no-sync pytest");
  CHECK(proposed({{"requirements-dev.txt", "pytest"}}).ends_with(" | tests: .venv/bin/python -m pytest"));
  CHECK(has(proposed({{"CMakeLists.txt", ""}}), R"(cmake --build "$TMPDIR/build" && ctest)"));
  CHECK(proposed({{"Makefile", "all: a\r\ncheck : all\r\n"}}) == " | build: make all | tests: make check");
}

TEST_CASE("a proposal for several tools loads as it was proposed") {
  const Project project;
  for (const char* name : {"go.mod", "CMakeLists.txt", "pom.xml", ".env"}) project.write(name, "");
  project.write("package.json", only_tests);
  const spec::TaskRules rules = spec::propose_task_rules(spec::read_top_files(project.path()));
  CHECK(rules.checks.at(0).name == "js-tests");
  CHECK(rules.checks.at(1).name == "go-lint");
  CHECK(rules.setup.starts_with("set -e\ngo mod download\nmvn"));
  CHECK(rules.copy == std::vector<std::string>{".env"});

  const auto [team, notes] =
      project.load(spec::with_proposal(spec::first_team_file("t", "", project.options), rules));
  CHECK(team.tasks == rules);
  CHECK(notes.empty());
  const spec::TaskRules own =
      project.load(spec::with_proposal(one_seat("", "checks: {a: b}"), rules)).team.tasks;
  CHECK(own.checks.size() == 1);
  CHECK(own.setup == rules.setup);
}
