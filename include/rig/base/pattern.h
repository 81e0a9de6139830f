#pragma once

#include <set>
#include <span>
#include <string>

namespace rig {

// The positions of those texts in which `grep -E` finds a line. It blocks, and throws a usage error for an
// expression that is wrong or too costly, also with no texts.
std::set<size_t> matching(const std::string& expression, std::span<const std::string_view> texts);

}  // namespace rig
