// The daemon's two ways in: its socket, and the seats' mailboxes.
#pragma once

#include <set>

#include "rig/base/mailbox.h"
#include "rig/daemon/daemon.h"

namespace rig::daemon {

class Server {
 public:
  explicit Server(Daemon& daemon);

  // Adopts the seats, and then lets requests in.
  Task<> open();

 private:
  // server.cpp
  void accept_all();
  Task<> serve(Fd socket);
  Task<> serve_keeper(std::shared_ptr<Channel> channel, api::KeeperHello hello, int peer);
  Caller identify(int peer, std::vector<ProcessInfo>& lineage) const;

  // mailboxes.cpp
  void watch_mailbox(seat::Seat& seat);
  void on_arrivals();
  void collect_for(const std::string& address);
  void collect(seat::Seat& seat);
  Task<> replay_hooks(seat::Seat& seat);
  Task<> answer_file(seat::Seat& seat, std::string name);
  Task<> poll_unwatched();

  Daemon* daemon_;
  Fd listener_;
  Loop::Guard listening_, watching_;
  bool replayed_ = false;  // The hooks that were left while there was no daemon.
  bool open_ = false;
  Signal opened_;

  ArrivalWatch arrivals_;
  std::map<int, std::string> watched_;  // These hold addresses.
  std::set<std::string> unwatched_, replaying_;
  std::set<fs::path> in_hand_;
};

// Throws a usage error for a line that is no request.
api::Request read_request_line(std::string_view line);

}  // namespace rig::daemon
