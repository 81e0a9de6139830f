#include <cstdlib>
#include <ctime>

#include "fixtures.h"
#include "rig/runtime/limit_reset.h"

namespace rig::runtime {
namespace {

// The local time is five hours behind UTC for as long as this lives.
struct Zone {
  Zone() { set("EST5"); }
  Zone(const Zone&) = delete;
  Zone& operator=(const Zone&) = delete;
  ~Zone() { set("UTC"); }
  static void set(const char* name) {
    setenv("TZ", name, 1);  // NOLINT(concurrency-mt-unsafe)
    tzset();
  }
};

std::string reset_in(std::string_view notice, std::string_view time = "2027-01-04T14:30:00Z") {
  const auto reset = limit_reset_in(notice, parse_time(time));
  return reset ? format_utc(*reset, "%Y-%m-%d %H:%M:%S") : "none";
}

}  // namespace

TEST_CASE("a limit's end is read from each agent's words, rounded up") {
  const Zone zone;
  CHECK(reset_in("You’ve hit your usage limit. Try again at 4:29 PM.") == "2027-01-04 21:30:00");
  CHECK(reset_in("or try again at Jan 7th, 2027 12:02 AM.") == "2027-01-07 05:03:00");
  CHECK(reset_in("You've hit your limit · resets 3pm (America/New_York)") == "2027-01-04 20:01:00");
  CHECK(reset_in("5-hour limit reached ∙ resets 3:30pm (UTC)") == "2027-01-04 15:31:00");
  CHECK(reset_in("resets Jan 9 at 12pm") == "2027-01-09 17:01:00");
  CHECK(reset_in("Your limit will reset at 18:45") == "2027-01-04 23:46:00");
  CHECK(reset_in("Try again in ~53 min.") == "2027-01-04 15:24:00");
  CHECK(reset_in("try again in 2 days 3 hours and 5 seconds") == "2027-01-06 17:30:05");
}

TEST_CASE("a time with no date is the next one, unless it has only just passed") {
  const Zone zone;
  CHECK(reset_in("resets 2am") == "2027-01-05 07:01:00");
  CHECK(reset_in("resets 9:15am") == "none");
  CHECK(reset_in("resets 11:50pm", "2027-01-05T05:10:00Z") == "none");
  CHECK(reset_in("resets 12:30am", "2027-01-05T05:10:00Z") == "2027-01-05 05:31:00");
  CHECK(reset_in("resets Jan 2, 9am", "2026-12-30T12:00:00Z") == "2027-01-02 14:01:00");
}

TEST_CASE("words that name no time give none") {
  for (const char* notice :
       {"", "try again later.", "resets", "again in", "again in 5", "resets 99pm", "reset at 7", "resets Jan",
        "resets Jan 1, 9am", "again in 999999 days", "again at 4:", "resets 4:75pm"}) {
    CAPTURE(notice);
    CHECK(reset_in(notice) == "none");
  }
}

TEST_CASE("Claude Code's window follows from the model") {
  const auto window = [](std::string_view answered, const char* asked = "", Environment environment = {}) {
    return built_in("claude-code")
        ->likely_window({.model = asked}, {.environment = std::move(environment)}, answered);
  };
  for (const char* model : {"claude-opus-5-6", "claude-opus-4-7"}) CHECK(window(model) == 1'000'000);
  for (const char* model : {"claude-opus-4-6", "claude-sonnet-4-20250514", "claude-3-5-haiku", "other-9"})
    CHECK(window(model) == 200'000);
  CHECK(window("claude-sonnet-4-5", "claude-sonnet-4-5[1m]") == 1'000'000);
  CHECK(window("claude-opus-5-6", "", {{"CLAUDE_CODE_DISABLE_1M_CONTEXT", "1"}}) == 200'000);
}

}  // namespace rig::runtime
