// Preloaded into the daemon, this makes a quick disk behave like an ordinary one.
#include <sys/syscall.h>
#include <unistd.h>

namespace {

int slowly(long call, int fd) {
  constexpr useconds_t delay = 10'000;
  usleep(delay);
  return static_cast<int>(syscall(call, fd));
}

}  // namespace

extern "C" int fsync(int fd) { return slowly(SYS_fsync, fd); }
extern "C" int fdatasync(int fd) { return slowly(SYS_fdatasync, fd); }
