#include "rig/base/login.h"

#include "rig/base/text.h"

namespace rig {
namespace {

// One line for each property, such as `b true` or `as 1 "root"`.
std::string ask_logind(const Environment& environment, const std::string& object, const std::string& type,
                       const Arguments& properties) {
  const auto busctl = find_program("busctl", environment);
  if (!busctl) return {};
  Program program{.arguments = {*busctl, "get-property", "org.freedesktop.login1",
                                "/org/freedesktop/login1" + object, "org.freedesktop.login1." + type},
                  .environment = environment};
  program.arguments.insert(program.arguments.end(), properties.begin(), properties.end());
  return run(program, {}, 5s).output;
}

}  // namespace

std::optional<LoginPolicy> login_policy(const Environment& environment) {
  const std::string answer =
      ask_logind(environment, "", "Manager", {"KillUserProcesses", "KillOnlyUsers", "KillExcludeUsers"});
  const auto lines = lines_of(answer);
  if (lines.size() != 3) return std::nullopt;
  const std::string user = '"' + variable(environment, "USER") + '"';
  const bool is_included = lines[1] == "as 0" ? lines[0] == "b true" : contains(lines[1], user);
  return LoginPolicy{
      .kills_sessions = is_included && !contains(lines[2], user),
      .in_user_manager = contains(read_file_if_present("/proc/self/cgroup", mebibyte).value_or(""), "/user@"),
      .lingers = trim(ask_logind(environment, "/user/self", "User", {"Linger"})) == "b true"};
}

}  // namespace rig
