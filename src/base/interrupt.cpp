#include "rig/base/interrupt.h"

#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>

namespace rig {
namespace {

std::string_view& last_words() {
  static std::string_view text;
  return text;
}

void on_interrupt(int signal) {
  [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, last_words().data(), last_words().size());
  static_cast<void>(raise(signal));
}

}  // namespace

void say_when_interrupted(std::string_view text) {
  struct sigaction action{};
  // A shell starts its background jobs that way.
  if (sigaction(SIGINT, nullptr, &action) != 0 || action.sa_handler == SIG_IGN) return;
  if (!text.empty()) last_words() = text;
  action.sa_handler = text.empty() ? SIG_DFL : on_interrupt;
  action.sa_flags = static_cast<int>(SA_RESETHAND);
  sigaction(SIGINT, &action, nullptr);
}

void end_if_reader_is_gone() {
  constexpr int signalled = 128;
  if (errno == EPIPE || errno == ECONNRESET) std::_Exit(signalled + SIGPIPE);
}

}  // namespace rig
