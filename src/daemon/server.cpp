#include "server.h"

#include "requests.h"
#include "rig/api/hook.h"
#include "rig/base/log.h"

namespace rig::daemon {
namespace {

constexpr auto successor_patience = 5s;
// A client that is dropped for these asks again, if it is still there.
constexpr auto writer_patience = 10s;
constexpr auto reader_patience = 10min;
constexpr size_t most_awaited = 256;

// An agent that the seat's agent detached is the keeper's child too, so its hooks come from the same depth.
bool is_detached(seat::Seat& seat, const std::vector<ProcessInfo>& lineage) {
  if (!seat.pane().running()) return false;
  return std::ranges::find(lineage, seat.pane().keeper()->status().agent, &ProcessInfo::id) == lineage.end();
}

// A newer build does, and so does any whole one once ours has been moved or removed: its seats can reach
// neither `rig` nor a keeper.
bool takes_over(const Build& callers, const Build& ours) {
  const bool is_whole =
      !callers.release.empty() && callers.written != fs::file_time_type::min().time_since_epoch().count();
  std::error_code unreadable;
  return is_whole && (callers > ours || (!fs::exists(libexec_program("rigd"), unreadable) && !unreadable));
}

}  // namespace

Server::Server(Daemon& daemon)
    : daemon_(&daemon), listener_(listen_at(daemon.home.socket())), opened_(daemon.loop) {
  daemon.on_new_mailbox = [this](seat::Seat& seat) { watch_mailbox(seat); };
  listening_ = daemon.loop.when_readable(listener_.get(), [this] { accept_all(); });
  if (arrivals_.fd() >= 0) watching_ = daemon.loop.when_readable(arrivals_.fd(), [this] { on_arrivals(); });
}

Task<> Server::open() {
  const Loop::Guard kept = daemon_->teams.keep_seats();
  try {
    // What agents did while there was no daemon comes first: receipts decide what is sent again.
    for (seat::Seat* seat : daemon_->teams.seats()) {
      if (seat->has_pane()) watch_mailbox(*seat);
      co_await replay_hooks(*seat);
    }
    replayed_ = true;
    opened_.notify();
    co_await daemon_->teams.adopt();
  } catch (const Error& error) {
    log("while adopting seats: {}", error.what());
  }
  replayed_ = open_ = true;
  opened_.notify();
  for (seat::Seat* seat : daemon_->teams.seats()) {
    if (seat->has_pane()) collect(*seat);
  }
}

void Server::accept_all() {
  while (Fd socket = accept_from(listener_.get())) daemon_->loop.spawn(serve(std::move(socket)));
}

Caller Server::identify(int peer, std::vector<ProcessInfo>& lineage) const {
  // A process in the chain may end while it is being read, which would hide the keeper above it.
  for (int attempt = 0; attempt < 3; ++attempt) {
    lineage = lineage_of(peer);
    if (seat::Seat* seat = daemon_->teams.seat_above(lineage)) return {.seat = seat};
    if (std::ranges::any_of(lineage, [](const ProcessInfo& process) { return process.id.pid == own_pid(); }))
      break;
    if (peer == 1 || (!lineage.empty() && lineage.back().parent <= 1)) return {.is_person = true};
  }
  throw Error{Code::refused, "rig cannot tell who is calling",
              "run the command from your own shell, or from a seat's"};
}

Task<> Server::serve_keeper(std::shared_ptr<Channel> channel, api::KeeperHello hello, int peer) {
  seat::Seat* seat = daemon_->teams.find_seat(hello.address);
  const auto process = inspect_process(peer);
  if (seat != nullptr && process) {
    const auto kept = seat->shared_from_this();
    const bool served = co_await seat->serve_keeper(channel, std::move(hello), process->id);
    if (served) co_return;
  }
  // From a launch that an earlier daemon did not live to record.
  const api::Order quit{.kind = api::OrderKind::quit};
  channel->send(to_json(quit) + '\n');
  while (co_await channel->next_line()) {
  }
}

// Clients that stall must not use up the descriptors, so the one that has stalled longest makes room.
Loop::Guard Server::await_client(Channel& channel) {
  if (awaited_.size() >= most_awaited) awaited_.extract(awaited_.begin()).mapped()->close();
  awaited_[++last_awaited_] = &channel;
  return {nullptr, [this, key = last_awaited_](void*) { awaited_.erase(key); }};
}

Task<std::optional<std::string>> Server::first_line(Channel& channel) {
  const Loop::Guard place = await_client(channel);
  const Loop::Guard late = daemon_->loop.after(writer_patience, [&] { channel.close(); });
  co_return co_await channel.next_line();
}

Task<> Server::serve(Fd socket) {
  const auto peer = trusted_peer(socket.get());
  if (!peer) co_return;
  const auto channel = std::make_shared<Channel>(daemon_->loop, std::move(socket), api::largest_request);
  const auto line = co_await first_line(*channel);
  if (!line && !channel->overflowed()) co_return;

  api::Frame frame;
  try {
    if (!line) throw request_too_large();
    api::Request request = read_request_line(*line);
    if (request.command == api::keeper_command) {
      auto hello = from_json<api::KeeperHello>(request.arguments.text);
      co_await serve_keeper(channel, std::move(hello), *peer);
      co_return;
    }
    Loop::Guard kept = daemon_->teams.keep_seats();
    std::vector<ProcessInfo> lineage;
    const Caller caller = identify(*peer, lineage);
    if (caller.is_person && takes_over(request.build, daemon_->build)) {
      daemon_->leave(successor_patience);
    } else if (request.protocol > api::protocol_version) {
      throw Error{Code::refused, "this rig is newer than its daemon",
                  "have a person run any rig command, which replaces the daemon"};
    }
    // The connection closes as this process ends, and the client then asks its successor.
    while (daemon_->leaving()) co_await daemon_->loop.sleep(1h);

    // A hook waits only for older hooks: a receipt must be in before anything is sent again.
    const bool is_hook = request.command == api::Hook::doc.name;
    while (is_hook ? !replayed_ : !open_) co_await opened_.wait();
    if (!is_hook || caller.seat == nullptr || !is_detached(*caller.seat, lineage)) {
      Call call{std::move(request), caller, channel, std::move(kept)};
      frame = co_await daemon_->router.dispatch(*daemon_, call);
    }
  } catch (...) {
    frame = api::failure_frame(current_error());
  }
  channel->send(to_json(frame) + '\n');
  const Loop::Guard place = await_client(*channel);
  co_await channel->flush(reader_patience);
}

}  // namespace rig::daemon
