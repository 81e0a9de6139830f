#include "workbench.h"

#include <algorithm>

#include "briefs.h"
#include "rig/base/text.h"
#include "rig/git/changes.h"
#include "rig/git/landing.h"

namespace rig::task {
namespace {

using api::CheckOutcome;

constexpr int most_replays = 4;

// The next task's agent loads these, with their hooks and servers.
bool is_agents_setting(const std::string& file) {
  return std::ranges::any_of(fs::path{lowercase(file)}, [](const fs::path& part) {
    return part == ".claude" || part == ".codex" || part == ".pi" || part == ".mcp.json";
  });
}

std::string log_name_of(const spec::Check& check, std::string_view suffix) {
  return fmt::format("check-{}{}.log", replace_all(check.name, "/", "-"), suffix);
}

}  // namespace

Environment with_ports(Environment environment, const Job& job) {
  environment["PORT"] = environment["RIG_PORT"] = std::to_string(job.first_port);
  environment["RIG_LAST_PORT"] = std::to_string(job.first_port + ports_per_task - 1);
  return environment;
}

fs::path folder_in(const git::Worktree& worktree, const Job& job) {
  std::error_code absent;
  const fs::path folder = fs::canonical(worktree.folder / job.subfolder, absent);
  // A change can make that folder a link to anywhere.
  return !absent && job.subfolder != "." && is_within(folder, fs::weakly_canonical(worktree.folder))
             ? folder
             : worktree.folder;
}

Workbench::Workbench(Job task, Home home, git::Tools tools, std::stop_token stop)
    : job(std::move(task)),
      home_(std::move(home)),
      places_(home_, job),
      tools_(std::move(tools)),
      stop_(std::move(stop)) {}

void Workbench::keep(const std::string& name, std::string_view text) const {
  make_private_folder(places_.artifacts);
  write_file_durably(places_.artifacts / name, text);
}

workshop::Bench Workbench::bench_in(const git::Worktree& worktree) const {
  return {.worktree = worktree,
          .folder = worktree.folder,
          .scratch = places_.scratch / "commands",
          .environment = with_ports(variables, job),
          .sandbox = sandbox,
          .home = home_,
          .stop = stop_};
}

std::vector<std::string> Workbench::furnish(const git::Worktree& worktree, const std::string& commit) {
  const bool only_reads = job.kind == TaskKind::scout;
  announce("making a worktree");
  auto notes =
      git::make_worktree(worktree, commit, only_reads ? std::vector<std::string>{} : job.rules.copy, tools_);
  if (only_reads || job.rules.setup.empty()) return notes;
  announce("running the setup command");
  const workshop::Ran ran = workshop::run_setup(bench_in(worktree), job.rules.setup);
  if (stop_.stop_requested() || (ran.status == 0 && !ran.timed_out)) return notes;
  throw Error{Code::unavailable,
              fmt::format("the setup command ({}) {}:\n{}", job.rules.setup,
                          ran.timed_out ? "ran out of time" : fmt::format("failed with status {}", ran.status),
                          tail_of(ran.log))};
}

std::vector<std::string> Workbench::furnish_work() {
  job.origin = job.base = git::tip_of(job.place, tools_);
  if (job.branch) move_branch(job.base);
  std::vector<std::string> notes = furnish(places_.work, job.origin);
  job.has_worktree = !stop_.stop_requested();
  return notes;
}

void Workbench::ready_bench() {
  // The setup command has the network, so it runs before the worker's files are there.
  if (!job.has_bench || !fs::exists(places_.bench.folder)) furnish(places_.bench, job.base);
  job.has_bench = !stop_.stop_requested();
}

void Workbench::lay_out_commit() {
  ready_bench();
  git::reset_worktree(places_.bench, job.commit, tools_);
}

api::CheckRun Workbench::run(const spec::Check& check, const std::string& log_name, std::string& log) {
  workshop::Ran ran = workshop::run_check(bench_in(places_.bench), check);
  keep(log_name, log = std::move(ran.log));
  const CheckOutcome in_time = ran.status == 0 ? CheckOutcome::passed : CheckOutcome::failed;
  return {.name = check.name,
          .command = check.command,
          .commit = job.commit,
          .outcome = ran.timed_out ? CheckOutcome::timed_out : in_time,
          .status = ran.status,
          .took = ran.took,
          .log = log_name};
}

void Workbench::excuse_failures_of_base() {
  // Those before a check run too, since it may need what they build.
  size_t needed = 0;
  for (size_t i = 0; i < job.checks.size(); ++i) {
    if (job.checks[i].blocks() && job.on_base[job.checks[i].name].base != job.base) needed = i + 1;
  }
  // Made anew, since what the change left in ignored files could fail the base too.
  if (needed > 0 && !stop_.stop_requested()) furnish(places_.bench, job.base);
  for (size_t i = 0; i < needed && !stop_.stop_requested(); ++i) {
    const spec::Check& check = job.rules.checks[i];
    if (job.checks[i].outcome == CheckOutcome::skipped) continue;
    announce(fmt::format("check {}, without the change", check.name));
    std::string log;
    job.on_base[check.name] = {.base = job.base,
                               .outcome = run(check, log_name_of(check, "-on-base"), log).outcome};
  }
  for (api::CheckRun& result : job.checks) {
    if (result.blocks() && job.on_base[result.name].outcome == result.outcome)
      result.outcome = CheckOutcome::fails_on_base;
  }
}

bool Workbench::has_persons_commits() const {
  return job.branch && git::was_moved_by_another(job.place.repository, "refs/heads/" + *job.branch, tools_);
}

void Workbench::move_branch(const std::string& commit) const {
  if (has_persons_commits()) return;
  try {
    git::set_ref(job.place.repository, "refs/heads/" + places_.branch, commit, tools_);
  } catch (const Error& error) {
    // The person is trying the change out, and their checkout must stay as it is.
    if (error.name() != git::checked_out_error) throw;
  }
}

std::string Workbench::check() {
  const git::Repository& repository = job.place.repository;
  ready_bench();
  if (stop_.stop_requested()) return {};
  if (job.commit.empty()) {
    announce("committing");
    try {
      job.commit = git::seal(places_.bench, job.base, job.tree, job.message, tools_);
    } catch (const Error& error) {
      if (error.name() != git::hook_refused_error) throw;
      return fmt::format("The repository's commit hook refused your change (--message sets its message):\n{}\n",
                         tail_of(error.what()));
    }
  } else {
    git::reset_worktree(places_.bench, job.commit, tools_);
  }
  move_branch(job.commit);
  const git::Difference difference = git::difference(repository, job.base, job.commit, tools_);
  job.diff = difference.fingerprint;
  if (const auto file = std::ranges::find_if(difference.files, is_agents_setting);
      file != difference.files.end())
    job.caution = fmt::format("it changes {}, which an agent may run outside its sandbox", one_line(*file));

  job.checks.clear();
  std::vector<std::string> logs;
  for (const spec::Check& check : job.rules.checks) {
    const auto is_covered = [&](const std::string& file) { return workshop::covers(check.paths, file); };
    logs.emplace_back();
    if (stop_.stop_requested() || !(check.paths.empty() || std::ranges::any_of(difference.files, is_covered))) {
      job.checks.push_back({.name = check.name, .command = check.command, .commit = job.commit});
      continue;
    }
    announce("check " + check.name);
    job.checks.push_back(run(check, log_name_of(check, ""), logs.back()));
  }
  excuse_failures_of_base();
  std::string faults;
  for (size_t i = 0; i < logs.size(); ++i) {
    if (job.checks[i].blocks() && std::ranges::count(job.excused, job.checks[i].name) == 0)
      faults += failed_check_for_worker(job, job.checks[i], logs[i]);
  }
  if (faults.empty() || job.base == job.origin || stop_.stop_requested()) return faults;
  // It fails only on top of what the branch has gained, which the worker must then have too.
  save_work();
  git::lay_out_conflicts(places_.work, job.commit, job.base, tools_);
  job.origin = job.base;
  job.tree = git::survey(places_.work, job.origin, difference.files, tools_).tree;
  return faults + fmt::format("{} has moved on. Your worktree is now at {:.10}, with your change on top.\n",
                              job.target, job.origin);
}

Workbench::Attempt Workbench::land() {
  announce("landing");
  git::Landing landing = git::land(job.place, job.commit, tools_);
  if (landing.arrival == git::Arrival::landed)
    return {Outcome::landed,
            has_persons_commits()
                ? fmt::format("your own commits on {} are not in it, so that branch stays", places_.branch)
                : ""};
  if (landing.arrival == git::Arrival::obstructed) return {Outcome::obstructed, std::move(landing.reason)};

  announce(fmt::format("{} has moved: replaying", job.target));
  const std::string tip = git::tip_of(job.place, tools_);
  git::Replay replay = git::replay(job.place.repository, job.commit, tip, tools_);
  if (replay.commit.empty() && replay.conflicts.empty()) return {Outcome::present};
  if (!replay.conflicts.empty()) {
    // The worker's files are about to be replaced.
    save_work();
    git::lay_out_conflicts(places_.work, job.commit, tip, tools_);
    job.origin = tip;
    job.tree.clear();
  }
  job.base = tip;
  job.commit = std::move(replay.commit);
  job.diff = job.caution = "";
  // Each round costs checks, and perhaps a review. Other tasks of the team account for some.
  if (++job.replays >= most_replays + job.rules.parallel) {
    job.caution =
        fmt::format("{} has moved {} times while it was checked", job.target, std::exchange(job.replays, 0));
    job.cleared = job.lands_alone = false;
  }
  job.checks.clear();
  // What the branch has gained may need the setup command again.
  if (!job.rules.setup.empty() || !job.rules.copy.empty()) job.has_bench = false;
  return {replay.conflicts.empty() ? Outcome::replayed : Outcome::conflicted, join(replay.conflicts, ", ")};
}

void Workbench::save_work() {
  if (job.kind != TaskKind::change || !job.has_worktree) return;
  const git::Repository& repository = job.place.repository;
  const bool is_lost = job.stage == Stage::failed || job.stage == Stage::canceled;
  if (!fs::exists(places_.work.folder)) {
    if (!is_lost || job.commit.empty()) return;
    git::set_ref(repository, places_.saved_ref, job.commit, tools_);
    job.saved = places_.saved_ref;
    return;
  }
  if (!is_lost && job.report) {
    std::vector<std::string> everything = job.report->changes;
    everything.emplace_back(".");
    if (git::survey(places_.work, job.origin, everything, tools_).tree == job.tree) return;
  }
  if (git::save_work(places_.work, job.origin, places_.saved_ref, tools_)) {
    job.saved = places_.saved_ref;
  } else if (is_lost && !job.commit.empty()) {
    git::set_ref(repository, *(job.saved = places_.saved_ref), job.commit, tools_);
  }
}

}  // namespace rig::task
