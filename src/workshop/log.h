#pragma once

#include "rig/base/files.h"

namespace rig::workshop {

// Keeps the start and the end of any amount of output, in bounded memory.
class Log {
 public:
  static constexpr size_t longest = mebibyte;

  void add(std::string_view bytes);
  // Plain text, of at most `longest` bytes.
  std::string text() const;

 private:
  std::string start_, end_;
  size_t total_ = 0;
};

}  // namespace rig::workshop
