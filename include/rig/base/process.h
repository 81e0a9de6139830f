// Other processes: naming them safely, starting them and ending them. Nothing here goes through a shell.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "rig/base/clock.h"
#include "rig/base/files.h"

namespace rig {

using Environment = std::map<std::string, std::string>;
using Arguments = std::vector<std::string>;

Environment current_environment();
// Empty if unset.
std::string variable(const char* name);
std::string variable(const Environment& environment, const std::string& name);
// `name` itself if it holds a slash, else the first executable of that name on the environment's PATH.
std::optional<fs::path> find_program(std::string_view name, const Environment& environment);
fs::path own_program();
int own_pid();

// A pid is reused, and after a reboot so is a start time. The three together name one process for ever.
struct ProcessId {
  int pid = 0;
  int64_t started = 0;  // In clock ticks since boot.
  std::string boot;

  bool operator==(const ProcessId&) const = default;
  void fields(auto& f) {
    f("pid", pid);
    f("started", started);
    f("boot", boot);
  }
};

struct ProcessInfo {
  ProcessId id;
  int parent = 0;
  std::string name;
};

// Nothing if it has ended.
std::optional<ProcessInfo> inspect_process(int pid);
ProcessInfo own_process();
bool is_running(const ProcessId& process);
// The process itself, then its parent, and so on.
std::vector<ProcessInfo> lineage_of(int pid);
std::vector<ProcessInfo> all_processes();
std::vector<ProcessInfo> descendants_of(int pid, std::span<const ProcessInfo> among);
// The TCP ports on which the process listens.
std::vector<int> listening_ports(int pid);

enum class SignalKind { terminate, kill, hang_up, interrupt, resume, poke, child, resize };
// False if that very process is gone.
bool send_signal(const ProcessId& process, SignalKind signal);
// Readable once the process has ended; empty if it has already.
Fd watch_process(const ProcessId& process);

// Turns signals into reads. Make it before any thread starts.
class SignalQueue {
 public:
  explicit SignalQueue(std::initializer_list<SignalKind> signals);
  int fd() const { return fd_.get(); }
  std::optional<SignalKind> take();

 private:
  Fd fd_;
};
void ignore_broken_pipes();

struct Program {
  Arguments arguments;  // The first is the program's path.
  Environment environment;
  fs::path folder;  // Empty: ours.
};

// Descriptors for a child; -1 is /dev/null.
struct Streams {
  int input = -1, output = -1, error = -1;
};

// Starts it in a session of its own, with default signals and no other descriptors. Throws if it cannot run.
int spawn(const Program& program, Streams streams);
// As a child of our parent, so that it never counts as our descendant.
void spawn_as_sibling(const Program& program);
// With the terminal device `terminal` as its controlling terminal and all three streams.
int spawn_on_terminal(const Program& program, const fs::path& terminal);
[[noreturn]] void replace_process(const Program& program);

// Exit statuses are as a shell gives them: 128 plus the number for a signal.
int wait_for_exit(int pid);

struct Finished {
  int status = 0;
  bool timed_out = false;
  std::string output, errors;
};
// Runs to the end, or kills its process group at the deadline. It blocks: in the daemon, offload it.
Finished run(const Program& program, std::string_view input = {}, Duration limit = 30s);

// Orphans among our descendants become our children.
void adopt_orphans();
struct Reaped {
  std::map<int, int> statuses;  // By pid.
  bool children_remain = false;
};
// Collects the children that have ended, and resumes any that were stopped.
Reaped reap_children();

// Leaves the caller's session and folder; only the detached copy returns. Call it before any thread starts.
void detach_from_caller();
void redirect_stream(int stream, int to);
void raise_open_file_limit();

}  // namespace rig
