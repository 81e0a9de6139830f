#include "rig/seat/teams.h"

#include "support/testing.h"

namespace rig::seat {
namespace {

struct Pair {
  Pair() { install({"a", "b"}); }

  void install(std::initializer_list<const char*> members) {
    TeamRecord record{.team = {.name = "team"}};
    for (const char* member : members) record.team.seats.push_back({.pod = "dev", .member = member});
    const auto steps = [](Teams& all, TeamRecord wanted) -> Task<> { co_await all.install(std::move(wanted)); };
    loop.finish(steps(teams, std::move(record)));
  }
  std::weak_ptr<Seat> second() const { return teams.find_seat("dev-b@team")->weak_from_this(); }

  testing::Scratch scratch;
  Loop loop;
  World world{loop, {.state = scratch.path(), .config = scratch.path()}};
  Teams teams{world};
};

}  // namespace

TEST_CASE_METHOD(Pair, "a removed seat is freed once all who could have seen it are done") {
  const std::weak_ptr<Seat> seat = second();
  Loop::Guard earlier = teams.keep_seats();
  install({"a"});
  const Loop::Guard later = teams.keep_seats();
  CHECK(teams.find_seat("dev-b@team") == nullptr);
  CHECK_FALSE(seat.expired());
  earlier = nullptr;
  CHECK(seat.expired());
}

TEST_CASE_METHOD(Pair, "a removed seat lasts as long as its work in the background") {
  const std::weak_ptr<Seat> seat = second();
  Signal over{loop};
  seat.lock()->pane().spawn(over.wait());
  install({"a"});
  CHECK_FALSE(seat.expired());
  over.notify();
  install({"a"});
  CHECK(seat.expired());
}

TEST_CASE_METHOD(Pair, "an address that comes back while its seat is still in use gets that seat") {
  const std::shared_ptr<Seat> seat = second().lock();
  install({"a"});
  install({"a", "b"});
  CHECK(teams.find_seat("dev-b@team") == seat.get());
  CHECK(seat->team() == teams.find_team("team"));
}

}  // namespace rig::seat
