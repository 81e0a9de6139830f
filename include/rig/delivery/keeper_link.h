// The daemon's end of a keeper's connection.
#pragma once

#include <deque>

#include "rig/api/keeper.h"
#include "rig/base/channel.h"

namespace rig::delivery {

class KeeperLink {
 public:
  KeeperLink(Loop& loop, std::shared_ptr<Channel> channel, api::KeeperStatus status)
      : channel_(std::move(channel)), status_(std::move(status)), answered_(loop) {}

  // As of its latest report.
  const api::KeeperStatus& status() const { return status_; }

  // Reads reports until the keeper goes. Those that answer no order go to `on_news`.
  Task<> listen(std::function<void(api::ReportKind)> on_news);
  // Throws if the keeper refuses, goes or does not answer.
  Task<> ask(const api::Order& order);
  void tell(const api::Order& order);

 private:
  using Answer = std::optional<api::Report>;

  std::shared_ptr<Channel> channel_;
  api::KeeperStatus status_;
  std::deque<std::shared_ptr<Answer>> awaited_;
  bool gone_ = false;
  Signal answered_;
};

}  // namespace rig::delivery
