// The stub agent. One thread takes input and another plays steps, so that, like the real agents, it goes on
// taking input while a command or a hook runs.
#pragma once

#include <condition_variable>
#include <mutex>

#include "display.h"
#include "input.h"
#include "plan.h"
#include "rig/runtime/runtime.h"

namespace rig::runtime::stub {

class Agent {
 public:
  explicit Agent(Setup setup);

  void take(const Input& input);
  void resize();
  [[noreturn]] void play_forever();

 private:
  // The private functions expect the lock, and those that take it as an argument give it up while they wait.
  using Lock = std::unique_lock<std::mutex>;
  enum class Outcome { carry_on, refused, cut, limited };

  void open_conversation(Lock& lock, std::string_view source);
  void record(Speaker speaker, std::string_view text);
  void hook(Lock& lock, api::HookEvent event, std::string_view key = {}, std::string_view value = {});
  void show(Status status);
  [[noreturn]] void quit(Lock& lock, int status);

  void answer(const Input& input);
  void edit(const Input& input);
  void submit(Lock& lock);

  Outcome play(Lock& lock, const Plan& plan, const Step& step);
  void run_command(Lock& lock, const Plan& plan, const std::string& command);
  bool ask(Lock& lock, const Step& step);

  Setup setup_;
  const Environment environment_ = current_environment();
  std::mutex mutex_;
  std::condition_variable changed_;
  Display display_;
  View view_;
  Fd transcript_;
  std::vector<Input> draft_;
  std::deque<Plan> waiting_;
  bool playing_ = false;
  // As with the real agents, the end of one turn is never reported after the start of the next.
  bool beginning_turn_ = false, ending_turn_ = false;
  bool approved_ = false;
};

}  // namespace rig::runtime::stub
