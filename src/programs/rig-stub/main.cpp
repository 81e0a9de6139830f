// A scripted agent, for the demo, the tests and the benchmarks. rig starts it for `runtime: stub`.
#include <thread>

#include "agent.h"
#include "rig/base/error.h"
#include "rig/base/poll.h"

namespace {

using namespace rig;
using namespace rig::runtime::stub;

[[noreturn]] void fail() {
  Display::close();
  write_all(standard_error, fmt::format("rig-stub: {}\r\n", current_error().what()));
  std::_Exit(1);
}

[[noreturn]] void serve(const Setup& setup) {
  ignore_broken_pipes();
  SignalQueue signals{SignalKind::resize};
  Agent agent{setup};
  std::thread{[&agent] {
    try {
      agent.play_forever();
    } catch (...) {
      fail();
    }
  }}.detach();

  std::string pending;
  while (true) {
    std::array waits{Wait{.fd = standard_input}, Wait{.fd = signals.fd()}};
    wait_for_any(waits);
    if (waits[1].ready && signals.take()) agent.resize();
    if (waits[0].ready && read_some(standard_input, pending) == Io::closed) std::_Exit(0);
    while (const auto input = take_input(pending)) agent.take(*input);
  }
}

}  // namespace

int main(int argc, char** argv) {
  try {
    if (argc != 2) throw Error{Code::usage, "rig starts this program, for a seat with `runtime: stub`"};
    serve(from_json<Setup>(read_file(argv[1], 64 * mebibyte)));
  } catch (...) {
    fail();
  }
}
