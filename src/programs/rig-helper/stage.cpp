#include "stage.h"

#include "rig/base/text.h"

namespace rig::helper {
namespace {

constexpr auto patience = 60s;
constexpr auto check_interval = 20ms;

}  // namespace

Stage::Stage(api::Style style, Duration reading_time)
    : style_(style), reading_time_(reading_time), repository_(place_.folder() / "greeter") {
  make_private_folder(repository_);
  // None of the person's own settings for git or tmux apply here.
  std::erase_if(place_.environment(), [](const auto& entry) {
    return entry.first.starts_with("GIT_") || entry.first.starts_with("XDG_");
  });
  place_.environment()["HOME"] = place_.folder();
}

Finished Stage::execute(const fs::path& program, Arguments words) const {
  return place_.execute(program, std::move(words), repository_);
}

void Stage::print(std::string_view text, api::Tint tint) const {
  api::Page page{style_};
  page.text(text, tint);
  // With --json, standard output is kept for the one object at the end.
  if (!write_all(style_.json ? standard_error : standard_output, page.take()))
    throw system_error("write the output");
}

void Stage::narrate(std::string_view text) {
  print(fmt::format("\n{}", text), api::Tint::strong);
  place_.pause(reading_time_);
}

void Stage::show(const Arguments& words, api::Exit expected) {
  std::string line = "rig";
  for (const std::string& word : words) line += ' ' + shell_quote(word);
  print("$ " + line, api::Tint::good);
  const Finished finished = execute(client_program(), words);
  if (finished.status != static_cast<int>(expected)) {
    throw Error{Code::unavailable, fmt::format("the demo's `{}` went wrong", line),
                std::string{trim(finished.errors + finished.output)}};
  }
  // What to type next is for a team of one's own.
  print(replace_all("  " + std::string{trim_end(finished.output.substr(0, finished.output.find("\nNext:\n")))},
                    "\n", "\n  "),
        api::Tint::none);
  place_.pause(reading_time_);
}

Json Stage::ask(Arguments words) {
  place_.pause(0s);
  words.emplace_back("--json");
  const Finished finished = execute(client_program(), std::move(words));
  if (finished.status == static_cast<int>(api::Exit::failed))
    throw from_json<api::Failure>(finished.output).error();
  return Json::parse(finished.output);
}

void Stage::wait_until(std::string_view what, const std::function<bool()>& condition) {
  for (const auto deadline = Steady::now() + patience; !condition(); place_.pause(check_interval)) {
    if (Steady::now() > deadline)
      throw Error{Code::unavailable, fmt::format("the demo waited in vain until {}", what)};
  }
}

void Stage::run_tool(const std::string& name, const Arguments& words) {
  const auto program = find_program(name, place_.environment());
  if (!program) {
    throw Error{Code::unavailable, fmt::format("{} is not installed, or not on your PATH", name),
                fmt::format("install it (on Debian and Ubuntu: sudo apt install {}), then try again", name)};
  }
  const Finished finished = execute(*program, words);
  if (finished.status != 0)
    throw Error{Code::unavailable, fmt::format("{} failed: {}", name, trim(finished.errors))};
}

}  // namespace rig::helper
