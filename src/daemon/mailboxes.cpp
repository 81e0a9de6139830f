// Requests and hooks that come as files. Only a seat can write in its mailbox, so the folder is the identity.
#include "rig/base/log.h"
#include "server.h"

namespace rig::daemon {
namespace {

constexpr auto busy_after = 1s;
constexpr auto unwatched_interval = 100ms;
constexpr size_t most_in_hand = 1000;

// Nothing if the seat has none now, or has put something else in its place.
std::optional<Mailbox> mailbox_of(const seat::Seat& seat) {
  try {
    return Mailbox{seat.mailbox()};
  } catch (const Error&) {
    return std::nullopt;
  }
}

Task<api::Frame> answer(Daemon& daemon, seat::Seat& seat, std::string line) {
  try {
    const Caller caller{.seat = &seat};
    Call call{read_request_line(line), caller, nullptr, daemon.teams.keep_seats()};
    co_return co_await daemon.router.dispatch(daemon, call);
  } catch (const Error& error) {
    co_return api::failure_frame(error);
  }
}

}  // namespace

void Server::watch_mailbox(seat::Seat& seat) {
  const int key = arrivals_.add(seat.mailbox());
  if (key >= 0) {
    watched_[key] = seat.address();
    unwatched_.erase(seat.address());
  } else if (unwatched_.insert(seat.address()).second && unwatched_.size() == 1) {
    daemon_->loop.spawn(poll_unwatched());
  }
}

// Editors and build tools often use up a user's inotify watches.
Task<> Server::poll_unwatched() {
  while (!unwatched_.empty()) {
    co_await daemon_->loop.sleep(unwatched_interval);
    std::erase_if(unwatched_, [this](const std::string& address) {
      const seat::Seat* seat = daemon_->teams.find_seat(address);
      return seat == nullptr || !seat->has_pane();
    });
    for (const std::string& address : std::set{unwatched_}) collect_for(address);
  }
}

void Server::on_arrivals() {
  ArrivalWatch::News news = arrivals_.take();
  for (const int key : news.ended) watched_.erase(key);
  if (news.some_missed) {
    for (const auto& [key, address] : watched_) news.arrivals.insert(key);
  }
  for (const int key : news.arrivals) {
    if (const auto watch = watched_.find(key); watch != watched_.end()) collect_for(watch->second);
  }
}

void Server::collect_for(const std::string& address) {
  if (seat::Seat* seat = daemon_->teams.find_seat(address)) collect(*seat);
}

void Server::collect(seat::Seat& seat) {
  const auto mailbox = mailbox_of(seat);
  if (!mailbox) return;
  bool has_hooks = false;
  for (const std::string& name : mailbox->names()) {
    has_hooks = has_hooks || name.ends_with(api::hook_suffix);
    if (open_ && !daemon_->leaving() && name.ends_with(api::request_suffix) && in_hand_.size() < most_in_hand &&
        in_hand_.insert(seat.mailbox() / name).second) {
      seat.pane().spawn(answer_file(seat, name));
    }
  }
  if (has_hooks) seat.pane().spawn(replay_hooks(seat));
}

Task<> Server::replay_hooks(seat::Seat& seat) {
  const auto mailbox = mailbox_of(seat);
  if (!mailbox || !replaying_.insert(seat.address()).second) co_return;
  for (bool found = true; std::exchange(found, false);) {
    for (const std::string& name : mailbox->names()) {
      if (!name.ends_with(api::hook_suffix)) continue;
      std::string line = mailbox->read(name, api::largest_request).value_or("");
      const api::Frame frame = co_await answer(*daemon_, seat, std::move(line));
      // One that could not be stored stays, for when the disk is back.
      if (!frame.failure || frame.failure->code != Code::unavailable) found = mailbox->remove(name) || found;
    }
  }
  replaying_.erase(seat.address());
}

Task<> Server::answer_file(seat::Seat& seat, std::string name) {
  const fs::path key = seat.mailbox() / name;
  const std::string stem = name.substr(0, name.size() - api::request_suffix.size());
  const std::string busy = stem + std::string{api::busy_suffix};
  try {
    const Mailbox mailbox{seat.mailbox()};
    if (auto line = mailbox.read(name, api::largest_request)) {
      const Loop::Guard slow = daemon_->loop.after(busy_after, [&] { mailbox.put(busy, ""); });
      const api::Frame frame = co_await answer(*daemon_, seat, std::move(*line));
      mailbox.put(stem + std::string{api::reply_suffix}, to_json(frame));
    }
    // Only now, so that the next daemon answers it if this one dies first.
    mailbox.remove(name);
    mailbox.remove(busy);
  } catch (const Error& error) {
    if (seat.has_pane()) log("mailbox of {}: {}", seat.address(), error.what());
  }
  in_hand_.erase(key);
}

}  // namespace rig::daemon
