// Reading /proc, and signalling what was read there.
#include <fcntl.h>
#include <sys/signalfd.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <set>

#include "rig/base/error.h"
#include "rig/base/process_environment.h"
#include "rig/base/text.h"

namespace rig {
namespace {

constexpr std::array signal_numbers{SIGTERM, SIGKILL, SIGHUP, SIGINT, SIGCONT, SIGUSR1, SIGCHLD, SIGWINCH};
int number_of(SignalKind signal) { return signal_numbers.at(static_cast<size_t>(signal)); }

// A process may end at any moment, so a file of /proc that cannot be read is just empty.
std::string read_proc(const std::string& path, bool whole = false) {
  std::string text;
  const Fd file{open(path.c_str(), O_RDONLY | O_CLOEXEC)};
  while (file && read_some(file.get(), text) == Io::done && whole) {
  }
  return text;
}

const std::string& this_boot() {
  static const std::string boot{trim(read_proc("/proc/sys/kernel/random/boot_id"))};
  return boot;
}

std::vector<std::string_view> words_of(std::string_view line) {
  auto words = split(line, ' ');
  std::erase(words, "");
  return words;
}

}  // namespace

std::optional<ProcessInfo> inspect_process(int pid) {
  const std::string stat = read_proc(fmt::format("/proc/{}/stat", pid));
  // The name is free text, so the fields are counted from its closing bracket.
  const size_t open = stat.find('(');
  const size_t close = stat.rfind(") ");
  if (close == std::string::npos) return std::nullopt;
  const auto fields = split(std::string_view{stat}.substr(close + 2), ' ');
  constexpr size_t start_time = 19;
  if (fields.size() <= start_time || fields[0] == "Z" || fields[0] == "X") return std::nullopt;
  return ProcessInfo{
      .id = {.pid = pid, .started = parse_integer(fields[start_time]).value_or(0), .boot = this_boot()},
      .parent = static_cast<int>(parse_integer(fields[1]).value_or(0)),
      .name = stat.substr(open + 1, close - open - 1)};
}

ProcessInfo own_process() {
  if (auto process = inspect_process(own_pid())) return std::move(*process);
  throw system_error("read /proc");
}

bool is_running(const ProcessId& process) {
  const auto found = process.pid > 0 ? inspect_process(process.pid) : std::nullopt;
  return found && found->id == process;
}

std::vector<ProcessInfo> lineage_of(int pid) {
  std::vector<ProcessInfo> lineage;
  while (auto process = pid > 1 ? inspect_process(pid) : std::nullopt) {
    // A parent younger than its child is a stranger that got a dead parent's pid.
    if (!lineage.empty() && process->id.started > lineage.back().id.started) break;
    pid = process->parent;
    lineage.push_back(std::move(*process));
  }
  return lineage;
}

std::vector<ProcessInfo> all_processes() {
  std::vector<ProcessInfo> processes;
  for (const auto& entry : fs::directory_iterator{"/proc"}) {
    const auto pid = parse_integer(entry.path().filename().native());
    if (auto process = pid ? inspect_process(static_cast<int>(*pid)) : std::nullopt) {
      processes.push_back(std::move(*process));
    }
  }
  return processes;
}

std::vector<ProcessInfo> descendants_of(int pid, std::span<const ProcessInfo> among) {
  std::vector<ProcessInfo> found;
  for (size_t next = 0; found.size() <= among.size(); pid = found[next++].id.pid) {
    for (const ProcessInfo& process : among) {
      if (process.parent == pid) found.push_back(process);
    }
    if (next == found.size()) break;
  }
  return found;
}

std::string starting_variable(int pid, std::string_view name) {
  const std::string entries = read_proc(fmt::format("/proc/{}/environ", pid), true);
  const std::string start = fmt::format("{}=", name);
  for (const std::string_view entry : split(entries, '\0')) {
    if (entry.starts_with(start)) return std::string{entry.substr(start.size())};
  }
  return {};
}

std::vector<int> listening_ports(int pid) {
  std::set<std::string> sockets;
  std::error_code gone;
  for (fs::directory_iterator entry{fmt::format("/proc/{}/fd", pid), gone}, end; entry != end;
       entry.increment(gone)) {
    std::string target = fs::read_symlink(entry->path(), gone);
    if (target.starts_with("socket:")) sockets.insert(std::move(target));
  }
  if (sockets.empty()) return {};
  constexpr size_t address = 1;
  constexpr size_t state = 3;
  constexpr size_t inode = 9;
  std::set<int> ports;
  for (const char* table : {"tcp", "tcp6"}) {
    const std::string text = read_proc(fmt::format("/proc/{}/net/{}", pid, table), true);
    for (const std::string_view line : lines_of(text)) {
      const auto words = words_of(line);
      if (words.size() > inode && words[state] == "0A" &&
          sockets.contains(fmt::format("socket:[{}]", words[inode]))) {
        ports.insert(std::stoi(std::string{split(words[address], ':').back()}, nullptr, 16));
      }
    }
  }
  return {ports.begin(), ports.end()};
}

Fd watch_process(const ProcessId& process) {
  // Checked after opening: from then on the descriptor cannot come to mean another process.
  Fd handle{static_cast<int>(syscall(SYS_pidfd_open, process.pid, 0))};
  return handle && is_running(process) ? std::move(handle) : Fd{};
}

bool send_signal(const ProcessId& process, SignalKind signal) {
  const Fd handle = watch_process(process);
  return handle && syscall(SYS_pidfd_send_signal, handle.get(), number_of(signal), nullptr, 0) == 0;
}

SignalQueue::SignalQueue(std::initializer_list<SignalKind> signals) {
  sigset_t set{};
  sigemptyset(&set);
  for (const SignalKind signal : signals) sigaddset(&set, number_of(signal));
  sigprocmask(SIG_BLOCK, &set, nullptr);
  fd_ = Fd{signalfd(-1, &set, SFD_NONBLOCK | SFD_CLOEXEC)};
  if (!fd_) throw system_error("watch for signals");
}

std::optional<SignalKind> SignalQueue::take() {
  signalfd_siginfo info{};
  if (read(fd_.get(), &info, sizeof info) <= 0) return std::nullopt;
  return static_cast<SignalKind>(std::ranges::find(signal_numbers, static_cast<int>(info.ssi_signo)) -
                                 signal_numbers.begin());
}

void ignore_broken_pipes() { std::signal(SIGPIPE, SIG_IGN); }

}  // namespace rig
