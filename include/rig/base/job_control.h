// The shell's job control, for a program that reads Ctrl-Z as a key.
#pragma once

namespace rig {

// Stops our process group as Ctrl-Z would, and returns after `fg`.
void suspend_job();

}  // namespace rig
