#include "rig/api/commit.h"

#include "rig/base/text.h"

namespace rig::api {

void render(const Committed& committed, Page& page) {
  constexpr size_t shown_digits = 12;
  page.line("Committed {} as {}{}.", counted(committed.files.size(), "file"),
            committed.commit.substr(0, shown_digits),
            committed.branch.empty() ? "" : " on " + committed.branch);
}

std::vector<Command> commit_commands() { return {command<Commit>()}; }

}  // namespace rig::api
