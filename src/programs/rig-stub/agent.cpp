#include "agent.h"

#include <algorithm>
#include <thread>

#include "rig/base/error.h"
#include "rig/base/ids.h"
#include "rig/base/poll.h"
#include "rig/base/text.h"

namespace rig::runtime::stub {
namespace {

using api::HookEvent;

constexpr std::string_view enter = "\r";
constexpr std::string_view escape = "\x1b";
constexpr size_t longest_shown_paste = 200;

template <class Action>
auto unlocked(std::unique_lock<std::mutex>& lock, Action action) {
  lock.unlock();
  const std::unique_ptr<std::unique_lock<std::mutex>, void (*)(std::unique_lock<std::mutex>*)> relock{
      &lock, [](auto* held) { held->lock(); }};
  return action();
}

std::string describe(const Input& input) {
  if (input.pasted) return "paste " + input.bytes;
  if (input.bytes == enter) return "key Enter";
  if (input.bytes == escape) return "key Escape";
  return "key " + (input.bytes == submit_key ? "F9" : input.bytes);
}

void wait_as_told(const Step& step) {
  if (step.work) std::this_thread::sleep_for(*step.work);
  Backoff backoff{1ms, 20ms};
  for (std::error_code unreadable; step.until && !fs::exists(*step.until, unreadable);) backoff.pause();
}

}  // namespace

Agent::Agent(Setup setup) : setup_(std::move(setup)), view_{.address = setup_.address} {
  Lock lock{mutex_};
  const auto earlier =
      read_file_if_present(transcript_path(setup_.config, setup_.conversation), 1024 * mebibyte);
  if (earlier) display_.append("·", "Resumed, after " + counted(lines_of(*earlier).size(), "line") + ".");
  const std::vector<Step>& steps = earlier ? setup_.script.resume : setup_.script.start;
  if (!steps.empty()) waiting_.push_back({.steps = steps});
  show(waiting_.empty() ? Status::idle : Status::working);
  open_conversation(lock, earlier ? "resume" : "startup");
}

void Agent::open_conversation(Lock& lock, std::string_view source) {
  if (source == "clear") {
    setup_.conversation = random_uuid();
    display_.clear();
    display_.draw(view_);
  }
  const fs::path file = transcript_path(setup_.config, setup_.conversation);
  make_private_folder(file.parent_path());
  transcript_ = open_for_appending(file);
  hook(lock, HookEvent::session_start, "source", source);
}

void Agent::record(Speaker speaker, std::string_view text) {
  JsonWriter line;
  line.begin_object().key("timestamp").text(iso8601(now())).key("speaker").text(name_of(speaker));
  write_all(transcript_.get(), line.key("text").text(text).end_object().take() + '\n');
  display_.append(speaker == Speaker::user ? "›" : speaker == Speaker::agent ? "●" : "⎿", text);
  display_.draw(view_);
}

void Agent::hook(Lock& lock, HookEvent event, std::string_view key, std::string_view value) {
  JsonWriter payload;
  payload.begin_object()
      .key("hook_event_name")
      .text(name_of(event))
      .key("session_id")
      .text(setup_.conversation);
  if (!key.empty()) payload.key(key).text(value);
  const Program program{.arguments = {setup_.rig, "hook"}, .environment = environment_};
  try {
    unlocked(lock, [&] { return run(program, payload.end_object().take()); });
  } catch (const Error& error) {
    record(Speaker::tool, fmt::format("hook failed: {}", error.what()));
  }
}

void Agent::show(Status status) {
  view_.status = status;
  display_.draw(view_);
}

void Agent::quit(Lock& lock, int status) {
  hook(lock, HookEvent::session_end, "reason", "other");
  Display::close();
  write_all(standard_output, fmt::format("The stub exits with status {}.\r\n", status));
  std::_Exit(status);
}

void Agent::resize() {
  const Lock lock{mutex_};
  display_.resize();
  display_.draw(view_);
}

void Agent::take(const Input& input) {
  Lock lock{mutex_};
  if (view_.garbled || view_.status == Status::dialog) {
    answer(input);
  } else if (!input.pasted && (input.bytes == enter || input.bytes == submit_key)) {
    submit(lock);
  } else if (!input.pasted && input.bytes == "\x04" && draft_.empty()) {
    quit(lock, 0);
  } else {
    edit(input);
  }
}

void Agent::answer(const Input& input) {
  const std::string what = view_.garbled ? "garbled screen" : "dialog";
  const std::string_view key = input.pasted ? std::string_view{} : input.bytes;
  if (view_.garbled) {
    view_.garbled = input.pasted;
  } else if (key == enter || key == "1" || key == "2" || key == escape) {
    approved_ = key == enter || key == "1";
    view_.status = Status::working;
  }
  record(Speaker::tool, fmt::format("{} got {}", what, describe(input)));
  changed_.notify_all();
}

void Agent::edit(const Input& input) {
  if (input.pasted || (static_cast<unsigned char>(input.bytes.front()) >= ' ' && input.bytes != "\x7f")) {
    draft_.push_back(input);
  } else if (input.bytes == "\x7f" && !draft_.empty()) {
    draft_.pop_back();
  } else if (input.bytes == "\x15" || input.bytes == "\x03") {  // Ctrl-U and Ctrl-C
    draft_.clear();
  }
  view_.box.clear();
  for (const Input& part : draft_) {
    const bool collapses = part.pasted && (part.bytes.size() > longest_shown_paste ||
                                           part.bytes != one_line(part.bytes, longest_shown_paste));
    view_.box +=
        collapses ? fmt::format("{}{}{}", placeholder_start, part.bytes.size(), placeholder_end) : part.bytes;
  }
  display_.draw(view_);
}

void Agent::submit(Lock& lock) {
  changed_.wait(lock, [&] { return !ending_turn_; });
  std::string prompt;
  for (const Input& part : std::exchange(draft_, {})) prompt += part.bytes;
  view_.box.clear();
  if (trim(prompt).empty()) return display_.draw(view_);
  if (trim(prompt) == "/exit") quit(lock, 0);
  if (trim(prompt) == "/clear") return open_conversation(lock, "clear");

  std::vector<Plan> plans = plans_for(prompt, setup_.script);
  // A prompt that calls for no step is not worth showing as work.
  view_.status = plans.empty() && waiting_.empty() && !playing_ ? Status::idle : Status::working;
  record(Speaker::user, prompt);
  beginning_turn_ = true;
  hook(lock, HookEvent::prompt_submit, "prompt", prompt);
  beginning_turn_ = false;
  if (plans.empty()) plans.emplace_back();
  std::ranges::move(plans, std::back_inserter(waiting_));
  changed_.notify_all();
}

void Agent::play_forever() {
  Lock lock{mutex_};
  while (true) {
    changed_.wait(lock, [&] { return !waiting_.empty(); });
    const Plan plan = std::move(waiting_.front());
    waiting_.pop_front();
    playing_ = !plan.steps.empty();
    if (playing_) show(Status::working);
    Outcome outcome = Outcome::carry_on;
    for (const Step& step : plan.steps) {
      if (outcome == Outcome::carry_on) outcome = play(lock, plan, step);
    }
    playing_ = false;
    if (!waiting_.empty() || beginning_turn_) continue;
    ending_turn_ = true;
    if (outcome == Outcome::cut || outcome == Outcome::limited) {
      show(outcome == Outcome::cut ? Status::cut : Status::limited);
      hook(lock, HookEvent::stop_failure, "error", outcome == Outcome::cut ? "server_error" : "rate_limit");
    } else {
      show(Status::idle);
      hook(lock, outcome == Outcome::refused ? HookEvent::interrupt : HookEvent::stop);
    }
    ending_turn_ = false;
    changed_.notify_all();
  }
}

Agent::Outcome Agent::play(Lock& lock, const Plan& plan, const Step& step) {
  if (step.say) record(Speaker::agent, *step.say);
  if (step.tokens) {
    write_all(transcript_.get(), fmt::format(R"({{"timestamp":"{}","speaker":"usage","tokens":{}}}{})",
                                             iso8601(now()), *step.tokens, '\n'));
    display_.draw(view_);
  }
  if (step.run) run_command(lock, plan, *step.run);
  unlocked(lock, [&] { wait_as_told(step); });
  if (step.dialog && !ask(lock, step)) return Outcome::refused;
  if (step.garble) {
    view_.garbled = true;
    display_.draw(view_);
    changed_.wait(lock, [&] { return !view_.garbled; });
  }
  if (step.clear) open_conversation(lock, "clear");
  if (step.compact) hook(lock, HookEvent::session_start, "source", "compact");
  if (const auto& failure = step.error ? step.error : step.limit) {
    display_.append("●", *failure);
    return step.error ? Outcome::cut : Outcome::limited;
  }
  if (step.exit) quit(lock, *step.exit);
  return Outcome::carry_on;
}

void Agent::run_command(Lock& lock, const Plan& plan, const std::string& command) {
  record(Speaker::tool, "$ " + command);
  Program program{.arguments = {"/bin/sh", "-c", command}, .environment = environment_};
  program.environment["STUB_ROW"] = plan.row;
  program.environment["STUB_SENDER"] = plan.sender;
  const Finished finished = unlocked(lock, [&] { return run(program, {}, 1h); });
  std::string output = finished.output + finished.errors;
  if (finished.status != 0) output += fmt::format("[exit {}]", finished.status);
  if (!output.empty()) record(Speaker::tool, output);
}

bool Agent::ask(Lock& lock, const Step& step) {
  if (step.announce) hook(lock, HookEvent::permission_request, "tool_name", "Ask");
  view_.question = step.dialog.value_or("");
  show(Status::dialog);
  changed_.wait(lock, [&] { return view_.status != Status::dialog; });
  return approved_;
}

}  // namespace rig::runtime::stub
