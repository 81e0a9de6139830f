#include "rig/spec/proposal.h"

#include <algorithm>
#include <set>

#include "rig/base/text.h"
#include "task_rules.h"

namespace rig::spec {
namespace {

// A sign is a condition on the files. Of signs joined by `|`, one must hold.
//   NAME         the file is there; NAME may end in `*`
//   NAME~TEXT    it holds that text
//   NAME:TARGET  it has that make target, or that package script
struct Step {
  std::string_view name, signs, command;
};

// Of a family's tools, the first whose signs hold is taken.
struct Tool {
  std::string_view family, signs, setup;
  std::string_view runner = {};  // What its steps' commands start with.
};

constexpr std::string_view python_manifests = "pyproject.toml|setup.py|setup.cfg|requirements*|pytest.ini";

constexpr std::array tools{
    Tool{"js", "pnpm-lock.yaml|package.json~\"pnpm@", "pnpm install --frozen-lockfile", "pnpm "},
    Tool{"js", "bun.lock*", "bun install --frozen-lockfile", "bun "},
    Tool{"js", "yarn.lock~__metadata:", "yarn install --immutable", "yarn "},
    Tool{"js", "yarn.lock", "yarn install --frozen-lockfile", "yarn "},
    Tool{"js", "package-lock.json|npm-shrinkwrap.json", "npm ci", "npm "},
    Tool{"js", "package.json~ependencies\"", "npm install --no-package-lock", "npm "},
    Tool{"js", "package.json", "", "npm "},
    Tool{"rust", "Cargo.toml", "cargo fetch"},
    Tool{"go", "go.mod", "go mod download"},
    Tool{"python", "uv.lock", "uv sync --frozen --all-extras", "uv run --no-sync "},
    Tool{"python", "poetry.lock", "POETRY_VIRTUALENVS_IN_PROJECT=true poetry install", "poetry run "},
    Tool{"python", "requirements*~pytest",
         "python3 -m venv .venv && echo '*' > .venv/.gitignore && "
         ".venv/bin/pip install $(printf ' -r %s' requirements*.txt)",
         ".venv/bin/python -m "},
    Tool{"python", python_manifests, "", "python3 -m "},
    Tool{"ruby", "Gemfile", R"(BUNDLE_PATH="$XDG_CACHE_HOME/gems" bundle install)",
         R"(BUNDLE_PATH="$XDG_CACHE_HOME/gems" bundle exec )"},
    Tool{"php", "composer.json", "composer install", "vendor/bin/"},
    // These two fetch what tests need only by running them.
    Tool{"java", "gradlew", "./gradlew --no-daemon test || true", "./gradlew --no-daemon --offline "},
    Tool{"java", "pom.xml", R"(mvn -B -Dmaven.repo.local="$XDG_CACHE_HOME/m2" test || true)",
         R"(mvn -B -o -Dmaven.repo.local="$XDG_CACHE_HOME/m2" )"},
    Tool{"cmake", "CMakeLists.txt", "", R"(cmake -B "$TMPDIR/build" && cmake --build "$TMPDIR/build")"},
    Tool{"meson", "meson.build", "", R"(meson setup "$TMPDIR/build" && meson )"},
    Tool{"make", "Makefile|makefile|GNUmakefile", "", "make"},
};

// Of steps with one name, the first whose signs hold is taken. They go from the quickest to the slowest.
const std::map<std::string_view, std::vector<Step>>& steps() {
  static const std::map<std::string_view, std::vector<Step>> table{
      {"js",
       {{"types", "package.json:typecheck", "run typecheck"},
        {"types", "package.json:type-check", "run type-check"},
        {"types", "package.json:check-types", "run check-types"},
        {"lint", "package.json:lint", "run lint"},
        {"build", "package.json:build", "run build"},
        {"tests", "package.json:test", "run test"}}},
      {"rust",
       {{"lint", "clippy.toml|.clippy.toml|Cargo.toml~lints.clippy", "cargo clippy --offline --all-targets"},
        {"build", "", "cargo build --offline"},
        {"tests", "", "cargo test --offline"}}},
      {"go",
       {{"lint", "", "go vet ./..."},
        {"build", "", "go build -o /dev/null ./..."},
        {"tests", "", "go test ./..."}}},
      {"python",
       {{"types", "mypy.ini|.mypy.ini|pyproject.toml~[tool.mypy|setup.cfg~[mypy", "mypy ."},
        {"types", "pyrightconfig.json|pyproject.toml~[tool.pyright", "pyright"},
        {"lint", "ruff.toml|.ruff.toml|pyproject.toml~[tool.ruff", "ruff check ."},
        {"lint", ".flake8|setup.cfg~[flake8", "flake8 --extend-exclude .venv"},
        {"tests", "pytest.ini|conftest.py|pyproject.toml~pytest|setup.cfg~pytest|requirements*~pytest",
         "pytest"}}},
      {"ruby",
       {{"lint", ".rubocop.yml", "rubocop"}, {"tests", ".rspec", "rspec"}, {"tests", "Rakefile", "rake test"}}},
      {"php", {{"types", "phpstan.neon*", "phpstan analyse"}, {"tests", "phpunit.xml*", "phpunit"}}},
      {"java", {{"tests", "", "test"}}},
      {"cmake", {{"tests", "", R"( && ctest --test-dir "$TMPDIR/build" --output-on-failure)"}}},
      {"meson", {{"tests", "", R"(test -C "$TMPDIR/build")"}}},
      {"make",
       {{"lint", "Makefile:lint|makefile:lint|GNUmakefile:lint", " lint"},
        {"build", "Makefile:build|makefile:build|GNUmakefile:build", " build"},
        {"build", "Makefile:all|makefile:all|GNUmakefile:all", " all"},
        {"tests", "Makefile:test|makefile:test|GNUmakefile:test", " test"},
        {"tests", "Makefile:check|makefile:check|GNUmakefile:check", " check"}}}};
  return table;
}

constexpr std::array local_settings{".env", ".env.local", ".env.test", ".env.test.local"};

bool has_target(std::string_view name, const std::string& text, std::string_view target) {
  if (name == "package.json") {
    const auto manifest = Json::try_parse(plain_text(text));
    const std::string_view script = manifest ? (*manifest)["scripts"][target].text() : "";
    // What `npm init` writes always fails.
    return !script.empty() && !contains(script, "no test specified");
  }
  return std::ranges::any_of(lines_of(text), [&](std::string_view line) {
    return line.starts_with(target) && trim(line.substr(target.size())).starts_with(':') &&
           !contains(line, ":=");
  });
}

bool holds(std::string_view signs, const TopFiles& files) {
  for (const std::string_view sign : split(signs, '|')) {
    const std::string_view pattern = sign.substr(0, sign.find_first_of("~:"));
    const std::string_view test = sign.substr(pattern.size());
    for (const auto& [name, text] : files) {
      if (pattern.ends_with('*') ? !name.starts_with(pattern.substr(0, pattern.size() - 1)) : name != pattern)
        continue;
      if (test.empty()) return true;
      if (test.front() == '~' ? contains(text, test.substr(1)) : has_target(name, text, test.substr(1)))
        return true;
    }
  }
  return signs.empty();
}

std::vector<Check> checks_of(const Tool& tool, const TopFiles& files) {
  std::vector<Check> checks;
  for (const Step& step : steps().at(tool.family)) {
    if (std::ranges::count(checks, step.name, &Check::name) == 0 && holds(step.signs, files))
      checks.push_back({std::string{step.name}, fmt::format("{}{}", tool.runner, step.command)});
  }
  return checks;
}

}  // namespace

TopFiles read_top_files(const fs::path& folder) {
  constexpr size_t start_size = 256 * kibibyte;
  const auto is_read = [](std::string_view name) {
    constexpr std::array starts{"package.json", "yarn.lock", "Cargo.toml", "pyproject.toml", "setup.cfg",
                                "requirements", "Makefile",  "makefile",   "GNUmakefile"};
    return std::ranges::any_of(starts, [&](const char* start) { return name.starts_with(start); });
  };
  TopFiles files;
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator{folder, unreadable}) {
    if (!entry.is_regular_file(unreadable)) continue;
    const std::string name = entry.path().filename();
    files[name] = is_read(name) ? read_range(open_for_reading(entry).get(), 0, start_size) : "";
  }
  return files;
}

