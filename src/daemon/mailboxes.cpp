// Requests and hooks that come as files. Only a seat can write in its mailbox, so the folder is the identity.
#include "requests.h"
#include "rig/api/approvals.h"
#include "rig/api/hook.h"
#include "rig/base/log.h"
#include "server.h"

namespace rig::daemon {
namespace {

constexpr auto busy_after = 1s;
constexpr auto unwatched_interval = 100ms;
constexpr size_t most_in_hand = 200;  // For each seat.

// Nothing if the seat has none now, or has put something else in its place.
std::optional<Mailbox> mailbox_of(const seat::Seat& seat) {
  try {
    return Mailbox{seat.mailbox()};
  } catch (const Error&) {
    return std::nullopt;
  }
}

Task<api::Frame> answer(Daemon& daemon, seat::Seat& seat, std::string line, bool is_hook) {
  try {
    api::Request request = read_request_line(line);
    // A starting daemon waits for hooks, so none may be a command that waits.
    if (is_hook && request.command != api::Hook::doc.name && request.command != api::Hold::doc.name)
      throw Error{Code::usage, "the file holds no hook"};
    const Caller caller{.seat = &seat};
    Call call{std::move(request), caller, nullptr, daemon.teams.keep_seats()};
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
  with_news_.insert(seat.address());
  if (collecting_.insert(seat.address()).second) seat.pane().spawn(go_through(seat));
}

Task<> Server::go_through(seat::Seat& seat) {
  const std::string address = seat.address();
  while (with_news_.erase(address) > 0) {
    const auto mailbox = mailbox_of(seat);
    if (!mailbox) break;
    bool has_hooks = false;
    for (const std::string& name : mailbox->names()) {
      if (name.ends_with(api::hook_suffix) && !std::exchange(has_hooks, true))
        seat.pane().spawn(replay_hooks(seat));
      if (!open_ || daemon_->leaving() || !name.ends_with(api::request_suffix)) continue;
      // Each reply is an arrival too, so what is passed over now gets its turn.
      std::set<std::string>& taken = in_hand_[address];
      if (taken.size() >= most_in_hand || !taken.insert(name).second) continue;
      seat.pane().spawn(answer_file(seat, name));
      // A full mailbox must not keep the loop from everybody else.
      co_await daemon_->loop.sleep(0s);
    }
  }
  collecting_.erase(address);
}

Task<> Server::replay_hooks(seat::Seat& seat) {
  const auto mailbox = mailbox_of(seat);
  if (!mailbox || !replaying_.insert(seat.address()).second) co_return;
  for (bool found = true; std::exchange(found, false);) {
    for (const std::string& name : mailbox->names()) {
      if (!name.ends_with(api::hook_suffix)) continue;
      std::string line = mailbox->read(name, api::largest_request).value_or("");
      const api::Frame frame = co_await answer(*daemon_, seat, std::move(line), true);
      // One that could not be stored stays, for when the disk is back.
      if ((frame.failure && frame.failure->code == Code::unavailable) || !mailbox->remove(name)) continue;
      found = true;
      co_await daemon_->loop.sleep(0s);
    }
  }
  replaying_.erase(seat.address());
}

Task<> Server::answer_file(seat::Seat& seat, std::string name) {
  const std::string address = seat.address();
  const std::string stem = name.substr(0, name.size() - api::request_suffix.size());
  const std::string busy = stem + std::string{api::busy_suffix};
  if (const auto mailbox = mailbox_of(seat)) {
    try {
      if (auto line = mailbox->read(name, api::largest_request)) {
        const Loop::Guard slow = daemon_->loop.after(busy_after, [&] { mailbox->put(busy, ""); });
        const api::Frame frame = co_await answer(*daemon_, seat, std::move(*line), false);
        mailbox->put(stem + std::string{api::reply_suffix}, to_json(frame));
      }
    } catch (const Error& error) {
      if (seat.has_pane()) log("mailbox of {}: {}", address, error.what());
    }
    // Only now, so that the next daemon answers it if this one dies first.
    mailbox->remove(name);
    mailbox->remove(busy);
  }
  in_hand_[address].erase(name);
  if (in_hand_[address].empty()) in_hand_.erase(address);
}

}  // namespace rig::daemon
