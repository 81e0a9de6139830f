#include "daemon_link.h"

#include <algorithm>

#include "rig/base/mailbox.h"

namespace rig::keeper {
namespace {

constexpr Duration first_pause = 20ms;
constexpr Duration longest_pause = 10s;
constexpr Duration mailbox_pause = 500ms;

bool has_request(const fs::path& mailbox) {
  return fs::is_directory(mailbox) &&
         std::ranges::any_of(Mailbox{mailbox}.names(),
                             [](const std::string& name) { return name.ends_with(api::request_suffix); });
}

}  // namespace

void DaemonLink::connect(const api::KeeperHello& hello) {
  starting_ = {};
  socket_ = connect_to(home_.socket()).socket;
  if (!socket_) return;
  const api::Request request{.command = std::string{api::keeper_command}, .arguments = {to_json(hello)}};
  write_all(socket_.get(), to_json(request) + '\n');
  received_ = {};
  retry_at_.reset();
}

void DaemonLink::on_no_daemon(const fs::path& mailbox) {
  pause_ = revive_from_ ? std::clamp(pause_ * 2, first_pause, longest_pause) : mailbox_pause;
  retry_at_ = Steady::now() + pause_;
  try {
    // Someone who has deleted rig's state does not want it made again.
    if (!(is_due(revive_from_) || has_request(mailbox)) || !fs::exists(home_.database())) return;
    // Held until the next try, so that of many keepers one starts it.
    starting_ = try_lock(home_.start_lock());
    if (!starting_) return;
    retry_at_ = Steady::now() + std::min(pause_, mailbox_pause);
    spawn_as_sibling(
        {.arguments = {home_.daemon_link(), home_.state, home_.config}, .environment = current_environment()});
  } catch (const std::exception&) {
    // The agent must not suffer for it. The next try may do better, and `rig daemon start` says what is wrong.
    starting_ = {};
  }
}

void DaemonLink::expect_loss(std::optional<Duration> revive_after) {
  revive_from_ = revive_after ? Deadline{Steady::now() + *revive_after} : std::nullopt;
}

std::vector<api::Order> DaemonLink::receive() {
  std::vector<api::Order> orders;
  if (received_.fill(socket_.get()) == Io::closed) {
    socket_ = {};
    retry_at_ = Steady::now() + std::exchange(pause_, first_pause) / 2;
  }
  while (const auto line = received_.take_line()) orders.push_back(from_json<api::Order>(*line));
  // Not on connecting: the socket of a daemon that has said goodbye still accepts for a moment.
  if (!orders.empty()) revive_from_ = Steady::now();
  return orders;
}

void DaemonLink::send(const api::Report& report) const {
  if (socket_) write_all(socket_.get(), to_json(report) + '\n');
}

}  // namespace rig::keeper
