// Unguessable identifiers.
#pragma once

#include <string>

namespace rig {

std::string random_hex(size_t digits);
std::string random_uuid();

}  // namespace rig
