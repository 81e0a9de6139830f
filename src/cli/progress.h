// One line on the terminal that says what a slow command is doing, and goes when it is over.
#pragma once

#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>

#include "rig/base/clock.h"

namespace rig::cli {

class Progress {
 public:
  Progress() = default;
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  // Does nothing unless standard error is a terminal.
  void show(std::string_view text);
  void clear();

 private:
  void draw();

  const Steady::time_point began_ = Steady::now();
  std::mutex mutex_;
  std::condition_variable cleared_;
  std::string text_;
  std::thread ticker_;
};

}  // namespace rig::cli
