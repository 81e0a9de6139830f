// A connection on the event loop that carries lines. Sending never blocks.
#pragma once

#include "rig/base/loop.h"
#include "rig/base/socket.h"

namespace rig {

class Channel {
 public:
  // A line longer than `longest_line` ends the input.
  Channel(Loop& loop, Fd input, Fd output, size_t longest_line);
  Channel(Loop& loop, Fd socket, size_t longest_line) : Channel(loop, std::move(socket), Fd{}, longest_line) {}
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;

  // Nothing once the other side has gone.
  Task<std::optional<std::string>> next_line();
  void send(std::string_view bytes);
  // Until the other side has taken all that was sent, or has gone. False if `limit` ran out first.
  Task<bool> flush(Steady::duration limit);
  void close();

  bool overflowed() const { return overflowed_; }
  // Whether the other side has hung up, noticed even when nobody is reading.
  bool abandoned();

 private:
  void receive();
  void transmit();

  Loop* loop_;
  Fd input_, output_;
  size_t longest_line_;
  LineBuffer received_;
  std::string unsent_;
  size_t sent_ = 0;  // Of its start, which is dropped only once it is the larger part.
  bool closed_ = false;
  bool overflowed_ = false;
  Signal changed_;
  Loop::Guard readable_, writable_;
};

}  // namespace rig
