#include "rig/task/outline.h"

#include "support/testing.h"

using namespace rig;
using testing::error_from;
using testing::has;

TEST_CASE("a plan reads the same as YAML and as JSON, and its tasks come after what they need") {
  const std::string text = GENERATE(
      "\xEF\xBB\xBFtitle: T\r\nphases:\r\n- tasks:\r\n  - {brief: second, done_when: b, after: a}\r\n"
      "  - {id: a, brief: first, done_when: [x, y], scout: true}\r\n",
      R"({"title":"T","phases":[{"tasks":[{"brief":"second","done_when":["b"],"after":["a"]},
          {"id":"a","brief":"first","done_when":["x","y"],"scout":true}]}]})");
  const task::Outline outline = task::read_outline(text);
  const auto& steps = outline.phases.at(0).steps;
  REQUIRE(steps.size() == 2);
  CHECK(steps[0].order.brief == "first");
  CHECK(steps[0].order.scout);
  CHECK(steps[0].order.done_when.size() == 2);
  CHECK(steps[1].order.after == std::vector<std::string>{"a"});
}

TEST_CASE("all of a plan's problems are named at once") {
  const Error error = error_from([] {
    task::read_outline(
        "phases:\n- tasks:\n  - {id: a, breif: x, after: b}\n  - {id: b, brief: x, done_when: y, after: a}\n"
        "  - {id: b, brief: x, done_when: y, after: later}\n- tasks: []\n");
  });
  for (const char* problem :
       {"needs a `title`", "plan:3:13", "did you mean 'brief'", "needs `done_when`", "cycle",
        "two tasks have the id 'b'", "'later', which is not", "at least one item"}) {
    CAPTURE(error.what());
    CHECK(has(error.what(), problem));
  }
}
