// A RIG_HOME and a tmux server in a temporary folder. Their team, daemon and files all go when this does.
#pragma once

#include "rig/base/process.h"

namespace rig::helper {

class Throwaway {
 public:
  // `purpose` names the folder, and completes "the ... was interrupted".
  explicit Throwaway(std::string purpose);
  Throwaway(const Throwaway&) = delete;
  Throwaway& operator=(const Throwaway&) = delete;
  ~Throwaway();

  const fs::path& folder() const { return folder_; }
  fs::path home() const { return folder_ / "rig"; }
  // For a server that is started by hand.
  fs::path tmux_socket() const { return folder_ / "tmux"; }
  Environment& environment() { return environment_; }

  // It runs in `folder()`, unless `where` says otherwise.
  Finished execute(const fs::path& program, Arguments words, const fs::path& where = {}) const;

  // These throw once the person has interrupted.
  std::string output_of(const fs::path& program, Arguments words, const fs::path& where) const;
  void pause(Duration length) const;

 private:
  SignalQueue interruptions_{SignalKind::interrupt, SignalKind::terminate, SignalKind::hang_up};
  std::string purpose_;
  fs::path folder_;
  Environment environment_;
};

}  // namespace rig::helper
