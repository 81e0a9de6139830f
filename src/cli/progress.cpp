#include "progress.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "rig/base/interrupt.h"
#include "rig/base/process.h"
#include "rig/base/terminal.h"
#include "rig/base/text.h"

namespace rig::cli {
namespace {

constexpr auto tick = 100ms;
constexpr std::array spinner{"⠋", "⠙", "⠹", "⠸", "⠼", "⠴", "⠦", "⠧", "⠇", "⠏"};
constexpr int usual_width = 80;
constexpr size_t longest_text = 300;

}  // namespace

void Progress::show(std::string_view text) {
  const std::string line = one_line(text, longest_text);
  if (line.empty() || !is_terminal(standard_error)) return;
  if (variable("TERM") == "dumb") {
    write_all(standard_error, line + '\n');
    return;
  }
  const std::scoped_lock lock{mutex_};
  text_ = line;
  draw();
  if (ticker_.joinable()) return;
  say_when_interrupted("\r\x1b[Krig: no longer waiting; whatever the daemon has begun carries on\n");
  ticker_ = std::thread{[this] {
    std::unique_lock waiting{mutex_};
    while (!cleared_.wait_for(waiting, tick, [this] { return text_.empty(); })) draw();
  }};
}

void Progress::clear() {
  if (!ticker_.joinable()) return;
  {
    const std::scoped_lock lock{mutex_};
    text_.clear();
  }
  cleared_.notify_one();
  ticker_.join();
  say_when_interrupted({});
  write_all(standard_error, "\r\x1b[K");
}

void Progress::draw() {
  const auto spent = std::chrono::floor<Duration>(Steady::now() - began_);
  const int columns = terminal_size(standard_error).value_or(TerminalSize{}).columns;
  const std::string line = fmt::format(
      "{} {}s  {}", spinner.at(static_cast<size_t>(spent / tick) % spinner.size()), spent / 1s, text_);
  // Short of the last column, where some terminals wrap.
  write_all(
      standard_error,
      fmt::format("\r{}\x1b[K", fit(line, static_cast<size_t>((columns > 1 ? columns : usual_width) - 1))));
}

}  // namespace rig::cli
