// Reading a report, and finding all that is wrong with it.
#pragma once

#include "rig/api/tasks.h"
#include "rig/git/changes.h"
#include "rig/task/records.h"

namespace rig::task {

// The folders of the seat that reports.
struct Desk {
  fs::path worktree, outputs, temporary;
};

// A report on its way in. Each step adds to `problems`, each of which says how to put it right.
class Submission {
 public:
  Submission(const Job& job, const api::SubmitReport& request, Desk desk);

  // These touch the disk.
  void read_artifacts();
  void look_for_temporary_files();
  void compare_with(const git::Survey& survey);

  // As artifacts, in case it was real work.
  void keep_litter();

  // Throws one Error that lists the problems, if there are any.
  void require_sound() const;

  api::TaskReport report;
  std::vector<api::ReviewFinding> findings;
  std::vector<api::DoneWhen> done_when;
  std::map<std::string, std::string> artifacts;  // By name.
  std::vector<std::string> problems;

 private:
  void read_paths();
  void read_answers(const api::SubmitReport& request);
  void read_standings();
  bool is_temporary(const fs::path& path) const;

  Desk desk_;
  Time began_;
};

std::string commit_message(const Job& job, const api::TaskReport& report);
// `page` is from 1. With none, it is the whole text.
api::Excerpt excerpt_of(std::string_view text, std::optional<int> page);
api::Excerpt read_artifact(const fs::path& folder, const std::string& name, std::optional<int> page);
// The files of the worktree that its texts mention, or of `tracked` whose paths' ends they do.
std::vector<std::string> files_named_in(const api::TaskReport& report, const fs::path& worktree,
                                        std::span<const std::string> tracked);

}  // namespace rig::task
