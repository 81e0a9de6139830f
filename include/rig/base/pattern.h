#pragma once

#include <memory>
#include <string>

namespace rig {

// A POSIX extended regular expression, as `grep -E` reads it.
class Pattern {
 public:
  // Throws a usage error.
  explicit Pattern(const std::string& expression);
  bool found_in(const std::string& text) const;

 private:
  struct Compiled;
  std::shared_ptr<Compiled> compiled_;
};

}  // namespace rig
