#include "tally.h"

#include <algorithm>

#include "rig/base/text.h"

namespace rig::seat {

Tally::Tally(const Asker& asker, std::string_view doing, std::span<Seat* const> seats)
    : asker_(&asker), doing_(doing), total_(seats.size()) {
  for (const Seat* seat : seats) awaited_.push_back(seat->address());
  report();
}

void Tally::finished(const Seat& seat) {
  std::erase(awaited_, seat.address());
  report();
}

void Tally::report() const {
  constexpr size_t most_named = 3;
  if (awaited_.empty()) return;
  const size_t named = std::min(awaited_.size(), most_named);
  asker_->progress(fmt::format("{} {}{} ({} of {} done)", doing_, join(std::span{awaited_}.first(named), ", "),
                               named < awaited_.size() ? " and more" : "", total_ - awaited_.size(), total_));
}

}  // namespace rig::seat
