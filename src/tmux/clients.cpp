#include "rig/tmux/clients.h"

#include <fmt/core.h>

#include "rig/base/text.h"

namespace rig::tmux {
namespace {

constexpr size_t longest_message = 300;

// A message passes through strftime, is expanded as a format, and is then drawn with styles. Each of the last
// two halves a run of `#`, except that expanding leaves alone one that ends in `[`.
std::string literal_message(std::string_view text) {
  std::string literal;
  for (size_t i = 0; i < text.size(); ++i) {
    const size_t after_run = text.find_first_not_of('#', i);
    const bool is_style = after_run != std::string_view::npos && text[after_run] == '[';
    literal.append(text[i] == '#' && !is_style ? 4 : (text[i] == '#' || text[i] == '%' ? 2 : 1), text[i]);
  }
  return literal;
}

// Only one is sent, since some terminals would show both.
Alert alert_for(const Client& client) {
  const std::string kind = lowercase(client.term + " " + client.software);
  for (const char* name : {"rxvt", "foot", "konsole", "vte"}) {
    if (contains(kind, name)) return Alert::osc777;
  }
  return Alert::osc9;
}

}  // namespace

Task<std::vector<Client>> attached_clients(Control& control) {
  const std::vector<Command> list{
      {"list-clients", "-F",
       "#{client_control_mode}|#{client_name}|#{client_tty}|#{pane_id}|#{client_created}|#{client_activity}|"
       "#{client_termname}|#{client_termtype}"}};
  const auto outputs = co_await control.run(list);
  std::vector<Client> clients;
  for (const std::string_view line : lines_of(outputs.front())) {
    const auto fields = split(line, '|');
    if (fields.size() < 8 || fields[0] != "0") continue;
    Client client{.name = std::string{fields[1]},
                  .terminal = fields[2],
                  .term = std::string{fields[6]},
                  .software = std::string{fields[7]},
                  .pane = std::string{fields[3]}};
    // Attaching counts as activity too.
    const std::chrono::seconds created{parse_integer(fields[4]).value_or(0)};
    const std::chrono::seconds active{parse_integer(fields[5]).value_or(0)};
    if (active > created + 1s) client.last_key = Time{active};
    clients.push_back(std::move(client));
  }
  co_return clients;
}

Command message_for(std::string_view client, std::string_view text) {
  Command command{"display-message", "-d", "5000", "--", literal_message(one_line(text, longest_message))};
  if (!client.empty()) command.insert(command.begin() + 1, {"-c", std::string{client}});
  return command;
}

std::string alert_sequence(Alert alert, const Client& client, std::string_view text) {
  if (alert == Alert::none) return "";
  if (alert == Alert::bell) return "\a";
  if (alert == Alert::automatic) alert = alert_for(client);
  // A semicolon would begin another field.
  const std::string body = replace_all(one_line(text, longest_message), ";", ",");
  std::string sequence = fmt::format("\x1b]{}{}\a", alert == Alert::osc9 ? "9;rig: " : "777;notify;rig;", body);
  // A client in a pane of another tmux. That one passes it on if `allow-passthrough` is set.
  if (client.software.starts_with("tmux")) sequence = fmt::format("\x1bPtmux;\x1b{}\x1b\\", sequence);
  return sequence + '\a';
}

}  // namespace rig::tmux
