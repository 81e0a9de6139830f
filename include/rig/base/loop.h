// The event loop. One thread owns all state; anything slow is offloaded and comes back to it.
// Asio does the work, in one source file, so that no other pays for its headers.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "rig/base/clock.h"
#include "rig/base/task.h"

namespace rig {

class Loop {
 public:
  // Cancels its timer or watch when it goes.
  using Guard = std::shared_ptr<void>;
  enum class Lane { general, commits, slow };

  Loop();
  Loop(const Loop&) = delete;
  Loop& operator=(const Loop&) = delete;
  ~Loop();

  void run();
  void stop();
  // Runs the loop until the task is over, and rethrows its exception.
  void finish(Task<> task);

  // After whatever is ready now.
  void post(std::function<void()> action);
  // Runs it up to its first wait, and then in the background. An exception is logged.
  // `held` lasts until it is over.
  void spawn(Task<> task, Guard held = nullptr);

  [[nodiscard]] Guard after(Steady::duration delay, std::function<void()> action);
  // Calls back whenever more arrives, so `action` must read until it would block. One watch per descriptor.
  [[nodiscard]] Guard when_readable(int fd, std::function<void()> action);
  // Calls back once.
  [[nodiscard]] Guard when_writable(int fd, std::function<void()> action);

  Task<> sleep(Steady::duration delay);
  // Runs them side by side. Once all are over, it rethrows the first exception.
  Task<> all(std::vector<Task<>> tasks);

  // Runs `work` on another thread. Commits have a thread of their own, so that nothing delays them.
  // So has each piece of `slow` work, so that it delays nothing.
  template <class Work>
  Task<std::invoke_result_t<Work>> offload(Work work, Lane lane = Lane::general) {
    using Value = std::invoke_result_t<Work>;
    task_detail::Result<Value> result;
    const std::function<void()> job = [&] {
      if constexpr (std::is_void_v<Value>) {
        work();
      } else {
        result.return_value(work());
      }
    };
    co_await run_on(lane, job);
    co_return result.take();
  }

 private:
  Task<> run_on(Lane lane, const std::function<void()>& job);

  struct Parts;
  std::unique_ptr<Parts> parts_;
};

// Wakes whoever waits for something to change. Waiters check their condition again.
class Signal {
 public:
  explicit Signal(Loop& loop) : loop_(&loop) {}

  void notify();
  // How often it has been notified, for whoever must not miss that while doing something else.
  uint64_t count() const { return count_; }
  Task<> wait();
  // False if the deadline came first.
  Task<bool> wait_until(Steady::time_point deadline);

  // Whether the condition came true in time.
  template <class Condition>
  Task<bool> until(Condition condition, Steady::duration limit) {
    const auto deadline = Steady::now() + limit;
    while (!condition()) {
      if (!co_await wait_until(deadline)) co_return condition();
    }
    co_return true;
  }

 private:
  struct Waiter;
  Task<bool> park(std::optional<Steady::time_point> deadline);

  Loop* loop_;
  std::vector<std::shared_ptr<Waiter>> waiters_;
  uint64_t count_ = 0;
};

// Lets coroutines take turns at work that spans waits.
class Turns {
 public:
  explicit Turns(Loop& loop) : freed_(loop) {}

  // The turn lasts as long as the guard.
  Task<Loop::Guard> take();
  bool taken() const { return taken_; }

 private:
  Signal freed_;
  bool taken_ = false;
};

}  // namespace rig
