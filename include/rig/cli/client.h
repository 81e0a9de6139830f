// A caller's line to the daemon: the socket, or the seat's mailbox where a sandbox forbids sockets. It starts
// the daemon if need be, and asks again if the daemon dies before it answers.
#pragma once

#include "rig/api/wire.h"

namespace rig::cli {

class Client {
 public:
  using FrameHandler = std::function<void(const api::Frame&)>;

  explicit Client(Home home) : home_(std::move(home)) {}

  const Home& home() const { return home_; }
  // The address to act for; only a person may.
  void act_as(std::string seat) { as_ = std::move(seat); }

  // The final frame. Those before it go to `on_frame`. A command that follows something waits for the next
  // daemon, which it does not start, and goes on where it was.
  api::Frame call(const api::Doc& doc, std::string arguments, const api::Style& style,
                  const FrameHandler& on_frame = {}) const;

  template <class Request>
  typename Request::Reply ask(Request request) const {
    const api::Frame frame = call(Request::doc, api::write_request(std::move(request)), {.json = true});
    if (frame.failure) throw frame.failure->error();
    return from_json<typename Request::Reply>(frame.text);
  }

  // For prompts and Tab: the reply's text if a daemon gives it in time, and else nothing. No daemon is started
  // or replaced.
  std::string peek(const api::Doc& doc, std::string arguments, const api::Style& style,
                   Duration patience) const;

  bool daemon_is_running() const;
  // Returns once it listens, or throws the reason that it gave for not starting.
  void start_daemon() const;
  // The caller's own mailbox, if it is a seat of this home.
  std::optional<fs::path> mailbox() const;

 private:
  Home home_;
  std::string as_;
};

}  // namespace rig::cli
