// The coroutine type of the daemon. A Task starts when it is awaited, and its exception reaches the awaiter.
//
// g++ 12 destroys twice an aggregate or a lambda that owns memory and is built inside a `co_await` expression.
// It also miscompiles a `co_await` in a condition, if the coroutine has no variable in its outermost scope.
// Give such a value a name first. A lambda that captures only by reference is safe.
#pragma once

#include <coroutine>
#include <exception>
#include <optional>
#include <utility>

namespace rig {

namespace task_detail {

template <class T>
struct Result {
  std::optional<T> value;
  void return_value(T result) { value.emplace(std::move(result)); }
  T take() { return std::move(*value); }  // Set unless it threw.
};

template <>
struct Result<void> {
  void return_void() {}
  void take() {}
};

}  // namespace task_detail

template <class T = void>
class [[nodiscard]] Task {
 public:
  struct promise_type;
  using Handle = std::coroutine_handle<promise_type>;

  struct ResumeAwaiter : std::suspend_always {
    std::coroutine_handle<> await_suspend(Handle finished) const noexcept { return finished.promise().awaiter; }
  };

  struct promise_type : task_detail::Result<T> {
    std::coroutine_handle<> awaiter = std::noop_coroutine();
    std::exception_ptr failure;

    Task get_return_object() { return Task{Handle::from_promise(*this)}; }
    std::suspend_always initial_suspend() noexcept { return {}; }
    ResumeAwaiter final_suspend() noexcept { return {}; }
    void unhandled_exception() { failure = std::current_exception(); }
  };

  Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  Task& operator=(Task&&) = delete;
  ~Task() {
    if (handle_) handle_.destroy();
  }

  bool await_ready() const noexcept { return false; }
  // A task that finishes without waiting returns here, so that a long run of them cannot exhaust the stack.
  bool await_suspend(std::coroutine_handle<> awaiter) {
    handle_.resume();
    if (handle_.done()) return false;
    handle_.promise().awaiter = awaiter;
    return true;
  }
  T await_resume() {
    if (handle_.promise().failure) std::rethrow_exception(handle_.promise().failure);
    return handle_.promise().take();
  }

 private:
  explicit Task(Handle handle) : handle_(handle) {}

  Handle handle_;
};

}  // namespace rig
