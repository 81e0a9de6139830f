#include <sys/stat.h>

#include "rig/brain/hash_cache.h"
#include "rig/brain/index.h"
#include "rig/brain/sight.h"
#include "world.h"

namespace rig::brain {

using api::EntryKind;
using testing::error_from;
using testing::has;

TEST_CASE_METHOD(TestWorld, "questions are text, in any language and with any punctuation") {
  std::map<std::string, std::string> ids;
  for (const char* text :
       {"Options are read by parse_args", "See src/net/http_client.cpp for timeouts",
        "The http client is in net, under src", "数据库连接池在启动时创建", "設定ファイルを読み込む",
        "데이터베이스는 매일 백업된다", "Le résumé est généré", "Compare with <=> only",
        "Копия базы делается ночью", "NEAR and NOT are column names"})
    ids[text] = add({.text = text}).id;
  const auto best = [&](const char* question) { return ask(question, 1); };
  CHECK(best("parseArgs") == Ids{ids["Options are read by parse_args"]});
  CHECK(best("src/net/http_client.cpp") == Ids{ids["See src/net/http_client.cpp for timeouts"]});
  CHECK(best("连接池在哪里？") == Ids{ids["数据库连接池在启动时创建"]});
  CHECK(best("库") == Ids{ids["数据库连接池在启动时创建"]});
  CHECK(best("ファイル") == Ids{ids["設定ファイルを読み込む"]});
  CHECK(best("데이터베이스") == Ids{ids["데이터베이스는 매일 백업된다"]});
  CHECK(best("база") == Ids{ids["Копия базы делается ночью"]});
  CHECK(best("resume") == Ids{ids["Le résumé est généré"]});
  CHECK(best("<=>") == Ids{ids["Compare with <=> only"]});
  CHECK(best("NEAR(\"x\" NOT ^y*) terms: {") == Ids{ids["NEAR and NOT are column names"]});
  for (const char* nothing : {"\"", "*", "'; DROP TABLE passages; --", "(((", "\xFF", "#passages"})
    CHECK(ask(nothing).empty());
}

TEST_CASE_METHOD(TestWorld, "an entry is stale while its files differ") {
  checkout.write("a.py", "one");
  checkout.write("lib/b.py", "two");
  const std::string id =
      add({.text = "About a and lib", .files = {"a.py", "lib/", "gone.py", "../outside"}}).id;
  const auto changed = [&] { return wait(brain.ask(place, "lib", 1)).at(0).changed; };
  CHECK(wait(brain.show(place, id)).files == Ids{"a.py", "gone.py", "lib"});
  checkout.write("lib/__pycache__/b.pyc", "compiled");
  CHECK(changed().empty());
  checkout.write("a.py", "One");
  checkout.write("lib/new.py", "");
  checkout.write("gone.py", "");
  CHECK(changed() == Ids{"a.py", "gone.py", "lib"});
  checkout.write("a.py", "one");
  fs::remove(checkout.path() / "lib/new.py");
  fs::remove(checkout.path() / "gone.py");
  CHECK(changed().empty());

  fs::remove(checkout.path() / "a.py");
  SECTION("deleted") {}
  SECTION("a pipe") { REQUIRE(mkfifo((checkout.path() / "a.py").c_str(), 0600) == 0); }
  SECTION("a link to the same text, out of sight") {
    fs::create_symlink(state.write("copy", "one"), checkout.path() / "a.py");
  }
  CHECK(changed() == Ids{"a.py"});
}

TEST_CASE_METHOD(TestWorld, "rig's state is out of sight where it lies in the checkout") {
  const Sight sight{place, {checkout.path() / "state", {}}};
  fs::create_symlink("state", checkout.path() / "link");
  checkout.write("state/rig.db", "");
  CHECK_FALSE(sight.locate("state/rig.db"));
  CHECK_FALSE(sight.locate("link/rig.db"));
  CHECK(sight.locate("statement.txt") == "statement.txt");
  const fs::path worktree = checkout.write("state/worktrees/w/a.py", "").parent_path();
  CHECK(Sight{{place.repository, worktree}, {checkout.path() / "state", {}}}.locate("a.py") == "a.py");
}

TEST_CASE_METHOD(TestWorld, "a key adds once, even after the entry was forgotten") {
  const std::string id = add({.text = "first", .key = "task"}).id;
  CHECK(add({.text = "second", .key = "task"}).id == id);
  write([&](Database& database) { forget_entry(database, place.repository, id, api::human); });
  add({.text = "first", .key = "task"});
  CHECK(ask("first second").empty());
}

TEST_CASE_METHOD(TestWorld, "the person outranks an agent, and only they can replace their word") {
  const std::string word = add({.text = "Indent with tabs", .source = {.who = "human"}}).id;
  const std::string claim = add({.text = "Indent with spaces"}).id;
  CHECK(ask("indent") == Ids{word, claim});
  CHECK(error_from([&] { add({.text = "Indent freely", .supersedes = word}); }).code() == Code::refused);
  const auto forget = [&](const std::string& id, const char* actor) {
    write([&](Database& database) { forget_entry(database, place.repository, id, actor); });
  };
  CHECK(error_from([&] { forget(word, "dev-a@team"); }).code() == Code::refused);
  CHECK(error_from([&] { forget(claim, "dev-b@team"); }).code() == Code::refused);

  const std::string second = add({.text = "Indent by two", .supersedes = claim}).id;
  const std::string third = add({.text = "Indent by four", .supersedes = second}).id;
  CHECK(has(error_from([&] { add({.text = "x", .supersedes = claim}); }).what(), second));
  forget(second, "dev-a@team");
  CHECK(ask("indent") == Ids{word, third});
  forget(third, "human");
  CHECK(ask("indent") == Ids{word, claim});
}

TEST_CASE_METHOD(TestWorld, "only a fresh answer to the same question is offered") {
  const auto offered = [&](const char* question) {
    return wait(brain.fresh_answer(place, question)).value_or(api::Entry{}).text;
  };
  const auto answer = [&](const char* text, std::vector<std::string> files, Time at = {}) {
    return add({.kind = EntryKind::answer,
                .title = "Where is tax rounded?",
                .text = text,
                .files = std::move(files),
                .source = {.at = at}});
  };
  answer("Long ago", {}, now() - 25h);
  CHECK(offered("Where is tax rounded?").empty());
  checkout.write("tax.py", "round");
  answer("In tax.py", {"tax.py"}, now() - 1000h);
  CHECK(offered("find out where tax is rounded") == "In tax.py");
  CHECK(offered("Where is shipping rounded?").empty());
  checkout.write("tax.py", "floor");
  CHECK(offered("Where is tax rounded?").empty());
  const std::string newest = answer("Nowhere", {}).id;
  CHECK(offered("Where is tax rounded?") == "Nowhere");
  CHECK(ask("tax") == Ids{newest});
}

TEST_CASE_METHOD(TestWorld, "a brief carries only what bears on it") {
  checkout.write("money.py", "");
  add({.text = "Invoice totals are rounded to whole cents", .files = {"money.py"}});
  add({.text = "The login page has a flag for dark mode"});
  add({.text = "Deploys happen on Tuesdays"});
  checkout.write("money.py", "changed");
  const auto brief = [&](const char* text) { return as_briefing(wait(brain.bearing_on(place, text))); };
  const std::string shown = brief("Add a flag that prints invoice totals in cents, and cover it with a test");
  CHECK(has(shown, "whole cents"));
  CHECK(has(shown, "Stale"));
  CHECK_FALSE(has(shown, "login"));
  CHECK(brief("Translate the help page into French, and fix its links").empty());
}

TEST_CASE_METHOD(TestWorld, "a lost or damaged index is made again") {
  const std::string id = add({.text = "Caches expire hourly"}).id;
  REQUIRE(ask("cache") == Ids{id});
  fs::path file = fs::directory_iterator(index_folder(home))->path();
  file.replace_extension(".db");
  fs::remove_all(index_folder(home));
  CHECK(ask("cache") == Ids{id});

  fs::remove_all(index_folder(home));
  Brain next{loop, home, store};
  write_file(file, std::string(8192, 'x'));
  CHECK(wait(next.ask(place, "cache", 1)).size() == 1);
}

TEST_CASE_METHOD(TestWorld,
                 "the index follows a database that was put back from a copy, even once it has grown") {
  const std::string old = add({.text = "Caches expire hourly"}).id;
  const testing::Scratch copy;
  const Home restored{copy.path(), copy.path()};
  Database{home.database(), Database::Mode::read}.run("VACUUM INTO ?", restored.database());
  add({.text = "Caches expire daily", .supersedes = old});
  REQUIRE(ask("hourly").empty());
  fs::copy(index_folder(home), index_folder(restored));

  store::Store restored_store{loop, restored.database()};
  Brain next{loop, restored, restored_store};
  SECTION("as it was") {}
  SECTION("grown") { wait(next.add(place, {.text = "Logs are kept", .source = {.at = now()}})); }
  CHECK(wait(next.ask(place, "hourly", 1)).at(0).id == old);
  CHECK(wait(next.ask(place, "daily", 1)).empty());
}

TEST_CASE("a file is hashed again only if its stamp differs, is too new to trust, or was crowded out") {
  HashCache cache{2};
  int reads = 0;
  const auto get = [&](uint64_t inode, Time changed = {}) {
    return cache.get({.inode = inode, .changed = changed}, [&] { return std::to_string(++reads); });
  };
  CHECK(Ids{get(1), get(1), get(1, Time{1ms})} == Ids{"1", "1", "2"});
  const Time lately = now() + 1h;
  CHECK(Ids{get(1, lately), get(1, lately)} == Ids{"3", "4"});
  CHECK(Ids{get(2), get(1), get(3), get(4), get(5), get(6), get(1)} == Ids{"5", "1", "6", "7", "8", "9", "10"});
}

TEST_CASE("a narrowed search finds all that is in sight, by shelf or by aisle") {
  const testing::Scratch folder;
  Index index{folder.path() / "index.db"};
  index.use([&] {
    constexpr size_t shelves = 30;
    for (size_t i = 0; i < shelves; ++i) {
      const std::string name = std::to_string(i);
      index.add(
          {.shelf = index.shelf_named(name, i % 2 == 0 ? "even" : "odd"), .document = name, .text = "red fox"});
    }
    const Shelf hidden = index.shelf_named("hidden", "hidden");
    for (int i = 0; i < 1500; ++i) index.add({.shelf = hidden, .document = "hidden", .text = "red fox"});
    index.remove("0");
    for (const size_t in_sight : {size_t{1}, size_t{3}, size_t{20}}) {
      std::vector<double> weights(in_sight, 1);
      weights.resize(shelves + 1);
      CHECK(index.find({.text = "red fox", .weights = weights, .limit = 100}).size() == in_sight - 1);
    }
  });
}

TEST_CASE("an old passage of common words is found by all of them together") {
  const testing::Scratch folder;
  Index index{folder.path() / "index.db"};
  std::vector<Match> matches;
  index.use([&] {
    index.add({.document = "wanted", .text = "red green blue"});
    for (int i = 0; i < 3500; ++i) {
      for (const char* text : {"red green", "green blue", "blue red"})
        index.add({.document = "other", .text = text});
    }
    index.add({.shelf = 1, .document = "hidden", .text = "red green blue"});
    matches = index.find({.text = "red green blue", .weights = {1, 0}, .limit = 1});
  });
  CHECK(matches.at(0).passage.document == "wanted");
}

}  // namespace rig::brain
