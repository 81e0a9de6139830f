#include "log.h"

#include <fmt/core.h>

#include <algorithm>

#include "rig/base/text.h"

namespace rig::workshop {
namespace {

// The first error is near the start, and the verdict at the end.
constexpr size_t start_size = Log::longest / 4;
constexpr size_t end_size = Log::longest - start_size;
constexpr size_t room_for_notice = 100;

}  // namespace

void Log::add(std::string_view bytes) {
  total_ += bytes.size();
  const size_t first = std::min(bytes.size(), start_size - start_.size());
  start_ += bytes.substr(0, first);
  end_ += bytes.substr(first);
  if (end_.size() > 2 * end_size) end_.erase(0, end_.size() - end_size);
}

std::string Log::text() const {
  // A byte that is not UTF-8 grows as it is replaced, so the text is measured afterwards.
  const bool is_whole = total_ == start_.size() + end_.size();
  std::string start = plain_text(is_whole ? start_ + end_ : start_);
  if (is_whole && start.size() <= longest) return start;
  const std::string end = is_whole ? start : plain_text(end_);
  start.resize(head_of(start, start_size - room_for_notice).size());
  return fmt::format("{}\n[the middle of {} bytes of output is left out]\n{}", start, total_,
                     end.substr(head_of(end, end.size() - std::min(end.size(), end_size)).size()));
}

}  // namespace rig::workshop
