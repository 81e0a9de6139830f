#include "rig/base/poll.h"

#include <poll.h>

#include <vector>

namespace rig {

bool wait_for_any(std::span<Wait> waits, std::optional<Steady::time_point> deadline) {
  std::vector<pollfd> entries;
  for (const Wait& wait : waits)
    entries.push_back({.fd = wait.fd, .events = static_cast<short>(wait.write ? POLLOUT : POLLIN)});
  int count = 0;
  do {
    const auto left = std::max(deadline.value_or(Steady::time_point{}) - Steady::now(), Steady::duration{});
    const timespec timeout{.tv_sec = left / 1s, .tv_nsec = left % 1s / 1ns};
    count = ppoll(entries.data(), entries.size(), deadline ? &timeout : nullptr, nullptr);
  } while (count < 0 && errno == EINTR);
  for (size_t i = 0; i < waits.size(); ++i) waits[i].ready = entries[i].revents != 0;
  return count > 0;
}

bool wait_until_readable(int fd, std::optional<Steady::time_point> deadline) {
  std::array waits{Wait{.fd = fd}};
  return wait_for_any(waits, deadline);
}

void Backoff::pause() {
  wait_for_any({}, Steady::now() + delay_);
  delay_ = std::min(delay_ + delay_ / 4, longest_);
}

}  // namespace rig
