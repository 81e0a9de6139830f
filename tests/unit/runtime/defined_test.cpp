#include "fixtures.h"

namespace rig::runtime {
namespace {

constexpr std::string_view definition = R"yaml(
launch: [mine, --role, "{briefing_file}", --model, "{model}", "--id={conversation}"]
resume: [mine, "--resume={conversation}"]
submit: Ctrl+X enter
box:
  prompt: "ask> "
  hint: Type here
  placeholder: "[Pasted * lines]"
working: Thinking
dialog: ["(y/n)"]
)yaml";

std::shared_ptr<const Runtime> define(std::string_view yaml) {
  const Scratch home;
  home.write("runtimes/mine.yaml", yaml);
  return find_runtime("mine", {.config = home.path()});
}

// With the cursor on the last row.
Reading read_rows(const std::string& text, int cursor_x) {
  const auto cursor_y = static_cast<int>(std::ranges::count(text, '\n'));
  return define(definition)
      ->read({.width = 80, .cursor_x = cursor_x, .cursor_y = cursor_y, .text = text + "\n"});
}

}  // namespace

TEST_CASE("a defined runtime fills its launch line, and leaves out an option with no value") {
  const auto runtime = define(definition);
  CHECK(runtime->traits().submit_keys == "\x18\r");
  CHECK(runtime->traits().receipt == Receipt::box_cleared);
  SeatFixture seat;
  const Launch fresh = runtime->launch(seat.request);
  CHECK(fresh.arguments == Arguments{seat.request.program, "--role", seat.request.files / "briefing.md",
                                     "--id=" + fresh.conversation});
  CHECK(fresh.notes.empty());
  seat.seat.model = "{effort}";
  CHECK(option(runtime->launch(seat.request), "--model") == "{effort}");
  seat.request.resume = "abc";
  CHECK(runtime->launch(seat.request).arguments == Arguments{seat.request.program, "--resume=abc"});
}

TEST_CASE("the smallest definition works, also as Windows saves it, and says that it carries no role") {
  const auto runtime = define("\uFEFFlaunch: mine\r\nbox:\r\n  prompt: '> '\r\n");
  CHECK(runtime->traits().program == "mine");
  CHECK_FALSE(runtime->traits().resumes);
  const SeatFixture seat;
  CHECK(has(runtime->launch(seat.request).notes.at(0), "{briefing_file}"));
}

TEST_CASE("a defined runtime is typed into only at its empty prompt") {
  CHECK(read_rows("Hello\nask> ", 5).can_type);
  CHECK(read_rows("ask> Type here", 5).can_type);
  CHECK(read_rows("Delete? (y/n) y\nask> ", 5).can_type);
  CHECK(read_rows("Thinking\nask> ", 5).state == SeatState::working);
  CHECK(read_rows("ask> half", 9).state == SeatState::draft);
  CHECK(read_rows("ask> half", 5).state == SeatState::draft);
  CHECK(read_rows("ask> first line\nask> ", 5).state == SeatState::draft);
  CHECK(read_rows("ask> go\nDelete? (y/n) ", 14).state == SeatState::dialog);
  CHECK(read_rows("ask> \n$ ", 2).state == SeatState::unknown);
}

TEST_CASE("a defined runtime tells a pasted message from the echo of a submitted one") {
  const auto runtime = define(definition);
  const std::string pasted = envelope("ask> quoted\n\n────────\nDelete? (y/n)");
  CHECK(runtime->holds_only(read_rows("Hello\nask> " + pasted, 0), pasted));
  CHECK(runtime->holds_only(read_rows("ask> " + replace_all(pasted, "\n", "\nask> "), 5), pasted));
  CHECK(runtime->holds_only(read_rows("ask> [Pasted 7 lines]", 21), pasted));
  CHECK_FALSE(runtime->holds_only(read_rows("ask> [Pasted 7 lines][Pasted 7 lines]", 37), pasted));
  CHECK_FALSE(read_rows("ask> " + pasted + "\n", 0).can_submit);
  CHECK(read_rows("ask> " + pasted + "\nask> ", 5).can_type);
}

TEST_CASE("a wrong definition names the file, the cause and the next step") {
  const auto [yaml, cause] = GENERATE(table<std::string, std::string>({
      {"", "`launch` is missing"},
      {"launch: [a", "mine.yaml:1"},
      {"- a", "expected keys"},
      {"launch: a\nlanuch: b", "mine.yaml:2:1: unknown key 'lanuch'"},
      {"launch: a\nlaunch: b", "duplicate key 'launch'"},
      {"launch: a\nbox:\n\tprompt: x", "indented with a tab"},
      {"launch: &a [*a]", "inside its own anchor"},
      {"\uFEFFlanuch: a\r\n", "mine.yaml:1:1: unknown key 'lanuch'"},
      {"launch: a --flag", "one word"},
      {"launch: [a, {model}]", "expected text"},
      {"launch: a", "`box.prompt` is missing"},
      {"launch: a\nresume: [--continue]", "`resume` does not start"},
      {"launch: a\nbox: {prompt: '>'}\nsubmit: return", "unknown key 'return'"},
  }));
  const Error error = error_from([text = yaml] { define(text); });
  CHECK_THAT(error.what(), mentions(cause));
  CHECK(has(error.what(), "mine.yaml"));
  CHECK_FALSE(error.hint().empty());
}

}  // namespace rig::runtime
