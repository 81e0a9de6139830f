// Runs the commands that need heavy libraries but no daemon. The client execs it with its own arguments.
#include "rig/cli/main.h"

#include "approve.h"
#include "dashboard.h"
#include "demo.h"
#include "doctor.h"
#include "explain.h"
#include "specs.h"

int main(int argc, char** argv) {
  using namespace rig;
  std::vector<cli::LocalCommand> commands{
      cli::local<api::Explain>(helper::explain), cli::local<api::Tui>(helper::dashboard),
      cli::local<api::Demo>(helper::demo), cli::local<api::Approve>(helper::approve),
      cli::local<api::Doctor>(helper::doctor)};
  helper::add_spec_commands(commands);
  return cli::run_command_line({argv + 1, argv + argc}, commands);
}
