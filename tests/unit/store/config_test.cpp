#include "rig/store/config.h"

#include "rig/api/event_log.h"
#include "rig/store/events.h"
#include "support/testing.h"

namespace rig::store {

using testing::error_from;
using testing::has;

TEST_CASE("a setting is checked, stored only while it differs from its default, and logged") {
  Database database{":memory:", Database::Mode::write};
  migrate(database);
  const auto set = [&](std::string_view key, std::optional<std::string_view> value) {
    return change_setting(database, key, value, "human", Time{});
  };

  CHECK(set("sweep.interval", " 120s ").value == "2m");
  CHECK(load_settings(database).sweep_interval == 2min);
  CHECK(set("tmux.socket", "123").value == "123");
  CHECK(set("seat.restart_limit", "0").value == "0");
  set("sweep.interval", "2m");
  CHECK(last_event_id(database) == 3);

  for (const char* bad : {"", "0", "-5s", "soon", "5 parsecs"}) {
    CHECK(has(error_from([&] { set("sweep.interval", bad); }).what(), "sweep.interval: "));
  }
  for (const char* bad : {"0", "-1", "1.5", "99999999999"}) {
    CHECK(error_from([&] { set("snapshots.kept", bad); }).code() == Code::usage);
  }
  CHECK(has(error_from([&] { set("history.kept", "30"); }).what(), "such as 30d"));
  CHECK(set("history.kept", "30d").value == "30d");
  CHECK(error_from([&] { set("tmux.socket", "a\nb"); }).code() == Code::usage);
  CHECK(has(error_from([&] { set("sweep.intervall", "1s"); }).hint(), "sweep.interval"));
  CHECK(get_setting(database, "sweep.interval").value == "2m");

  for (const api::Setting& setting : list_settings(database)) set(setting.key, setting.default_value);
  CHECK(database.value<int>("SELECT count(*) FROM settings") == 0);
  set("sweep.interval", "1s");
  CHECK(set("sweep.interval", std::nullopt).value == "5m");
}

TEST_CASE("the event log starts at a time, or a count from its end") {
  Database database{":memory:", Database::Mode::write};
  migrate(database);
  for (int hour = 1; hour <= 6; ++hour)
    record_event(database, {.at = Time{1h * hour}, .team = hour % 2 == 0 ? "even" : "odd"});

  CHECK(event_before(database, api::parse_since("2h", Time{6h})) == 3);
  CHECK(event_before(database, api::parse_since("1970-01-01T02:00:00Z", Time{6h})) == 1);
  CHECK(event_before(database, Time{7h}) == 6);
  CHECK(event_before_newest(database, 2, "") == 4);
  CHECK(event_before_newest(database, 2, "odd") == 1);
  CHECK(event_before_newest(database, 100, "") == 0);
  const auto odd = events_after(database, 1, 10, "odd");
  REQUIRE(odd.size() == 2);
  CHECK((odd[0].id == 3 && odd[1].id == 5));
  CHECK(events_after(database, 1, 10).size() == 5);
  CHECK(error_from([] { api::parse_since("yesterday", Time{}); }).code() == Code::usage);
}

}  // namespace rig::store