TaskRules propose_task_rules(const TopFiles& files) {
  std::set<std::string_view> taken;
  std::vector<std::pair<std::string_view, std::vector<Check>>> families;
  std::vector<std::string> setups;
  for (const Tool& tool : tools) {
    // Beside another tool, a Makefile mostly calls that one.
    if (tool.family == "make" && !families.empty()) continue;
    if (!holds(tool.signs, files) || !taken.insert(tool.family).second) continue;
    if (!tool.setup.empty()) setups.emplace_back(tool.setup);
    if (auto checks = checks_of(tool, files); !checks.empty())
      families.emplace_back(tool.family, std::move(checks));
  }
  if (setups.size() > 1) setups.insert(setups.begin(), "set -e");

  TaskRules rules{.setup = join(setups, "\n")};
  for (auto& [family, checks] : families) {
    for (Check& check : checks) {
      if (families.size() > 1) check.name = fmt::format("{}-{}", family, check.name);
      rules.checks.push_back(std::move(check));
    }
  }
  std::ranges::copy_if(local_settings, std::back_inserter(rules.copy),
                       [&](const char* name) { return files.contains(name); });
  return rules;
}

std::string with_proposal(std::string team_file, TaskRules proposal) {
  if (contains(team_file, "\nchecks:")) proposal.checks.clear();
  if (contains(team_file, "\ntasks:")) proposal = {.checks = proposal.checks};
  const std::string rules = export_task_rules(proposal);
  if (rules.empty()) return team_file;
  team_file +=
      "\n# Proposed from this repository's files. rig runs the checks on each task, with no network.\n";
  return team_file + rules;
}

}  // namespace rig::spec
