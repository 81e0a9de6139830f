#include "rig/base/jail.h"

#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <bit>
#include <cerrno>

#include "rig/base/error.h"
#include "rig/base/poll.h"
#include "rig/base/text.h"

namespace rig {
namespace {

#if defined(__x86_64__)
constexpr uint32_t own_architecture = AUDIT_ARCH_X86_64;
#elif defined(__aarch64__)
constexpr uint32_t own_architecture = AUDIT_ARCH_AARCH64;
#else
constexpr uint32_t own_architecture = 0;  // Matches none, so the jail refuses every call.
#endif

constexpr sock_filter load(size_t offset) {
  return {BPF_LD | BPF_W | BPF_ABS, 0, 0, static_cast<uint32_t>(offset)};
}
constexpr sock_filter skip(uint16_t test, uint32_t value, uint8_t if_so, uint8_t if_not) {
  return {static_cast<uint16_t>(BPF_JMP | BPF_K | test), if_so, if_not, value};
}

// A network namespace covers neither sockets that have a path nor those to a hypervisor. io_uring could open
// one too, and either end of a datagram pair can send to any path.
std::string socket_filter() {
  constexpr uint32_t first_x32_call = 0x40000000;
  constexpr uint32_t type_bits = 0xf;
  constexpr sock_filter refuse{BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ERRNO | EPERM};
  constexpr sock_filter allow{BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ALLOW};
  constexpr std::array filter{load(offsetof(seccomp_data, arch)),
                              skip(BPF_JEQ, own_architecture, 0, 13),
                              load(offsetof(seccomp_data, nr)),
                              skip(BPF_JGE, first_x32_call, 11, 0),
                              skip(BPF_JEQ, SYS_io_uring_setup, 10, 0),
                              skip(BPF_JEQ, SYS_socket, 0, 4),
                              load(offsetof(seccomp_data, args)),
                              skip(BPF_JEQ, AF_INET, 8, 0),
                              skip(BPF_JEQ, AF_INET6, 7, 0),
                              skip(BPF_JEQ, AF_NETLINK, 6, 5),
                              skip(BPF_JEQ, SYS_socketpair, 0, 5),
                              load(offsetof(seccomp_data, args) + sizeof(uint64_t)),
                              sock_filter{BPF_ALU | BPF_AND | BPF_K, 0, 0, type_bits},
                              skip(BPF_JEQ, SOCK_STREAM, 2, 0),
                              skip(BPF_JEQ, SOCK_SEQPACKET, 1, 0),
                              refuse,
                              allow};
  const auto bytes = std::bit_cast<std::array<char, sizeof filter>>(filter);
  return {bytes.begin(), bytes.end()};
}

bool is_withheld(std::string_view name) {
  constexpr std::array prefixes{"ANTHROPIC_",    "OPENAI_",       "CLAUDE_",     "CODEX_",
                                "RIG_HOME",      "RIG_SEAT",      "RIG_MAILBOX", "TMUX",
                                "SSH_AUTH_SOCK", "SSH_AGENT_PID", "DBUS_",       "GPG_AGENT"};
  return std::ranges::any_of(prefixes, [&](const char* prefix) { return name.starts_with(prefix); });
}

// It reads the filter from its input.
Program inside(const Jail& jail, const Arguments& options, const Program& program) {
  Arguments words{jail.bubblewrap, "--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc"};
  words.insert(words.end(),
               {"--unshare-pid", "--unshare-ipc", "--die-with-parent", "--cap-drop", "ALL", "--seccomp", "0"});
  if (!jail.network) words.emplace_back("--unshare-net");
  for (const Mount& mount : jail.mounts) {
    if (mount.source.empty()) {
      words.insert(words.end(), {"--tmpfs", mount.target});
    } else {
      words.insert(words.end(), {mount.writable ? "--bind" : "--ro-bind", mount.source, mount.target});
    }
  }
  // Only now, since later mounts needed their places made in it.
  for (const Mount& mount : jail.mounts) {
    if (mount.source.empty() && !mount.writable) words.insert(words.end(), {"--remount-ro", mount.target});
  }
  // bubblewrap itself is not yet jailed, so it loads nothing that these name.
  Environment environment = program.environment;
  for (const auto& [name, value] : program.environment) {
    if (!name.starts_with("LD_")) continue;
    words.insert(words.end(), {"--setenv", name, value});
    environment.erase(name);
  }
  std::erase_if(environment, [](const auto& entry) { return is_withheld(entry.first); });
  words.insert(words.end(), options.begin(), options.end());
  words.emplace_back("--");
  words.insert(words.end(), program.arguments.begin(), program.arguments.end());
  return {.arguments = std::move(words), .environment = std::move(environment)};
}

// The jail's first process. The kernel ends all the others before it lets that one be collected. Its first
// words tell a failure of the command from one of bubblewrap.
constexpr std::string_view entered = "entered";
constexpr std::string_view first_process =
    R"(printf %s "$1" >&2; exec 2>&1 </dev/null; cd "$2" && shift 2 && "$@"; exit $?)";

// Ends the jail's first process, which bubblewrap may not have started yet, and so bubblewrap.
void end_jail(int bubblewrap, const Fd& ended) {
  do {
    for (const ProcessInfo& process : all_processes()) {
      if (process.parent == bubblewrap) send_signal(process.id, SignalKind::kill);
    }
  } while (!wait_until_readable(ended.get(), Steady::now() + 100ms));
}

}  // namespace

Finished run_jailed(const fs::path& bubblewrap, std::span<const Mount> mounts, const Program& program,
                    Duration limit) {
  const Jail jail{.bubblewrap = bubblewrap, .mounts = {mounts.begin(), mounts.end()}};
  return run(inside(jail, {"--chdir", program.folder}, program), socket_filter(), limit);
}

Finished stream_jailed(const Jail& jail, const Program& program, Duration limit, const std::stop_token& stop,
                       const std::function<void(std::string_view)>& on_output) {
  Program wrapped = program;
  wrapped.arguments.insert(wrapped.arguments.begin(), {"/bin/sh", "-c", std::string{first_process}, "sh",
                                                       std::string{entered}, program.folder});
  Pipe in = make_pipe();
  Pipe out = make_pipe();
  Pipe errors = make_pipe();
  const Pipe stopped = make_pipe();
  const std::stop_callback on_stop{stop, [&] { write_all(stopped.write.get(), "."); }};
  write_all(in.write.get(), socket_filter());
  in.write = {};
  const int pid = spawn(inside(jail, {"--as-pid-1", "--new-session", "--chdir", "/"}, wrapped),
                        {.input = in.read.get(), .output = out.write.get(), .error = errors.write.get()});
  out.write = {};
  errors.write = {};
  const Fd ended{static_cast<int>(syscall(SYS_pidfd_open, pid, 0))};
  const auto pass_on = [&] {
    std::string bytes;
    if (read_some(out.read.get(), bytes) == Io::closed) out.read = {};
    on_output(bytes);
  };

  Finished finished;
  const auto deadline = Steady::now() + limit;
  while (true) {
    std::array waits{Wait{.fd = ended.get()}, Wait{.fd = stopped.read.get()}, Wait{.fd = out.read.get()}};
    wait_for_any(waits, deadline);
    if (waits[0].ready) break;
    finished.timed_out = Steady::now() >= deadline;
    if (finished.timed_out || waits[1].ready) {
      end_jail(pid, ended);
      break;
    }
    if (waits[2].ready) pass_on();
  }
  finished.status = wait_for_exit(pid);
  while (out.read && wait_until_readable(out.read.get(), Steady::now())) pass_on();

  std::string said;
  if (wait_until_readable(errors.read.get(), Steady::now())) read_some(errors.read.get(), said);
  if (!contains(said, entered) && !finished.timed_out && !stop.stop_requested()) {
    throw Error{Code::unavailable, "cannot make a sandbox: " + one_line(said, 400),
                "bubblewrap needs user namespaces, which a container or AppArmor may forbid"};
  }
  return finished;
}

}  // namespace rig
