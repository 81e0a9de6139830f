// What a terminal sends to the dashboard, and what that does to an input line.
#include <tuple>

#include "fuzz.h"
#include "rig/base/text.h"
#include "rig/tui/input.h"

namespace rig::fuzz {
namespace {

auto inputs_from(const std::vector<std::string_view>& chunks) {
  std::vector<std::tuple<tui::Key, std::string, tui::Point>> inputs;
  tui::InputReader reader;
  for (const std::string_view chunk : chunks) {
    reader.feed(chunk);
    while (const auto input = reader.take()) inputs.emplace_back(input->key, input->text, input->at);
  }
  return inputs;
}

}  // namespace

void check(std::string_view input) {
  const auto inputs = inputs_from({input});
  require(inputs == inputs_from(chunks_of(input)), "the keys are the same however the stream is cut");
  tui::Editor editor;
  for (const auto& [key, text, at] : inputs) {
    editor.apply({.key = key, .text = text, .at = at});
    require(editor.cursor() <= editor.text().size(), "the cursor is in the text");
  }
  const std::string before = editor.text().substr(0, editor.cursor());
  require(before == valid_utf8(before), "the cursor is between characters");
  require(editor.text() == plain_text(editor.text()), "the line holds plain text");
}

}  // namespace rig::fuzz
