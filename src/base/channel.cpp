#include "rig/base/channel.h"

namespace rig {

Channel::Channel(Loop& loop, Fd input, Fd output, size_t longest_line)
    : loop_(&loop),
      input_(std::move(input)),
      output_(std::move(output)),
      longest_line_(longest_line),
      changed_(loop) {
  set_nonblocking(input_.get());
  if (output_) set_nonblocking(output_.get());
}

void Channel::receive() {
  Io last = Io::done;
  while (!closed_ && last == Io::done && received_.size() <= longest_line_) last = received_.fill(input_.get());
  closed_ = closed_ || last == Io::closed;
  // With a full buffer the watch would fire again at once, until somebody takes lines out.
  if (closed_ || last == Io::done) readable_ = nullptr;
}

Task<std::optional<std::string>> Channel::next_line() {
  for (bool fresh = false;; fresh = true) {
    if (auto line = received_.take_line()) co_return line;
    overflowed_ = received_.size() > longest_line_;
    if (closed_ || overflowed_) co_return std::nullopt;
    if (!fresh && !readable_) {
      receive();
      continue;
    }
    if (!readable_) {
      readable_ = loop_->when_readable(input_.get(), [this] {
        receive();
        changed_.notify();
      });
    }
    co_await changed_.wait();
  }
}

bool Channel::abandoned() {
  receive();
  return closed_;
}

void Channel::send(std::string_view bytes) {
  const bool idle = unsent_.empty();
  unsent_ += bytes;
  if (idle) transmit();
}

void Channel::transmit() {
  const int fd = output_ ? output_.get() : input_.get();
  std::string_view rest = std::string_view{unsent_}.substr(sent_);
  Io last = Io::done;
  while (!rest.empty() && last == Io::done) last = write_some(fd, rest);
  if (last == Io::closed) rest = {};
  sent_ = unsent_.size() - rest.size();
  if (sent_ >= rest.size()) unsent_.erase(0, std::exchange(sent_, 0));
  writable_ = nullptr;
  if (unsent_.empty()) return;
  writable_ = loop_->when_writable(fd, [this] {
    transmit();
    changed_.notify();
  });
}

Task<bool> Channel::flush(Steady::duration limit) {
  return changed_.until([this] { return unsent_.empty(); }, limit);
}

void Channel::close() {
  closed_ = true;
  unsent_.clear();
  sent_ = 0;
  readable_ = writable_ = nullptr;
  input_ = {};
  output_ = {};
  changed_.notify();
}

}  // namespace rig
