// Renders what keeps a team going for days: decisions, usage, handovers and pauses.
#include "rendering.h"
#include "rig/api/decisions.h"
#include "rig/api/handover.h"
#include "rig/api/usage.h"
#include "rig/base/text.h"

namespace rig::api {
namespace {

TableRow row_of(Cell name, const Tokens& tokens) {
  return {std::move(name), format_tokens(tokens.input), format_tokens(tokens.cached),
          format_tokens(tokens.output), format_tokens(tokens.total())};
}

}  // namespace

std::string format_tokens(int64_t count) {
  constexpr std::array units{std::pair{int64_t{1'000'000'000}, 'B'}, std::pair{int64_t{1'000'000}, 'M'},
                             std::pair{int64_t{1'000}, 'k'}};
  for (const auto& [size, letter] : units) {
    if (count < size) continue;
    const int64_t tenths = count % size / (size / 10);
    return count >= 10 * size || tenths == 0 ? fmt::format("{}{}", count / size, letter)
                                             : fmt::format("{}.{}{}", count / size, tenths, letter);
  }
  return std::to_string(count);
}

void render(const UsageTotals& totals, Page& page) {
  if (totals.seats.empty()) page.text("No tokens were used.");
  for (const auto& [heading, lines] :
       {std::pair{"SEAT", &totals.seats}, {"TASK", &totals.tasks}, {"MODEL", &totals.models}}) {
    if (lines->empty()) continue;
    std::vector<TableRow> rows;
    for (const UsageLine& line : *lines)
      rows.push_back(row_of(line.name.empty() ? "unknown" : line.name, line.tokens));
    if (lines != &totals.seats) page.blank();
    if (lines == &totals.seats && rows.size() > 1) rows.push_back(row_of({"all", Tint::strong}, totals.total));
    page.table({heading, "INPUT", "CACHED", "OUTPUT", "TOTAL"}, std::move(rows));
  }
  if (!totals.budgets.empty()) page.blank();
  for (const BudgetLine& line : totals.budgets) {
    page.line("{} has used {} of its budget of {}.", line.team, format_tokens(line.spent),
              format_tokens(line.budget));
  }
}

void render(const Decision& decision, Page& page) {
  page.line("Recorded decision {} of {}.", decision.id, decision.team);
}

void render(const std::vector<Decision>& decisions, Page& page) {
  if (decisions.empty()) page.text("No decision has been recorded. `rig decide TEXT` records one.");
  for (const Decision& decision : decisions) {
    page.text(fmt::format("{}  {}  {}  {}", decision.id, format_local(decision.at, "%Y-%m-%d %H:%M"),
                          decision.actor, decision.row),
              Tint::faint);
    page.text(indented(decision.text, 2));
  }
}

void render(const HandedOver& result, Page& page) {
  switch (result.outcome) {
    case HandoverOutcome::done:
      return page.line("A new conversation on {} has taken over {}.", result.runtime, result.seat);
    case HandoverOutcome::accepted:
      return page.text("A new conversation takes over once this turn has ended, so end it now.");
    case HandoverOutcome::waiting:
      return page.line(
          "The handover of {0} {1}. It goes on by itself.\nTo call it off: rig seat handover {0} --cancel",
          result.seat, result.reason);
    case HandoverOutcome::possible:
      return page.line("{} can be handed over. Nothing was changed.", result.seat);
    case HandoverOutcome::cancelled: return page.line("{} keeps its conversation.", result.seat);
  }
}

void render(const TeamPaused& result, Page& page) {
  if (!result.paused) return page.line("{} carries on.", result.team);
  page.line("{0} is paused. Its messages wait for `rig resume {0}`.", result.team);
  if (!result.working.empty()) page.line("Still in a turn: {}.", join(result.working, ", "));
}

std::vector<Command> long_work_commands() {
  return {command<Decide>(), command<Usage>(), command<HandOver>(), command<PauseTeam>(),
          command<ResumeTeam>()};
}

}  // namespace rig::api
