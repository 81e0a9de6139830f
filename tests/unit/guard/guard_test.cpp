#include "rig/guard/approvals.h"
#include "rig/guard/edges.h"
#include "rig/guard/powers.h"
#include "support/testing.h"

using namespace rig;
using namespace rig::guard;
using namespace rig::testing;

namespace {

git::Refs at(const std::string& commit) {
  return {.commits = {{"HEAD", commit}, {"refs/heads/main", commit}, {"refs/tags/v1", "tag"}},
          .branch = "main",
          .upstream_remote = "origin",
          .upstream_ref = "refs/heads/main"};
}

std::string after_a_commit(std::string command) {
  api::HeldCommand held{.command = std::move(command)};
  tie_to_commits(held, at("old"));
  CHECK(command_to_run(held, at("old")) == held.command);
  return command_to_run(held, at("new"));
}

}  // namespace

TEST_CASE("work goes along three kinds of edge, and looking along two") {
  using enum spec::EdgeKind;
  spec::Team team{.edges = {{delegates_to, "a", "b"},
                            {collaborates_with, "a", "c"},
                            {escalates_to, "b", "d"},
                            {can_observe, "d", "c"}},
                  .edge_policy = spec::EdgePolicy::enforce};
  const auto pairs = [&](Deed deed) {
    std::string allowed;
    for (const char* from : {"a", "b", "c", "d"}) {
      for (const char* to : {"a", "b", "c", "d"}) {
        if (*from != *to && edges_allow(team, deed, from, to)) allowed += fmt::format("{}{} ", from, to);
      }
    }
    return allowed;
  };
  CHECK(pairs(Deed::give_work) == "ab ac bd ca ");
  CHECK(pairs(Deed::message) == "ab ac ba bd ca db ");
  CHECK(pairs(Deed::observe) == "ab dc ");
  team.edge_policy = spec::EdgePolicy::advise;
  CHECK(edges_allow(team, Deed::observe, "c", "b"));
}

TEST_CASE("a command runs on the commit that was shown, or not at all") {
  CHECK(after_a_commit("git push") == "git push origin old:refs/heads/main");
  CHECK(after_a_commit("git push -u fork HEAD") == "git push fork old:refs/heads/main");
  CHECK(after_a_commit("git push -f origin +main:other v1") ==
        "git push -f origin +old:refs/heads/other tag:refs/tags/v1");
  CHECK(after_a_commit("git push 2>&1 | tail -5") == "git push origin old:refs/heads/main");
  CHECK(target_of("sh -c 'cd a && git -C b push'", "/none") == "/none/a/b");
  CHECK_FALSE(target_of("cd $X; git push", "/none"));
  for (const char* command :
       {"npm publish", "make && git push", "git push --all", "git push origin $B", "git push origin :main"}) {
    CHECK(error_from([&] { after_a_commit(command); }).name() == "commit_moved");
  }
}

TEST_CASE("the files are looked at only for more than a plain push, and by no git of the checkout's") {
  const Scratch scratch;
  const fs::path& top = scratch.path();
  REQUIRE(
      run({{"/bin/sh", "-ec",
            "git init -q -b main; git -c user.name=A -c user.email=a@example.com commit -q --allow-empty -m A"},
           {{"PATH", variable("PATH")}, {"HOME", top}},
           top})
          .status == 0);
  fs::permissions(scratch.write("bin/git", "#!/bin/sh\nexit 1\n"), fs::perms::owner_all);
  const Environment environment{{"PATH", (top / "bin:").native() + variable("PATH")}, {"HOME", top}};

  const git::Refs plain = refs_for({.command = "git push origin main", .target = top}, environment);
  CHECK(plain.branch == "main");
  CHECK(plain.files.empty());
  CHECK(has(refs_for({.command = "npm publish", .target = top / "bin"}, environment).files, "bin/git"));
}

TEST_CASE("a task's ports need no yes") {
  const spec::Seat seat{.environment = {{"PORT", "1"}, {"RIG_PORT", "1"}, {"RIG_LAST_PORT", "2"}}, .task = "t"};
  CHECK(commands_of({}, seat).empty());
  CHECK(commands_of({}, {.environment = {{"RIG_HOME", "/x"}}, .task = "t"}).size() == 1);
}

TEST_CASE("a team file asks once, and again when what it runs changes") {
  const Scratch scratch;
  store::Database database{":memory:", store::Database::Mode::write};
  store::migrate(database);
  spec::Team team{
      .source = "rig.yaml",
      .seats = {{.pod = "dev", .member = "a", .folder = scratch.path(), .access = spec::Access::read}}};
  const spec::Team plain = team;
  const auto powers = [&] { return powers_of(team, &plain, {fs::canonical(scratch.path()), "/home/someone"}); };
  const auto question = [&] { return error_from([&] { confirm(database, team, powers(), false, ""); }); };
  CHECK(powers().empty());

  team.seats[0].plugins = {{.path = scratch.write("plugin/hooks.json", "one").parent_path()}};
  CHECK(has(question().what(), "dev.a loads the plugin"));
  const std::string token = question().hint().substr(question().hint().rfind(' ') + 1);
  CHECK_NOTHROW(confirm(database, team, powers(), false, token));
  remember(database, team, powers());
  CHECK_NOTHROW(confirm(database, team, powers(), false, ""));

  scratch.write("plugin/hooks.json", "two");
  CHECK_THROWS(confirm(database, team, powers(), false, token));
  remember(database, team, powers());

  team.seats[0].access = spec::Access::write;
  CHECK(has(question().what(), "goes from access: read to write"));
  CHECK_FALSE(has(question().what(), "plugin"));

  team.seats[0].environment = {{"APP_MODE", "test"}, {"LD_PRELOAD", "x.so"}};
  team.seats[0].folder = "/home/someone/.ssh";
  CHECK(has(question().what(), "LD_PRELOAD=x.so"));
  CHECK(has(question().what(), "dev.a works in /home/someone/.ssh"));
  CHECK_FALSE(has(question().what(), "APP_MODE"));
}

TEST_CASE("setup needs a yes in each repository, and so does any change to the checks") {
  spec::Team before{.built_in = GENERATE(false, true), .tasks = {.checks = {{"lint", "l"}, {"test", "t"}}}};
  const Ground ground{.repository = "/a"};
  CHECK(powers_of(before, nullptr, ground).empty());
  CHECK(powers_of(before, &before, ground).empty());

  spec::Team edited = before;
  edited.tasks.checks = {{"first", "f"}, {"test", "t", {"docs"}}};
  const std::vector<Power> changes = powers_of(edited, &before, ground);
  REQUIRE(changes.size() == 3);
  CHECK(has(changes[0].text, "drops the check lint"));
  CHECK(has(changes[1].text, "gains the check first"));
  CHECK(has(changes[2].text, "changes the check test to `t` (within 10m, for docs)"));
  for (const Power& change : changes) CHECK_FALSE(change.lasting);

  before.tasks.setup = "npm ci";
  CHECK(powers_of(before, nullptr, ground).at(0).digest !=
        powers_of(before, nullptr, {.repository = "/b"}).at(0).digest);
}
