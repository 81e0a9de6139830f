#include "rig/base/locale.h"

#include <langinfo.h>

#include <clocale>
#include <string_view>

namespace rig {

bool choose_locale() {
  // ssh passes on a locale that the server may not have, and such a terminal is UTF-8 all the same.
  if (std::setlocale(LC_CTYPE, "") == nullptr) std::setlocale(LC_CTYPE, "C.UTF-8");
  return std::string_view{nl_langinfo(CODESET)} == "UTF-8";
}

}  // namespace rig
