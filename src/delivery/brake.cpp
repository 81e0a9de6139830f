#include "rig/delivery/brake.h"

#include <algorithm>

namespace rig::delivery {
namespace {

// A loop does not pause for this long.
constexpr auto forget_after = 30min;

}  // namespace

std::string loop_alert_key(const std::string& one, const std::string& other) {
  return "loop:" + std::min(one, other) + ":" + std::max(one, other);
}

Brake::Judgement Brake::on_message(const std::string& from, const std::string& to, int64_t progress, Time time,
                                   const store::Settings& settings) {
  if (!exchanges_.contains(std::minmax(from, to))) forget_old(time, settings);
  Exchange& exchange = exchanges_[std::minmax(from, to)];
  Judgement judgement;
  const bool was_held = exchange.replies > settings.brake_hold_after;
  if (exchange.progress != progress || (!was_held && time - exchange.last > forget_after)) {
    judgement.recovered = was_held;
    exchange.replies = 0;
  }
  exchange.progress = progress;
  exchange.last = time;
  if (std::exchange(exchange.heard_when_sending[from], heard_[from]) != heard_[from]) ++exchange.replies;
  ++heard_[to];

  if (exchange.replies > settings.brake_slow_after) judgement.pace = Pace::slowed;
  if (exchange.replies > settings.brake_hold_after) judgement.pace = Pace::held;
  return judgement;
}

// Tasks' seats come and go, and each has a name of its own.
void Brake::forget_old(Time time, const store::Settings& settings) {
  if (time < next_forgetting_) return;
  next_forgetting_ = time + forget_after;
  std::map<std::string, int64_t> still_heard;
  std::erase_if(exchanges_, [&](const auto& entry) {
    return entry.second.replies <= settings.brake_hold_after && time - entry.second.last > forget_after;
  });
  for (const auto& [seats, exchange] : exchanges_) {
    for (const std::string& seat : {seats.first, seats.second}) still_heard[seat] = heard_[seat];
  }
  heard_ = std::move(still_heard);
}

void Brake::forgive(const std::string& seat) {
  std::erase_if(exchanges_,
                [&](const auto& entry) { return entry.first.first == seat || entry.first.second == seat; });
}

}  // namespace rig::delivery
