// What a seat's pane is doing right now. It looks again when the keeper reports output, so an idle seat costs
// nothing. None of this is stored.
#pragma once

#include "rig/delivery/judge.h"
#include "rig/delivery/keeper_link.h"
#include "rig/tmux/panes.h"

namespace rig::delivery {

class Pane {
 public:
  Pane(Loop& loop, tmux::Control& tmux) : loop_(&loop), tmux_(&tmux), changed_(loop), typing_(loop) {}

  // Called, besides `changed`, when the verdict differs from the one before.
  std::function<void(const Verdict& before)> on_verdict;

  // Whatever holds this pane. Work in the background keeps it alive.
  std::weak_ptr<void> owner;
  void spawn(Task<> task) { loop_->spawn(std::move(task), owner.lock()); }

  // A launch begins: all that was known of the last agent is dropped.
  void expect_agent(std::shared_ptr<const runtime::Runtime> runtime);
  // An agent was running before this daemon, so its start hook is long past.
  void assume_started() { session_started_ = true; }
  void connect(std::shared_ptr<KeeperLink> keeper, tmux::Pane place);
  void end_launch();
  void disconnect();
  // From then on, a pane that still shows a limit may be typed into.
  void set_limit_end(std::optional<Time> end);

  // Reads the screen now. A screen that cannot be captured is `unknown`.
  Task<> look(tmux::Urgency urgency = tmux::Urgency::now);
  // After output. It lets those who wait for tmux go first.
  void look_soon();
  // Takes in what the keeper last said of the process.
  void refresh();
  // For a hook that announces a dialog this waits until nobody is typing, which keeps the dialog back.
  Task<> on_hook(api::Hook hook);
  // Held from the first look to the submit.
  Turns& typing() { return typing_; }

  const Verdict& verdict() const { return verdict_; }
  Steady::duration time_in_state() const { return Steady::now() - state_since_; }
  // Notified after every look, hook and change of the process.
  Signal& changed() { return changed_; }

  bool running() const { return keeper_ && keeper_->status().running(); }
  bool ready() const { return ready_ && running(); }
  bool busy() const { return reading_.busy || turn_open_; }
  const runtime::Reading& reading() const { return reading_; }
  const runtime::Screen& screen() const { return screen_; }
  const std::shared_ptr<KeeperLink>& keeper() const { return keeper_; }
  const std::shared_ptr<const runtime::Runtime>& runtime() const { return runtime_; }
  std::vector<std::string> evidence() const;

 private:
  Task<> follow_output();
  void update_readiness();

  Loop* loop_;
  tmux::Control* tmux_;
  std::shared_ptr<const runtime::Runtime> runtime_;
  std::shared_ptr<KeeperLink> keeper_;
  tmux::Pane place_;
  runtime::Screen screen_;
  runtime::Reading reading_;
  Verdict verdict_ = judge({});
  Steady::time_point state_since_ = Steady::now();

  int64_t launches_ = 0;
  bool launching_ = false;
  bool session_started_ = false;
  bool ready_ = false;
  bool turn_open_ = false;
  bool look_failed_ = false;
  bool following_output_ = false, output_unseen_ = false;
  std::optional<api::HookEvent> last_hook_;
  std::string announced_by_;
  // Each of these holds until its time.
  Steady::time_point turn_fresh_, announcement_, dialog_expected_, after_dialog_, redraw_;
  std::optional<Steady::time_point> start_hook_due_;
  std::optional<Time> limit_end_;

  Loop::Guard recheck_;
  Signal changed_;
  Turns typing_;
};

}  // namespace rig::delivery
