// What rig does for a task by itself. A step that a crash cut short is simply taken again.
#include <algorithm>

#include "briefs.h"
#include "rig/base/log.h"
#include "rig/base/text.h"
#include "rig/git/landing.h"
#include "rig/git/listing.h"
#include "rig/ledger/ledger.h"
#include "rig/queue/for_seats.h"
#include "rig/runtime/vendors.h"
#include "rig/task/foreman.h"
#include "rig/task/report.h"
#include "rows.h"
#include "workbench.h"

namespace rig::task {
namespace {

constexpr int lowest_port = 20'000;
constexpr int most_failures = 5;

ledger::Item item_for(const Job& job, api::ItemKind kind, const git::Worktree& worktree,
                      std::string name = {}) {
  return {.owner = job.id,
          .kind = kind,
          .recorded = now(),
          .name = std::move(name),
          .path = worktree.folder,
          .worktree = worktree};
}

// Leaves the bench at the task's commit, with no setup, and returns the files that the commit changed.
std::vector<std::string> lay_out_landed(const Job& job, const git::Worktree& bench, const git::Tools& tools) {
  if (job.has_bench && fs::exists(bench.folder)) {
    git::reset_worktree(bench, job.commit, tools);
  } else {
    git::make_worktree(bench, job.commit, {}, tools);
  }
  return git::difference(job.place.repository, job.base, job.commit, tools).files;
}

}  // namespace

Workbench Foreman::workbench_for(const Entry& live) {
  Workbench bench{live->job, world_->home, tools_for(*live), live->stop.get_token()};
  const seat::Team* team = teams_->find_team(live->job.team);
  if (const seat::Seat* model = team != nullptr ? team->seat_with_id(live->job.model_seat) : nullptr) {
    bench.sandbox = model->spec().sandbox;
    bench.variables = model->spec().environment;
  } else {
    bench.sandbox.network.emplace();
  }
  // A worker can read what they print, so they get nothing of the shell that ran `rig land` if they need not.
  const Environment* shared = environment_of(live->job.team);
  const Environment environment = shared != nullptr ? *shared : tools_for(*live).environment;
  bench.variables.insert(environment.begin(), environment.end());
  bench.announce = [this, live](const std::string& doing) {
    world_->loop.post([this, live, doing] { announce(*live, doing); });
  };
  return bench;
}

Task<> Foreman::settle_landing(Live& live) {
  const Job job = live.job;
  if (job.stage != Stage::landing && job.interrupted != Stage::landing) co_return;
  const git::Tools tools = tools_for(live);
  const auto settle = [&] {
    return fs::exists(job.place.repository.common) && git::settle_landing(job.place, job.commit, tools);
  };
  const bool has_landed = co_await world_->loop.offload(settle, Loop::Lane::slow);
  const Edit edit = [](Change& change) { change.end(Stage::landed); };
  if (has_landed) co_await store(live, edit);
}

Task<> Foreman::abandon(Live& live) {
  co_await settle_landing(live);
  const Edit edit = [&](Change& change) {
    const queue::Record row = queue::get_record(change.database, change.job.id);
    if (!is_open(row.state)) {
      const bool failed = row.state == api::RowState::failed || row.state == api::RowState::denied;
      change.end(failed ? Stage::failed : Stage::canceled, one_line(last_note(change.database, row.id), 1000));
    } else if (live.obstacle.is_lasting) {
      change.end(Stage::failed, live.obstacle.reason);
    } else {
      change.end(Stage::canceled, teams_->find_team(change.job.team) != nullptr ? "its worker was removed"
                                                                                : "its team was deleted");
    }
  };
  if (is_open(live.job.stage)) co_await store(live, edit);
}

Task<> Foreman::note_pause(Live& live) {
  const bool is_noted = live.job.reason == pause_reason(live.job);
  // A landing that was cut short must not keep the checkout locked for as long as the pause lasts.
  if (!is_noted) co_await settle_landing(live);
  const Edit edit = [&](Change& change) { change.job.reason = is_noted ? "" : pause_reason(change.job); };
  if (is_open(live.job.stage)) co_await store(live, edit);
}

Task<> Foreman::admit(Live& live) {
  const auto is_taken = [this](int port) {
    return std::ranges::any_of(live_, [&](const auto& each) { return each.second->job.first_port == port; });
  };
  int port = lowest_port;
  while (is_taken(port)) port += ports_per_task;
  live.job.first_port = port;
  const Edit edit = [this](Change& change) {
    Job& job = change.job;
    if (const auto plan =
            job.kind == TaskKind::verifier ? find_plan(change.database, job.plan.value_or("")) : std::nullopt) {
      job.done_when = promises_of(plan->phases.at(static_cast<size_t>(job.phase - 1)));
      if (job.done_when.empty()) return change.end(Stage::done, "there was nothing to verify");
    }
    const Places places{world_->home, job};
    job.worktree = places.work.folder;
    ledger::record(change.database, item_for(job, api::ItemKind::worktree, places.work));
    if (job.kind == TaskKind::change) {
      job.branch = places.branch;
      ledger::record(change.database, item_for(job, api::ItemKind::worktree, places.bench));
      ledger::record(change.database, item_for(job, api::ItemKind::branch, {job.place.repository},
                                               "refs/heads/" + places.branch));
    }
    ledger::record(change.database,
                   {.owner = job.id, .kind = api::ItemKind::folder, .recorded = now(), .path = places.scratch});
    change.enter(Stage::preparing);
  };
  co_await store(live, edit);
}

Task<> Foreman::prepare(Entry live) {
  if (!live->job.has_worktree) {
    Workbench bench = workbench_for(live);
    const std::vector<std::string> notes =
        co_await world_->loop.offload([&] { return bench.furnish_work(); }, Loop::Lane::slow);
    if (!bench.job.has_worktree) co_return;
    bench.job.setup_notes = notes;
    const Edit edit = [&](Change& change) { change.job = bench.job; };
    co_await store(*live, edit);
  }
  const Job job = live->job;
  announce(*live, fmt::format("starting {} ({})", job.worker, job.runtime));
  const brain::Place place = brain::place_of(job.place.repository.checkout);
  std::vector<api::Entry> known;
  // A verifier goes by what it sees.
  if (job.kind != TaskKind::verifier) known = co_await brain_->bearing_on(place, job.title + '\n' + job.brief);
  const bool has_started = co_await hire(job, job.worker, job.runtime);
  const Edit edit = [&](Change& change) {
    change.enter(Stage::working);
    change.tell(job.worker, brief_for_worker(job, job.setup_notes, brain::as_briefing(known)));
  };
  if (has_started) co_await store(*live, edit);
}

Task<> Foreman::check(Entry live) {
  // One may still sit on the bench.
  co_await dismiss(spare_reviewers(live->job), 0s);
  Workbench bench = workbench_for(live);
  // Until it is whole again.
  const Edit take_bench = [](Change& change) { change.job.has_bench = false; };
  if (live->job.has_bench) co_await store(*live, take_bench);
  const std::string faults = co_await world_->loop.offload([&] { return bench.check(); }, Loop::Lane::slow);
  // A worktree that has been moved must be recorded in any case.
  if (live->stop.stop_requested() && bench.job.origin == live->job.origin) co_return;
  const Edit edit = [&](Change& change) {
    Job& job = change.job = bench.job;
    if (!job.checks.empty())
      change.note(fmt::format("Checks of {:.10}: {}", job.commit, summary_of_checks(job)));
    if (faults.empty()) return change.go_on();
    change.send_back(job.failures, most_failures,
                     job.commit.empty() ? "a commit hook refused it" : "a check failed",
                     faults + "Put that right, then report again in full.");
  };
  co_await store(*live, edit);
}

Task<> Foreman::call_reviewer(Entry live) {
  if (live->job.pending_review() == nullptr) {
    co_await dismiss(spare_reviewers(live->job), 0s);
    Workbench bench = workbench_for(live);
    // Without whatever the checks did to the files.
    co_await world_->loop.offload([&] { bench.lay_out_commit(); }, Loop::Lane::slow);
    if (live->stop.stop_requested()) co_return;
    Job job = bench.job;
    // A handover may have moved the worker to the vendor that would otherwise review it.
    if (const seat::Seat* worker = teams_->find_seat(job.worker)) job.runtime = worker->spec().runtime;
    const std::string patch = co_await patch_of(job);
    const std::string runtime =
        job.review_runtime.empty()
            ? choose_reviewer(job.runtime,
                              runtime::installed_vendors(tools_for(*live).environment, world_->home))
            : job.review_runtime;
    const std::string round = job.reviews.empty() ? "" : std::to_string(job.reviews.size() + 1);
    const Edit edit = [&](Change& change) {
      change.job = job;
      change.job.reminded = false;
      change.open_review({.reviewer = fmt::format("task-{}-review{}@{}", job.number, round, job.team),
                          .runtime = runtime,
                          .commit = job.commit,
                          .diff = job.diff,
                          .same_vendor = runtime == job.runtime},
                         brief_for_reviewer(job, patch));
    };
    co_await store(*live, edit);
  }
  const Job job = live->job;
  co_await hire(job, job.reviews.back().reviewer, job.reviews.back().runtime);
}

Task<> Foreman::note_limit(Live& live) {
  const Edit edit = [](Change& change) {
    Job& job = change.job;
    job.told_of_limit = !job.told_of_limit;
    job.reason =
        job.told_of_limit ? fmt::format("its review waits on a limit of {}", job.reviews.back().runtime) : "";
    if (!job.told_of_limit) return queue::clear_alert(change.database, limit_alert(job), now());
    queue::raise_alert(change.database, limit_alert(job), job.team,
                       fmt::format("Task {}: {}", job.number, job.reason),
                       fmt::format("It goes on by itself when the limit of {} is over (see `rig ps --nodes`).\n"
                                   "To have the other vendor review it now: rig task release {}",
                                   job.reviews.back().reviewer, job.number),
                       now());
  };
  co_await store(live, edit);
}

Task<> Foreman::try_landing(Entry live) {
  Turns& landings = landings_.try_emplace(live->job.place.repository.common, world_->loop).first->second;
  const Loop::Guard turn = co_await landings.take();
  // It may have been canceled or paused while it waited.
  if (live->stop.stop_requested() || is_paused(live->job) || !facts_of(*live).row_is_ours) co_return;
  Workbench bench = workbench_for(live);
  const Workbench::Attempt attempt =
      co_await world_->loop.offload([&] { return bench.land(); }, Loop::Lane::slow);
  const Edit edit = [&](Change& change) {
    Job& job = change.job = bench.job;
    switch (attempt.outcome) {
      case Workbench::Outcome::landed: return change.end(Stage::landed, attempt.reason);
      case Workbench::Outcome::present: return change.end(Stage::done, job.target + " has this change already");
      case Workbench::Outcome::replayed: return change.enter(Stage::checking, job.target + " has moved");
      case Workbench::Outcome::obstructed:
        // From now on the person chooses the moment.
        job.cleared = job.lands_alone = false;
        return change.enter(Stage::ready_to_land, attempt.reason);
      case Workbench::Outcome::conflicted:
        job.cleared = false;
        change.enter(Stage::working, fmt::format("it conflicts with {} in {}, so it is back with its worker",
                                                 job.target, attempt.reason));
        return change.tell(job.worker, conflict_for_worker(job, attempt.reason));
    }
  };
  co_await store(*live, edit);
}

// The person has answered its row.
Task<> Foreman::resume(Live& live) {
  co_await settle_landing(live);
  const Edit edit = [](Change& change) {
    Job& job = change.job;
    // An answer is no retry, and may well be a no.
    if (job.interrupted) job.lands_alone = false;
    job.cleared = false;
    if (const auto stage = job.interrupted; stage && *stage < Stage::checking) return change.enter(*stage);
    change.close_review(api::Verdict::withdrawn, "the task was sent back");
    const std::string answer = queue::get_record(change.database, job.id).resolution.value_or("");
    job.returns = job.failures = 0;
    change.enter(Stage::working, "it was sent back");
    change.tell(job.worker, return_for_worker(job, answer));
  };
  if (is_open(live.job.stage)) co_await store(live, edit);
}

Task<> Foreman::teach_brain(const Job& job) {
  const bool answers = job.kind == TaskKind::scout && job.stage == Stage::done;
  if (!job.report || (!answers && job.stage != Stage::landed)) co_return;
  const api::TaskReport report = *job.report;
  brain::Place place = brain::place_of(job.place.repository.checkout);
  brain::Draft draft{
      .kind = answers ? api::EntryKind::answer : api::EntryKind::report,
      .title = answers ? question_of(job) : job.title,
      .text = report.summary + (report.decisions.empty() ? "" : "\nDecisions: " + report.decisions),
      .source = {.who = job.worker, .task = job.id, .commit = answers ? job.origin : job.commit},
      .key = job.id};
  // Never the person's checkout, which may have changed since.
  const Places places{world_->home, job};
  place.folder = answers ? places.work.folder : places.bench.folder;
  const git::Tools tools = tools_for(*entry_of(job));
  const auto find_files = [&] {
    if (!answers) return lay_out_landed(job, places.bench, tools);
    const auto tracked = git::files_at(job.place.repository, job.origin, tools.environment);
    std::vector<std::string> files = files_named_in(report, place.folder, tracked);
    files.insert(files.end(), job.files.begin(), job.files.end());
    return files;
  };
  try {
    draft.files = co_await world_->loop.offload(find_files, Loop::Lane::slow);
  } catch (const std::runtime_error& error) {
    // With no files it would never go stale. The task must be cleared away all the same.
    log("the brain does not learn from {}: {}", job.id, error.what());
    co_return;
  }
  co_await brain_->add(std::move(place), std::move(draft));
}

Task<> Foreman::tidy(Entry live) {
  const Job job = live->job;
  co_await dismiss(seats_of(job), job.stage == Stage::canceled ? 0s : parting_grace);
  if (job.has_worktree) {
    co_await teach_brain(job);
    Workbench saver = workbench_for(live);
    co_await world_->loop.offload([&] { saver.save_work(); }, Loop::Lane::slow);
    // Stored before anything goes, so that a half-removed worktree is never saved over the whole one.
    const Edit saved = [&](Change& change) {
      change.job = saver.job;
      change.job.has_worktree = false;
      if (const auto& ref = change.job.saved) change.note("Work that did not land is saved on " + *ref);
    };
    co_await store(*live, saved);
  }
  const Workbench bench = workbench_for(live);
  const bool keeps_branch = co_await world_->loop.offload(
      [&] { return fs::exists(job.place.repository.common) && bench.has_persons_commits(); });
  const Edit keep = [](Change& change) {
    change.note(fmt::format("The branch {} has commits of yours, so it stays", change.job.branch.value_or("")));
    for (const ledger::Item& item : ledger::items_of(change.database, change.job.id)) {
      if (item.kind == api::ItemKind::branch) ledger::disown(change.database, item);
    }
    change.job.branch.reset();
  };
  if (keeps_branch) co_await store(*live, keep);
  auto items = ledger::items_of(world_->store.read(), job.id);
  const auto errors = co_await ledger::release(world_->loop, world_->store, world_->tmux, std::move(items));
  if (!errors.empty()) throw Error{Code::unavailable, join(errors, "\n")};
  const Edit edit = [](Change& change) {
    change.job.tidied = true;
    change.job.worktree.reset();
    change.job.branch.reset();
    queue::clear_alert(change.database, tidy_alert(change.job), now());
  };
  co_await store(*live, edit);
}

Task<std::string> Foreman::brief_successor(std::string id, std::string address) {
  const Job job = get_job(world_->store.read(), id);
  std::string patch;
  try {
    if (job.kind == TaskKind::change) patch = co_await patch_of(job);
  } catch (const Error& error) {
    patch = fmt::format("(It cannot be read: {})", error.what());
  }
  const Database& database = world_->store.read();
  if (address != job.worker) co_return brief_for_reviewer(job, patch);
  co_return account_of(job, queue::history_of(database, queue::get_record(database, id)), patch);
}

}  // namespace rig::task
