#include "rig/api/installation.h"

#include "support/testing.h"

using namespace rig;
using namespace rig::api;
using namespace rig::testing;

TEST_CASE("the doctor suggests the starter team only where one of its vendors is installed") {
  const auto advice_with = [](std::string_view installed) {
    Examined examined;
    for (const char* name : {"claude-code", "codex", "pi"})
      examined.findings.push_back({.subject = name, .health = name == installed ? Health::ok : Health::absent});
    return answer_frame(examined, {}).text;
  };
  CHECK(has(advice_with("claude-code"), "rig up starter"));
  CHECK(has(advice_with("codex"), "rig up starter"));
  CHECK(has(advice_with("pi"), "rig init"));
  CHECK_FALSE(has(advice_with("pi"), "starter"));
}

TEST_CASE("every line of a finding stays in its column, however it ends") {
  const Finding finding{.subject = "pi", .text = "one\rtwo\r\nthree"};
  const std::string margin(22, ' ');
  CHECK(answer_frame(finding, {}).text ==
        "ok       pi           one\n" + margin + "two\n" + margin + "three\n");
}
