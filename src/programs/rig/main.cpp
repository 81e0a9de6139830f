// The client. Agents call it constantly, so it links nothing heavy.
#include "commands.h"
#include "rig/base/terminal.h"
#include "rig/cli/completion.h"
#include "rig/mcp/server.h"

namespace rig::client {
namespace {

bool is_person_at_terminal() {
  const std::string terminal = variable("TERM");
  return is_terminal(standard_input) && is_terminal(standard_output) && !terminal.empty() &&
         terminal != "dumb" && variable(api::seat_variable).empty();
}

api::Release release(const api::Version& /*request*/, const cli::Invocation& /*invocation*/) {
  return {std::string{version()}};
}

api::Script completion(const api::Completion& request, const cli::Invocation& /*invocation*/) {
  return {std::string{cli::completion_script(request.shell)}};
}

api::McpSetup mcp_config(const api::McpConfig& /*request*/, const cli::Invocation& invocation) {
  api::McpSetup setup{.server = {.command = client_program(), .arguments = {"mcp", "serve"}}};
  // Codex starts a server with next to none of the person's variables.
  const Home& home = invocation.client.home();
  if (home.state == home.config) setup.server.environment["RIG_HOME"] = home.state;
  for (const char* name : {"XDG_STATE_HOME", "XDG_CONFIG_HOME", "TMUX_TMPDIR"}) {
    if (!variable(name).empty()) setup.server.environment[name] = variable(name);
  }
  return setup;
}

api::Nothing serve_mcp(const api::ServeMcp& /*request*/, const cli::Invocation& invocation) {
  mcp::serve(
      [&](const api::Doc& doc, std::string arguments) {
        return invocation.client.call(doc, std::move(arguments), {.json = true});
      },
      invocation.client.mailbox() ? api::Audience::anyone : api::Audience::person);
  return {};
}

}  // namespace
}  // namespace rig::client

int main(int argc, char** argv) {
  using namespace rig;
  Arguments words{argv + 1, argv + argc};
  if (words.empty() && client::is_person_at_terminal()) words.emplace_back("tui");
  if (words.size() == 1 && words.front() == "hook") {
    cli::report_hook();
    return 0;
  }
  if (!words.empty() && words.front() == "--complete") {
    cli::print_completions(std::span{words}.subspan(1));
    return 0;
  }
  const std::array commands{cli::local<api::Completion>(client::completion),
                            cli::local<api::Attach>(client::attach),
                            cli::local<api::Next>(client::next),
                            cli::LocalCommand{api::Status::doc.name, client::status},
                            cli::local<api::DaemonStatus>(client::daemon_status),
                            cli::local<api::StopDaemon>(client::stop_daemon),
                            cli::local<api::DaemonLogs>(client::daemon_logs),
                            cli::local<api::Version>(client::release),
                            cli::local<api::ServeMcp>(client::serve_mcp),
                            cli::local<api::McpConfig>(client::mcp_config),
                            cli::local<api::Destroy>(client::destroy)};
  return cli::run_command_line(words, commands);
}
