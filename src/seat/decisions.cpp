#include "rig/seat/decisions.h"

#include <algorithm>

#include "rig/base/text.h"
#include "rig/runtime/runtime.h"

namespace rig::seat {
namespace {

bool starts_with_any(std::string_view name, std::initializer_list<std::string_view> prefixes) {
  return std::ranges::any_of(prefixes, [&](std::string_view prefix) { return name.starts_with(prefix); });
}

// These differ from one login to the next, so their absence is no news.
bool is_session_detail(std::string_view name) {
  return starts_with_any(
      name, {"SSH_", "XDG_", "TERM", "COLORTERM", "DBUS_", "LC_", "LS_", "LESS", "SUDO_", "MOTD", "WINDOW",
             "VTE_", "GNOME_", "KITTY_", "ITERM_", "WEZTERM_", "VSCODE_", "PYTEST_", "_"});
}

bool is_name_character(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '-' || c == '_';
}

}  // namespace

Beginning choose_beginning(const ResumeFacts& facts) {
  if (facts.fresh_asked || facts.policy != spec::RestorePolicy::resume_if_possible || !facts.runtime_resumes) {
    return Beginning::fresh;
  }
  if (facts.can_be_found) return Beginning::resume;
  return facts.has_history ? Beginning::undecided : Beginning::fresh;
}

bool was_quit(int exit_status) {
  constexpr int interrupted = 130;
  return exit_status == 0 || exit_status == interrupted;
}

Duration back_off(Duration first, int earlier_tries) {
  return std::min<Duration>(first * (1 << std::clamp(earlier_tries, 0, 16)), std::max<Duration>(first, 10min));
}

Environment inheritable(Environment caller) {
  std::erase_if(caller, [](const auto& entry) { return runtime::is_agent_marker(entry.first); });
  for (const char* name : {"TMUX", "TMUX_PANE", "PWD", "OLDPWD", "SHLVL", "COLUMNS", "LINES", "_",
                           api::seat_variable, api::mailbox_variable}) {
    caller.erase(name);
  }
  return caller;
}

std::vector<std::string> fill_from(const TeamRecord& team, Environment& environment) {
  for (const auto& [name, value] : team.kept) environment.emplace(name, value);
  // The caller's PATH comes first. An agent that only the old one finds is still found.
  const std::string old_path = variable(team.kept, "PATH");
  for (const std::string_view folder : split(old_path, ':')) {
    std::string& path = environment["PATH"];
    if (!contains(fmt::format(":{}:", path), fmt::format(":{}:", folder))) path += fmt::format(":{}", folder);
  }
  std::vector<std::string> missing;
  for (const std::string& name : team.variable_names) {
    if (!environment.contains(name) && !is_session_detail(name)) missing.push_back(name);
  }
  return missing;
}

void remember(const Environment& environment, std::span<const std::string> config_variables, TeamRecord& team) {
  team.kept.clear();
  team.variable_names.clear();
  for (const auto& [name, value] : environment) {
    if (name == "PATH" || std::ranges::find(config_variables, name) != config_variables.end()) {
      team.kept[name] = value;
    } else {
      team.variable_names.push_back(name);
    }
  }
}

std::string name_after(const fs::path& repository, const std::function<bool(const std::string&)>& is_free) {
  constexpr size_t longest = 40;
  std::string base;
  for (const char c : repository.filename().string()) {
    if (is_name_character(c) && (c != '-' || !base.empty())) {
      base += c;
    } else if (!base.empty() && !base.ends_with('-')) {
      base += '-';
    }
  }
  base.resize(std::min(base.size(), longest));
  while (base.ends_with('-')) base.pop_back();
  if (base.empty()) base = "team";
  std::string name = base;
  for (int number = 2; !is_free(name); ++number) name = fmt::format("{}-{}", base, number);
  return name;
}

}  // namespace rig::seat
