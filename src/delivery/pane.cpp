#include "rig/delivery/pane.h"

#include <algorithm>

namespace rig::delivery {
namespace {

using api::HookEvent;
using api::SeatState;

// How long a hook outranks a screen that shows no sign of it.
constexpr auto turn_grace = 1s;
constexpr auto announcement_grace = 3s;
// A busy agent's output is reported only four times a second, so a dialog that a hook has announced is looked
// for.
constexpr auto dialog_search = 500ms;
constexpr auto dialog_look_spacing = 10ms;
// Codex both sends and hands back a paste that closely follows a declined dialog.
constexpr auto dialog_grace = 500ms;
// How long an unreadable screen is taken for a half-drawn one.
constexpr auto redraw_grace = 1s;
// A user's settings can turn hooks off.
constexpr auto start_hook_patience = 10s;
constexpr auto failed_look_retry = 1s;
// Timers stand still while the machine sleeps, and a limit's end does not.
constexpr auto clock_check = 5min;

}  // namespace

void Pane::expect_agent(std::shared_ptr<const runtime::Runtime> runtime) {
  ++launches_;
  runtime_ = std::move(runtime);
  reading_ = {};
  launching_ = true;
  session_started_ = ready_ = turn_open_ = false;
  turn_fresh_ = announcement_ = dialog_expected_ = after_dialog_ = redraw_ = {};
  last_hook_.reset();
  start_hook_due_.reset();
  refresh();
}

void Pane::connect(std::shared_ptr<KeeperLink> keeper, tmux::Pane place) {
  keeper_ = std::move(keeper);
  place_ = std::move(place);
  refresh();
}

void Pane::end_launch() {
  launching_ = false;
  refresh();
}

void Pane::disconnect() {
  keeper_ = nullptr;
  refresh();
}

void Pane::set_limit_end(std::optional<Time> end) {
  if (std::exchange(limit_end_, end) != end) refresh();
}

void Pane::look_soon() {
  output_unseen_ = true;
  if (!following_output_) spawn(follow_output());
}

Task<> Pane::follow_output() {
  following_output_ = true;
  const Loop::Guard done{this, [](Pane* pane) { pane->following_output_ = false; }};
  while (std::exchange(output_unseen_, false)) co_await look(tmux::Urgency::idle);
}

Task<> Pane::look(tmux::Urgency urgency) {
  if (!running() || !runtime_) co_return;
  const int64_t launch = launches_;
  runtime::Reading reading;
  bool failed = false;
  try {
    tmux::Capture capture = co_await tmux::capture_screen(*tmux_, place_, urgency);
    screen_ = {capture.width,          capture.height,           capture.cursor_x,       capture.cursor_y,
               capture.cursor_visible, std::move(capture.title), std::move(capture.text)};
    reading = runtime_->read(screen_);
  } catch (const Error& error) {
    failed = true;
    reading.reason = fmt::format("its screen cannot be read ({})", error.what());
  }
  if (launch != launches_) co_return;
  look_failed_ = failed;
  if (reading.state == SeatState::dialog) announcement_ = dialog_expected_ = {};
  if (reading_.state == SeatState::dialog && reading.state != SeatState::dialog)
    after_dialog_ = Steady::now() + dialog_grace;
  if (reading.state != SeatState::unknown) {
    redraw_ = {};
  } else if (reading_.state != SeatState::unknown) {
    redraw_ = Steady::now() + redraw_grace;
  }
  reading_ = std::move(reading);
  // No hook fires when a person interrupts a turn, so the screen has the last word.
  const bool at_rest = reading_.state == SeatState::idle || reading_.state == SeatState::limited;
  if (at_rest && Steady::now() >= turn_fresh_) turn_open_ = false;
  refresh();
}

Task<> Pane::on_hook(api::Hook hook) {
  if (!runtime_) co_return;
  const bool announces = runtime_->announces_dialog(hook);
  if (announces || hook.event == HookEvent::permission_request)
    dialog_expected_ = Steady::now() + dialog_search;
  if (announces) {
    const Loop::Guard turn = co_await typing_.take();
    announcement_ = Steady::now() + announcement_grace;
    announced_by_ = hook.detail;
    refresh();
  } else if (hook.event == HookEvent::post_tool_use && hook.detail == announced_by_) {
    announcement_ = {};
  }
  if (!hook.from_subagent) {
    last_hook_ = hook.event;
    session_started_ = true;
    if (hook.event == HookEvent::prompt_submit) {
      turn_open_ = true;
      turn_fresh_ = Steady::now() + turn_grace;
    } else if (hook.event == HookEvent::stop || hook.event == HookEvent::stop_failure ||
               hook.event == HookEvent::interrupt) {
      turn_open_ = false;
      turn_fresh_ = {};
    }
  }
  refresh();
}

void Pane::update_readiness() {
  if (ready_ || !running() || !runtime_) return;
  const runtime::Traits& traits = runtime_->traits();
  const bool shows_box = reading_.box != runtime::Box::absent && reading_.state != SeatState::starting;
  if (!shows_box) {
    start_hook_due_.reset();
  } else if (!start_hook_due_) {
    start_hook_due_ = Steady::now() + (traits.ready_hook ? start_hook_patience : 0s);
  }
  ready_ = traits.receipt == runtime::Receipt::none ||
           (start_hook_due_ && (session_started_ || Steady::now() >= *start_hook_due_));
}

void Pane::refresh() {
  update_readiness();
  const auto time = Steady::now();
  const bool limited = reading_.state == SeatState::limited;
  const Duration limit_left = limit_end_ ? *limit_end_ - now() : Duration::max();
  const auto limit_check =
      limited && limit_end_ ? time + std::clamp<Duration>(limit_left, 0s, clock_check) : time;
  Facts facts{.is_shell = runtime_ && runtime_->traits().receipt == runtime::Receipt::none,
              .ready = ready_,
              .reading = reading_,
              .turn_just_began = turn_open_ && time < turn_fresh_,
              .dialog_announced = time < announcement_,
              .dialog_just_closed = time < after_dialog_,
              .just_unreadable = time < redraw_,
              .limit_may_be_over = limited && limit_left <= 0s};
  if (running()) {
    facts.process = Process::running;
  } else if (launching_) {
    facts.process = Process::launching;
  } else if (const auto status = keeper_ ? keeper_->status().exit_status : std::nullopt) {
    facts.process = Process::exited;
    facts.exit_status = *status;
  }
  // A first screen that never becomes an input box is not "starting" for ever.
  if (facts.process == Process::running && !ready_ && !launching_ && reading_.state == SeatState::unknown)
    facts.ready = true;

  std::optional<Steady::time_point> next;
  for (const auto due :
       {turn_fresh_, announcement_, after_dialog_, redraw_, ready_ ? time : start_hook_due_.value_or(time),
        look_failed_ ? time + failed_look_retry : time, limit_check,
        time < dialog_expected_ ? time + dialog_look_spacing : time}) {
    if (due > time && (!next || due < *next)) next = due;
  }
  recheck_ = next && running() ? loop_->after(*next - time, [this] { spawn(look()); }) : nullptr;

  Verdict verdict = judge(facts);
  if (verdict.state == SeatState::limited && reading_.limit == runtime::Limit::usage && limit_end_ &&
      limit_left > 0s) {
    verdict.remedy =
        fmt::format("wait until {}, when it carries on by itself, or try it now: rig seat resume SEAT",
                    format_local(*limit_end_, limit_left < 20h ? "%H:%M" : "%b %d %H:%M"));
  }
  if (verdict != verdict_) {
    if (verdict.state != verdict_.state) state_since_ = time;
    const Verdict before = std::exchange(verdict_, std::move(verdict));
    if (on_verdict) on_verdict(before);
  }
  changed_.notify();
}

std::vector<std::string> Pane::evidence() const {
  if (!running()) return {"process: " + verdict_.reason};
  std::vector<std::string> lines{fmt::format("process: running as pid {}", keeper_->status().agent.pid)};
  lines.push_back(last_hook_ ? fmt::format("hooks: the last was {}{}", name_of(*last_hook_),
                                           turn_open_ ? ", and a turn is open" : "")
                             : "hooks: none since the daemon or the agent started");
  for (const std::string& line : reading_.evidence) lines.push_back("screen: " + line);
  return lines;
}

}  // namespace rig::delivery
