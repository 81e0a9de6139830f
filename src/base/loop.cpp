#include "rig/base/loop.h"

#include <fcntl.h>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <thread>

#include "rig/base/log.h"

namespace rig {
namespace asio = boost::asio;
namespace {

constexpr size_t general_threads = 6;

// Asio may already have queued a handler when its timer or descriptor goes, hence the weak pointers.
struct Timer {
  asio::steady_timer timer;
  std::function<void()> action;
};

struct Watch {
  Watch(asio::io_context& context, int fd, std::function<void()> callback)
      : descriptor(context, fcntl(fd, F_DUPFD_CLOEXEC, 0)), action(std::move(callback)) {}

  asio::posix::stream_descriptor descriptor;
  std::function<void()> action;
};

void guarded(const std::function<void()>& action) {
  try {
    action();
  } catch (const std::exception& error) {
    log("error: {}", error.what());
  }
}

void await_input(const std::shared_ptr<Watch>& watch) {
  watch->descriptor.async_wait(asio::posix::descriptor_base::wait_read,
                               [weak = std::weak_ptr{watch}](const boost::system::error_code& failure) {
                                 const auto alive = weak.lock();
                                 if (!alive || failure) return;
                                 guarded(alive->action);
                                 if (alive.use_count() > 1) await_input(alive);
                               });
}

}  // namespace

struct Loop::Parts {
  asio::thread_pool& pool(Lane lane) {
    auto& slot = lane == Lane::commits ? commits : general;
    if (!slot) slot.emplace(lane == Lane::commits ? 1 : general_threads);
    return *slot;
  }

  asio::io_context context{1};
  asio::executor_work_guard<asio::io_context::executor_type> keep_running{context.get_executor()};
  std::optional<asio::thread_pool> commits, general;
};

Loop::Loop() : parts_(std::make_unique<Parts>()) {}
Loop::~Loop() = default;

void Loop::run() {
  parts_->context.run();
  parts_->context.restart();
}

void Loop::stop() { parts_->context.stop(); }

void Loop::post(std::function<void()> action) {
  asio::post(parts_->context, [action = std::move(action)] { guarded(action); });
}

Loop::Guard Loop::after(Steady::duration delay, std::function<void()> action) {
  auto timer = std::make_shared<Timer>(
      Timer{.timer = asio::steady_timer{parts_->context, delay}, .action = std::move(action)});
  timer->timer.async_wait([weak = std::weak_ptr{timer}](const boost::system::error_code&) {
    if (const auto alive = weak.lock()) guarded(alive->action);
  });
  return timer;
}

Loop::Guard Loop::when_readable(int fd, std::function<void()> action) {
  auto watch = std::make_shared<Watch>(parts_->context, fd, std::move(action));
  await_input(watch);
  return watch;
}

Loop::Guard Loop::when_writable(int fd, std::function<void()> action) {
  auto watch = std::make_shared<Watch>(parts_->context, fd, std::move(action));
  watch->descriptor.async_wait(asio::posix::descriptor_base::wait_write,
                               [weak = std::weak_ptr{watch}](const boost::system::error_code&) {
                                 if (const auto alive = weak.lock()) guarded(alive->action);
                               });
  return watch;
}

Task<> Loop::run_on(Lane lane, const std::function<void()>& job) {
  struct Hop : std::suspend_always {
    Parts* parts;
    Lane lane;
    const std::function<void()>* job;
    std::exception_ptr* failure;

    void await_suspend(std::coroutine_handle<> waiting) const {
      const auto work = [*this, waiting] {
        try {
          (*job)();
        } catch (...) {
          *failure = std::current_exception();
        }
        asio::post(parts->context, [waiting] { waiting.resume(); });
      };
      if (lane == Lane::slow) return std::thread{work}.detach();
      asio::post(parts->pool(lane), work);
    }
  };
  std::exception_ptr failure;
  Hop hop{{}, parts_.get(), lane, &job, &failure};
  co_await hop;
  if (failure) std::rethrow_exception(failure);
}

}  // namespace rig
