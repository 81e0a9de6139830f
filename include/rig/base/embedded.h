// Files that the build compiles into a program (see rig_embed).
#pragma once

#include <span>
#include <string_view>

namespace rig {

struct EmbeddedFile {
  std::string_view path;
  std::string_view text;
};

}  // namespace rig
