// Which new files are by-products of work, and no part of it.
#pragma once

#include <string_view>

namespace rig::git {

// `path` is relative to the top. It goes by the name alone, so ask only about a file that is new, and that the
// report does not name exactly.
bool looks_like_litter(std::string_view path);

}  // namespace rig::git
