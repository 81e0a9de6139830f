#include "rig/git/listing.h"

#include "runner.h"

namespace rig::git {

std::vector<std::string> files_at(const Repository& repository, const std::string& commit,
                                  const Environment& environment) {
  const Git git{environment, repository};
  return split_list(git.output({"ls-tree", "-r", "-z", "--name-only", "--end-of-options", commit}));
}

std::vector<std::string> unignored_files(const fs::path& common, const fs::path& top,
                                         std::span<const std::string> folders, const Environment& environment) {
  try {
    const Git git{environment, top, common};
    Arguments arguments{"ls-files", "-z", "--cached", "--others", "--exclude-standard", "--"};
    arguments.insert(arguments.end(), folders.begin(), folders.end());
    const Finished finished = run(git.command(arguments), {}, 5s);
    return split_list(finished.status == 0 && !finished.timed_out ? finished.output : "");
  } catch (const Error&) {
    return {};
  }
}

}  // namespace rig::git
