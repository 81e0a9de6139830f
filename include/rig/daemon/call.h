// One request, and who made it.
#pragma once

#include "rig/base/channel.h"
#include "rig/seat/teams.h"

namespace rig::daemon {

// Known from the kernel or from the mailbox that the request lay in, never from what the request says.
struct Caller {
  seat::Seat* seat = nullptr;  // Its own, or the one that a person acts for.
  bool is_person = false;

  std::string address() const { return seat != nullptr ? seat->address() : std::string{api::human}; }
};

class Call {
 public:
  // With no channel the request came as a file, and can have only one answer.
  // `seats` is from Teams::keep_seats.
  Call(api::Request request, Caller caller, std::shared_ptr<Channel> channel, Loop::Guard seats)
      : request_(std::move(request)), caller_(caller), channel_(std::move(channel)), seats_(std::move(seats)) {}

  // For a request that may go on for weeks. From now on it keeps no seat across a wait but its caller's.
  void let_go_of_seats() { seats_ = caller_.seat != nullptr ? caller_.seat->shared_from_this() : nullptr; }

  const api::Request& request() const { return request_; }
  const Caller& caller() const { return caller_; }
  void act_for(seat::Seat& seat) { caller_.seat = &seat; }
  // For store::once. A seat cannot replay, or pre-empt, another's request.
  std::string key() const { return fmt::format("{}/{}", caller_.address(), request_.id); }
  seat::Vantage vantage() const {
    return {.team = caller_.seat != nullptr ? caller_.seat->team() : nullptr, .folder = request_.folder};
  }

  // Shown on a terminal only.
  void progress(std::string_view line) const;
  // Sends part of the output now, and waits for a slow reader. False once the caller has gone.
  template <class Reply>
  Task<bool> stream(const Reply& reply) const {
    return stream_text(api::answer_frame(reply, request_.style).text);
  }
  // With a bookmark, the caller can go on from there with the next daemon (see api/following.h).
  Task<bool> stream_text(std::string text, std::string bookmark = {}) const;
  // Throws for a request that came as a file.
  void require_stream() const;
  // For a command that goes on listening to its caller. It throws likewise.
  Channel& channel() const {
    require_stream();
    return *channel_;
  }
  bool abandoned() const { return channel_ && channel_->abandoned(); }

 private:
  api::Request request_;
  Caller caller_;
  std::shared_ptr<Channel> channel_;
  Loop::Guard seats_;
};

}  // namespace rig::daemon
