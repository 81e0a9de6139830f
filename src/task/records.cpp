#include "rig/task/records.h"

#include <algorithm>

#include "rig/base/text.h"
#include "rig/queue/records.h"

namespace rig::task {
namespace {

std::optional<api::PlanView> with_tasks(const Database& database, std::optional<api::PlanView> plan) {
  if (!plan) return plan;
  for (Job& job : database.column<Job>("SELECT record FROM tasks WHERE plan = ? ORDER BY number", plan->id)) {
    const auto phase = static_cast<size_t>(job.phase - 1);
    plan->phases.at(phase).tasks.push_back(std::move(job));
  }
  return plan;
}

std::string whole_id(std::string_view id) {
  return fmt::format("{}{}", id.starts_with(queue::id_prefix) ? "" : queue::id_prefix, id);
}

}  // namespace

Places::Places(const Home& home, const Job& job) {
  const std::string key = job.id.substr(queue::id_prefix.size());
  work = {job.place.repository, home.worktrees() / ("task-" + key)};
  bench = {job.place.repository, home.worktrees() / ("check-" + key)};
  scratch = home.scratch() / ("rig-task-" + key);
  artifacts = home.artifacts() / job.id;
  // With no slash, which a branch called `rig` would be in the way of.
  branch = "rig-task-" + key;
  saved_ref = "refs/rig/saved/task-" + key;
}

int64_t next_number(const Database& database) {
  return database.value<int64_t>("SELECT max(number) FROM tasks").value_or(0) + 1;
}

void save(Database& database, const Job& job) {
  database.run("INSERT OR REPLACE INTO tasks VALUES (?, ?, ?, ?, ?, ?, ?)", job.number, job.id, job.team,
               job.plan, job.is_live(), job.updated, job);
  if (const auto* round = job.pending_review())
    database.run("INSERT OR IGNORE INTO reviews VALUES (?, ?)", round->row, job.id);
}

std::optional<Job> find_job(const Database& database, std::string_view id) {
  return database.value<Job>("SELECT record FROM tasks WHERE id = ?", id);
}

Job get_job(const Database& database, std::string_view name) {
  const std::string id = whole_id(name);
  auto job = find_job(database,
                      database.value<std::string>("SELECT task FROM reviews WHERE row = ?", id).value_or(id));
  std::string_view number = name.substr(0, name.find('@'));
  if (number.starts_with("task-")) number.remove_prefix(5);
  if (!job) job = database.value<Job>("SELECT record FROM tasks WHERE number = ?", parse_integer(number));
  if (job) return std::move(*job);
  throw Error{Code::not_found, fmt::format("there is no task '{}'", one_line(name, 60)),
              "see `rig task list --all`"}
      .named("task_not_found");
}

std::vector<Job> live_jobs(const Database& database) {
  return database.column<Job>("SELECT record FROM tasks WHERE live ORDER BY number");
}

std::vector<Job> newest_jobs(const Database& database, std::string_view team, int limit) {
  auto jobs = team.empty()
                  ? database.column<Job>("SELECT record FROM tasks ORDER BY number DESC LIMIT ?", limit)
                  : database.column<Job>("SELECT record FROM tasks WHERE team = ? ORDER BY number DESC LIMIT ?",
                                         team, limit);
  std::ranges::reverse(jobs);
  return jobs;
}

std::vector<Job> jobs_changed_since(const Database& database, Time since) {
  return database.column<Job>("SELECT record FROM tasks WHERE updated >= ? ORDER BY updated", since);
}

void save(Database& database, api::PlanView plan) {
  for (api::PhaseView& phase : plan.phases) phase.tasks.clear();
  database.run(
      "INSERT INTO plans VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET open = excluded.open, record = "
      "excluded.record",
      plan.id, plan.team, is_open(plan.state), plan);
}

std::optional<api::PlanView> find_plan(const Database& database, std::string_view id) {
  return with_tasks(database,
                    database.value<api::PlanView>("SELECT record FROM plans WHERE id = ?", whole_id(id)));
}

std::optional<api::PlanView> newest_plan(const Database& database, std::string_view team) {
  return with_tasks(database, database.value<api::PlanView>(
                                  "SELECT record FROM plans WHERE team = ? ORDER BY rowid DESC LIMIT 1", team));
}

std::vector<api::PlanView> open_plans(const Database& database) {
  std::vector<api::PlanView> plans;
  for (api::PlanView& plan : database.column<api::PlanView>("SELECT record FROM plans WHERE open")) {
    if (auto whole = with_tasks(database, std::move(plan))) plans.push_back(std::move(*whole));
  }
  return plans;
}

void check_row_change(const Database& database, const std::string& row, api::Verb verb,
                      std::string_view actor) {
  using enum api::Verb;
  // Or a seat could take a task out of the person's inbox.
  const bool takes_up = actor != api::human && (verb == claim || verb == block || verb == unblock);
  if (const auto job = takes_up ? find_job(database, row) : std::nullopt; job && job->stage != Stage::working) {
    throw Error{Code::refused,
                fmt::format("task {} is {}, so its worker has nothing to do", job->number, name_of(job->stage)),
                "end your turn: you are told if anything must change"}
        .named("row_is_a_task");
  }
  const auto is_a_seats_work = [&] {
    return database.value<int>(
        "SELECT 1 FROM tasks WHERE id = ?1 UNION ALL SELECT 1 FROM reviews WHERE row = ?1", row);
  };
  if (verb == block && takes_up && is_a_seats_work()) {
    const queue::Record record = queue::get_record(database, row);
    const std::string blocker = record.blocked_on.value_or("");
    if (blocker != api::human && !record.remind_at && !queue::find_record(database, blocker)) {
      throw Error{Code::refused, "nothing would end that wait, and the task would stand still",
                  "add --wake-after, or ask with `rig question TEXT`"};
    }
  }
  if (verb != done && verb != handoff && verb != handoff_and_complete && verb != fallback && verb != reopen)
    return;
  const auto refuse = [&](std::string_view what, const std::string& instead) {
    throw Error{Code::refused, fmt::format("{} is {}, which only rig can finish, move or reopen", row, what),
                instead}
        .named("row_is_a_task");
  };
  if (const auto number = database.value<int64_t>("SELECT number FROM tasks WHERE id = ?", row)) {
    refuse(
        "a task",
        fmt::format("its worker hands it in with `rig report {0} --summary …`; `rig task cancel {0}` stops it",
                    *number));
  }
  if (database.value<int>("SELECT 1 FROM reviews WHERE row = ?", row))
    refuse("a review",
           fmt::format("give the verdict: `rig review {0} --approve`, or `rig review {0} --findings …`", row));
  if (database.value<int>("SELECT 1 FROM plans WHERE id = ?", row))
    refuse("a plan", fmt::format("it ends with its last verifier; `rig task cancel {}` stops it", row));
}

}  // namespace rig::task
