#include "rig/base/pattern.h"

#include <regex.h>

#include "rig/base/error.h"

namespace rig {

struct Pattern::Compiled : regex_t {};

Pattern::Pattern(const std::string& expression) {
  auto compiled = std::make_unique<Compiled>();
  if (const int failure = regcomp(compiled.get(), expression.c_str(), REG_EXTENDED | REG_NOSUB | REG_NEWLINE)) {
    std::array<char, 128> cause{};
    regerror(failure, compiled.get(), cause.data(), cause.size());
    throw Error{Code::usage, fmt::format("'{}' is not a regular expression: {}", expression, cause.data()),
                "put a backslash before ( [ { * + or ? to match it as text"};
  }
  compiled_.reset(compiled.release(), [](Compiled* used) { regfree(std::unique_ptr<Compiled>{used}.get()); });
}

bool Pattern::found_in(const std::string& text) const {
  return regexec(compiled_.get(), text.c_str(), 0, nullptr, 0) == 0;
}

}  // namespace rig
