#pragma once

#include <string>

namespace rig::brain {

// Porter's stem of an English word in small ASCII letters.
std::string stem_of(const std::string& word);

}  // namespace rig::brain
