#include "rig/api/hook.h"

#include "rig/base/ids.h"
#include "rig/base/mailbox.h"
#include "rig/base/socket.h"
#include "rig/cli/main.h"

namespace rig::cli {
namespace {

constexpr size_t largest_payload = 64 * mebibyte;
// The daemon holds a dialog's hook while it types, which is far quicker than this. Then the hook fails open.
constexpr auto patience = 8s;

void report(api::Hook hook) {
  hook.depth = static_cast<int>(lineage_of(own_pid()).size());
  const Client client{Home::current()};
  const api::Request request{.command = std::string{api::Hook::doc.name},
                             .arguments = {api::write_request(hook)}};
  const std::string line = to_json(request) + '\n';

  const Connection connection = connect_to(client.home().socket());
  if (connection.socket && write_all(connection.socket.get(), line)) {
    const auto reply = LineBuffer{}.read_line(connection.socket.get(), Steady::now() + patience);
    if (reply && !from_json<api::Frame>(*reply).failure) return;
  }
  // Left for the next daemon, under a name that sorts by time.
  if (const auto folder = client.mailbox()) {
    const auto time = std::chrono::system_clock::now().time_since_epoch().count();
    Mailbox{*folder}.put(fmt::format("{:020}-{}{}", time, random_hex(4), api::hook_suffix), line);
  }
}

}  // namespace

void report_hook() {
  try {
    const Json payload = Json::parse(read_all(standard_input, largest_payload, "the hook's payload"));
    if (auto hook = api::read_hook_payload(payload.root())) report(std::move(*hook));
  } catch (const std::exception& error) {
    write_all(standard_error, fmt::format("rig hook: {}\n", error.what()));
  }
}

}  // namespace rig::cli
