#include <algorithm>

#include "rig/api/event_log.h"
#include "rig/base/text.h"
#include "rig/daemon/daemon.h"
#include "rig/store/events.h"
#include "waiting.h"

namespace rig::daemon {
namespace {

constexpr int usual_count = 50;
constexpr int most_at_once = 10'000;

class Reader {
 public:
  Reader(const store::Database& database, const api::Events& request)
      : database_(&database), team_(request.team) {
    if (const auto bookmark = parse_integer(request.after)) {
      seen_ = *bookmark;
      return;
    }
    const int count = request.limit.value_or(request.since.empty() ? usual_count : most_at_once);
    if (count < 0 || count > most_at_once) {
      throw Error{Code::usage, fmt::format("--limit must be from 0 to {}", most_at_once)};
    }
    if (!request.since.empty()) seen_ = store::event_before(database, api::parse_since(request.since, now()));
    const int64_t newest = store::event_before_newest(database, count, team_);
    if (request.limit || request.since.empty()) {
      seen_ = std::max(seen_, newest);
    } else if (!request.follow && newest > seen_) {
      throw Error{Code::refused, fmt::format("there are more than {} events since then", most_at_once),
                  "give a later --since, or a --limit; --follow prints any number"};
    }
  }

  std::string bookmark() const { return std::to_string(seen_); }
  bool has_more() const { return store::last_event_id(*database_) > seen_; }

  void read_into(std::vector<api::Event>& events) {
    constexpr int slice = 500;
    const store::Rows snapshot = database_->snapshot();
    std::vector<api::Event> found = store::events_after(*database_, seen_, slice, team_);
    seen_ = found.size() == slice ? found.back().id : std::max(seen_, store::last_event_id(*database_));
    std::ranges::move(found, std::back_inserter(events));
  }

 private:
  const store::Database* database_;
  std::string team_;
  int64_t seen_ = 0;
};

std::string lines_for(const std::vector<api::Event>& events, const api::Style& style) {
  if (!style.json) return api::answer_frame(events, style).text;
  std::string lines;
  for (const api::Event& event : events) lines += api::json_line(to_json(event));
  return lines;
}

Task<std::vector<api::Event>> show_events(Daemon& daemon, Call& call, const api::Events& request) {
  // Only a team that was deleted has a log and no name to resolve.
  if (!request.team.empty() && request.after.empty() &&
      seat::list_snapshots(daemon.store.read(), request.team).empty()) {
    daemon.teams.resolve_team(request.team, call.vantage());
  }
  Reader reader{daemon.store.read(), request};
  std::vector<api::Event> events;
  if (!request.follow) {
    while (reader.has_more()) reader.read_into(events);
    co_return events;
  }
  call.let_go_of_seats();
  co_await call.stream_text("", reader.bookmark());
  while (!call.abandoned()) {
    if (!reader.has_more()) co_await daemon.store.committed().wait_until(Steady::now() + abandonment_check);
    reader.read_into(events);
    if (events.empty()) continue;
    std::string lines = lines_for(std::exchange(events, {}), call.request().style);
    co_await call.stream_text(std::move(lines), reader.bookmark());
    // A quick reader of a long past would otherwise have the loop to itself.
    if (reader.has_more()) co_await daemon.loop.sleep(0s);
  }
  co_return events;
}

}  // namespace

void route_events(Router& router) { router.on<api::Events>(show_events); }

}  // namespace rig::daemon
