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
  Loop::Guard await_client(Channel& channel);
  Task<std::optional<std::string>> first_line(Channel& channel);
  Task<> serve(Fd socket);
  Task<> serve_keeper(std::shared_ptr<Channel> channel, api::KeeperHello hello, int peer);
  Caller identify(int peer, std::vector<ProcessInfo>& lineage) const;

  // mailboxes.cpp
  void watch_mailbox(seat::Seat& seat);
  void on_arrivals();
  void collect_for(const std::string& address);
  void collect(seat::Seat& seat);
  Task<> go_through(seat::Seat& seat);
  Task<> replay_hooks(seat::Seat& seat);
  Task<> answer_file(seat::Seat& seat, std::string name);
  Task<> poll_unwatched();

  Daemon* daemon_;
  Fd listener_;
  Loop::Guard listening_, watching_;
  bool replayed_ = false;  // The hooks that were left while there was no daemon.
  bool open_ = false;
  Signal opened_;
  std::map<uint64_t, Channel*>
      awaited_;  // Yet to send their request, or to take its reply. The oldest is first.
  uint64_t last_awaited_ = 0;

  ArrivalWatch arrivals_;
  std::map<int, std::string> watched_;  // These hold addresses.
  std::set<std::string> unwatched_, replaying_, collecting_, with_news_;
  std::map<std::string, std::set<std::string>> in_hand_;  // Each address's files.
};

}  // namespace rig::daemon
