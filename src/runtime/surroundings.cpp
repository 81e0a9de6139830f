#include "rig/runtime/surroundings.h"

#include "rig/api/wire.h"
#include "rig/base/error.h"
#include "rig/base/text.h"

namespace rig::runtime {

Environment with_team_variables(Environment caller, const spec::Seat& seat) {
  for (const auto& [name, value] : seat.environment) caller[name] = value;
  return caller;
}

void add_rig_variables(Environment& environment, const Home& home, const spec::Seat& seat,
                       const std::string& address, const SeatPlaces& places) {
  environment["PATH"] = fmt::format("{}:{}", home.bin().native(), environment["PATH"]);
  environment["PWD"] = seat.folder;
  environment["TMPDIR"] = places.temporary;
  environment[api::seat_variable] = address;
  environment[api::mailbox_variable] = places.mailbox;
  if (!seat.task.empty()) environment["RIG_OUTPUTS"] = places.mailbox.parent_path() / "out";
  if (home.state == home.config) environment["RIG_HOME"] = home.state;
}

fs::path config_folder_of(const Runtime& runtime, const Environment& environment, const Home& home) {
  return runtime.config_folder(environment, home.agents() / runtime.traits().name);
}

Arguments with_launch_wrapper(Arguments arguments, const spec::Seat& seat, const Environment& environment) {
  if (seat.launch_wrapper.empty()) return arguments;
  const auto wrapper = find_program(seat.launch_wrapper.front(), environment);
  if (!wrapper) {
    throw Error{Code::not_found,
                fmt::format("its launch_wrapper '{}' cannot be run", one_line(seat.launch_wrapper.front())),
                "install it, and give each word of the command as an item of its own"};
  }
  arguments.insert(arguments.begin(), seat.launch_wrapper.begin(), seat.launch_wrapper.end());
  arguments.front() = *wrapper;
  return arguments;
}

}  // namespace rig::runtime
