#include "rig/api/commit.h"
#include "rig/base/ids.h"
#include "rig/base/text.h"
#include "rig/daemon/daemon.h"
#include "rig/git/commit.h"
#include "rig/ledger/ledger.h"
#include "rig/seat/team_worktree.h"

namespace rig::daemon {
namespace {

// Those that a teammate's sandbox has in the checkout at this moment.
std::vector<fs::path> present_placeholders(const store::Database& database) {
  std::vector<fs::path> paths;
  for (const ledger::Item& item : ledger::items_of(database, "", api::ItemKind::file)) {
    std::error_code absent;
    if (fs::file_size(item.path, absent) == 0) paths.push_back(item.path);
  }
  return paths;
}

Task<api::Committed> commit(Daemon& daemon, Call& call, const api::Commit& request) {
  const seat::Seat* seat = call.caller().seat;
  if (seat == nullptr) throw Error{Code::usage, "`rig commit` is for seats", "use `git commit`"};
  if (seat->spec().access != spec::Access::write) {
    throw Error{Code::refused,
                fmt::format("a seat with `access: {}` cannot commit", name_of(seat->spec().access)),
                "hand the row to a seat that writes"};
  }
  if (request.paths.empty() || trim(request.message).empty())
    throw Error{Code::usage, "a commit needs a message and a path", "rig commit -m MESSAGE PATH..."};
  const runtime::Session session = seat->session();
  if (session.environment.empty())
    throw Error{Code::refused, fmt::format("{} is not running", seat->address()), "use `git commit`"};

  // Among the seat's launch files, which the ledger covers and no sandbox can write.
  const git::CommitOrder order{.folder = session.folder,
                               .message = plain_text(request.message),
                               .paths = {request.paths.begin(), request.paths.end()},
                               .excluded = present_placeholders(daemon.store.read()),
                               .scratch = session.files / ("commit-" + random_hex(4)),
                               .environment = session.environment,
                               .worktree = seat->spec().worktree};
  const git::Commit made =
      co_await daemon.loop.offload([&] { return git::commit_paths(order); }, Loop::Lane::slow);
  api::Committed committed{.commit = made.id, .branch = made.branch, .files = made.files};
  const seat::Team* team = seat->team();
  if (team != nullptr && team->record.worktree && team->record.worktree->worktree == order.worktree) {
    const std::string branch = team->record.worktree->branch;
    const seat::Published published = co_await seat::publish_work(daemon, *team);
    if (published.followed) committed.branch = branch;
  }
  co_return committed;
}

}  // namespace

void route_commit(Router& router) { router.on<api::Commit>(commit); }

}  // namespace rig::daemon
