#include "rig/api/page.h"

#include "rig/base/text.h"
#include "support/testing.h"

using namespace rig;
using namespace rig::api;
using namespace rig::testing;

namespace {

std::string table_at(int width) {
  Page page{{.width = width}};
  page.table({"ROW", "STATE", "FROM", "OWNER", "AGE", "WHAT"},
             {{"qitem-1a2b3c4d", "in-progress", "orchestration-lead@a-long-project", "dev-build@a-long-project",
               "3m", "日本語の説明を直す, and then a good deal more than fits"}});
  return page.take();
}

}  // namespace

TEST_CASE("a table fits any terminal, and keeps a row's id whole") {
  for (int width = 1; width <= 160; ++width) {
    CAPTURE(width);
    const std::string table = table_at(width);
    for (const std::string_view line : lines_of(table)) CHECK(std::cmp_less_equal(display_width(line), width));
    if (width >= 14) CHECK(has(table, "qitem-1a2b3c4d"));
    if (width >= 80) CHECK(has(table, "日本語"));
  }
  CHECK(has(table_at(0), "more than fits"));
}

TEST_CASE("a list of facts is wrapped, and loses nothing") {
  Page page{{.width = 24}};
  page.table({}, {{"next", "run `rig launch build` again"}, {"folder", "/a/path/that/is/too/long"}});
  CHECK(page.take() == "next    run `rig launch\n        build` again\nfolder  /a/path/that/is/too/long\n");
}
