// JSON values for people to read.
#pragma once

#include "rig/base/json.h"

namespace rig {

// A string without its quotes, nothing for null, and any other value as JSON.
inline std::string as_text(JsonView value) {
  return value.is_text() || !value ? std::string{value.text()} : value.serialize();
}

}  // namespace rig
