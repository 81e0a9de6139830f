// `rig commit`.
#pragma once

#include "rig/api/wire.h"

namespace rig::api {

struct Committed {
  std::string commit, branch;
  std::vector<std::string> files;  // Relative to the top of the repository.

  void fields(auto& f) {
    f("commit", commit);
    f("branch", branch);
    f("files", files);
  }
};
void render(const Committed& committed, Page& page);

struct Commit {
  static constexpr Doc doc{
      .name = "commit",
      .summary = "Commit some files, for a seat whose sandbox cannot write .git",
      .example = "rig commit -m 'Add a --dry-run flag' src/main.c tests/dry_run.c",
      .details =
          "Only these paths are committed, as they are now, under your git identity. Whatever else is\n"
          "staged or changed stays so. The repository's hooks and filters run in a sandbox.",
      .group = Group::queue};
  std::string message;
  std::vector<std::string> paths;
  void describe(Params& p) {
    p.argument("paths", paths, "files or folders: changed, new or deleted").required().path();
    p.option("message", message, "the commit message").letter('m').required().long_text(256 * kibibyte);
  }
  using Reply = Committed;
};

}  // namespace rig::api
