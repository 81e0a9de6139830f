// Starting programs and collecting them.
#include "rig/base/process.h"

#include <fcntl.h>
#include <sched.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "rig/base/error.h"
#include "rig/base/foreground.h"
#include "rig/base/poll.h"
#include "rig/base/tether.h"
#include "rig/base/text.h"

namespace rig {
namespace {

constexpr size_t most_output = 64 * mebibyte;

// A program's arguments and environment as exec wants them.
class ExecImage {
 public:
  explicit ExecImage(const Program& program) : arguments_(program.arguments) {
    for (const auto& [name, value] : program.environment)
      variables_.push_back(fmt::format("{}={}", name, value));
    for (std::string& argument : arguments_) argv_.push_back(argument.data());
    for (std::string& entry : variables_) envp_.push_back(entry.data());
    argv_.push_back(nullptr);
    envp_.push_back(nullptr);
  }
  const char* path() const { return argv_.front(); }
  char* const* argv() const { return argv_.data(); }
  char* const* envp() const { return envp_.data(); }

 private:
  Arguments arguments_, variables_;
  std::vector<char*> argv_, envp_;
};

template <class ArrangeStreams>
int spawn_with(const Program& program, ArrangeStreams arrange_streams, bool own_session = true) {
  const ExecImage image{program};
  posix_spawnattr_t attributes{};
  posix_spawnattr_init(&attributes);
  sigset_t signals{};
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(
      &attributes, (own_session ? POSIX_SPAWN_SETSID : 0) | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

  posix_spawn_file_actions_t actions{};
  posix_spawn_file_actions_init(&actions);
  arrange_streams(&actions);
  posix_spawn_file_actions_addclosefrom_np(&actions, standard_error + 1);
  if (!program.folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, program.folder.c_str());

  pid_t pid = 0;
  const int failure = posix_spawn(&pid, image.path(), &actions, &attributes, image.argv(), image.envp());
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  errno = failure;
  if (failure != 0) throw system_error("run " + program.arguments.front());
  return pid;
}

int shell_status(int status) { return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status); }

Finished run_with(int (*start)(const Program&, Streams), const Program& program, std::string_view input,
                  Duration limit) {
  Pipe in = make_pipe();
  Pipe out = make_pipe();
  Pipe errors = make_pipe();
  const int pid =
      start(program, {.input = in.read.get(), .output = out.write.get(), .error = errors.write.get()});
  out.write = {};
  errors.write = {};
  set_nonblocking(in.write.get());
  // Our copy of the reading end stays open, so that a child which ignores its input raises no SIGPIPE here.
  Fd ended{static_cast<int>(syscall(SYS_pidfd_open, pid, 0))};

  Finished finished;
  const auto deadline = Steady::now() + limit;
  while (out.read || errors.read || ended) {
    if (input.empty()) in.write = {};
    std::array waits{Wait{.fd = in.write.get(), .write = true}, Wait{.fd = out.read.get()},
                     Wait{.fd = errors.read.get()}, Wait{.fd = ended.get()}};
    // Once the child has ended, take what is there: something that it left behind may hold the pipes for ever.
    const bool any = wait_for_any(waits, ended ? deadline : Steady::now());
    if (!any && !ended) break;
    if (Steady::now() >= deadline || finished.output.size() + finished.errors.size() > most_output) {
      finished.timed_out = true;
      kill(-pid, SIGKILL);
      break;
    }
    if (waits[0].ready) write_some(in.write.get(), input);
    if (waits[1].ready && read_some(out.read.get(), finished.output) == Io::closed) out.read = {};
    if (waits[2].ready && read_some(errors.read.get(), finished.errors) == Io::closed) errors.read = {};
    if (waits[3].ready) ended = {};
  }
  finished.status = wait_for_exit(pid);
  return finished;
}

}  // namespace

Environment current_environment() {
  Environment environment;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    const size_t equals = text.find('=');
    if (equals != std::string_view::npos) environment.emplace(text.substr(0, equals), text.substr(equals + 1));
  }
  return environment;
}

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::string variable(const Environment& environment, const std::string& name) {
  const auto found = environment.find(name);
  return found == environment.end() ? "" : found->second;
}

std::optional<fs::path> find_program(std::string_view name, const Environment& environment) {
  const auto runnable = [](const fs::path& path) {
    std::error_code missing;
    return access(path.c_str(), X_OK) == 0 && fs::is_regular_file(path, missing);
  };
  if (contains(name, "/")) return runnable(name) ? std::optional{fs::absolute(name)} : std::nullopt;
  const std::string search = variable(environment, "PATH");
  for (const std::string_view folder : split(search, ':')) {
    // A relative entry would let the current repository supply the program.
    if (folder.starts_with('/') && runnable(fs::path{folder} / name)) return fs::path{folder} / name;
  }
  return std::nullopt;
}

fs::path own_program() {
  constexpr std::string_view replaced = " (deleted)";
  std::string path = fs::read_symlink("/proc/self/exe");
  if (path.ends_with(replaced)) path.resize(path.size() - replaced.size());
  return path;
}

int own_pid() { return getpid(); }

