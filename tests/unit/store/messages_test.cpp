#include "rig/store/messages.h"

#include "support/testing.h"

namespace rig::store {

TEST_CASE("a message only moves forward, and only its own seat can take it") {
  Database database{":memory:", Database::Mode::write};
  migrate(database);
  const Time time{};
  const auto post = [&] {
    return post_message(database, {.seat = "a@t", .about = "row", .body = "x\x1b[2Jy"});
  };
  const std::string sent = post(), waiting = post();
  CHECK(find_message(database, sent)->body == "xy");

  CHECK_FALSE(mark_taken(database, sent, "a@t", time));
  CHECK(mark_sent(database, sent, Route::paste, time));
  CHECK_FALSE(mark_sent(database, sent, Route::paste, time));
  withdraw_wakes_about(database, "row", time);
  CHECK(find_message(database, waiting)->state == MessageState::withdrawn);
  CHECK(count_outstanding(database, "a@t") == 1);

  CHECK_FALSE(mark_taken(database, sent, "b@t", time));
  CHECK(mark_taken(database, sent, "a@t", time));
  CHECK_FALSE(mark_taken(database, sent, "a@t", time));
  CHECK_FALSE(withdraw_message(database, sent, "human", time));
  settle_messages(database, "a@t");
  CHECK(find_message(database, sent)->state == MessageState::settled);
  CHECK(outstanding_messages(database, "a@t", 10).empty());
}

}  // namespace rig::store
