// Any other terminal agent, as a YAML file describes it. It has no hooks, so the receipt is its emptied box.
#include <algorithm>

#include "../agents.h"
#include "../launching.h"
#include "../reading.h"
#include "../yaml_file.h"
#include "look.h"
#include "rig/base/ids.h"
#include "rig/base/text.h"

namespace rig::runtime {
namespace {

constexpr std::string_view conversation_slot = "{conversation}";

struct Definition {
  std::string title, install;
  Arguments launch, resume;
  Environment environment;
  std::string submit = "enter";
  Look look;

  void fields(auto& f) {
    f("title", title);
    f("install", install);
    f("launch", launch);
    f("resume", resume);
    f("env", environment);
    f("submit", submit);
    f("box", look.box);
    f("working", look.working);
    f("dialog", look.dialog);
  }
};

Error invalid(const fs::path& file, std::string_view cause, std::string hint) {
  return {Code::invalid, fmt::format("{}: {}", file.native(), cause), std::move(hint)};
}

std::string key_bytes(const fs::path& file, std::string_view names) {
  static const std::map<std::string, std::string_view, std::less<>> keys{
      {"enter", "\r"},    {"alt-enter", "\x1b\r"}, {"tab", "\t"},      {"escape", "\x1b"}, {"f5", "\x1b[15~"},
      {"f6", "\x1b[17~"}, {"f7", "\x1b[18~"},      {"f8", "\x1b[19~"}, {"f9", f9_key},     {"f10", "\x1b[21~"}};
  constexpr std::string_view control = "ctrl-";
  const std::string spelled = replace_all(lowercase(one_line(names)), "+", "-");
  std::string bytes;
  for (const std::string_view name : split(spelled, ' ')) {
    if (const auto key = keys.find(name); key != keys.end()) {
      bytes += key->second;
    } else if (name.size() == control.size() + 1 && name.starts_with(control) && name.back() >= 'a' &&
               name.back() <= 'z') {
      bytes += static_cast<char>(name.back() - 'a' + 1);
    } else {
      throw invalid(file, fmt::format("`submit` names the unknown key '{}'", name),
                    "use enter, alt-enter, tab, escape, f5 to f10, or ctrl-a to ctrl-z");
    }
  }
  if (bytes.empty()) throw invalid(file, "`submit` names no key", "leave it out for Enter");
  return bytes;
}

bool uses(const Arguments& words, std::string_view slot) {
  return std::ranges::any_of(words, [&](const std::string& word) { return contains(word, slot); });
}

// In one pass, so that a briefing which holds a slot's name stays as it is.
std::string filled(std::string_view word, const std::map<std::string_view, std::string>& slots) {
  std::string text;
  while (!word.empty()) {
    const auto slot = std::ranges::find_if(slots, [&](const auto& s) { return word.starts_with(s.first); });
    text += slot == slots.end() ? word.substr(0, 1) : slot->second;
    word.remove_prefix(slot == slots.end() ? 1 : slot->first.size());
  }
  return text;
}

class Defined final : public Runtime {
 public:
  explicit Defined(const fs::path& file) {
    YamlValue::load(file).read(definition_);
    const Definition& d = definition_;
    if (d.launch.empty() || d.launch.front().empty()) {
      throw invalid(file, "`launch` is missing",
                    "give the program and its arguments: `launch: [my-agent, --flag]`");
    }
    if (d.launch.size() == 1 && contains(d.launch.front(), " ") && !fs::exists(d.launch.front())) {
      throw invalid(file, "`launch` is one word with spaces in it, and no shell splits it",
                    "write it as a list: `launch: [my-agent, --flag]`");
    }
    if (!d.resume.empty() && d.resume.front() != d.launch.front()) {
      throw invalid(file, "`resume` does not start with the program of `launch`",
                    fmt::format("write it in full: `resume: [{}, --continue]`", d.launch.front()));
    }
    if (trim(d.look.box.prompt).empty()) {
      throw invalid(file, "`box.prompt` is missing, so rig could never tell that it is safe to type",
                    "give what stands left of the cursor in the empty input box: `box: {prompt: \"> \"}`");
    }
    traits_ = {
        .name = file.stem(),
        .title = d.title.empty() ? file.stem().native() : d.title,
        .program = d.launch.front(),
        .install_hint = d.install.empty() ? "install it, or correct `launch` in " + file.native() : d.install,
        .submit_keys = key_bytes(file, d.submit),
        .receipt = Receipt::box_cleared,
        .resumes = !d.resume.empty(),
        .keeps_transcript = false};
  }

  const Traits& traits() const override { return traits_; }

  Launch launch(const LaunchRequest& request) const override {
    if (request.seat->access != spec::Access::write) {
      throw Error{
          Code::invalid,
          fmt::format("rig cannot hold {} to `access: {}`", traits_.title, name_of(request.seat->access)),
          "remove `access`, or use claude-code, codex or pi"};
    }
    const bool resuming = !request.resume.empty() && traits_.resumes;
    const Arguments& words = resuming ? definition_.resume : definition_.launch;
    const std::string briefing = briefing_with_skills(request);
    Launch launch = begin_launch(request);
    if (!resuming) launch.conversation = random_uuid();
    const std::map<std::string_view, std::string> slots{
        {"{briefing}", briefing},
        {"{briefing_file}", add_file(launch, request, "briefing.md", briefing)},
        {conversation_slot, launch.conversation},
        {"{model}", request.seat->model},
        {"{effort}", request.seat->effort}};

    Arguments templates = words;
    for (const std::string& word : std::span{words}.subspan(1)) {
      // `--model={model}` is left out for a seat that names no model.
      const auto unset = [&](const auto& slot) { return slot.second.empty() && contains(word, slot.first); };
      if (std::ranges::none_of(slots, unset)) {
        launch.arguments.push_back(filled(word, slots));
      } else if (word.starts_with('{') && launch.arguments.back().starts_with('-')) {
        launch.arguments.pop_back();  // So is `--model {model}`.
      }
    }
    for (const auto& [name, value] : definition_.environment) {
      launch.environment[name] = filled(value, slots);
      templates.push_back(value);
    }
    if (uses(templates, "{briefing}") && briefing.size() > largest_argument) {
      throw Error{
          Code::refused,
          fmt::format("the briefing is larger than an argument may be ({})", format_size(largest_argument)),
          fmt::format("use {{briefing_file}} in the runtime '{}'", traits_.name)};
    }
    const auto note_unused = [&](bool wanted, std::string_view slot, std::string_view what) {
      if (!wanted || uses(templates, slot)) return;
      launch.notes.push_back(
          fmt::format("the runtime '{}' has no place for the seat's {}", traits_.name, what));
    };
    note_unused(!resuming, "{briefing", "role: add {briefing_file} to its `launch`");
    note_unused(!resuming && !request.seat->model.empty(), "{model}", "model");
    note_unused(!resuming && !request.seat->effort.empty(), "{effort}", "effort");
    note_undelivered(launch, traits_, "plugin", request.seat->plugins);
    note_undelivered(launch, traits_, "subagent", request.seat->subagents);
    return launch;
  }

  Reading read(const Screen& screen) const override { return read_defined_screen(definition_.look, screen); }

  bool holds_only(const Reading& reading, std::string_view pasted) const override {
    return shows_pattern(reading, definition_.look.box.placeholder) || shows_paste(reading, pasted);
  }

 private:
  Definition definition_;
  Traits traits_;
};

}  // namespace

std::shared_ptr<const Runtime> make_defined(const fs::path& file) { return std::make_shared<Defined>(file); }

}  // namespace rig::runtime
