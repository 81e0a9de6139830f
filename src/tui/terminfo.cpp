// Asks terminfo before ncurses takes the terminal.
#include "rig/base/error.h"
#include "rig/base/process.h"
#include "rig/base/text.h"
#include "screen.h"

// Last, since it makes macros of words such as `columns` and `lines`.
#include <term.h>

namespace rig::tui {

void require_capable_terminal() {
  int failure = 0;
  const bool is_known = setupterm(nullptr, standard_output, &failure) == 0;
  const bool moves_cursor = is_known && cursor_address != nullptr;
  if (is_known) del_curterm(cur_term);
  if (moves_cursor) return;
  const std::string name = one_line(variable("TERM"));
  throw Error{Code::unavailable,
              is_known
                  ? fmt::format("the terminal '{}' cannot move its cursor, which the dashboard needs", name)
                  : fmt::format("this machine has no terminfo entry for the terminal '{}'", name),
              "most terminals work with: TERM=xterm-256color rig tui"};
}

}  // namespace rig::tui
