// Here and not in base, so that the static programs need no OpenSSL.
#pragma once

#include <string>
#include <string_view>

namespace rig::runtime {

// In hexadecimal.
std::string sha256(std::string_view text);

}  // namespace rig::runtime
