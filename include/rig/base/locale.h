// The C library's idea of the terminal's character set, which ncurses goes by.
#pragma once

namespace rig {

// Takes it from the environment. True if it is UTF-8.
bool choose_locale();

}  // namespace rig
