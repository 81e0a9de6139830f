#include "rig/api/wire.h"

#include "rig/base/text.h"

namespace rig::api {

Frame failure_frame(const Error& error) {
  return {.status = static_cast<int>(error.code() == Code::usage ? Exit::usage : Exit::failed),
          .failure = Failure::from(error)};
}

std::string json_line(std::string_view json) {
  std::string line;
  line.reserve(json.size() + 1);
  while (!json.empty()) {
    const char32_t point = take_code_point(json);
    // JSON escapes only the first 32 controls, but terminals also act on these, and on the marks that reorder
    // text.
    if ((point >= 0x7F && point < 0xA0) || (point >= 0x202A && point <= 0x202E) ||
        (point >= 0x2066 && point <= 0x2069)) {
      line += fmt::format("\\u{:04x}", static_cast<unsigned>(point));
    } else {
      append_code_point(line, point);
    }
  }
  return line += '\n';
}

}  // namespace rig::api
