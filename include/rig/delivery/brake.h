// Notices two seats that keep answering each other while the queue stands still, which only burns tokens.
#pragma once

#include <map>
#include <string>

#include "rig/store/settings.h"

namespace rig::delivery {

// The same in both directions.
std::string loop_alert_key(const std::string& one, const std::string& other);

class Brake {
 public:
  enum class Pace { free, slowed, held };
  struct Judgement {
    Pace pace = Pace::free;
    bool recovered = false;  // The two were held, and have made progress since.
  };

  // Counts a message between two seats. `progress` is any number that changes when either changes the queue.
  Judgement on_message(const std::string& from, const std::string& to, int64_t progress, Time time,
                       const store::Settings& settings);
  // A person has looked at this seat.
  void forgive(const std::string& seat);

 private:
  struct Exchange {
    int replies = 0;
    int64_t progress = 0;
    Time last;
    std::map<std::string, int64_t> heard_when_sending;
  };

  void forget_old(Time time, const store::Settings& settings);

  Time next_forgetting_;
  std::map<std::pair<std::string, std::string>, Exchange> exchanges_;
  // How many messages each seat has had from seats. A message is a reply if this has grown since the sender
  // last wrote to the same seat, which also catches a ring of three.
  std::map<std::string, int64_t> heard_;
};

}  // namespace rig::delivery
