// Ending as a command-line program is expected to.
#pragma once

#include <string_view>

namespace rig {

// From now on Ctrl-C prints `text` on standard error, and then ends the program as it would have. The text must
// last for ever; an empty one puts things back.
void say_when_interrupted(std::string_view text);

// Call it after a failed write. If the reader has gone, it ends the program as SIGPIPE does, even where that is
// ignored or the output is a socket.
void end_if_reader_is_gone();

}  // namespace rig
