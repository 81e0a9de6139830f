// `rig recap`
#include <algorithm>
#include <set>
#include <tuple>

#include "permissions.h"
#include "person.h"
#include "rig/api/event_log.h"
#include "rig/api/recap.h"
#include "rig/queue/for_person.h"
#include "rig/store/usage.h"
#include "rig/task/records.h"

namespace rig::daemon {
namespace {

using api::RowState;
using queue::Record;

class Recapper {
 public:
  Recapper(const store::Database& database, const queue::Roster& roster, Time since,
           std::optional<std::string> team)
      : database_(&database), roster_(&roster), team_(std::move(team)), recap_{.since = since, .at = now()} {}

  api::Recap gather() {
    add_tasks();
    add_inbox();
    add_closed_rows();
    add_open_rows();
    recap_.usage = store::usage_since(*database_, recap_.since, team_.value_or(""));
    for (auto* list : {&recap_.finished, &recap_.landed, &recap_.needs_person, &recap_.open})
      std::ranges::sort(*list, {}, [](const api::RecapItem& item) { return std::tie(item.at, item.row); });
    return std::move(recap_);
  }

 private:
  void add(std::vector<api::RecapItem>& list, api::RecapItem item) {
    if (listed_.insert(item.row).second) list.push_back(std::move(item));
  }

  static api::RecapItem item_for(const Record& record, std::string title, std::string detail) {
    return {record.id,        record.team, std::move(title), record.moved, std::string{name_of(record.state)},
            std::move(detail)};
  }

  // First, since a task says more than its row does.
  void add_tasks() {
    for (const task::Job& job : task::jobs_changed_since(*database_, recap_.since)) {
      if (!is_open(job.stage)) add_task(job.stage == api::Stage::landed ? recap_.landed : recap_.finished, job);
    }
    for (const task::Job& job : task::live_jobs(*database_)) {
      if (!is_open(job.stage)) continue;
      add_task(
          queue::get_record(*database_, job.id).blocked_on == api::human ? recap_.needs_person : recap_.open,
          job);
    }
  }

  void add_task(std::vector<api::RecapItem>& list, const task::Job& job) {
    if (team_ && job.team != team_) return;
    api::RecapItem item{job.id,
                        job.team,
                        fmt::format("Task {}: {}", job.number, job.title),
                        job.updated,
                        std::string{name_of(job.stage)},
                        job.reason};
    if (job.stage == api::Stage::landed) item.commit = job.commit;
    if (&list == &recap_.needs_person)
      item.detail = queue::get_record(*database_, job.id).blocked_note.value_or(job.reason);
    if (item.detail.empty() && job.report && !is_open(job.stage)) item.detail = job.report->summary;
    add(list, std::move(item));
  }

  void add_inbox() {
    for (const Record& record : queue::select_records(*database_, queue::inbox_filters(team_))) {
      const bool is_blocked_work = record.destination != api::human && record.blocked_note;
      add(recap_.needs_person,
          item_for(record, queue::need_of(record).text, is_blocked_work ? "About: " + headline(record) : ""));
    }
  }

  void add_closed_rows() {
    for (const Record& record : queue::closed_since(*database_, recap_.since, team_)) {
      if (record.destination == api::human || listed_.contains(record.id)) continue;
      const bool has_ended = queue::is_achieved(record) || queue::is_given_up(record);
      const auto goal = queue::goal_of(*database_, record);
      if (goal && has_ended) {
        const api::Transition last = queue::last_move_in(queue::history_of(*database_, record));
        api::RecapItem item =
            item_for(record, headline(*goal), last.note.empty() ? "" : last.actor + ": " + last.note);
        item.state = queue::ending_name(record);
        add(recap_.finished, std::move(item));
      } else if (!goal && !record.subject && record.source != api::rig_itself) {
        ++recap_.other_rows_closed;
      }
    }
  }

  // The person's goals, and whatever else cannot go on.
  void add_open_rows() {
    for (const Record& record : queue::open_goals_and_blocks(*database_, team_)) {
      const auto goal = queue::goal_of(*database_, record);
      if (!goal && record.state != RowState::blocked) continue;
      add(recap_.open, item_for(record, headline(goal.value_or(record)), why_open(record)));
    }
  }

  std::string why_open(const Record& record) const {
    if (record.blocked_on) {
      return fmt::format("{} waits for {}{}", record.destination, *record.blocked_on,
                         record.blocked_note ? ": " + *record.blocked_note : "");
    }
    const auto owner = roster_->find(record.destination);
    return fmt::format("with {} ({})", record.destination, owner ? name_of(owner->state) : "removed");
  }

  const store::Database* database_;
  const queue::Roster* roster_;
  std::optional<std::string> team_;
  api::Recap recap_;
  std::set<std::string> listed_;
};

Task<api::Recap> recap(Daemon& daemon, Call& call, const api::ShowRecap& request) {
  std::optional<std::string> team;
  if (!request.team.empty() || call.caller().seat != nullptr)
    team = team_meant(daemon, call, request.team).name();
  const Time since = api::parse_since(request.since, now());
  co_return co_await daemon.queue_watch.read_aside(
      [&](const store::Database& database, const queue::Scene& scene) {
        return Recapper{database, *scene.roster, since, team}.gather();
      });
}

}  // namespace

void route_recap(Router& router) { router.on<api::ShowRecap>(recap); }

}  // namespace rig::daemon
