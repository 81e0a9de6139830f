#include "rig/tmux/panes.h"

#include "rig/base/error.h"
#include "rig/base/text.h"
#include "rig/tmux/status_line.h"

namespace rig::tmux {
namespace {

// Until a person attaches.
constexpr const char* detached_width = "120";
constexpr const char* detached_height = "40";
constexpr int most_suffixes = 20;

int number(std::string_view text) {
  const auto value = parse_integer(trim(text));
  if (!value)
    throw Error{Code::unavailable, fmt::format("tmux gave '{}' where rig expects a number", one_line(text))};
  return static_cast<int>(*value);
}

// For a target that is gone, display-message answers about nothing instead of failing.
Command describe(const Pane& pane, std::string_view format) {
  return {"display-message", "-p", "-t", pane.id, fmt::format("#{{pane_id}} #{{pane_pid}} {}", format)};
}

std::optional<std::string_view> description_of(const Pane& pane, std::string_view output) {
  const std::string identity = fmt::format("{} {} ", pane.id, pane.pid);
  return output.starts_with(identity) ? std::optional{output.substr(identity.size())} : std::nullopt;
}

Error pane_gone() { return {Code::unavailable, "its pane is gone", "see `rig ps`"}; }

}  // namespace

std::string session_name_for(std::string_view address) {
  return replace_all(replace_all(address, ".", "_"), ":", "_");
}

Task<NewPane> open_session(Control& control, std::string address, fs::path folder, Arguments arguments) {
  NewPane made;
  std::string session_id;
  const std::string bindings = co_await control.key_bindings();
  for (int attempt = 1;; ++attempt) {
    made.session = session_name_for(address) + (attempt == 1 ? "" : fmt::format("+{}", attempt));
    const std::string target = fmt::format("={}:", made.session);
    std::vector<Command> commands{
        {"new-session", "-d", "-E", "-P", "-F", "#{pane_id} #{pane_pid} #{session_id}", "-x", detached_width,
         "-y", detached_height, "-s", literal_format(made.session), "-n",
         literal_format(split(address, '@').front()), "-c", literal_format(folder.native()), "--"},
        {"set-option", "-t", target, "destroy-unattached", "off"}};
    commands.front().insert(commands.front().end(), arguments.begin(), arguments.end());
    try {
      const auto outputs = co_await control.run(commands);
      const auto fields = split(trim(outputs.front()), ' ');
      made.pane.pid = number(fields.size() == 3 ? fields[1] : outputs.front());
      made.pane.id = fields.front();
      session_id = fields.back();
      break;
    } catch (const Error& error) {
      if (!contains(error.what(), "duplicate session") || attempt == most_suffixes) throw;
    }
  }
  // By id, since the user's tmux hooks may have split the window by now.
  std::vector<Command> marks = status_line_setup(session_id, made.pane, address, bindings);
  marks.insert(marks.begin(), {{"set-option", "-p", "-t", made.pane.id, "remain-on-exit", "off"},
                               {"set-option", "-p", "-t", made.pane.id, "@rig_seat", address}});
  co_await control.run(marks);
  co_return made;
}

Task<> close_pane(Control& control, Pane pane) {
  const std::vector<Command> check{describe(pane, "#{@rig_seat}")};
  const std::vector<Command> kill{{"kill-pane", "-t", pane.id}};
  try {
    const auto outputs = co_await control.run(check);
    if (!trim(description_of(pane, outputs.front()).value_or("")).empty()) co_await control.run(kill);
  } catch (const Error&) {  // It, or its server, has gone by itself.
  }
}

Task<Capture> capture_screen(Control& control, Pane pane, Urgency urgency) {
  const std::vector<Command> commands{
      describe(pane, "#{pane_width} #{pane_height} #{cursor_x} #{cursor_y} #{cursor_flag} #{pane_title}"),
      {"capture-pane", "-p", "-e", "-t", pane.id}};
  auto outputs = co_await control.run(commands, urgency);
  auto rest = description_of(pane, outputs.front());
  if (!rest) throw pane_gone();
  const auto next = [&] {
    const std::string_view word = rest->substr(0, rest->find(' '));
    rest->remove_prefix(std::min(word.size() + 1, rest->size()));
    return number(word);
  };
  Capture capture;
  for (int* field : {&capture.width, &capture.height, &capture.cursor_x, &capture.cursor_y}) *field = next();
  capture.cursor_visible = next() != 0;
  capture.title = trim(*rest);
  capture.text = std::move(outputs.back());
  co_return capture;
}

Task<std::string> capture_tail(Control& control, Pane pane, int lines) {
  const std::vector<Command> commands{
      describe(pane, ""), {"capture-pane", "-p", "-J", "-S", std::to_string(-lines), "-t", pane.id}};
  const auto outputs = co_await control.run(commands);
  if (!description_of(pane, outputs.front())) throw pane_gone();
  const auto all = lines_of(trim_end(outputs.back()));
  std::string tail;
  for (const std::string_view line : std::span{all}.last(std::min(all.size(), static_cast<size_t>(lines)))) {
    tail.append(trim_end(line)) += '\n';
  }
  co_return tail;
}

}  // namespace rig::tmux
