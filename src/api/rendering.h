// What the replies of several topics share.
#pragma once

#include "rig/api/command.h"
#include "rig/base/text.h"

namespace rig::api {

// Every line of it. It is made plain first, since that turns a lone CR into a line's end.
inline std::string indented(std::string_view text, size_t columns) {
  const std::string margin(columns, ' ');
  const std::string plain = plain_text(text);
  std::string result;
  for (const std::string_view line : lines_of(plain)) result.append(margin).append(line) += '\n';
  return result;
}

// A failure outranks a wait.
Exit worst_status(const auto& replies) {
  Exit worst = Exit::done;
  for (const auto& reply : replies) {
    if (exit_status(reply) != Exit::done && worst != Exit::failed) worst = exit_status(reply);
  }
  return worst;
}

}  // namespace rig::api
