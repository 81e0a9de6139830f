// Finding out how a launch went.
#include "rig/base/text.h"
#include "rig/seat/seat.h"

namespace rig::seat {
namespace {

using api::LaunchStatus;
using api::SeatState;

constexpr int last_output_lines = 60;
constexpr size_t shown_output_lines = 15;

// What the agent last showed, without blank lines and the keeper's own note.
std::string last_words(std::string_view screen) {
  std::vector<std::string> lines;
  for (const std::string_view line : lines_of(screen)) {
    if (!line.empty() && !line.starts_with(api::keeper_note)) lines.push_back(plain_text(line));
  }
  return join(std::span{lines}.last(std::min(lines.size(), shown_output_lines)), "\n");
}

}  // namespace

Task<> Seat::watch_startup(int64_t launch) {
  const auto deadline = Steady::now() + world_->settings.launch_timeout;
  while (launch == launches_ && pane_.running() && !pane_.ready() && opened_instead_.empty()) {
    const bool overdue = Steady::now() >= deadline;
    if (overdue && !outcome_) pane_.end_launch();
    if (state() == SeatState::dialog || overdue) {
      const std::string reason = state() == SeatState::dialog
                                     ? pane_.verdict().reason
                                     : fmt::format("it has shown no input box within {}",
                                                   format_duration(world_->settings.launch_timeout));
      if (!outcome_ || outcome_->reason != reason) {
        conclude(LaunchStatus::attention_required, reason,
                 fmt::format("see to it, and it carries on by itself: rig attach {}", address()));
      }
    }
    co_await pane_.changed().wait_until(overdue ? Steady::now() + 24h : deadline);
  }
  const Loop::Guard turn = co_await lifecycle_.take();
  if (launch != launches_) co_return;
  try {
    if (pane_.ready() || !opened_instead_.empty()) {
      co_await conclude_ready();
    } else {
      co_await conclude_early_exit();
    }
  } catch (const Error& error) {
    conclude(LaunchStatus::failed, error.what(), error.hint());
  }
  pane_.end_launch();
}

Task<> Seat::conclude_ready() {
  const auto runtime = pane_.runtime();
  // Where no hook has named the conversation yet, the process may.
  if (!record_.presence.hook_depth && runtime->traits().keeps_transcript) {
    const runtime::Session running = session();
    const auto open = co_await world_->loop.offload(
        [&] { return runtime->open_conversation(delivery::with_descendants(running)); });
    if (open && runtime::is_conversation_id(*open))
      (resuming_.empty() ? record_.conversation.id : opened_instead_) = *open;
  }
  const std::string wanted = std::exchange(resuming_, "");
  if (!wanted.empty() && !opened_instead_.empty() && opened_instead_ != wanted) {
    co_await close_pane();
    conclude(LaunchStatus::awaiting_decision,
             fmt::format("it opened another conversation in place of {}", wanted),
             fmt::format("begin a new one: rig launch {} --fresh", address()));
    co_return;
  }
  record_.presence.became_ready = true;
  co_await save_record();
  conclude(record_.last_launch);
  if (!pane_.running() && pane_.keeper()) pane_.spawn(on_exit());
}

Task<> Seat::conclude_early_exit() {
  const auto keeper = pane_.keeper();
  if (!keeper) {
    conclude(LaunchStatus::failed, "its pane was closed while it started",
             fmt::format("start it again: rig launch {}", address()));
    co_return;
  }
  const int status = keeper->status().exit_status.value_or(0);
  const std::string screen =
      co_await tmux::capture_tail(world_->tmux, record_.presence.pane, last_output_lines);
  const std::string reason =
      fmt::format("{} exited with status {} as it started", record_.presence.program.native(), status);
  co_await save_with_event(api::EventKind::seat_exited, address(), reason);
  if (resuming_.empty()) {
    conclude(LaunchStatus::failed, reason, fmt::format("put that right, then: rig launch {}", address()));
  } else {
    co_await close_pane();
    conclude(LaunchStatus::awaiting_decision,
             fmt::format("{}, so conversation {} did not come back", reason, resuming_),
             fmt::format("put that right and run `rig launch {0}`, or begin a new one: rig launch {0} --fresh",
                         address()));
  }
  outcome_->exit_status = status;
  outcome_->last_output = last_words(screen);
  world_->seat_ended.notify();
}

void Seat::conclude(LaunchStatus status, std::string reason, std::string remedy) {
  outcome_ = api::Node{.status = status, .reason = std::move(reason), .remedy = std::move(remedy)};
  pane_.changed().notify();
}

api::Node Seat::node() const {
  api::Node result = outcome_.value_or(api::Node{.reason = "it was stopped while it started"});
  result.address = address();
  result.logical_id = spec_.logical_id();
  result.runtime = spec_.runtime;
  result.program = record_.presence.program;
  // An agent that is logged out shows an input box like any other.
  if (result.reason.empty() && state() == SeatState::limited) {
    result.status = LaunchStatus::attention_required;
    result.reason = pane_.verdict().reason;
    result.remedy = replace_all(pane_.verdict().remedy, "SEAT", address());
  }
  return result;
}

}  // namespace rig::seat
