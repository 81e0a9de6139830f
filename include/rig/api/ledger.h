// `rig ledger` and `rig cleanup`.
#pragma once

#include "rig/api/wire.h"

namespace rig::api {

enum class ItemKind { session, process, port, folder, file, worktree, branch };
constexpr auto names_of(ItemKind) {
  return std::array{"session", "process", "port", "folder", "file", "worktree", "branch"};
}

struct LedgerLine {
  std::string owner;
  ItemKind kind = ItemKind::folder;
  std::string what;
  Time recorded;

  void fields(auto& f) {
    f("owner", owner);
    f("kind", kind);
    f("what", what);
    f("tsRecorded", recorded);
  }
};
void render(const std::vector<LedgerLine>& lines, Page& page);

struct ShowLedger {
  static constexpr Doc doc{.name = "ledger",
                           .summary = "List what seats have brought about, and what rig will clean up",
                           .example = "rig ledger",
                           .group = Group::machine};
  std::string seat;
  void describe(Params& p) { p.argument("seat", seat, "only this seat's"); }
  using Reply = std::vector<LedgerLine>;
};

struct Cleaned {
  bool dry_run = false;
  std::vector<LedgerLine> released;
  std::vector<std::string> errors;

  void fields(auto& f) {
    f("dryRun", dry_run);
    f("released", released);
    f("errors", errors);
  }
};
void render(const Cleaned& cleaned, Page& page);
inline Exit exit_status(const Cleaned& cleaned) { return cleaned.errors.empty() ? Exit::done : Exit::failed; }

struct Cleanup {
  static constexpr Doc doc{
      .name = "cleanup",
      .summary = "Release what seats that have ended left behind",
      .example = "rig cleanup --dry-run",
      .details =
          "Only what the ledger records is ever removed. rig does this by itself when a seat ends\n"
          "and when the daemon starts, so there is rarely anything left.",
      .group = Group::machine,
      .audience = Audience::person};
  bool dry_run = false;
  void describe(Params& p) { p.flag("dry-run", dry_run, "only list it"); }
  using Reply = Cleaned;
};

}  // namespace rig::api
