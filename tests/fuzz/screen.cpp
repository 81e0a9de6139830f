// A saved screen, as every runtime reads it.
#include <algorithm>

#include "../../src/runtime/grid.h"
#include "fuzz.h"
#include "rig/base/text.h"
#include "rig/runtime/limit_reset.h"
#include "rig/runtime/runtime.h"

namespace rig::fuzz {
namespace {

using namespace runtime;

std::vector<std::shared_ptr<const Runtime>> all_runtimes() {
  const Home home{.config = fs::current_path()};
  make_private_folder(home.config / "runtimes");
  write_file(home.config / "runtimes/defined.yaml",
             "{launch: agent, box: {prompt: '> ', hint: Ask, placeholder: '[Pasted * lines]'},"
             " working: Thinking, dialog: '(y/n)'}");
  std::vector<std::shared_ptr<const Runtime>> all;
  for (const std::string& name : runtime_names(home)) all.push_back(find_runtime(name, home));
  return all;
}

void check_grid(const Screen& screen) {
  const Grid grid{screen};
  require(std::cmp_equal(grid.size(), lines_of(screen.text).size()), "no sequence swallows a row");
  for (int y = 0; y < grid.size(); ++y) {
    require(grid[y].styles.size() == grid[y].text.size(), "each byte has a style");
    require(!contains(grid[y].text, "\x1b"), "no escape is taken for text");
  }
}

void check_reading(const Runtime& agent, const Screen& screen) {
  using enum api::SeatState;
  const Reading reading = agent.read(screen);
  require(!reading.reason.empty() && !reading.evidence.empty(), "a reading says why");
  require(!reading.can_submit || reading.box == Box::text, "only text is submitted");
  if (reading.can_type) {
    require(reading.box == Box::empty && reading.box_text.empty(), "only an empty box is typed into");
    require(reading.state == idle || reading.state == working || reading.state == limited,
            "no dialog, draft or unknown screen is typed into");
  }
  const bool holds_title = agent.holds_only(reading, screen.title);
  require(!holds_title || reading.box == Box::text, "only a box with text holds a paste");
}

}  // namespace

void check(std::string_view input) {
  static const auto runtimes = all_runtimes();
  Screen screen;
  if (!accepts([&] { screen = from_json<Screen>(input); })) return;
  check_grid(screen);
  for (const auto& agent : runtimes) check_reading(*agent, screen);

  const Time time = parse_time("2027-01-04T09:30:00Z");
  const auto reset = limit_reset_in(screen.text, time);
  require(!reset || (*reset > time && *reset < time + 24h * 35), "a limit ends within five weeks");
}

}  // namespace rig::fuzz
