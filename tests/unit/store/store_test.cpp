#include "rig/store/store.h"

#include "support/testing.h"

namespace rig::store {
namespace {

using testing::error_from;
using testing::has;

struct OnDisk {
  testing::Scratch scratch;
  fs::path file = scratch.path() / "rig.db";
  Loop loop;

  // The message of the error that opening gives, having checked that the file is as it was.
  std::string refusal() {
    const std::string before = read_file(file, 16 * mebibyte);
    const Error error = error_from([&] { Store{loop, file}; });
    CHECK_FALSE(error.hint().empty());
    CHECK(read_file(file, 16 * mebibyte) == before);
    return error.what();
  }
};

Task<> add_team(Store& store, std::string name, size_t size = 0, bool then_throw = false) {
  co_await store.write([&](Database& database) {
    database.run("INSERT INTO teams VALUES (?, ?)", name, to_json(std::string(size, 'x')));
    if (then_throw) throw Error{Code::refused, "no"};
  });
}

Task<> run_sql(Store& store, std::string sql) {
  co_await store.write([&](Database& database) { database.run(sql); });
}

int count_teams(const Database& database) {
  return database.value<int>("SELECT count(*) FROM teams").value_or(-1);
}

}  // namespace

TEST_CASE_METHOD(OnDisk, "writes that share a commit succeed or fail each by itself") {
  Store store{loop, file};
  std::vector<Task<>> writes;
  for (int i = 0; i < 30; ++i) writes.push_back(add_team(store, std::to_string(i), 0, i % 3 == 0));
  CHECK(error_from([&] { loop.finish(loop.all(std::move(writes))); }).code() == Code::refused);
  CHECK(count_teams(store.read()) == 20);
  CHECK(count_teams(Database{file, Database::Mode::read}) == 20);
  CHECK((fs::status(file).permissions() & (fs::perms::group_all | fs::perms::others_all)) == fs::perms::none);
}

TEST_CASE_METHOD(OnDisk, "writes wait for another program's lock, and none is lost") {
  Store store{loop, file};
  Database other{file, Database::Mode::write};
  other.run("BEGIN IMMEDIATE");
  std::vector<Task<>> writes;
  for (int i = 0; i < 30; ++i) writes.push_back(add_team(store, std::to_string(i)));
  loop.post([&] {
    loop.post([&] {
      CHECK(count_teams(store.read()) == 0);
      other.run("COMMIT");
    });
  });
  loop.finish(loop.all(std::move(writes)));
  CHECK(count_teams(store.read()) == 30);
}

TEST_CASE_METHOD(OnDisk, "a full disk is named, loses nothing, and ends when there is room") {
  Store store{loop, file};
  loop.finish(add_team(store, "kept"));
  loop.finish(run_sql(store, "PRAGMA max_page_count = 1"));
  CHECK(has(error_from([&] { loop.finish(add_team(store, "large", mebibyte)); }).what(), "is full"));
  CHECK(count_teams(store.read()) == 1);
  loop.finish(run_sql(store, "PRAGMA max_page_count = 100000"));
  loop.finish(add_team(store, "large", mebibyte));
  CHECK(count_teams(store.read()) == 2);
}

TEST_CASE_METHOD(OnDisk, "a database that rig cannot use is refused and left as it is") {
  SECTION("damaged") {
    write_file(file, std::string(8192, 'x'));
    CHECK(has(refusal(), "is damaged"));
  }
  SECTION("from a newer release") {
    {
      const Store created{loop, file};
    }
    Database{file, Database::Mode::write}.run("PRAGMA user_version = 9999");
    CHECK(has(refusal(), "newer release"));
  }
  SECTION("another program's") {
    Database{file, Database::Mode::write}.run("CREATE TABLE recipes (name)");
    CHECK(has(refusal(), "another program's"));
  }
}

TEST_CASE_METHOD(OnDisk, "a write to a read-only database says so") {
  const Store store{loop, file};
  Database read_only{file, Database::Mode::read};
  CHECK(has(error_from([&] { read_only.run("DELETE FROM teams"); }).what(), "read-only"));
}

TEST_CASE("a request that comes again takes effect once") {
  Database database{":memory:", Database::Mode::write};
  migrate(database);
  int runs = 0;
  const auto count = [&] { return ++runs; };
  CHECK(once(database, "a", Time{}, count) == 1);
  CHECK(once(database, "a", Time{}, count) == 1);
  CHECK(once(database, "b", Time{}, count) == 2);
}

}  // namespace rig::store
