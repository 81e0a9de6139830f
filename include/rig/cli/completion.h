// What Tab offers. The shells' scripts only pass the line on, and all that is known here comes from the
// commands' declarations.
#pragma once

#include "rig/api/completion.h"

namespace rig::cli {

struct Candidate {
  std::string value, description;
};

// Names that only the daemon, or the library, knows.
enum class Names {
  seats,
  agents_or_person,
  pods,
  teams,
  library,
  rows,
  inbox,
  tasks,
  messages,
  grants,
  snapshots,
  settings,
};
using LookUp = std::function<std::vector<Candidate>(Names)>;

struct Offer {
  std::vector<Candidate> candidates;  // Each is the whole word, and needs no quotes.
  bool files = false;                 // The shell is to offer files instead.
};

// The words of a line that ends at the cursor, without their quotes. The last is the one being typed.
Arguments words_so_far(std::string_view line);
// `words` come after the program's name.
Offer complete(Arguments words, const LookUp& look_up);
// Never starts the daemon, and gives nothing if it does not answer at once.
std::vector<Candidate> look_up_names(Names names);

std::string_view completion_script(api::Shell shell);
// `rig --complete SHELL LINE [PART]`, as those scripts run it. Bash replaces only PART of the last word.
void print_completions(std::span<const std::string> arguments);

}  // namespace rig::cli
