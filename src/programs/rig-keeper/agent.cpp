#include "agent.h"

#include "rig/base/text.h"

namespace rig::keeper {
namespace {

constexpr auto longest_key_hold = 6s;
// An interactive shell ignores SIGTERM, and ends on SIGHUP.
constexpr auto hang_up_after = 500ms;
constexpr auto kill_after = 3s;
constexpr auto kill_again_after = 50ms;

constexpr std::string_view reset_terminal =
    "\x1b[?1049l\x1b"
    "c\x1b[3J\x1b]2;\x07";
// Mouse, focus, paste and keyboard modes off, and the cursor shown: a killed agent leaves them as they were.
constexpr std::string_view plain_modes = "\x1b[m\x1b[?1000;1002;1003;1004;1006;2004l\x1b[>4;0m\x1b[?25h";

// What terminals send by themselves: answers to queries, focus changes and mouse movement.
bool is_terminal_report(std::string_view bytes) {
  if (bytes.starts_with("\x1b]") || bytes.starts_with("\x1bP"))
    return bytes.ends_with('\\') || bytes.ends_with('c') || bytes.ends_with('\a');
  if (!bytes.starts_with('\x1b')) return false;
  for (const std::string_view sequence : split(bytes.substr(1), '\x1b')) {
    const size_t last = sequence.find_first_not_of("0123456789;<>?$", 1);
    if (!sequence.starts_with('[') || last != sequence.size() - 1 ||
        !contains("IORcnty", sequence.substr(last))) {
      return false;
    }
  }
  return bytes.size() > 1;
}

}  // namespace

void Agent::start(const api::Order& order) {
  if (status_.running()) throw Error{Code::refused, "its agent is running already"};
  if (children_) signal_descendants(SignalKind::kill);
  next_signal_at_.reset();

  Program program{.arguments = order.arguments, .environment = order.environment, .folder = order.folder};
  for (const char* name : {"TERM", "TERM_PROGRAM", "TERM_PROGRAM_VERSION", "TMUX", "TMUX_PANE"}) {
    program.environment.erase(name);
    if (const std::string value = variable(name); !value.empty()) program.environment[name] = value;
  }
  if (status_.agent.pid != 0) write_all(standard_output, reset_terminal);
  terminal_ = open_pseudo_terminal(standard_input);
  const int pid = spawn_on_terminal(program, terminal_.path);
  const auto process = inspect_process(pid);
  status_ = {.agent = process ? process->id : ProcessId{.pid = pid}};
  input_.clear();
  children_ = true;
}

void Agent::signal_descendants(SignalKind signal) {
  for (const ProcessInfo& process : descendants_of(own_pid(), all_processes())) send_signal(process.id, signal);
}

void Agent::stop() {
  if (!status_.running() || next_signal_at_) return;
  send_signal(status_.agent, SignalKind::terminate);
  next_signal_ = SignalKind::hang_up;
  next_signal_at_ = Steady::now() + hang_up_after;
}

bool Agent::reap() {
  const Reaped reaped = reap_children();
  children_ = reaped.children_remain;
  if (!children_) next_signal_at_.reset();
  const auto ended = reaped.statuses.find(status_.agent.pid);
  if (!status_.running() || ended == reaped.statuses.end()) return false;

  status_.exit_status = ended->second;
  // Bounded, since something that it left behind may go on writing.
  for (int reads = 0; reads < 64 && relay_output(); ++reads) {
  }
  terminal_ = {};
  input_.clear();
  write_all(standard_output, fmt::format("{}\r\n\x1b[J{} with status {}. `rig launch {}` starts it again.\r\n",
                                         plain_modes, api::keeper_note, ended->second, address_));
  if (children_) {
    signal_descendants(SignalKind::terminate);
    next_signal_ = SignalKind::hang_up;
    next_signal_at_ = Steady::now() + hang_up_after;
  }
  return true;
}

void Agent::on_deadline() {
  if (is_due(keys_held_until_)) release_keys();
  if (!is_due(next_signal_at_)) return;
  signal_descendants(next_signal_);
  next_signal_at_ =
      Steady::now() + (next_signal_ == SignalKind::hang_up ? Duration{kill_after} : kill_again_after);
  next_signal_ = SignalKind::kill;
}

void Agent::hold_keys() { keys_held_until_ = Steady::now() + longest_key_hold; }

void Agent::type(const api::Order& order) {
  if (!status_.running()) throw Error{Code::refused, "its agent has ended"};
  if (!keys_held_until_) throw Error{Code::refused, "a person may have typed meanwhile"};
  status_.submitted = order.kind == api::OrderKind::submit;
  if (!status_.submitted) {
    status_.pasted = order.label;
    status_.typed_since = false;
  }
  input_ += order.bytes;
  relay_input();
}

Wait Agent::keys() const { return {.fd = keys_held_until_ || !input_.empty() ? -1 : standard_input}; }

bool Agent::relay_keys() {
  std::string bytes;
  if (read_some(standard_input, bytes) == Io::closed) return false;
  if (!status_.running()) return true;
  if (!is_terminal_report(bytes)) {
    last_key_ = Steady::now();
    status_.typed_since = true;
  }
  input_ += bytes;
  relay_input();
  return true;
}

bool Agent::relay_output() const {
  std::string bytes;
  if (read_some(terminal_.master.get(), bytes) != Io::done) return false;
  write_all(standard_output, bytes);
  return true;
}

void Agent::relay_input() {
  std::string_view rest = input_;
  if (write_some(terminal_.master.get(), rest) == Io::closed) rest = {};
  input_.erase(0, input_.size() - rest.size());
  if (input_.empty()) input_.shrink_to_fit();
}

api::KeeperStatus Agent::status() const {
  api::KeeperStatus status = status_;
  if (last_key_) status.since_key = std::chrono::floor<Duration>(Steady::now() - *last_key_);
  status.input_unread = !input_.empty() || has_unread_input(terminal_.device.get());
  return status;
}

}  // namespace rig::keeper
