#include "rig/base/job_control.h"

#include <csignal>

namespace rig {

void suspend_job() {
  std::signal(SIGTSTP, SIG_DFL);
  kill(0, SIGTSTP);
}

}  // namespace rig
