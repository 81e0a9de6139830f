#include "rig/delivery/keeper_link.h"

namespace rig::delivery {
namespace {

constexpr auto answer_patience = 10s;

}  // namespace

Task<> KeeperLink::listen(std::function<void(api::ReportKind)> on_news) {
  while (const auto line = co_await channel_->next_line()) {
    auto report = from_json<api::Report>(*line);
    status_ = report.status;
    if (report.kind != api::ReportKind::answer) {
      on_news(report.kind);
    } else if (!awaited_.empty()) {
      *awaited_.front() = std::move(report);
      awaited_.pop_front();
      answered_.notify();
    }
  }
  gone_ = true;
  answered_.notify();
}

void KeeperLink::tell(const api::Order& order) {
  awaited_.push_back(std::make_shared<Answer>());
  channel_->send(to_json(order) + '\n');
}

Task<> KeeperLink::ask(const api::Order& order) {
  tell(order);
  const auto answer = awaited_.back();
  co_await answered_.until([&] { return answer->has_value() || gone_; }, answer_patience);
  const Answer& report = *answer;
  if (!report) throw Error{Code::unavailable, gone_ ? "its pane was closed" : "its pane does not answer"};
  if (!report->refusal.empty()) throw Error{Code::unavailable, report->refusal};
}

}  // namespace rig::delivery
