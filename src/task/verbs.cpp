// What workers, reviewers and people do to a task.
#include <algorithm>

#include "briefs.h"
#include "rig/base/text.h"
#include "rig/runtime/vendors.h"
#include "rig/seat/decisions.h"
#include "rig/task/foreman.h"
#include "rig/task/plans.h"
#include "rig/task/report.h"
#include "rows.h"

namespace rig::task {
namespace {

constexpr size_t most_findings = 30;
constexpr size_t finding_length = 2000;
constexpr size_t shortest_commit_id = 7;

std::string standing_of(const Job& job) {
  constexpr std::array phrases{"has not started",  "is being prepared",    "is with its worker",
                               "is being checked", "is being reviewed",    "is landing",
                               "is ready to land", "waits for the person", "has landed",
                               "is done",          "has failed",           "was canceled"};
  static_assert(phrases.size() == names_of(Stage{}).size());
  return fmt::format("task {} {}", job.number, phrases.at(static_cast<size_t>(job.stage)));
}

Error wrong_stage(const Job& job, std::string_view consequence, std::string hint = {}) {
  return Error{Code::refused, fmt::format("{}, so {}", standing_of(job), consequence),
               hint.empty() ? fmt::format("see `rig task show {}`", job.number) : std::move(hint)}
      .named("task_wrong_stage");
}

Error not_yours(const Job& job, std::string_view who, std::string_view deed) {
  return Error{Code::refused, fmt::format("only {} or a person may {} task {}", who, deed, job.number)}.named(
      "task_not_yours");
}

void require_reportable(const Job& job, const Asker& asker) {
  if (job.stage == Stage::needs_person && !asker.is_person())
    throw wrong_stage(job, "it takes no report", "end your turn: you are told what they decide");
  if (!job.has_worktree || !is_open(job.stage) || job.stage < Stage::working)
    throw wrong_stage(job, "it takes no report");
}

void require_reviewer(const Job& job, const Asker& asker) {
  if (asker.actor == job.worker)
    throw Error{Code::refused, "the author of a change cannot review it", "wait: rig calls a reviewer"}.named(
        "task_not_yours");
  const api::ReviewRound* round = job.pending_review();
  const bool has_diff = job.stage == Stage::reviewing ||
                        (job.stage >= Stage::ready_to_land && is_open(job.stage) && !job.diff.empty());
  if (!has_diff) throw wrong_stage(job, "there is no diff to review");
  if (!asker.is_person() && (round == nullptr || round->reviewer != asker.actor))
    throw not_yours(job, "its present reviewer", "review");
}

void require_commit_id(std::string_view id) {
  if (id.size() >= shortest_commit_id && id.find_first_not_of("0123456789abcdef") == id.npos) return;
  throw Error{Code::usage,
              fmt::format("--commit takes a commit's id, or its first {} or more characters, not '{}'",
                          shortest_commit_id, one_line(id, 80)),
              "`rig task show` has it"};
}

// The commit from before a replay still names the landing that it began, but can begin no other.
void require_commit(const Job& job, const std::optional<std::string>& expected) {
  if (!expected || job.commit.starts_with(*expected)) return;
  if (!can_land(job) && job.cleared_commit.starts_with(*expected)) return;
  throw Error{Code::refused,
              fmt::format("the commit of task {} is not {:.10}, so this lands nothing", job.number, *expected),
              fmt::format("look at it again: rig task show {}", job.number)}
      .named("task_changed");
}

api::Landed landing_of(const Job& job) {
  using enum api::LandOutcome;
  api::Landed result{.id = job.id, .reason = job.reason, .commit = job.commit, .branch = job.target};
  if (job.stage == Stage::landed || job.stage == Stage::done) {
    result.outcome = landed;
    if (job.stage == Stage::done) result.commit.clear();
  } else if (job.stage == Stage::ready_to_land) {
    result.outcome = ready_to_land;
    result.reason = fmt::format("{}.\nPut that right, then: rig land {}", job.reason, job.number);
  } else if (job.stage == Stage::reviewing && job.cleared) {
    result.outcome = ready_to_land;
    result.reason = fmt::format(
        "{} has changed the same files, so it is reviewed again, and then lands by itself.", job.target);
  } else if (job.reason.empty() || job.stage == Stage::waiting) {
    result.reason = standing_of(job);
  }
  return result;
}

}  // namespace

Task<std::string> Foreman::patch_of(Job job) {
  const Environment* environment = environment_of(job.team);
  const git::Tools tools{.environment = environment != nullptr ? *environment : current_environment(),
                         .scratch = passing_scratch(world_->home)};
  const Places places{world_->home, job};
  const auto read = [&] {
    const auto remove = [&](void* /*nothing*/) {
      std::error_code ignored;
      fs::remove_all(tools.scratch, ignored);
    };
    const std::shared_ptr<void> remover{nullptr, remove};
    const git::Repository& repository = job.place.repository;
    if (job.saved && job.stage > Stage::done) return git::patch(repository, job.origin, *job.saved, tools);
    if (!job.commit.empty() && job.stage != Stage::working)
      return git::patch(repository, job.base, job.commit, tools);
    if (!job.has_worktree || job.kind != TaskKind::change) return std::string{};
    const std::vector<std::string> everything{"."};
    return git::patch(repository, job.origin, git::survey(places.work, job.origin, everything, tools).tree,
                      tools);
  };
  co_return co_await world_->loop.offload(read, Loop::Lane::slow);
}

Task<api::TaskChanged> Foreman::report(const Asker& asker, const api::SubmitReport& request) {
  const seat::Seat* caller = teams_->find_seat(asker.actor);
  const std::string name = request.id.empty() && caller != nullptr ? caller->spec().task : request.id;
  if (name.empty())
    throw Error{Code::usage, "you have no task of your own, so name one", "see `rig task list`"};
  const Job found = get_job(world_->store.read(), name);
  const auto accepted = [](const Job& job) {
    if (job.report && !job.report->left_out.empty() && is_open(job.stage)) {
      return api::TaskChanged{
          job.view(),
          fmt::format("Accepted, without what looks like litter: {}\nIf one of those should land, report "
                      "again and name that very file. Otherwise end your turn.",
                      join(job.report->left_out, ", "))};
    }
    return api::TaskChanged{job.view(), is_open(job.stage)
                                            ? "Accepted. rig now checks it and has it reviewed. End "
                                              "your turn: you are told if anything must change."
                                            : "Accepted, and the task is done. End your turn."};
  };
  if (store::was_carried_out(world_->store.read(), asker.key)) co_return accepted(found);
  if (!asker.is_person() && asker.actor != found.worker) throw not_yours(found, "its worker", "report on");
  require_reportable(found, asker);
  const Entry live = entry_of(found);
  const Loop::Guard turn = co_await take_turn(live, found.stage == Stage::checking);
  const Job job = live->job;
  require_reportable(job, asker);

  const Places places{world_->home, job};
  const git::Tools tools = tools_for(*live);
  const seat::Seat* worker = teams_->find_seat(job.worker);
  const fs::path own = worker != nullptr ? worker->mailbox().parent_path() : places.scratch;
  Submission submission{
      job, request, {.worktree = places.work.folder, .outputs = own / "out", .temporary = own / "tmp"}};
  git::Survey survey;
  const auto examine = [&] {
    submission.read_artifacts();
    submission.look_for_temporary_files();
    if (job.kind == TaskKind::change)
      submission.compare_with(survey = git::survey(places.work, job.origin, submission.report.changes, tools));
    submission.require_sound();
    submission.keep_litter();
    for (const auto& [file, content] : submission.artifacts) {
      make_private_folder(places.artifacts);
      write_file_durably(places.artifacts / file, content);
    }
  };
  co_await world_->loop.offload(examine, Loop::Lane::slow);

  const Edit edit = [&](Change& change) {
    Job& next = change.job;
    next.report = submission.report;
    next.findings = submission.findings;
    next.done_when = submission.done_when;
    next.tree = survey.tree;
    next.message =
        trim(request.message).empty() ? commit_message(next, submission.report) : plain_text(request.message);
    next.base = next.origin;
    next.commit = next.diff = next.cleared_commit = next.caution = "";
    next.checks.clear();
    next.cleared = false;
    next.excused.clear();
    change.close_review(api::Verdict::withdrawn, "the worker has reported again");
    change.note("Report:\n" + describe(submission.report));
    if (survey.files.empty())
      return change.end(Stage::done, next.kind == TaskKind::change ? "it changed nothing" : "");
    change.enter(Stage::checking);
  };
  co_await store(*live, edit, &asker);
  co_return accepted(live->job);
}

Task<api::TaskChanged> Foreman::review(const Asker& asker, const api::SubmitReview& request) {
  const Job found = get_job(world_->store.read(), request.id);
  const std::string news = request.approve ? "Approved." : "The findings are recorded.";
  if (store::was_carried_out(world_->store.read(), asker.key)) co_return api::TaskChanged{found.view(), news};
  std::vector<api::ReviewFinding> findings;
  for (const std::string& given : request.findings) {
    if (std::string text = one_line(given, finding_length); !text.empty())
      findings.push_back({.text = std::move(text)});
  }
  if (request.approve != findings.empty())
    throw Error{Code::usage, "give either --approve or --findings", "remarks that need no change go in --note"};
  if (findings.size() > most_findings)
    throw Error{Code::invalid, fmt::format("a review is limited to {} findings", most_findings),
                "keep those that matter most"};
  require_reviewer(found, asker);
  const Entry live = entry_of(found);
  const Loop::Guard turn = co_await take_turn(live, false);
  require_reviewer(live->job, asker);
  if (live->job.diff != found.diff) throw wrong_stage(live->job, "the diff that you read has been replaced");

  const Edit edit = [&](Change& change) {
    Job& job = change.job;
    const api::Verdict verdict = request.approve ? api::Verdict::approved : api::Verdict::changes_needed;
    const std::string note = plain_text(request.note);
    change.close_review(asker.is_person() ? api::Verdict::withdrawn : verdict,
                        asker.is_person() ? "the person reviewed it" : note);
    if (asker.is_person()) {
      job.reviews.push_back(
          {.reviewer = asker.actor, .commit = job.commit, .diff = job.diff, .verdict = verdict, .note = note});
      // The person's own review is not counted.
      job.returns = -1;
    }
    job.findings.insert(job.findings.end(), findings.begin(), findings.end());
    if (!request.approve) {
      return change.send_back(job.returns, job.rules.review_rounds, "the review has findings",
                              findings_for_worker(job));
    }
    change.dismiss_open_findings();
    if (std::ranges::any_of(job.checks, &api::CheckRun::blocks))
      return change.enter(Stage::needs_person, "a check failed");
    change.go_on();
  };
  co_await store(*live, edit, &asker);
  co_return api::TaskChanged{live->job.view(), news};
}

Task<api::Landed> Foreman::land(const Asker& asker, const api::Land& request) {
  if (request.commit) require_commit_id(*request.commit);
  const Job found = get_job(world_->store.read(), request.id);
  if (found.kind != TaskKind::change)
    co_return api::Landed{.id = found.id, .reason = "it only reads, so it has nothing to land"};
  // Sent again, it only follows its landing. What has stopped that since is news to the person.
  const bool is_resent = store::was_carried_out(world_->store.read(), asker.key);
  if (!is_resent) require_commit(found, request.commit);
  const Entry live = entry_of(found);
  const auto is_held = [this](const Job& job) { return job.stage == Stage::landing && is_paused(job); };
  const auto takes_it = [&](const Job& job) { return can_land(job) || is_held(job); };
  const bool is_under_way =
      (found.stage == Stage::landing && !is_held(found)) || (found.stage == Stage::checking && found.cleared);
  if (!live || (!is_under_way && (is_resent || !takes_it(found)))) co_return landing_of(found);

  const Edit edit = [](Change& change) {
    Job& job = change.job;
    job.cleared = true;
    job.cleared_commit = job.commit;
    job.replays = 0;
    if (job.stage == Stage::needs_person && !job.interrupted) {
      for (const api::CheckRun& run : job.checks) {
        if (run.blocks()) job.excused.push_back(run.name);
      }
      change.close_review(api::Verdict::withdrawn, "the person let it land");
      change.dismiss_open_findings();
      job.reviews.push_back({.reviewer = std::string{api::human},
                             .commit = job.commit,
                             .diff = job.diff,
                             .verdict = api::Verdict::overruled});
    }
    change.enter(Stage::landing);
  };
  {
    Loop::Guard turn;
    if (!is_under_way) turn = co_await take_turn(live, false);
    if (turn) require_commit(live->job, request.commit);
    if (turn && takes_it(live->job)) co_await store(*live, edit, &asker);
    live->lent = seat::inheritable(asker.environment);
  }
  // A person is waiting, so it does not wait for the next look.
  if (!live->busy && live->wanted == 0) world_->loop.spawn(advance(live), teams_->keep_seats());
  const std::function<bool(const Live&)> is_over = [this](const Live& each) {
    return (each.job.stage != Stage::landing && each.job.stage != Stage::checking) ||
           (!each.busy && is_paused(each.job));
  };
  co_await follow(asker, live, is_over);
  co_return landing_of(live->job);
}

Task<api::TaskChanged> Foreman::retry(const Asker& asker, const std::string& name) {
  const Job found = get_job(world_->store.read(), name);
  const std::string news = fmt::format("Task {0} goes on. See `rig task show {0}`.", found.number);
  if (store::was_carried_out(world_->store.read(), asker.key)) co_return api::TaskChanged{found.view(), news};
  const Entry live = entry_of(found);
  if (!live || (!live->stuck && !found.interrupted))
    throw wrong_stage(found, "there is no failed step to try again");
  const Loop::Guard turn = co_await take_turn(live, false);
  const Edit edit = [this](Change& change) {
    Job& job = change.job;
    // The person may have mended the setup command. The checks stay those that it was given.
    if (const seat::Team* team = teams_->find_team(job.team)) {
      job.rules.setup = team->record.team.tasks.setup;
      job.rules.copy = team->record.team.tasks.copy;
    }
    change.close_review(api::Verdict::withdrawn, "it is tried again");
    if (const auto stage = job.interrupted) change.enter(*stage);
  };
  co_await store(*live, edit, &asker);
  live->stuck = false;
  live->lent = seat::inheritable(asker.environment);
  co_return api::TaskChanged{live->job.view(), news};
}

Task<api::TaskChanged> Foreman::release_review(const Asker& asker, const std::string& name) {
  const Job found = get_job(world_->store.read(), name);
  const auto released = [](const Job& job) {
    return api::TaskChanged{
        job.view(), fmt::format("A fresh conversation of {} reviews task {}.", job.review_runtime, job.number)};
  };
  if (store::was_carried_out(world_->store.read(), asker.key)) co_return released(found);
  if (found.pending_review() == nullptr) throw wrong_stage(found, "no review is under way");
  const Entry live = entry_of(found);
  const Loop::Guard turn = co_await take_turn(live, false);
  const std::vector<std::string> installed =
      runtime::installed_vendors(tools_for(*live).environment, world_->home);
  const Edit edit = [&](Change& change) {
    Job& job = change.job;
    if (job.pending_review() == nullptr) throw wrong_stage(job, "no review is under way");
    const std::string& present = job.reviews.back().runtime;
    job.review_runtime = present != job.runtime ? job.runtime : choose_reviewer(present, installed);
    change.close_review(api::Verdict::withdrawn, "the person moved it to " + job.review_runtime);
    change.enter(Stage::reviewing);
  };
  co_await store(*live, edit, &asker);
  co_return released(live->job);
}

Task<api::CancelTask::Reply> Foreman::cancel(const Asker& asker, const api::CancelTask& request) {
  const std::string reason = fmt::format("by {}{}{}", asker.is_person() ? "the person" : asker.actor,
                                         request.note.empty() ? "" : ": ", one_line(request.note, 1000));
  if (find_plan(world_->store.read(), request.id)) {
    co_await world_->store.write([&](Database& database) {
      const api::PlanView plan = find_plan(database, request.id).value_or(api::PlanView{});
      if (!asker.is_person() && asker.actor != plan.proposer)
        throw Error{Code::refused, fmt::format("only {} or a person may cancel that plan", plan.proposer)};
      if (is_open(plan.state)) move_plan(database, plan, api::PlanState::canceled, asker.actor);
    });
    const api::PlanView plan = find_plan(world_->store.read(), request.id).value_or(api::PlanView{});
    for (const api::PhaseView& phase : plan.phases) {
      for (const api::TaskView& task : phase.tasks) co_await until_tidy(asker, task.id);
    }
    co_return find_plan(world_->store.read(), request.id).value_or(plan);
  }
  const Job found = get_job(world_->store.read(), request.id);
  if (!asker.is_person() && asker.actor != found.delegator) throw not_yours(found, "whoever gave it", "cancel");
  if (const Entry live = entry_of(found); live && is_open(found.stage)) {
    const Loop::Guard turn = co_await take_turn(live, true);
    co_await settle_landing(*live);
    const Edit edit = [&](Change& change) { change.end(Stage::canceled, reason); };
    if (is_open(live->job.stage)) co_await store(*live, edit, &asker);
  }
  co_await until_tidy(asker, found.id);
  const Job job = get_job(world_->store.read(), found.id);
  if (job.stage != Stage::canceled) throw wrong_stage(job, "there is nothing to cancel");
  if (!job.tidied) {
    throw Error{Code::unavailable,
                fmt::format("task {} is canceled, but could not be cleared away, so its work is still in {}",
                            job.number, job.worktree.value_or("").native()),
                "`rig inbox` has the cause"};
  }
  co_return api::TaskChanged{
      job.view(),
      fmt::format("Task {} is canceled. {}", job.number,
                  job.saved ? fmt::format("Its work is saved on {}.", *job.saved) : "It had changed nothing.")};
}

Task<> Foreman::until_tidy(const Asker& asker, std::string id) {
  const Entry live = entry_of(get_job(world_->store.read(), id));
  const std::function<bool(const Live&)> is_over = [](const Live& each) {
    return !each.job.is_live() || each.stuck;
  };
  if (live) co_await follow(asker, live, is_over);
}

}  // namespace rig::task
