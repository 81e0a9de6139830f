#include "rig/base/jail.h"

#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#include <bit>
#include <cerrno>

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

// A network namespace does not cover sockets that have a path. io_uring could open one too.
std::string socket_filter() {
  constexpr uint32_t first_x32_call = 0x40000000;
  constexpr std::array filter{load(offsetof(seccomp_data, arch)),
                              skip(BPF_JEQ, own_architecture, 0, 6),
                              load(offsetof(seccomp_data, nr)),
                              skip(BPF_JGE, first_x32_call, 4, 0),
                              skip(BPF_JEQ, SYS_io_uring_setup, 3, 0),
                              skip(BPF_JEQ, SYS_socket, 0, 3),
                              load(offsetof(seccomp_data, args)),
                              skip(BPF_JEQ, AF_UNIX, 0, 1),
                              sock_filter{BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ERRNO | EPERM},
                              sock_filter{BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ALLOW}};
  const auto bytes = std::bit_cast<std::array<char, sizeof filter>>(filter);
  return {bytes.begin(), bytes.end()};
}

}  // namespace

Finished run_jailed(const fs::path& bubblewrap, std::span<const Mount> mounts, const Program& program,
                    Duration limit) {
  Arguments words{bubblewrap,
                  "--ro-bind",
                  "/",
                  "/",
                  "--dev",
                  "/dev",
                  "--proc",
                  "/proc",
                  "--unshare-net",
                  "--unshare-pid",
                  "--unshare-ipc",
                  "--die-with-parent",
                  "--cap-drop",
                  "ALL",
                  "--seccomp",
                  "0"};
  for (const Mount& mount : mounts)
    words.insert(words.end(), {mount.writable ? "--bind" : "--ro-bind", mount.source, mount.target});
  words.insert(words.end(), {"--chdir", program.folder, "--"});
  words.insert(words.end(), program.arguments.begin(), program.arguments.end());
  return run({.arguments = words, .environment = program.environment}, socket_filter(), limit);
}

}  // namespace rig
