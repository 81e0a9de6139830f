#include "rig/api/tasks.h"

#include "rig/base/text.h"

namespace rig::api {

void render(const Excerpt& excerpt, Page& page) {
  if (excerpt.text.empty()) return page.text(excerpt.is_diff ? "Nothing has changed." : "It is empty.");
  for (const std::string_view line : lines_of(excerpt.text)) {
    Tint tint = Tint::none;
    if (excerpt.is_diff && line.starts_with('+')) tint = Tint::good;
    if (excerpt.is_diff && line.starts_with('-')) tint = Tint::bad;
    if (excerpt.is_diff && line.starts_with("diff ")) tint = Tint::strong;
    if (line.empty()) {
      page.blank();
    } else {
      page.text(line, tint);
    }
  }
  if (excerpt.pages > 1) {
    page.text(
        fmt::format("[page {} of {}{}]", excerpt.page, excerpt.pages,
                    excerpt.page < excerpt.pages ? fmt::format("; next: --page {}", excerpt.page + 1) : ""),
        Tint::faint);
  }
}

void render(const Landed& landed, Page& page) {
  switch (landed.outcome) {
    case LandOutcome::landed:
      return page.text(!landed.commit.empty()
                           ? fmt::format("Landed {:.10} on {}{}{}.", landed.commit, landed.branch,
                                         landed.reason.empty() ? "" : "; ", landed.reason)
                           : fmt::format("Done: {}.", landed.reason),
                       Tint::good);
    case LandOutcome::ready_to_land:
      return page.text(fmt::format("Not landed yet, and nothing was changed: {}", landed.reason),
                       Tint::warning);
    case LandOutcome::refused:
      return page.text(fmt::format("Not landed: {}\nSee `rig task show {}`.", landed.reason, landed.id),
                       Tint::bad);
  }
}

Exit exit_status(const Landed& landed) {
  constexpr std::array statuses{Exit::done, Exit::waiting, Exit::failed};
  return statuses.at(static_cast<size_t>(landed.outcome));
}

void render(const Asked& asked, Page& page) {
  page.line("Asked {} as {}. The answer comes as a message: end your turn, or carry on with other work.",
            asked.whom == human ? "the person" : asked.whom, asked.row);
}

std::vector<Command> task_commands() {
  return {command<Delegate>(),      command<Land>(),         command<ListTasks>(),  command<ShowTask>(),
          command<DiffTask>(),      command<ReadArtifact>(), command<CancelTask>(), command<RetryTask>(),
          command<ReleaseReview>(), command<ProposePlan>(),  command<ShowPlan>(),   command<SubmitReport>(),
          command<SubmitReview>(),  command<Ask>()};
}

}  // namespace rig::api
