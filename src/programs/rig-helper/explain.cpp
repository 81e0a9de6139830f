#include "explain.h"

#include "rig/base/saved_text.h"
#include "rig/base/text.h"
#include "rig/delivery/judge.h"

namespace rig::helper {
namespace {

constexpr size_t largest_screen = 8 * mebibyte;

struct SavedScreen : runtime::Screen {
  std::string runtime, label, note;

  void fields(auto& f) {
    f("runtime", runtime);
    f("label", label);
    f("note", note);
    Screen::fields(f);
  }
};

SavedScreen read_saved(const fs::path& file) {
  const std::string text = read_file(file, largest_screen);
  try {
    auto saved = from_json<SavedScreen>(without_byte_order_mark(text));
    if (saved.runtime.empty() || saved.width <= 0) throw Error{Code::invalid, "it has no runtime, or no width"};
    return saved;
  } catch (const Error& error) {
    throw Error{Code::invalid, fmt::format("{} is not a saved screen: {}", file.native(), error.what()),
                "`rig explain SEAT --save FILE` makes one"};
  }
}

api::Explanation explain_file(const fs::path& file, const Home& home) {
  const SavedScreen saved = read_saved(file);
  // A file has no process to ask, so the screen alone decides.
  const delivery::Facts facts{.process = delivery::Process::running,
                              .reading = runtime::find_runtime(saved.runtime, home)->read(saved)};
  const delivery::Verdict verdict = delivery::judge(facts);
  return {.runtime = saved.runtime,
          .state = verdict.state,
          .can_type = verdict.can_type,
          .reason = verdict.reason,
          .remedy = verdict.remedy,
          .evidence = facts.reading.evidence};
}

}  // namespace

api::Explanation explain(const api::Explain& request, const cli::Invocation& invocation) {
  if (request.seat.empty() == request.file.empty()) throw Error{Code::usage, "give a seat, or --file"};
  if (!request.file.empty() && !request.save.empty()) throw Error{Code::usage, "--save needs a seat"};
  if (!request.save.empty()) invocation.require_person("writes the person's files");
  if (!request.file.empty()) return explain_file(request.file, invocation.client.home());

  api::Explanation explanation = invocation.client.ask(api::Inspect{.seat = request.seat});
  const RawJson screen = std::exchange(explanation.screen, {});
  if (request.save.empty()) return explanation;
  if (screen == RawJson{}) {
    throw Error{Code::refused,
                fmt::format("{} has no screen to save: {}", explanation.seat, explanation.reason),
                explanation.remedy};
  }
  auto saved = from_json<SavedScreen>(screen.text);
  saved.runtime = explanation.runtime;
  saved.label = name_of(explanation.state);
  saved.note = fmt::format("As rig {} read it. Correct the label if that is wrong.", version());
  write_file(request.save, api::json_line(to_json(saved)));
  explanation.saved = request.save;
  return explanation;
}

}  // namespace rig::helper
