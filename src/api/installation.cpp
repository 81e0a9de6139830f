#include "rig/api/installation.h"

#include <algorithm>
#include <array>

#include "rendering.h"
#include "rig/base/text.h"

namespace rig::api {

void render(const Finding& finding, Page& page) {
  constexpr std::array tints{Tint::none, Tint::faint, Tint::warning, Tint::bad};
  const std::string start = fmt::format("{:9}{:12} ", name_of(finding.health), finding.subject);
  page.text(indented(finding.text, start.size()).replace(0, start.size(), start),
            tints.at(static_cast<size_t>(finding.health)));
  if (!finding.fix.empty()) page.text(indented("Fix: " + finding.fix, start.size()));
}

size_t Examined::count(Health health) const {
  return static_cast<size_t>(std::ranges::count(findings, health, &Finding::health));
}

void render(const Examined& examined, Page& page) {
  const size_t problems = examined.count(Health::problem);
  const size_t warnings = examined.count(Health::warning);
  page.blank();
  if (problems > 0) {
    page.text(fmt::format("{} to fix. Then run `rig doctor` again.", counted(problems, "problem")), Tint::bad);
  } else {
    const bool has_vendor = std::ranges::any_of(examined.findings, [](const Finding& finding) {
      return finding.health != Health::absent &&
             (finding.subject == "claude-code" || finding.subject == "codex");
    });
    page.text(fmt::format("rig can run here{}. Next, in your repository: {}",
                          warnings > 0 ? ", with " + counted(warnings, "warning") : "",
                          has_vendor ? "rig up starter" : "rig init, and name your agent under `runtime:`"),
              Tint::good);
  }
}

void render(const McpSetup& setup, Page& page) {
  std::string rest;
  for (const auto& [name, value] : setup.server.environment)
    rest += " --env " + shell_quote(fmt::format("{}={}", name, value));
  rest +=
      fmt::format(" -- {} {}", shell_quote(setup.server.command.native()), join(setup.server.arguments, " "));
  page.line("For Claude Code:\n  claude mcp add --scope user rig{}\n", rest);
  page.line("For Codex:\n  codex mcp add rig{}\n", rest);
  page.line("For an agent whose settings are JSON:\n  {}", to_json(setup));
  page.text("\nThat agent then acts as you: it can start and stop teams, and give them work.");
}

void render(const Holdings& holdings, Page& page) {
  if (holdings.conversations.empty()) return;
  page.text("\nThe conversations stay with their agents. To resume one without rig:");
  std::string_view seat;
  for (const KeptConversation& conversation : holdings.conversations) {
    if (std::exchange(seat, conversation.seat) != conversation.seat) page.line("  # {}", seat);
    page.line("  {}", conversation.command);
  }
}

std::string describe_loss(const Destroyed& plan) {
  const Holdings& holdings = plan.holdings;
  std::string text;
  if (!holdings.teams.empty()) {
    text +=
        fmt::format("  {} ({}), with {} running\n", counted(holdings.teams.size(), "team"),
                    join(holdings.teams, ", "), counted(static_cast<size_t>(holdings.running_seats), "seat"));
  }
  text += fmt::format("  the queue ({}), messages, snapshots, settings, and what the brain knows\n",
                      counted(static_cast<size_t>(holdings.open_rows), "open row"));
  for (const LedgerLine& item : holdings.items) {
    if (item.kind == ItemKind::worktree)
      text += fmt::format("  the worktree {}, once its work is saved (ignored files are not)\n", item.what);
  }
  return text + fmt::format("  rig's own files in {}\n", plan.home.native());
}

void render(const DeletedTeam& deleted, Page& page) {
  page.line("Deleted the team {}, and ended {}.", deleted.team,
            counted(static_cast<size_t>(deleted.sessions_killed), "seat"));
  for (const std::string& note : deleted.notes) page.text(indented(note, 2));
  for (const std::string& error : deleted.errors) page.text(indented(error, 2), Tint::bad);
}

void render(const Destroyed& destroyed, Page& page) {
  if (destroyed.removed.empty()) {
    page.line("rig has stored nothing in {}, so there is nothing to remove.", destroyed.home.native());
  } else if (destroyed.dry_run) {
    page.line("`rig destroy` would remove:\n{}", describe_loss(destroyed));
  } else {
    page.line("Removed rig's state from {}.", destroyed.home.native());
  }
  if (!destroyed.kept.empty()) {
    page.text("\nThese are not rig's, and stay:");
    for (const fs::path& path : destroyed.kept) page.line("  {}", path.native());
  }
  render(destroyed.holdings, page);
}

std::vector<Command> installation_commands() {
  return {command<Doctor>(), command<McpConfig>(), command<Destroy>(), command<ListHoldings>()};
}

}  // namespace rig::api
