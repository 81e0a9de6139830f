// Reading the screen of an agent that is known only by a description.
#pragma once

#include "rig/runtime/runtime.h"

namespace rig::runtime {

struct BoxLook {
  std::string prompt;       // All that stands left of the cursor in the empty box.
  std::string hint;         // Shown in the empty box, if that is not dim.
  std::string placeholder;  // For a collapsed paste, with * for the part that varies.

  void fields(auto& f) {
    f("prompt", prompt);
    f("hint", hint);
    f("placeholder", placeholder);
  }
};

struct Look {
  BoxLook box;
  std::vector<std::string> working, dialog;  // Words that show these states.
};

Reading read_defined_screen(const Look& look, const Screen& screen);
// Whether the box is one placeholder of that pattern.
bool shows_pattern(const Reading& reading, std::string_view pattern);

}  // namespace rig::runtime
