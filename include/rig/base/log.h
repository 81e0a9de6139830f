// The daemon's own log, for faults that no caller is waiting to hear about. It never holds message text.
#pragma once

#include "rig/base/error.h"
#include "rig/base/files.h"

namespace rig {

// From here on, standard error is this file. It is bounded: a full one becomes FILE.1.
void log_to(const fs::path& file);
void log_line(std::string_view line);

template <class... Values>
void log(fmt::format_string<Values...> pattern, Values&&... values) {
  log_line(fmt::format(pattern, std::forward<Values>(values)...));
}

}  // namespace rig
