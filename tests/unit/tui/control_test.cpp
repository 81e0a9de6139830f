#include "rig/tui/control.h"

#include <algorithm>
#include <random>

#include "rig/api/tasks.h"
#include "rig/api/teams.h"
#include "rig/base/text.h"
#include "rig/tui/view.h"
#include "support/testing.h"

namespace rig::tui {
namespace {

using api::SeatState;
using testing::has;

api::SeatCard seat(int number, SeatState state) {
  return {.line = {.address = fmt::format("dev-{}@team", number),
                   .runtime = "stub",
                   .state = state,
                   .reason = "its reason",
                   .pane = "%1",
                   .work = "日本語の仕事 e\u0301 " + std::string(static_cast<size_t>(number % 90), 'x')}};
}

api::Row approval() {
  return {.id = "qitem-push", .source = "dev-0@team", .destination = "human", .tags = {"approval"}};
}

struct Bench {
  explicit Bench(int seats = 3) {
    api::News news{.teams = std::vector<api::TeamCard>{{.name = "team"}}};
    for (int number = 0; number < seats; ++number) {
      news.seats.push_back(seat(number, SeatState::idle));
      news.teams->front().seats.push_back(news.seats.back().line.address);
    }
    on_news(model, news);
  }

  Effect press(std::u32string_view pressed) {
    Effect last;
    for (const Key key : pressed) last = on_input(model, {.key = key});
    return last;
  }
  Effect press(Key key) { return on_input(model, {.key = key}); }

  std::string screen() const {
    std::string text;
    for (const Line& row : draw(model).rows) text += row.text() + '\n';
    return text;
  }

  void hold(const std::string& command) {
    on_news(model, {.inbox = api::RowCards{.rows = {api::card_of(approval())}},
                    .row = api::RowDetail{.row = approval(), .held = api::HeldCommand{.command = command}}});
    press('n');
  }

  void offer_task(api::Stage stage, const std::string& commit, bool can_land = true, bool can_retry = false) {
    const api::TaskView task{.id = "qitem-task",
                             .number = 7,
                             .stage = stage,
                             .title = "Add a flag",
                             .target = "main",
                             .commit = commit,
                             .report = api::TaskReport{.summary = "Added it"},
                             .checks = {{.name = "tests", .outcome = api::CheckOutcome::failed}}};
    on_news(model, {.tasks = std::vector{api::card_of(task)},
                    .row = api::RowDetail{
                        .row = {.id = task.id}, .task = task, .can_land = can_land, .can_retry = can_retry}});
  }

