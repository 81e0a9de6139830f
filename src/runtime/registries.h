// The hosts that installing a repository's dependencies needs.
#pragma once

#include "rig/base/process.h"

namespace rig::runtime {

// By the manifests at the top of the repository, up to two levels below it, and in `folder`; and by the
// registries that settings beside them, or the environment, name. Sorted.
std::vector<std::string> implied_registries(const fs::path& repository, const fs::path& folder,
                                            const Environment& environment);

}  // namespace rig::runtime
