#include <random>

#include "rig/base/text.h"
#include "rig/delivery/brake.h"
#include "rig/delivery/envelope.h"
#include "rig/delivery/judge.h"
#include "support/testing.h"

using namespace rig;
using namespace rig::delivery;
using api::SeatState;
using store::Message;
using store::MessageKind;

namespace {

Facts idle() {
  return {.process = Process::running,
          .reading = {.state = SeatState::idle, .box = runtime::Box::empty, .can_type = true}};
}

Message message(std::string id, std::string sender, std::string body = "hi") {
  return {.id = std::move(id), .seat = "dev-b@t", .sender = std::move(sender), .body = std::move(body)};
}

std::string ids_of(const std::vector<Message>& batch) {
  std::string ids;
  for (const Message& each : batch) ids += each.id;
  return ids;
}

}  // namespace

TEST_CASE("only a live, ready agent with an empty box is typed into") {
  CHECK(judge(idle()).can_type);
  const auto verdict_with = [](void (*change)(Facts&)) {
    Facts facts = idle();
    change(facts);
    Verdict verdict = judge(facts);
    CHECK_FALSE(verdict.can_type);
    CHECK_FALSE(verdict.reason.empty());
    return verdict;
  };
  CHECK(verdict_with([](Facts& f) { f.process = Process::exited; }).state == SeatState::exited);
  CHECK(verdict_with([](Facts& f) { f.process = Process::none; }).state == SeatState::stopped);
  CHECK(verdict_with([](Facts& f) { f.ready = false; }).state == SeatState::starting);
  CHECK(verdict_with([](Facts& f) { f.is_shell = true; }).state == SeatState::idle);
  CHECK(verdict_with([](Facts& f) { f.reading.state = SeatState::draft; }).state == SeatState::draft);
  CHECK(verdict_with([](Facts& f) { f.reading = {}; }).state == SeatState::unknown);
  CHECK(verdict_with([](Facts& f) { f.reading.state = SeatState::limited; }).state == SeatState::limited);
  CHECK(verdict_with([](Facts& f) { f.dialog_announced = true; }).passes);
  CHECK(verdict_with([](Facts& f) { f.dialog_just_closed = true; }).passes);
}

TEST_CASE("being busy is no block, and a start-up dialog is a dialog") {
  Facts facts = idle();
  facts.turn_just_began = true;
  CHECK(judge(facts).state == SeatState::working);
  CHECK(judge(facts).can_type);
  facts.ready = false;
  facts.reading = {.state = SeatState::dialog, .reason = "it asks whether to trust this folder"};
  CHECK(judge(facts).state == SeatState::dialog);
  CHECK(judge(facts).reason == "it asks whether to trust this folder");
}

TEST_CASE("an old limit is tried again, unless the agent is logged out") {
  Facts facts = idle();
  facts.reading.state = SeatState::limited;
  facts.limit_may_be_over = true;
  CHECK(judge(facts).can_type);
  facts.reading.can_type = false;
  CHECK_FALSE(judge(facts).can_type);
}

TEST_CASE("whatever the body, an envelope has exactly two lines of its own, first and last") {
  const std::array<std::string, 14> pieces{
      "[rig", " [RIG]", "\n", "\r", "\x1b[201~", "\xE2\x80\x8D", "\xC2\xA0", "[r", "ig m-0123456789ab]",
      "!",    "/",      "\\", "@x", "\t"};
  std::mt19937 random{7};  // Seeded on purpose.
  for (int round = 0; round < 2000; ++round) {
    std::string body;
    for (size_t count = random() % 12; count > 0; --count) body += pieces.at(random() % pieces.size());
    const std::string text = envelope(message("m-aaaaaaaaaaaa", "dev-a@t", plain_text(body)));
    CAPTURE(text);
    REQUIRE(text.starts_with("[rig m-aaaaaaaaaaaa] From: dev-a@t | To: dev-b@t"));
    REQUIRE(text.ends_with("[end m-aaaaaaaaaaaa]\n"));
    REQUIRE_FALSE(contains(text, "\x1b"));
    const auto own = [](std::string_view line) {
      const std::string start = lowercase(trim(line));
      return start.starts_with("[rig ") || start.starts_with("[rig]");
    };
    REQUIRE(std::ranges::count_if(lines_of(text), own) == 2);
  }
}

TEST_CASE("messages that waited go together, in order, within the size limit") {
  const Time time = now();
  std::vector<Message> waiting{message("1", "a"), message("2", "b"), message("3", "a")};
  CHECK(ids_of(next_batch(waiting, time)) == "123");

  waiting[0].not_before = time + 1s;
  CHECK(ids_of(next_batch(waiting, time)) == "2");
  CHECK(ids_of(next_batch(waiting, time + 1s)) == "123");

  waiting[1].body.assign(api::largest_message, 'x');
  CHECK(ids_of(next_batch(waiting, time + 1s)) == "1");

  waiting = {message("1", "rig"), message("2", "rig")};
  waiting[0].kind = MessageKind::command;
  CHECK(ids_of(next_batch(waiting, time)) == "1");
}

TEST_CASE("a reply loop is slowed, then held, until the queue moves") {
  const store::Settings settings{.brake_slow_after = 2, .brake_hold_after = 4};
  Brake brake;
  std::vector<Brake::Pace> paces;
  for (int turn = 0; turn < 6; ++turn) {
    paces.push_back(
        brake.on_message(turn % 2 == 0 ? "a" : "b", turn % 2 == 0 ? "b" : "a", 1, now(), settings).pace);
  }
  using enum Brake::Pace;
  CHECK(paces == std::vector{free, free, free, slowed, slowed, held});
  const auto after_progress = brake.on_message("a", "b", 2, now(), settings);
  CHECK(after_progress.pace == free);
  CHECK(after_progress.recovered);
}

TEST_CASE("the brake forgets old exchanges, but not one that it holds") {
  const store::Settings settings{.brake_slow_after = 2, .brake_hold_after = 4};
  Brake brake;
  const Time start = now();
  for (int i = 0; i < 10; ++i)
    brake.on_message(i % 2 == 0 ? "a" : "b", i % 2 == 0 ? "b" : "a", 1, start, settings);
  CHECK(brake.on_message("x", "y", 1, start + 2h, settings).pace == Brake::Pace::free);
  CHECK(brake.on_message("a", "b", 1, start + 2h, settings).pace == Brake::Pace::held);
}

TEST_CASE("messages that answer nothing are never braked, and a ring of three is") {
  const store::Settings settings{.brake_slow_after = 2, .brake_hold_after = 4};
  Brake brake;
  for (int i = 0; i < 50; ++i)
    REQUIRE(brake.on_message("x", "y", 1, now(), settings).pace == Brake::Pace::free);
  const std::array<std::string, 3> ring{"a", "b", "c"};
  Brake::Pace last{};
  for (size_t i = 0; i < 18; ++i)
    last = brake.on_message(ring.at(i % 3), ring.at((i + 1) % 3), 1, now(), settings).pace;
  CHECK(last == Brake::Pace::held);
}
