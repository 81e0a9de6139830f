// How `--follow` outlasts its daemon. Each piece of output comes with a bookmark, which the client gives the
// next daemon as the parameter `after`.
#pragma once

#include "rig/api/wire.h"

namespace rig::api {

constexpr std::string_view bookmark_param = "after";

struct MarkedFrame : Frame {
  std::string bookmark;

  void fields(auto& f) {
    Frame::fields(f);
    f("bookmark", bookmark);
  }
};

}  // namespace rig::api
