// How coroutines wait for each other.
#include "rig/base/log.h"
#include "rig/base/loop.h"

namespace rig {
namespace {

struct Detached {
  struct promise_type {
    static Detached get_return_object() { return {}; }
    static std::suspend_never initial_suspend() noexcept { return {}; }
    static std::suspend_never final_suspend() noexcept { return {}; }
    static void return_void() {}
    static void unhandled_exception() { log("error: {}", current_error().what()); }
  };
};

Detached detach(Loop::Guard held, Task<> task) {
  // In this order, so that the task's frame goes before what it refers to.
  const Loop::Guard kept = std::move(held);
  Task<> running = std::move(task);
  co_await running;
}

Task<> report_to(std::function<void(std::exception_ptr)> done, Task<> task) {
  std::exception_ptr failure;
  try {
    co_await task;
  } catch (...) {
    failure = std::current_exception();
  }
  done(failure);
}

struct Park : std::suspend_always {
  std::coroutine_handle<>* slot;
  void await_suspend(std::coroutine_handle<> waiting) const { *slot = waiting; }
};

}  // namespace

void Loop::spawn(Task<> task, Guard held) { detach(std::move(held), std::move(task)); }

void Loop::finish(Task<> task) {
  std::exception_ptr failure;
  const auto done = [&](std::exception_ptr thrown) {
    failure = std::move(thrown);
    post([this] { stop(); });
  };
  spawn(report_to(done, std::move(task)));
  run();
  if (failure) std::rethrow_exception(failure);
}

Task<> Loop::sleep(Steady::duration delay) {
  Signal never{*this};
  co_await never.wait_until(Steady::now() + delay);
}

Task<> Loop::all(std::vector<Task<>> tasks) {
  Signal finished{*this};
  size_t running = tasks.size();
  std::exception_ptr first;
  const auto done = [&](std::exception_ptr failure) {
    if (!first) first = std::move(failure);
    if (--running == 0) finished.notify();
  };
  for (Task<>& task : tasks) spawn(report_to(done, std::move(task)));
  while (running > 0) co_await finished.wait();
  if (first) std::rethrow_exception(first);
}

struct Signal::Waiter {
  std::coroutine_handle<> handle;
  bool notified = false;
  bool timed_out = false;
};

void Signal::notify() {
  ++count_;
  for (const auto& waiter : std::exchange(waiters_, {})) {
    if (waiter->timed_out) continue;
    waiter->notified = true;
    loop_->post([waiter] { waiter->handle.resume(); });
  }
}

Task<bool> Signal::park(std::optional<Steady::time_point> deadline) {
  std::erase_if(waiters_, [](const auto& waiter) { return waiter->timed_out; });
  const auto waiter = waiters_.emplace_back(std::make_shared<Waiter>());
  Loop::Guard timer;
  if (deadline) {
    timer = loop_->after(*deadline - Steady::now(), [waiter] {
      if (waiter->notified) return;
      waiter->timed_out = true;
      waiter->handle.resume();
    });
  }
  Park parked{{}, &waiter->handle};
  co_await parked;
  co_return waiter->notified;
}

Task<> Signal::wait() { co_await park(std::nullopt); }
Task<bool> Signal::wait_until(Steady::time_point deadline) { return park(deadline); }

Task<Loop::Guard> Turns::take() {
  while (taken_) co_await freed_.wait();
  taken_ = true;
  const auto release = [](Turns* turns) {
    turns->taken_ = false;
    turns->freed_.notify();
  };
  Loop::Guard turn{this, release};
  co_return turn;
}

}  // namespace rig
