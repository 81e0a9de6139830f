// The client. Agents call it constantly, so it links nothing heavy.
#include "rig/cli/main.h"

int main(int argc, char** argv) {
  using namespace rig;
  const Arguments words{argv + 1, argv + argc};
  if (words.size() == 1 && words.front() == "hook") {
    cli::report_hook();
    return 0;
  }
  return cli::run_command_line(words, {});
}
