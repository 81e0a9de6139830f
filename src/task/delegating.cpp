// From an order, or a plan, to stored tasks.
#include "briefs.h"
#include "rig/base/text.h"
#include "rig/runtime/vendors.h"
#include "rig/spec/load.h"
#include "rig/spec/topology.h"
#include "rig/store/outcomes.h"
#include "rig/task/foreman.h"
#include "rig/task/plans.h"
#include "rows.h"

namespace rig::task {
namespace {

constexpr size_t title_length = 72;
constexpr size_t most_open = 500;
constexpr size_t most_lines = 100;
constexpr size_t line_length = 1000;

// Its first line, cut between words.
std::string title_from(std::string_view brief) {
  const std::string line = one_line(lines_of(brief).front(), 2 * title_length);
  if (count_code_points(line) <= title_length) return line;
  const std::string cut = one_line(line, title_length);
  const size_t space = cut.rfind(' ');
  return space == std::string::npos || space < title_length / 2 ? cut : cut.substr(0, space) + "…";
}

void require_right_to_delegate(const seat::Team& team, const seat::Seat& seat) {
  const spec::Team& spec = team.record.team;
  const std::string id = seat.spec().logical_id();
  const bool leads = spec.edge_policy == spec::EdgePolicy::advise || spec::entry_seat(spec) == id ||
                     !spec::edges_from(spec, id, spec::EdgeKind::delegates_to).empty();
  if (seat.team() == &team && seat.spec().task.empty() && leads) return;
  throw Error{Code::refused, fmt::format("{} may not give tasks in {}", seat.address(), team.name()),
              "that is for a seat of that team which takes its goals or has a delegates_to edge; ask with `rig "
              "question`"}
      .named("edge_refused");
}

std::string news_of(const Job& job, bool is_for_person) {
  const std::string name = fmt::format("Task {} ({})", job.number, job.id);
  if (!is_for_person) {
    return fmt::format(
        "{} is taken on. You are sent its outcome, so do not poll. To wait for it: rig queue block YOUR-ROW "
        "--on {}",
        name, job.id);
  }
  if (job.stage == Stage::waiting)
    return fmt::format("{} waits {}, and then starts by itself.", name, job.reason);
  if (job.stage == Stage::needs_person)
    return fmt::format("{} could not start: {}\nTo try again: rig task retry {}", name, job.reason, job.number);
  if (!is_open(job.stage)) return fmt::format("{} is {}. {}", name, name_of(job.stage), job.reason);
  return fmt::format(
      "{0} is with {1} ({2}), in {3}\nWatch it: rig attach task-{4}\n`rig inbox` lists it when it {5}.", name,
      job.worker, job.runtime, job.worktree.value_or("").native(), job.number,
      job.kind == TaskKind::change ? "is ready to land" : "has an answer");
}

}  // namespace

Task<Job> Foreman::pattern_for(const Asker& asker, const seat::Team& team) {
  const seat::Seat* model = asker.is_person() ? team.seat_with_id(spec::entry_seat(team.record.team))
                                              : teams_->find_seat(asker.actor);
  if (model == nullptr) {
    throw Error{Code::refused, fmt::format("{} has no agent whose settings a worker could take", team.name()),
                "add one with `rig grow`"};
  }
  if (!asker.is_person()) require_right_to_delegate(team, *model);
  const Environment* environment = environment_of(team.name());
  if (environment == nullptr)
    throw Error{Code::refused, fmt::format("{} is not running", team.name()),
                fmt::format("start it: rig up {}", team.name())};
  if (live_.size() >= most_open)
    throw Error{Code::refused, fmt::format("{} tasks are open, which is the limit", most_open),
                "see `rig task list`"};

  const spec::Seat seat = model->spec();
  Job job;
  job.team = team.name();
  job.delegator = asker.actor;
  job.runtime = seat.runtime;
  job.rules = team.record.team.tasks;
  job.model_seat = seat.logical_id();
  job.needs_plan = !asker.is_person() && seat.approval == spec::Approval::ask;
  // A team in a worktree of its own was put there to keep it off the person's branch.
  job.lands_alone = !asker.is_person() && !job.needs_plan && !seat.worktree;
  const git::Tools tools{.environment = *environment};
  co_await world_->loop.offload([&] {
    job.place = git::find_target(seat.worktree ? seat.worktree->repository.checkout : seat.folder, tools);
    const fs::path top = seat.worktree ? seat.worktree->folder : job.place.repository.checkout;
    job.subfolder = fs::weakly_canonical(seat.folder).lexically_relative(fs::weakly_canonical(top));
  });
  job.target = job.place.branch;
  co_return job;
}

Job Foreman::draft(const Job& pattern, const api::Delegate& order) const {
  Job job = pattern;
  job.kind = order.scout ? TaskKind::scout : TaskKind::change;
  job.brief = trim(plain_text(order.brief));
  if (job.brief.empty()) throw Error{Code::usage, "the brief is empty", "say what is to be done, in quotes"};
  job.title = title_from(trim(plain_text(order.title)).empty() ? job.brief
                                                               : std::string{trim(plain_text(order.title))});
  if (order.done_when.size() > most_lines || order.files.size() > most_lines)
    throw Error{Code::invalid,
                fmt::format("a task is limited to {0} done-when lines and {0} paths", most_lines),
                "split it, or name folders"};
  for (const std::string& line : order.done_when)
    job.done_when.push_back({.text = one_line(line, line_length)});
  for (const fs::path file : order.files) {
    fs::path relative = file.lexically_normal();
    if (relative.is_absolute()) relative = relative.lexically_relative(job.place.repository.checkout);
    if (relative.empty() || *relative.begin() == "..") {
      throw Error{Code::usage, fmt::format("'{}' is not in the repository", one_line(file.native())),
                  "give paths from the top of " + job.place.repository.checkout.native()};
    }
    job.files.push_back(one_line(relative.native(), line_length));
  }
  if (order.runtime.empty()) return job;
  const auto runtime =
      runtime::find_runtime(spec::stock_seat("task", "worker", order.runtime, {}).runtime, world_->home);
  if (runtime->traits().receipt == runtime::Receipt::none)
    throw Error{Code::usage, fmt::format("{} is no agent, so it cannot take a task", order.runtime),
                "name another runtime"};
  if (const Environment* environment = environment_of(job.team))
    runtime::find_agent_program(*runtime, *environment);
  job.runtime = runtime->traits().name;
  if (job.delegator != api::human && job.runtime != pattern.runtime && !runtime::is_vendor(job.runtime)) {
    throw Error{Code::refused, fmt::format("only a person may give a task to {}", job.runtime),
                "name claude-code, codex or your own runtime"};
  }
  return job;
}

Task<> Foreman::offer_known_answer(const Job& job) {
  const brain::Place place = brain::place_of(job.place.repository.checkout);
  const std::string question = question_of(job);
  const auto known = co_await brain_->fresh_answer(place, question);
  if (!known) co_return;
  throw Error{Code::refused,
              "no scout was sent, since the brain has a fresh answer.\n" + brain::as_briefing({*known}),
              "if that does not settle it, add --anyway"}
      .named("answer_known");
}

Task<api::TaskChanged> Foreman::delegate(const Asker& asker, const seat::Team& team,
                                         const api::Delegate& order) {
  auto id = store::earlier_outcome<std::vector<std::string>>(world_->store.read(), asker.key);
  if (!id) {
    const Job pattern = co_await pattern_for(asker, team);
    Job job = draft(pattern, order);
    if (job.kind == TaskKind::change && order.plan.empty() && job.needs_plan) {
      throw Error{Code::refused, "under `approval: ask` a change needs a plan that the person has approved",
                  "use `rig plan propose`; a --scout needs none"};
    }
    if (order.scout && !order.anyway) co_await offer_known_answer(job);
    const Drafter drafter = [&](const api::Delegate& each) { return draft(pattern, each); };
    const auto open = [&](Database& database) {
      for (const std::string& name : order.after) job.after.push_back(get_job(database, name).id);
      const auto plan = find_plan(database, order.plan);
      if (order.plan.empty()) {
        open_task(database, job);
      } else if (plan && plan->team == job.team && (asker.is_person() || plan->proposer == asker.actor)) {
        add_to_plan(database, *plan, job, drafter);
      } else {
        throw Error{Code::not_found, fmt::format("you have no plan '{}' in {}", one_line(order.plan), job.team),
                    "see `rig plan show`"};
      }
      return std::vector{job.id};
    };
    id = co_await world_->store.write([&](Database& database) {
      return store::once(database, asker.key, now(), [&] { return open(database); });
    });
  }
  const Entry live = entry_of(get_job(world_->store.read(), id->front()));
  const std::function<bool(const Live&)> has_begun = [this](const Live& each) {
    const Job& job = each.job;
    return job.stage > Stage::preparing || environment_of(job.team) == nullptr || !job.reason.empty();
  };
  // A seat's turn need not wait for an agent to start.
  if (live && teams_->find_seat(asker.actor) == nullptr) co_await follow(asker, live, has_begun);
  const Job job = get_job(world_->store.read(), id->front());
  co_return api::TaskChanged{job.view(), news_of(job, asker.is_person())};
}

Task<api::PlanView> Foreman::propose(const Asker& asker, const seat::Team& team, const std::string& text) {
  const Outline outline = co_await world_->loop.offload([&] { return read_outline(text); });
  const Job pattern = co_await pattern_for(asker, team);
  const Drafter drafter = [&](const api::Delegate& order) { return draft(pattern, order); };
  const std::string id = co_await world_->store.write([&](Database& database) {
    return store::once(database, asker.key, now(), [&] {
      return open_plan(database, {.team = pattern.team, .proposer = asker.actor}, outline, drafter,
                       pattern.needs_plan);
    });
  });
  take_in_new_tasks();
  co_return find_plan(world_->store.read(), id).value_or(api::PlanView{});
}

}  // namespace rig::task
