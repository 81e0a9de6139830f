#include "rig/tmux/status_line.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "rig/base/process.h"
#include "rig/base/text.h"

namespace rig::tmux {
namespace {

// What changes is kept in hidden variables of the session: setting an option would make tmux redraw every
// client in full, whichever session it shows. A value in a format is not expanded again.
constexpr const char* status_format =
    "#[align=left]#[reverse,bold] #{@rig_address} #[default] "
    // The session may outlive the seat's pane, or the daemon, whose own session goes with it. That one is known
    // by its `@rig_daemon`, since its name may also be that of a restored session or another daemon's.
    "#{?#{W:#{P:#{@rig_seat}}},"
    "#{?#{m:*/#{RIG_DAEMON}/*,#{S:/#{@rig_daemon}/}},#{RIG_STATE},no daemon},not here}"
    "#{?#{e|>:#{session_windows},1}, #{W: #{window_index}#{window_flags}},}"
    "#[align=right]#[bold]#{RIG_NEWS}#[default]  "
    "#{?client_last_session,#{E:@rig_back} back  ,}#{E:@rig_detach} detach ";

std::string mark_of(const Pane& pane) { return fmt::format("{}/{}", pane.id, pane.pid); }

std::string_view take_word(std::string_view& text) {
  text = trim(text);
  const std::string_view word = text.substr(0, text.find(' '));
  text.remove_prefix(word.size());
  return word;
}

std::string unquoted(std::string_view key) {
  if (key.size() > 2 && (key.front() == '"' || key.front() == '\'')) key = key.substr(1, key.size() - 2);
  if (key.size() == 2 && key.front() == '\\') key.remove_prefix(1);
  return replace_all(key, "\\\\", "\\");
}

// A format, so that it follows the prefix.
std::string way_to(std::string_view command, std::string_view bindings) {
  const Key key = key_bound_to(command, bindings).value_or(Key{fmt::format(":{}", command)});
  return (key.after_prefix ? "#{prefix} " : "") + literal_format(key.name);
}

}  // namespace

std::optional<Key> key_bound_to(std::string_view command, std::string_view bindings) {
  std::optional<Key> found;
  for (std::string_view line : lines_of(bindings)) {
    while (!line.empty() && take_word(line) != "-T") {
    }
    const std::string_view table = take_word(line);
    const std::string_view key = take_word(line);
    const bool is_mouse = contains(key, "Mouse") || contains(key, "Wheel") || contains(key, "Click");
    if (trim(line) != command || is_mouse) continue;
    if (table == "root") return Key{unquoted(key), false};
    if (table == "prefix" && !found) found = Key{unquoted(key)};
  }
  return found;
}

std::vector<Command> status_line_setup(std::string_view session, const Pane& pane, std::string_view address,
                                       std::string_view bindings) {
  const std::vector<std::pair<std::string, std::string>> options{
      {"@rig_pane", mark_of(pane)},
      {"@rig_address", literal_format(address)},
      {"@rig_back", way_to("switch-client -l", bindings)},
      {"@rig_detach", way_to("detach-client", bindings)},
      {"status-format[0]", status_format},
      {"status", "on"}};
  std::vector<Command> commands;
  commands.reserve(options.size());
  for (const auto& [name, value] : options)
    commands.push_back({"set-option", "-t", std::string{session}, "--", name, value});
  return commands;
}

Task<> show_labels(Control& control, std::vector<Label> labels, std::string news) {
  const std::vector<Command> look{
      {"list-sessions", "-F", "#{session_id}|#{@rig_pane}|#{RIG_STATE}|#{RIG_NEWS}|#{RIG_DAEMON}|"},
      {"list-clients", "-F", "#{session_id}|#{client_name}"}};
  const auto outputs = co_await control.run(look);
  std::map<std::string, std::string, std::less<>> states;
  for (const Label& label : labels) states[mark_of(label.pane)] = label.state;

  const std::string daemon = std::to_string(own_pid());
  std::vector<Command> changes;
  std::set<std::string_view> changed;
  for (const std::string_view line : lines_of(outputs[0])) {
    const auto fields = split(line, '|');
    const auto state = fields.size() > 4 ? states.find(fields[1]) : states.end();
    if (state == states.end() || (fields[2] == state->second && fields[3] == news && fields[4] == daemon))
      continue;
    changes.push_back({"set-environment", "-h", "-t", std::string{fields[0]}, "RIG_STATE", state->second});
    changes.push_back({"set-environment", "-h", "-t", std::string{fields[0]}, "RIG_NEWS", news});
    changes.push_back({"set-environment", "-h", "-t", std::string{fields[0]}, "RIG_DAEMON", daemon});
    changed.insert(fields[0]);
  }
  for (const std::string_view line : lines_of(outputs[1])) {
    const size_t bar = line.find('|');
    if (changed.contains(line.substr(0, bar)))
      changes.push_back({"refresh-client", "-S", "-t", std::string{line.substr(bar + 1)}});
  }
  if (!changes.empty()) co_await control.run(changes);
}

}  // namespace rig::tmux
