// The choices about seats that need no I/O.
#pragma once

#include "rig/seat/records.h"

namespace rig::seat {

// `undecided`: a conversation should come back and cannot. Only a person may replace it.
enum class Beginning { resume, fresh, undecided };

struct ResumeFacts {
  spec::RestorePolicy policy = spec::RestorePolicy::resume_if_possible;
  bool fresh_asked = false;
  bool runtime_resumes = true;
  bool has_history = false;
  bool can_be_found = false;
};
Beginning choose_beginning(const ResumeFacts& facts);

// Whether an agent's exit was a person's doing.
bool was_quit(int exit_status);
// Doubles with each try, up to ten minutes.
Duration back_off(Duration first, int earlier_tries);

// The caller's environment, less other agents' markers and what belongs to the caller's own terminal.
Environment inheritable(Environment caller);
// Fills the caller's gaps from what the team had last time. Returns the names that it had then and lacks now.
std::vector<std::string> fill_from(const TeamRecord& team, Environment& environment);
void remember(const Environment& environment, std::span<const std::string> config_variables, TeamRecord& team);

// A team's name made from a repository's, that `is_free` accepts.
std::string name_after(const fs::path& repository, const std::function<bool(const std::string&)>& is_free);

}  // namespace rig::seat
