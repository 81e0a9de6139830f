// Every failure that reaches a user is an Error: the cause, and the next step. Its code crosses the socket
// and picks the exit status.
#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string>

#include "rig/base/names.h"

namespace rig {

enum class Code { usage, not_found, invalid, refused, unavailable, internal };
constexpr auto names_of(Code) {
  return std::array{"usage", "not_found", "invalid", "refused", "unavailable", "internal"};
}

class Error : public std::runtime_error {
 public:
  Error(Code code, const std::string& cause, std::string hint = {});

  // A finer name than the code, for scripts: `qitem_not_claimable`.
  Error named(std::string name) const;

  Code code() const { return code_; }
  const std::string& hint() const { return hint_; }
  const std::string& name() const { return name_; }

 private:
  Code code_;
  std::string hint_;
  std::string name_;
};

// "cannot ACTION: " and what errno says, with the next step where errno implies one.
Error system_error(std::string_view action);

// The exception being handled, as an Error.
Error current_error();

}  // namespace rig
