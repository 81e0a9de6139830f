// The checks of the machine. Those of the agents are in doctor_agents.cpp.
#include "doctor.h"

#include <algorithm>
#include <functional>

#include "rig/base/login.h"
#include "rig/base/text.h"
#include "rig/runtime/runtime.h"
#include "rig/store/settings.h"
#include "rig/store/soundness.h"
#include "rig/tmux/control.h"

namespace rig::helper {
namespace {

using api::Finding;
using api::Health;

constexpr std::string_view oldest_tmux = "3.2", oldest_git = "2.38";

Finding passed(std::string text) { return {.text = std::move(text)}; }

Finding warning(std::string text, std::string fix) {
  return {.health = Health::warning, .text = std::move(text), .fix = std::move(fix)};
}

std::string describe_tool(const std::string& name, const std::string& option, std::string_view oldest) {
  const auto program = find_program(name, current_environment());
  if (!program) {
    throw Error{Code::unavailable, "it is not installed, or not on your PATH",
                fmt::format("install it (on Debian and Ubuntu: sudo apt install {})", name)};
  }
  const Release release = Release::of(*program, option);
  if (release.is_before(oldest)) {
    throw Error{Code::unavailable,
                fmt::format("{} is version {}, which is too old", program->native(), release.text),
                fmt::format("install {} {} or later", name, oldest)};
  }
  return fmt::format("{}, at {}", release.text.empty() ? "an unnumbered version" : release.text,
                     program->native());
}

// A server outlives an upgrade of tmux, and may then refuse the new client.
Finding check_tmux(const std::string& socket) {
  const std::string found = describe_tool("tmux", "-V", oldest_tmux);
  Program ask{.arguments = tmux::Server::locate(current_environment(), socket).client(),
              .environment = current_environment()};
  ask.arguments.insert(ask.arguments.end(), {"-N", "display-message", "-p", "#{version}"});
  const Finished server = run(ask, {}, 20s);
  const bool is_absent =
      contains(server.errors, "no server running") || contains(server.errors, "No such file");
  if (is_absent || (server.status == 0 && !Release::in(server.output).is_before(oldest_tmux)))
    return passed(found);
  throw Error{Code::unavailable,
              fmt::format("{}, but its server is of no use: {}", found,
                          server.timed_out     ? "it does not answer"
                          : server.status == 0 ? "it is version " + one_line(server.output)
                                               : one_line(server.errors)),
              "restart that server, or give rig one of its own: rig config set tmux.socket rig"};
}

Finding check_sandbox() {
  const auto obstacle = runtime::sandbox_obstacle(current_environment());
  if (!obstacle) return passed("bubblewrap works");
  return warning("Claude Code has none here, so it will ask before each command",
                 obstacle->starts_with("install")
                     ? *obstacle
                     : *obstacle +
                           "\nAllow it user namespaces. On Ubuntu: "
                           "sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0");
}

Finding check_database(const Home& home, store::Settings& settings) {
  if (!fs::exists(home.database())) return passed("none yet; it will be " + home.database().native());
  store::check_soundness(home.database(), store::Depth::whole);
  settings = store::load_settings(store::Database{home.database(), store::Database::Mode::read});
  return passed(home.database().native() + " is sound");
}

Finding check_socket(const cli::Client& client) {
  const api::DaemonInfo daemon = client.ask(api::StartDaemon{});
  const std::string found =
      fmt::format("the daemon, version {}, answers at {}", daemon.version, client.home().socket().native());
  if ((fs::status(daemon.home).permissions() & (fs::perms::group_all | fs::perms::others_all)) !=
      fs::perms::none)
    return warning(found + ", but other users can look in that folder",
                   "chmod 700 " + shell_quote(daemon.home.native()));
  if (daemon.version != version())
    return warning(found, fmt::format("this rig is {}: upgrade it, or use the newer one", version()));
  return passed(found);
}

Finding check_logout() {
  const auto policy = login_policy(current_environment());
  if (!policy) return passed("no systemd-logind answers, so nothing is known to end a team at logout");
  if (!policy->ends_at_logout()) return passed("a team that is started here goes on after you log out");
  const std::string linger = "run `loginctl enable-linger`";
  const std::string scope = "start teams with `systemd-run --user --scope rig up`, while no tmux server runs";
  return warning("systemd would end a team that is started here when you log out",
                 policy->in_user_manager ? linger
                 : policy->lingers       ? scope
                                         : fmt::format("{}, and {}", linger, scope));
}

Finding attempt(const std::string& subject, const std::function<Finding()>& check) {
  try {
    Finding finding = check();
    finding.subject = subject;
    return finding;
  } catch (...) {
    const Error error = current_error();
    return {.subject = subject, .health = Health::problem, .text = error.what(), .fix = error.hint()};
  }
}

}  // namespace

Release Release::in(std::string_view output) {
  output.remove_prefix(std::min(output.find_first_of("0123456789"), output.size()));
  Release release{.text = one_line(output.substr(0, output.find_first_of(" \n")))};
  for (const std::string_view part : split(release.text, '.'))
    release.numbers.push_back(parse_integer(part.substr(0, part.find_first_not_of("0123456789"))).value_or(0));
  return release;
}

Release Release::of(const fs::path& program, const std::string& option) {
  const Finished finished = run({.arguments = {program, option}, .environment = current_environment()});
  if (finished.status == 0) return in(finished.output);
  throw Error{Code::unavailable,
              fmt::format("`{} {}` fails: {}", program.native(), option,
                          finished.timed_out ? "it does not answer" : one_line(finished.errors, 300)),
              "install it again"};
}

api::Examined doctor(const api::Doctor& /*request*/, const cli::Invocation& invocation) {
  const cli::Client& client = invocation.client;
  invocation.require_person("starts agents");

  api::Examined examined;
  const auto add = [&](const Finding& finding) {
    examined.findings.push_back(finding);
    if (!invocation.style.json) invocation.show(finding);
    return finding.health != Health::problem;
  };
  store::Settings settings;
  const bool has_database = add(attempt("database", [&] { return check_database(client.home(), settings); }));
  // The daemon would only fail for the same cause.
  if (has_database) add(attempt("socket", [&] { return check_socket(client); }));
  const bool has_tmux = add(attempt("tmux", [&] { return check_tmux(settings.tmux_socket); }));
  add(attempt("git", [] { return passed(describe_tool("git", "--version", oldest_git)); }));
  add(attempt("sandbox", check_sandbox));
  add(attempt("logout", check_logout));
  const auto launch_timeout = has_tmux ? std::optional{settings.launch_timeout} : std::nullopt;
  for (const Finding& finding : examine_agents(client.home(), launch_timeout)) add(finding);
  return examined;
}

}  // namespace rig::helper
