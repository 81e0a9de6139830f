// The daemon. Clients and keepers start it; it detaches, and says on standard output whether it could start.
#include "rig/daemon/daemon.h"

int main(int argc, char** argv) {
  using namespace rig;
  const Arguments words{argv + 1, argv + argc};
  if (words.size() != 2) {
    write_all(standard_error, "rigd: use `rig daemon start`\n");
    return static_cast<int>(api::Exit::usage);
  }
  return daemon::run_daemon({.state = words[0], .config = words[1]});
}
