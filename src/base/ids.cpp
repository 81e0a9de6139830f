#include "rig/base/ids.h"

#include <sys/random.h>

#include "rig/base/error.h"

namespace rig {

std::string random_hex(size_t digits) {
  std::string text(digits, '\0');
  if (getentropy(text.data(), text.size()) != 0) throw system_error("get random bytes");
  for (char& c : text) c = "0123456789abcdef"[c & 0xF];
  return text;
}

std::string random_uuid() {
  return fmt::format("{}-{}-4{}-a{}-{}", random_hex(8), random_hex(4), random_hex(3), random_hex(3),
                     random_hex(12));
}

}  // namespace rig
