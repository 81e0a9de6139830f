#include "rig/base/spelling.h"
#include "rig/base/text.h"
#include "rig/daemon/daemon.h"
#include "rig/guard/approvals.h"
#include "rig/task/questions.h"
#include "rig/task/report.h"

namespace rig::daemon {
namespace {

task::Asker asker_of(const Call& call) {
  return {.actor = call.caller().address(),
          .key = call.key(),
          .environment = call.request().environment,
          .progress = [&call](std::string_view line) { call.progress(line); }};
}

// A seat sees its own team's.
void require_sight(const Call& call, const std::string& team) {
  if (call.caller().is_person || api::team_of(call.caller().address()) == team) return;
  throw Error{Code::refused, fmt::format("that belongs to the team {}, and you are not in it", team)}.named(
      "edge_refused");
}

task::Job job_named(const Daemon& daemon, const Call& call, const std::string& name) {
  task::Job job = task::get_job(daemon.store.read(), name);
  require_sight(call, job.team);
  return job;
}

std::optional<int> page_for(const Call& call, const api::PagedTask& request) {
  return request.page || call.caller().is_person ? request.page : 1;
}

Task<api::TaskChanged> delegate(Daemon& daemon, Call& call, const api::Delegate& request) {
  const task::Asker asker = asker_of(call);
  co_return co_await daemon.foreman.delegate(asker, daemon.teams.resolve_team(request.team, call.vantage()),
                                             request);
}

Task<api::PlanView> propose(Daemon& daemon, Call& call, const api::ProposePlan& request) {
  const task::Asker asker = asker_of(call);
  co_return co_await daemon.foreman.propose(asker, daemon.teams.resolve_team(request.team, call.vantage()),
                                            request.plan);
}

template <class Request,
          Task<typename Request::Reply> (task::Foreman::*verb)(const task::Asker&, const Request&)>
Task<typename Request::Reply> with_request(Daemon& daemon, Call& call, const Request& request) {
  const task::Asker asker = asker_of(call);
  co_return co_await (daemon.foreman.*verb)(asker, request);
}

template <class Request,
          Task<typename Request::Reply> (task::Foreman::*verb)(const task::Asker&, const std::string&)>
Task<typename Request::Reply> with_name(Daemon& daemon, Call& call, const Request& request) {
  const task::Asker asker = asker_of(call);
  co_return co_await (daemon.foreman.*verb)(asker, request.id);
}

Task<std::vector<api::TaskView>> list(Daemon& daemon, Call& call, const api::ListTasks& request) {
  if (request.limit < 1) throw Error{Code::usage, "--limit must be 1 or more"};
  const store::Database& database = daemon.store.read();
  const std::string team = request.team.empty() ? api::team_of(call.caller().address()) : request.team;
  require_sight(call, team);
  std::vector<task::Job> jobs =
      request.all ? task::newest_jobs(database, team, request.limit) : task::live_jobs(database);
  std::erase_if(jobs, [&](const task::Job& job) {
    return !(team.empty() || job.team == team) || !(request.all || is_open(job.stage));
  });
  // A deleted team still has tasks, so only a name with none is checked.
  if (jobs.empty() && !team.empty()) daemon.teams.resolve_team(team, call.vantage());
  co_return std::vector<api::TaskView>{jobs.end() - std::min<long>(request.limit, std::ssize(jobs)),
                                       jobs.end()};
}

Task<api::TaskView> show(Daemon& daemon, Call& call, const api::ShowTask& request) {
  co_return job_named(daemon, call, request.id).view();
}

Task<api::Excerpt> diff(Daemon& daemon, Call& call, const api::DiffTask& request) {
  task::Job job = job_named(daemon, call, request.id);
  const std::string patch = co_await daemon.foreman.patch_of(std::move(job));
  const std::optional<int> page = page_for(call, request);
  api::Excerpt excerpt = co_await daemon.loop.offload(
      [&] { return task::excerpt_of(spelled_out(replace_all(patch, "\r\n", "\n"), Marks::kept), page); });
  excerpt.is_diff = true;
  co_return excerpt;
}

Task<api::Excerpt> read_artifact(Daemon& daemon, Call& call, const api::ReadArtifact& request) {
  const task::Job job = job_named(daemon, call, request.id);
  const fs::path folder = task::Places{daemon.home, job}.artifacts;
  const std::optional<int> page = page_for(call, request);
  co_return co_await daemon.loop.offload([&] { return task::read_artifact(folder, request.name, page); });
}

Task<api::PlanView> show_plan(Daemon& daemon, Call& call, const api::ShowPlan& request) {
  const store::Database& database = daemon.store.read();
  auto plan = request.id.empty()
                  ? task::newest_plan(database, daemon.teams.resolve_team(request.team, call.vantage()).name())
                  : task::find_plan(database, request.id);
  if (!plan) {
    throw Error{Code::not_found,
                request.id.empty() ? "the team has no plan yet"
                                   : fmt::format("there is no plan '{}'", one_line(request.id)),
                "a lead makes one for a goal; you can too, with `rig plan propose`"};
  }
  require_sight(call, plan->team);
  co_return std::move(*plan);
}

Task<api::Asked> ask(Daemon& daemon, Call& call, const api::Ask& request) {
  const seat::Seat* seat = call.caller().seat;
  if (seat == nullptr)
    throw Error{Code::usage, "`rig question` is for seats", "to ask a seat something: rig send SEAT TEXT"};
  co_return co_await daemon.store.write([&](store::Database& database) {
    return store::once(database, call.key(), now(),
                       [&] { return task::ask(database, seat->address(), seat->spec().task, request); });
  });
}

}  // namespace

void route_tasks(Router& router) {
  using task::Foreman;
  router.on<api::Delegate>(delegate);
  router.on<api::ProposePlan>(propose);
  router.on<api::SubmitReport>(with_request<api::SubmitReport, &Foreman::report>);
  router.on<api::SubmitReview>(with_request<api::SubmitReview, &Foreman::review>);
  router.on<api::CancelTask>(with_request<api::CancelTask, &Foreman::cancel>);
  router.on<api::Land>(with_request<api::Land, &Foreman::land>);
  router.on<api::RetryTask>(with_name<api::RetryTask, &Foreman::retry>);
  router.on<api::ReleaseReview>(with_name<api::ReleaseReview, &Foreman::release_review>);
  router.on<api::ListTasks>(list);
  router.on<api::ShowTask>(show);
  router.on<api::DiffTask>(diff);
  router.on<api::ReadArtifact>(read_artifact);
  router.on<api::ShowPlan>(show_plan);
  router.on<api::Ask>(ask);
}

}  // namespace rig::daemon
