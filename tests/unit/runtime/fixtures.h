// What the runtimes' tests share.
#pragma once

#include "rig/base/text.h"
#include "rig/runtime/runtime.h"
#include "support/testing.h"

namespace rig::runtime {

using api::SeatState;
using testing::error_from;
using testing::has;
using testing::Scratch;

inline std::shared_ptr<const Runtime> built_in(std::string_view name) { return find_runtime(name, Home{}); }

inline fs::path screens_folder() { return fs::path{RIG_SOURCE_DIR} / "tests/screens"; }

// `name` is RUNTIME/FILE, without the extension.
inline Screen saved_screen(const std::string& name) {
  return from_json<Screen>(read_file(screens_folder() / (name + ".json"), mebibyte));
}

inline Reading read_saved(const std::string& name) {
  return built_in(name.substr(0, name.find('/')))->read(saved_screen(name));
}

}  // namespace rig::runtime
