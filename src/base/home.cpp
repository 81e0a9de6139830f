#include "rig/base/home.h"

#include "rig/base/error.h"
#include "rig/base/text.h"

namespace rig {
namespace {

fs::path xdg_folder(const char* name, const char* below_home) {
  if (const fs::path set = variable(name); set.is_absolute()) return set / "rig";
  const fs::path home = variable("HOME");
  if (!home.is_absolute()) {
    throw Error{Code::unavailable, "HOME is not set, so rig has nowhere to keep its state",
                "set HOME or RIG_HOME"};
  }
  return home / below_home / "rig";
}

const fs::path& prefix() {
  static const fs::path found = [] {
    const fs::path folder = own_program().parent_path();
    return (folder.parent_path().filename() == "libexec" ? folder.parent_path() : folder).parent_path();
  }();
  return found;
}

}  // namespace

Home Home::current() {
  if (const std::string set = variable("RIG_HOME"); !set.empty()) {
    const fs::path folder = (fs::absolute(set) / "").lexically_normal().parent_path();
    return {.state = folder, .config = folder};
  }
  return {.state = xdg_folder("XDG_STATE_HOME", ".local/state"),
          .config = xdg_folder("XDG_CONFIG_HOME", ".config")};
}

fs::path client_program() { return prefix() / "bin/rig"; }
fs::path libexec_program(std::string_view name) { return prefix() / "libexec/rig" / name; }

std::string_view version() { return RIG_VERSION; }

Build Build::installed() {
  Build build;
  for (const std::string_view part : split(version(), '.')) {
    build.release.push_back(static_cast<int>(parse_integer(part).value_or(0)));
  }
  std::error_code missing;
  build.written = fs::last_write_time(libexec_program("rigd"), missing).time_since_epoch().count();
  return build;
}

}  // namespace rig
