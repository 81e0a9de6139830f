// What a task does to files and git. It all blocks, and works on a copy of the task, off the loop.
#pragma once

#include <stop_token>

#include "rig/task/records.h"
#include "rig/workshop/commands.h"

namespace rig::task {

constexpr int ports_per_task = 10;

Environment with_ports(Environment environment, const Job& job);
fs::path folder_in(const git::Worktree& worktree, const Job& job);

class Workbench {
 public:
  Workbench(Job task, Home home, git::Tools tools, std::stop_token stop);

  // Each returns early if it is told to stop.

  // Makes the worker's worktree. Returns what the worker should know about it.
  std::vector<std::string> furnish_work();
  // Makes `job.commit` if there is none yet, and runs the checks on it. Returns what the worker must put
  // right, if anything.
  std::string check();
  // Leaves the bench at `job.commit`.
  void lay_out_commit();

  // `replayed`: the task has a new commit, to be checked. `present`: the branch has its change already.
  enum class Outcome { landed, replayed, present, conflicted, obstructed };
  struct Attempt {
    Outcome outcome = Outcome::obstructed;
    std::string reason;
  };
  Attempt land();
  // Sets `job.saved` if the worktree holds anything that has not landed.
  void save_work();

  // On the task's branch, which is then theirs to keep.
  bool has_persons_commits() const;

  Job job;
  spec::Sandbox sandbox;
  Environment variables;  // For the team file's commands.
  std::function<void(std::string)> announce = [](const std::string&) {};

 private:
  std::vector<std::string> furnish(const git::Worktree& worktree, const std::string& commit);
  workshop::Bench bench_in(const git::Worktree& worktree) const;
  void move_branch(const std::string& commit) const;
  void ready_bench();
  api::CheckRun run(const spec::Check& check, const std::string& log_name, std::string& log);
  void excuse_failures_of_base();
  void keep(const std::string& name, std::string_view text) const;

  Home home_;
  Places places_;
  git::Tools tools_;
  std::stop_token stop_;
};

}  // namespace rig::task
