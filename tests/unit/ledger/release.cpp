#include "rig/git/worktrees.h"
#include "rig/ledger/ledger.h"
#include "support/testing.h"

namespace rig::ledger {
namespace {

Task<> record_all(store::Store& store, std::vector<Item> items) {
  co_await store.write([&](store::Database& database) {
    for (const Item& item : items) record(database, item);
  });
}

Task<> release_all(Loop& loop, store::Store& store, std::string owner = "") {
  tmux::Control tmux{loop};
  std::vector<Item> items = items_of(store.read(), owner);
  const std::vector<std::string> errors = co_await release(loop, store, tmux, std::move(items));
  CHECK(errors.empty());
}

}  // namespace

TEST_CASE("releasing removes a worktree and its branch, but not a branch that the person has checked out") {
  const testing::Scratch scratch;
  const git::Tools tools{{{"PATH", variable("PATH")}, {"HOME", scratch.path()}}, scratch.path() / "scratch"};
  const auto shell = [&](const std::string& script) {
    return run({{"/bin/sh", "-ec", script}, tools.environment, scratch.path()}).output;
  };
  shell(R"(git init -q -b taken project; cd project
           git -c user.name=Person -c user.email=person@example.com commit -q --allow-empty -m First
           git worktree add -q -b task ../work; git branch other)");
  const git::Worktree worktree{git::find_target(scratch.path() / "project", tools).repository,
                               scratch.path() / "work"};
  Loop loop;
  store::Store store{loop, scratch.path() / "rig.db"};
  loop.finish(record_all(
      store,
      {{.owner = "task", .kind = api::ItemKind::branch, .name = "refs/heads/task", .worktree = worktree},
       {.owner = "task", .kind = api::ItemKind::branch, .name = "refs/heads/taken", .worktree = worktree},
       {.owner = "task", .kind = api::ItemKind::worktree, .worktree = worktree}}));
  CHECK(leftovers_of(store.read(), "task").empty());

  loop.finish(release_all(loop, store));

  CHECK(items_of(store.read(), "").empty());
  CHECK(shell("git -C project branch") == "  other\n* taken\n");
  CHECK_FALSE((fs::exists(worktree.folder) || fs::exists(worktree.git_folder())));
}

TEST_CASE("a placeholder stays while another seat that has it runs") {
  const testing::Scratch scratch;
  const fs::path shared = fs::canonical(scratch.write("shared", ""));
  const fs::path own = fs::canonical(scratch.write("own", ""));
  const auto placeholder = [](const char* owner, const fs::path& path) {
    return Item{.owner = owner, .kind = api::ItemKind::file, .path = path};
  };
  Loop loop;
  store::Store store{loop, scratch.path() / "rig.db"};
  loop.finish(record_all(
      store,
      {placeholder("leaving", shared),
       placeholder("leaving", own),
       placeholder("stopped", own),
       placeholder("running", shared),
       {.owner = "stopped", .kind = api::ItemKind::session},
       {.owner = "running", .kind = api::ItemKind::session, .process = lineage_of(own_pid()).front().id}}));

  loop.finish(release_all(loop, store, "leaving"));

  CHECK(fs::exists(shared));
  CHECK_FALSE(fs::exists(own));
  CHECK(items_of(store.read(), "", api::ItemKind::file).size() == 2);
}

}  // namespace rig::ledger
