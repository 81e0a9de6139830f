#include "rig/runtime/vendors.h"

#include "rig/runtime/runtime.h"

namespace rig::runtime {

std::vector<std::string> installed_vendors(const Environment& environment, const Home& home) {
  std::vector<std::string> installed;
  for (const std::string_view vendor : vendors) {
    if (find_program(find_runtime(vendor, home)->traits().program, environment)) installed.emplace_back(vendor);
  }
  return installed;
}

}  // namespace rig::runtime
