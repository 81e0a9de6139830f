#include "throwaway.h"

#include <array>

#include "rig/base/error.h"
#include "rig/base/home.h"
#include "rig/base/ids.h"
#include "rig/base/poll.h"

namespace rig::helper {

Throwaway::Throwaway(std::string purpose)
    : purpose_(std::move(purpose)),
      folder_(fs::temp_directory_path() / fmt::format("rig-{}-{}", purpose_, random_hex(8))),
      environment_(current_environment()) {
  // A closed pipe must not end the program before it has cleaned up.
  ignore_broken_pipes();
  make_private_folder(folder_);
  std::erase_if(environment_, [](const auto& entry) {
    return entry.first.starts_with("TMUX") || entry.first.starts_with("RIG_");
  });
  environment_["TMUX_TMPDIR"] = folder_;
  environment_["RIG_HOME"] = home();
}

Throwaway::~Throwaway() {
  try {
    execute(client_program(), {"destroy", "--yes"});
    if (const auto tmux = find_program("tmux", environment_))
      execute(*tmux, {"-S", tmux_socket(), "kill-server"});
    remove_tree(folder_);
  } catch (const std::exception& error) {
    write_all(standard_error, "rig: the " + purpose_ + " could not clean up: " + error.what() + '\n');
  }
}

Finished Throwaway::execute(const fs::path& program, Arguments words, const fs::path& where) const {
  words.insert(words.begin(), program);
  return run(
      {.arguments = std::move(words), .environment = environment_, .folder = where.empty() ? folder_ : where},
      {}, 60s);
}

std::string Throwaway::output_of(const fs::path& program, Arguments words, const fs::path& where) const {
  words.insert(words.begin(), program);
  Pipe pipe = make_pipe();
  const int pid = spawn({.arguments = std::move(words), .environment = environment_, .folder = where},
                        {.output = pipe.write.get()});
  pipe.write = {};
  std::string output;
  std::array waits{Wait{.fd = interruptions_.fd()}, Wait{.fd = pipe.read.get()}};
  while (wait_for_any(waits) && !waits.front().ready && read_some(pipe.read.get(), output) != Io::closed) {
  }
  if (const auto child = inspect_process(pid); child && waits.front().ready)
    send_signal(child->id, SignalKind::kill);
  wait_for_exit(pid);
  pause(0s);
  return output;
}

void Throwaway::pause(Duration length) const {
  if (wait_until_readable(interruptions_.fd(), Steady::now() + length)) {
    throw Error{Code::refused,
                fmt::format("the {} was interrupted, and has cleaned up after itself", purpose_)};
  }
}

}  // namespace rig::helper