  Model model;
};

bool does_nothing(const Effect& effect) { return std::holds_alternative<Wish>(effect); }

TEST_CASE("what needs the person comes first, and the selection stays where it was") {
  Bench bench;
  bench.press('j');
  on_news(bench.model, {.seats = {seat(2, SeatState::dialog)}});
  CHECK(bench.model.items.at(1).is({Kind::call, "dev-2@team"}));
  CHECK(has(bench.screen(), "1 needs you"));
  CHECK(focus_of(bench.model).seat == "dev-1@team");
  bench.press(U"2n");
  CHECK(focus_of(bench.model) == api::Focus{.seat = "dev-2@team"});
}

TEST_CASE("rig's row about a dialog does not repeat the seat's line") {
  Bench bench;
  const api::Row alert{
      .id = "qitem-1", .source = "rig", .destination = "human", .tags = {"alert:dialog:dev-2@team"}};
  on_news(bench.model,
          {.seats = {seat(2, SeatState::dialog)}, .inbox = api::RowCards{.rows = {api::card_of(alert)}}});
  CHECK(needs(bench.model.facts).size() == 1);
  api::Row forged = alert;
  forged.source = "dev-1@team";
  CHECK(!api::card_of(forged).is_about_state);
}

TEST_CASE("a filter narrows 200 seats, and Escape brings them back") {
  Bench bench{200};
  bench.press(U"/DEV-199 idle\r");
  CHECK(bench.model.items.size() == 2);
  CHECK(focus_of(bench.model).seat == "dev-199@team");
  bench.press(keys::escape);
  CHECK(bench.model.items.size() == 201);
  CHECK(has(bench.screen(), "○ dev-199 "));
  bench.press(U"k21");
  CHECK(focus_of(bench.model).seat == "dev-198@team");
}

TEST_CASE("a message goes to the seat that its prompt named, and is kept if it fails") {
  Bench bench;
  bench.press(U"s-q");
  on_news(bench.model,
          {.teams = std::vector<api::TeamCard>{{.name = "team", .seats = {"dev-1@team", "dev-0@team"}}}});
  const Job job = std::get<Job>(bench.press(keys::enter));
  const auto request = api::read_request<api::Send>(Json::parse(job.arguments).root());
  CHECK(request.seat == "dev-0@team");
  CHECK(request.text == "-q");
  CHECK(has(bench.screen(), "Sending to dev-0@team…"));

  on_job_frame(bench.model, job.id, api::failure_frame({Code::refused, "the cause", "the next step"}));
  CHECK(has(bench.screen(), "the cause\n the next step"));
  bench.press('s');
  CHECK(bench.model.prompt->editor.text() == "-q");
  bench.press(keys::escape);
  bench.press('s');
  CHECK(bench.model.prompt->editor.text() == "-q");
}

TEST_CASE("only a typed yes or F8 approves") {
  Bench bench;
  bench.hold("git push origin main");
  bench.press('a');
  CHECK(has(bench.screen(), "git push origin main"));
  for (const auto* typed : {U"\r", U"y\r", U"a\r", U"eyes\r", U"yes please\r", U"I said yes\r"})
    CHECK(does_nothing(bench.press(typed)));
  on_input(bench.model, {.key = keys::paste, .text = "yes"});
  CHECK(does_nothing(bench.press(keys::enter)));
  CHECK(std::get<Visit>(bench.press(U"yes\r")).words == Arguments{"approve", "--", "qitem-push"});
  bench.press('a');
  CHECK(std::holds_alternative<Visit>(bench.press(keys::f8)));
  CHECK(does_nothing(bench.press(U"ano")));
  bench.press(keys::enter);
  CHECK(!bench.model.sheet);
}

TEST_CASE("a long command can be approved only once all of it has been on the screen") {
  Bench bench;
  std::string command;
  for (int line = 0; line < 100; ++line) command += fmt::format("step{};\n", line);
  bench.hold(command);
  bench.press('a');
  std::string seen = bench.screen();
  while (does_nothing(bench.press(keys::f8))) {
    bench.press(keys::end);
    seen += bench.screen();
  }
  for (const std::string_view line : lines_of(command)) CHECK(has(seen, line));
}

TEST_CASE("landing shows what it overrules, and a task that changes meanwhile does not land") {
  Bench bench;
  bench.offer_task(api::Stage::needs_person, "1111111");
  bench.press(U"3L");
  CHECK(has(bench.screen(), "overrules"));
  CHECK(has(bench.screen(), "tests failed"));
  bench.offer_task(api::Stage::needs_person, "2222222");
  CHECK(does_nothing(bench.press(U"yes\r")));
  const Job job = std::get<Job>(bench.press(U"Lyes\r"));
  CHECK(job.doc == &api::Land::doc);
  CHECK(api::read_request<api::Land>(Json::parse(job.arguments).root()).commit == "2222222");
}

TEST_CASE("a task that changes meanwhile is not canceled") {
  Bench bench;
  bench.offer_task(api::Stage::working, "", false);
  bench.press(U"3X");
  bench.offer_task(api::Stage::ready_to_land, "1111111");
  CHECK(does_nothing(bench.press(U"yes\r")));
  CHECK(std::get<Job>(bench.press(U"Xyes\r")).doc == &api::CancelTask::doc);
}

TEST_CASE("a stopped task is offered only what works, and no retry that would land it") {
  for (const bool can_land : {false, true}) {
    for (const bool can_retry : {false, true}) {
      Bench bench;
      bench.offer_task(api::Stage::needs_person, "1111111", can_land, can_retry);
      bench.press('3');
      CHECK(does_nothing(bench.press('t')) == (can_land || !can_retry));
      bench.press('L');
      CHECK(bench.model.sheet.has_value() == can_land);
    }
  }
}

TEST_CASE("a team that needs a yes gets it for the list that was shown") {
  Model model{.offers = {{.name = "mine", .source = "mine"}}};
  on_news(model, {.teams = std::vector<api::TeamCard>{}});
  const Job first = std::get<Job>(on_input(model, {.key = keys::enter}));
  const Error asks{Code::refused, "it runs a script", "add --yes, or for exactly this list: --accept abc"};
  on_job_frame(model, first.id, api::failure_frame(asks.named(api::confirmation_required)));
  const Job second = std::get<Job>(on_input(model, {.key = keys::f8}));
  const auto request = api::read_request<api::Up>(Json::parse(second.arguments).root());
  CHECK(request.source == "mine");
  CHECK(request.accept == "abc");
  CHECK(!request.yes);
}

TEST_CASE("a screen that is too wide shows where it is cut, and all of it when zoomed") {
  Bench bench;
  const std::string rule = replace_all(std::string(120, '-'), "-", "═");
  on_news(bench.model,
          {.preview = api::Preview{"dev-0@team", rule + "\n" + std::string(100, 'x') + " the-end"}});
  CHECK(has(bench.screen(), "x…"));
  CHECK(!has(bench.screen(), "═…"));
  bench.press(' ');
  CHECK(has(bench.screen(), "the-end"));
}

TEST_CASE("a click selects a line, and presses a button") {
  Bench bench;
  on_input(bench.model, {.key = keys::click, .at = {5, areas_of(bench.model).list.y + 3}});
  CHECK(focus_of(bench.model).seat == "dev-2@team");
  CHECK(std::get<Visit>(on_input(bench.model, {.key = keys::click, .at = {3, 23}})).words.back() ==
        "dev-2@team");
}

TEST_CASE("whatever is pressed at whatever size, the picture fits, and nothing is approved or landed") {
  std::mt19937 random{9};
  std::u32string pressed = U"jkjk123nn /?qasdrgpuxovLtXDNJKGm日\r\r\t\x1b\x1b";
  pressed += {keys::page_down, keys::page_up, keys::click, keys::wheel_down, keys::backspace, keys::left};
  Bench bench{40};
  for (int step = 0; step < 2000; ++step) {
    Model& model = bench.model;
    const auto below = [&](int limit) { return static_cast<int>(random() % static_cast<unsigned>(limit)); };
    if (below(10) == 0)
      on_resize(model, 1 + below(below(2) == 0 ? 12 : 220), 1 + below(below(2) == 0 ? 8 : 40));
    if (below(20) == 0) on_news(model, {.seats = {seat(below(40), static_cast<SeatState>(below(9)))}});
    if (below(40) == 0) bench.offer_task(api::Stage::ready_to_land, "1111111");
    if (below(40) == 0) bench.hold("git push");
    const Effect effect = on_input(
        model, {.key = pressed[random() % pressed.size()], .at = {below(model.width), below(model.height)}});
    if (const auto* visit = std::get_if<Visit>(&effect)) REQUIRE(visit->words.front() == "attach");
    if (const auto* job = std::get_if<Job>(&effect)) {
      REQUIRE(job->doc != &api::Land::doc);
      on_job_frame(model, job->id, {.status = below(2), .text = "It went\n\nlike this"});
    }
    const Picture picture = draw(model);
    REQUIRE(std::cmp_equal(picture.rows.size(), model.height));
    REQUIRE(std::ranges::max(picture.rows, {}, &Line::width).width() <= model.width);
    REQUIRE(Area{0, 0, model.width, model.height}.holds(picture.cursor.value_or(Point{})));
  }
}

TEST_CASE("a long input shows the rows around the cursor") {
  Bench bench;
  bench.press('s');
  on_input(bench.model, {.key = keys::paste, .text = "first" + std::string(77 * 40 - 5, 'x') + "last"});
  Picture picture = draw(bench.model);
  REQUIRE(picture.cursor);
  CHECK(picture.rows.at(static_cast<size_t>(picture.cursor->y)).text() == "   last ");
  CHECK(picture.cursor->x == 7);
  CHECK_FALSE(has(bench.screen(), "first"));

  bench.press(keys::home);
  picture = draw(bench.model);
  CHECK(picture.rows.at(static_cast<size_t>(picture.cursor->y)).text().starts_with(" › firstx"));
  CHECK(picture.cursor->x == 3);
  CHECK_FALSE(has(bench.screen(), "last"));
}

TEST_CASE("the list's columns follow the news and the width") {
  Bench bench;
  CHECK(has(bench.screen(), "dev-1  idle     "));
  on_news(bench.model, {.seats = {seat(2, SeatState::starting)}});
  CHECK(has(bench.screen(), "dev-1  idle      "));
  CHECK(has(bench.screen(), "dev-2  starting  "));
  const auto shows_runtime = [&](int width) {
    on_resize(bench.model, width, 10);
    return has(bench.screen(), "stub");
  };
  CHECK(shows_runtime(100));
  CHECK_FALSE(shows_runtime(80));
}

}  // namespace
}  // namespace rig::tui