int spawn(const Program& program, Streams streams) {
  return spawn_with(program, [&](posix_spawn_file_actions_t* actions) {
    int stream = standard_input;
    for (const int fd : {streams.input, streams.output, streams.error}) {
      fd < 0 ? posix_spawn_file_actions_addopen(actions, stream, "/dev/null", O_RDWR, 0)
             : posix_spawn_file_actions_adddup2(actions, fd, stream);
      ++stream;
    }
  });
}

int spawn_tethered(const Program& program, Streams streams) {
  const ExecImage image{program};
  const pid_t parent = getpid();
  const pid_t pid = fork();
  if (pid < 0) throw system_error("run " + program.arguments.front());
  if (pid > 0) return pid;
  // posix_spawn cannot ask for this. Other threads may have held locks, so only system calls follow.
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  setsid();
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGTERM, SIG_DFL);
  dup2(streams.input, standard_input);
  dup2(streams.output, standard_output);
  dup2(streams.error, standard_error);
  closefrom(standard_error + 1);
  const bool is_in_place = program.folder.empty() || chdir(program.folder.c_str()) == 0;
  if (is_in_place && getppid() == parent) execve(image.path(), image.argv(), image.envp());
  _exit(127);
}

int spawn_on_terminal(const Program& program, const fs::path& terminal) {
  return spawn_with(program, [&](posix_spawn_file_actions_t* actions) {
    // The first terminal that a new session's leader opens becomes its controlling terminal.
    posix_spawn_file_actions_addopen(actions, standard_input, terminal.c_str(), O_RDWR, 0);
    posix_spawn_file_actions_adddup2(actions, standard_input, standard_output);
    posix_spawn_file_actions_adddup2(actions, standard_input, standard_error);
  });
}

int run_in_foreground(const Program& program, const std::function<void(std::string_view)>& on_output) {
  Pipe out = make_pipe();
  const auto arrange = [&](posix_spawn_file_actions_t* actions) {
    posix_spawn_file_actions_adddup2(actions, out.write.get(), standard_output);
    posix_spawn_file_actions_adddup2(actions, out.write.get(), standard_error);
  };
  const int pid = spawn_with(program, arrange, false);
  out.write = {};
  // Something that it leaves behind, such as ssh's control master, may hold the pipe for ever.
  const Fd ended{static_cast<int>(syscall(SYS_pidfd_open, pid, 0))};
  while (true) {
    std::array waits{Wait{.fd = out.read.get()}, Wait{.fd = ended.get()}};
    wait_for_any(waits);
    std::string bytes;
    if (!waits[0].ready || read_some(out.read.get(), bytes) == Io::closed) return wait_for_exit(pid);
    on_output(bytes);
  }
}

void spawn_as_sibling(const Program& program) {
  const long pid = syscall(SYS_clone, CLONE_PARENT | SIGCHLD, 0, 0, 0, 0);
  if (pid < 0) throw system_error("run " + program.arguments.front());
  if (pid > 0) return;
  try {
    spawn(program, {});
  } catch (const Error&) {
    _exit(1);
  }
  _exit(0);
}

void replace_process(const Program& program) {
  const ExecImage image{program};
  execve(image.path(), image.argv(), image.envp());
  throw system_error("run " + program.arguments.front());
}

int wait_for_exit(int pid) {
  int status = 0;
  while (waitpid(pid, &status, 0) < 0 && errno == EINTR) {
  }
  return shell_status(status);
}

Finished run(const Program& program, std::string_view input, Duration limit) {
  return run_with(spawn, program, input, limit);
}

Finished run_tethered(const Program& program, std::string_view input, Duration limit) {
  // The kernel signals only our own child, so that is a shell which passes it on to the group. A job in the
  // background gets its input only by way of another descriptor.
  constexpr const char* guard = R"(trap 'kill -s KILL 0' TERM; exec 3<&0; "$@" <&3 3<&- & wait $!)";
  Program guarded = program;
  guarded.arguments.insert(guarded.arguments.begin(), {"/bin/sh", "-c", guard, "sh"});
  return run_with(spawn_tethered, guarded, input, limit);
}

void adopt_orphans() { prctl(PR_SET_CHILD_SUBREAPER, 1); }

Reaped reap_children() {
  Reaped reaped;
  int status = 0;
  pid_t pid = 0;
  while ((pid = waitpid(-1, &status, WNOHANG | WUNTRACED)) > 0) {
    if (WIFSTOPPED(status)) {
      kill(-pid, SIGCONT);
    } else {
      reaped.statuses[pid] = shell_status(status);
    }
  }
  reaped.children_remain = pid == 0;
  return reaped;
}

void detach_from_caller() {
  const pid_t pid = fork();
  if (pid < 0) throw system_error("start the daemon");
  if (pid > 0) _exit(0);
  setsid();
  fs::current_path("/");
}

void redirect_stream(int stream, int to) { dup2(to, stream); }

void raise_open_file_limit() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = std::max(limit.rlim_cur, std::min<rlim_t>(limit.rlim_max, 16384));
  setrlimit(RLIMIT_NOFILE, &limit);
}

}  // namespace rig
