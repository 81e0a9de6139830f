// The model-labelled questions of tests/questions. `brain_test [questions] --success` shows the scores.
#include <algorithm>

#include "rig/base/text.h"
#include "world.h"

namespace rig::brain {
namespace {

std::vector<std::vector<std::string>> table_in(const char* name) {
  std::vector<std::vector<std::string>> table;
  const std::string text = read_file(fs::path{RIG_SOURCE_DIR} / "tests/questions" / name, mebibyte);
  for (const std::string_view line : lines_of(text)) {
    if (line.starts_with('#')) continue;
    std::vector<std::string>& cells = table.emplace_back();
    for (const std::string_view cell : split(line, '|')) cells.emplace_back(trim(cell));
  }
  return table;
}

}  // namespace

TEST_CASE_METHOD(TestWorld, "the right entry is in the top three for most questions", "[questions]") {
  std::map<std::string, std::string> ids;
  write([&](Database& database) {
    for (const auto& cells : table_in("entries.txt")) {
      const Draft draft{.kind = enum_named<api::EntryKind>(cells.at(1)).value(), .text = cells.at(3)};
      ids[cells.at(0)] = add_entry(database, place.repository, draft, {{cells.at(2), ""}}).entry.id;
    }
  });
  REQUIRE(ids.size() >= 100);

  // The held-out questions fall short of nine in ten, and are kept from getting worse.
  const auto [file, in_ten] = GENERATE(table<std::string, size_t>({{"tuning.txt", 9}, {"held_out.txt", 8}}));
  const auto questions = table_in(file.c_str());
  size_t in_top_three = 0;
  size_t first = 0;
  std::string misses;
  for (const auto& cells : questions) {
    const Ids found = ask(cells.at(1), 3);
    const auto right = std::ranges::find(found, ids.at(cells.at(0)));
    if (right == found.end() && file == "tuning.txt") misses += cells.at(1) + '\n';
    in_top_three += right != found.end() ? 1U : 0U;
    first += right != found.end() && right == found.begin() ? 1U : 0U;
  }
  INFO(fmt::format("{}: of {}, {} in the top three and {} first\n{}", file, questions.size(), in_top_three,
                   first, misses));
  CHECK(10 * in_top_three >= in_ten * questions.size());
}

}  // namespace rig::brain
