#include "rig/api/hook.h"

#include "rig/api/approvals.h"
#include "rig/api/outward.h"
#include "rig/base/ids.h"
#include "rig/base/mailbox.h"
#include "rig/base/socket.h"
#include "rig/base/text.h"
#include "rig/cli/main.h"

namespace rig::cli {
namespace {

constexpr size_t largest_payload = 64 * mebibyte;
// The daemon holds a dialog's hook while it types, which is far quicker than this. Then the hook goes on
// without it.
constexpr auto patience = 8s;

// Nothing if the daemon could not take it, and it was left for the next one.
template <class Request>
std::optional<api::Frame> tell_daemon(const Request& content) {
  const Client client{Home::current()};
  const api::Request request{.id = random_hex(20),
                             .command = std::string{Request::doc.name},
                             .arguments = {api::write_request(content)}};
  const std::string line = to_json(request) + '\n';

  const Connection connection = connect_to(client.home().socket());
  if (connection.socket && write_all(connection.socket.get(), line)) {
    if (const auto reply = LineBuffer{}.read_line(connection.socket.get(), Steady::now() + patience)) {
      auto frame = from_json<api::Frame>(*reply);
      if (!frame.failure || frame.failure->code != Code::unavailable) return frame;
    }
  }
  // Under a name that sorts by time.
  if (const auto folder = client.mailbox()) {
    const auto time = std::chrono::system_clock::now().time_since_epoch().count();
    Mailbox{*folder}.put(fmt::format("{:020}-{}{}", time, random_hex(4), api::hook_suffix), line);
  }
  return std::nullopt;
}

// The command is stopped whatever becomes of the request.
void withhold(const api::Hold& hold) {
  std::string reason = api::advice_for({});
  try {
    if (const auto frame = tell_daemon(hold)) {
      reason = frame->failure ? fmt::format("rig stopped this command: {}; {}", frame->failure->message,
                                            frame->failure->hint)
                              : frame->text;
    }
  } catch (const std::exception& error) {
    reason = fmt::format("This needs the person's approval, and rig could not ask them: {}", error.what());
  }
  write_all(
      standard_output,
      api::json_line(fmt::format(
          R"({{"hookSpecificOutput":{{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":{}}}}})",
          to_json(trim(reason)))));
}

}  // namespace

void report_hook() {
  try {
    const Json payload = Json::parse(read_all(standard_input, largest_payload, "the hook's payload"));
    auto hook = api::read_hook_payload(payload.root());
    if (!hook) return;
    if (hook->event == api::HookEvent::pre_tool_use && hook->detail == "Bash") {
      // Every other shell command is none of the daemon's business.
      const api::Hold hold{.command = std::string{payload["tool_input"]["command"].text()},
                           .folder = payload["cwd"].text()};
      if (api::outward_action_in(hold.command)) withhold(hold);
      return;
    }
    hook->depth = static_cast<int>(lineage_of(own_pid()).size());
    tell_daemon(*hook);
  } catch (const std::exception& error) {
    write_all(standard_error, fmt::format("rig hook: {}\n", error.what()));
  }
}

}  // namespace rig::cli
