#include "rig/api/specs.h"

#include <algorithm>
#include <set>

#include "rig/base/text.h"

namespace rig::api {
namespace {

void render_warnings(const std::vector<std::string>& warnings, Page& page) {
  for (const std::string& warning : warnings) page.text("warning: " + warning, Tint::warning);
}

void render_findings(const auto& verdict, std::string_view when_valid, Page& page) {
  for (const std::string& error : verdict.errors) page.text("error: " + error, Tint::bad);
  render_warnings(verdict.warnings, page);
  if (verdict.valid) {
    page.text(fmt::format("{} is valid: {}", verdict.name, when_valid), Tint::good);
  } else {
    page.text(counted(verdict.errors.size(), "error"));
  }
}

constexpr std::string_view delegation = "delegates_to";

// Seats under those that delegate to them. A seat with several is described under the first.
class Tree {
 public:
  explicit Tree(const TeamSketch& team) {
    for (const SeatSketch& seat : team.seats) seats_[seat.id] = &seat;
    std::set<std::string_view> delegated_to;
    for (const EdgeSketch& edge : team.edges) {
      if (edge.kind != delegation) continue;
      below_[edge.from].push_back(edge.to);
      delegated_to.insert(edge.to);
    }
    for (const SeatSketch& seat : team.seats) {
      if (!delegated_to.contains(seat.id)) draw(seat.id, "", "");
    }
  }

  std::vector<TableRow> take() { return std::move(rows_); }

 private:
  void draw(std::string_view id, const std::string& branch, const std::string& indent) {
    const SeatSketch& seat = *seats_.at(id);
    if (!drawn_.insert(id).second) {
      rows_.push_back({{branch + seat.id, Tint::faint}, {"(above)", Tint::faint}, ""});
      return;
    }
    rows_.push_back(
        {branch + seat.id, seat.model.empty() ? seat.runtime : seat.runtime + " " + seat.model, seat.label});
    const std::vector<std::string_view>& below = below_[id];
    for (const std::string_view& next : below) {
      const bool is_last = &next == &below.back();
      // A table's cells lose their leading and repeated spaces.
      draw(next, indent + (is_last ? "└─ " : "├─ "), indent + (is_last ? "· " : "│ "));
    }
  }

  std::map<std::string_view, const SeatSketch*> seats_;
  std::map<std::string_view, std::vector<std::string_view>> below_;
  std::set<std::string_view> drawn_;
  std::vector<TableRow> rows_;
};

void render_topology(const TeamSketch& team, Page& page) {
  page.text(fmt::format("{}: {}, {}", team.name, counted(team.seats.size(), "seat"),
                        counted(team.edges.size(), "edge")),
            Tint::strong);
  if (!team.summary.empty()) page.text(team.summary);
  page.blank();
  page.table({}, Tree{team}.take(), 2);
  std::vector<TableRow> others;
  for (const EdgeSketch& edge : team.edges) {
    if (edge.kind != delegation) others.push_back({edge.from, {edge.kind, Tint::faint}, edge.to});
  }
  if (!others.empty()) {
    page.blank();
    page.table({}, std::move(others), 2);
  }
  page.blank();
  if (!team.entry.empty()) page.line("Goals from `rig do` go to {}.", team.entry);
  if (team.edges_enforced) page.text("Work goes only along these edges.");
  std::map<std::string, std::vector<std::string>> unusual;
  for (const SeatSketch& seat : team.seats) {
    if (seat.access != "write") unusual["access: " + seat.access].push_back(seat.id);
    if (seat.approval != "auto") unusual["approval: " + seat.approval].push_back(seat.id);
  }
  for (const auto& [setting, seats] : unusual) page.line("With `{}`: {}.", setting, join(seats, ", "));
}

void render_task_rules(const TeamSketch& team, Page& page) {
  const TaskRulesSketch& tasks = team.tasks;
  page.blank();
  page.line("Tasks run {} at a time, with up to {} of review.", tasks.parallel,
            counted(static_cast<size_t>(tasks.review_rounds), "round"));
  if (!tasks.copy.empty()) page.line("Each worktree gets a copy of: {}", join(tasks.copy, ", "));
  if (!tasks.setup.empty()) page.line("Each worktree is set up by: {}", tasks.setup);
  page.text(team.checks.empty() ? "There are no `checks`, so their work is not checked."
                                : "They are checked by:");
  std::vector<TableRow> rows;
  for (const CheckSketch& check : team.checks) {
    const std::string scope = check.paths.empty() ? "" : ", for " + join(check.paths, " ");
    rows.push_back({check.name, {format_duration(check.limit) + scope, Tint::faint}, check.command});
  }
  if (!rows.empty()) page.table({}, std::move(rows), 2);
}

void render_launch(const LaunchSketch& launch, Page& page) {
  const auto heading = [&](std::string_view text) {
    page.blank();
    page.text(text, Tint::strong);
  };
  page.text(fmt::format("{} is told:", launch.address), Tint::strong);
  page.text(launch.briefing);
  heading(fmt::format("It is launched in {} as:", launch.folder.native()));
  std::vector<std::string> words;
  for (const auto& [name, value] : launch.environment) words.push_back(name + "=" + shell_quote(value));
  std::ranges::transform(launch.arguments, std::back_inserter(words), shell_quote);
  page.text(join(words, " \\\n  "));
  for (const auto& [path, text] : launch.files) {
    heading(fmt::format("With the file {}:", path));
    page.text(text == launch.briefing ? "(what it is told, above)" : text);
  }
  for (const auto& [path, target] : launch.links) heading(fmt::format("With {} linked to {}", path, target));
  for (const std::string& action : launch.actions) {
    heading("A new conversation is then sent:");
    page.text(action);
  }
}

}  // namespace

void render(const TeamVerdict& verdict, Page& page) {
  render_findings(verdict, counted(verdict.seats, "seat") + ", " + counted(verdict.edges, "edge"), page);
}
Exit exit_status(const TeamVerdict& verdict) { return verdict.valid ? Exit::done : Exit::failed; }

void render(const AgentVerdict& verdict, Page& page) {
  render_findings(verdict, counted(verdict.profiles.size(), "profile"), page);
}
Exit exit_status(const AgentVerdict& verdict) { return verdict.valid ? Exit::done : Exit::failed; }

void render(const TeamSketch& team, Page& page) {
  if (team.launch) {
    render_launch(*team.launch, page);
  } else {
    render_topology(team, page);
    render_task_rules(team, page);
  }
  render_warnings(team.warnings, page);
}

void encode(JsonWriter& out, const Schema& schema) { out.raw(schema.text); }
void render(const Schema& schema, Page& page) { page.text(schema.text); }

void render(const NewTeamFile& written, Page& page) {
  page.line("Wrote {}: the team {}, with {}.", written.file.filename().native(), written.name,
            counted(written.seats, "seat"));
  if (!written.checks.empty()) page.line("Its checks are: {}.", join(written.checks, ", "));
  page.text("Edit it as you like, then run `rig up`.");
}

void render(const std::vector<LibraryEntry>& entries, Page& page) {
  std::vector<TableRow> rows;
  for (const LibraryEntry& entry : entries) {
    rows.push_back({entry.name, std::to_string(entry.seats), entry.built_in ? "built in" : entry.file.native(),
                    entry.valid
                        ? Cell{entry.summary}
                        : Cell{fmt::format("broken: see `rig spec validate {}`", entry.name), Tint::bad}});
  }
  page.table({"TEAM", "SEATS", "FROM", "SUMMARY"}, std::move(rows));
}

void render(const TeamText& team, Page& page) { page.text(team.text); }

void render(const LibraryChange& change, Page& page) {
  if (change.added) {
    page.line("`rig up {}` now starts {}.", change.name, change.file.native());
  } else {
    page.line("Removed {} from the library. {} is untouched.", change.name, change.file.native());
  }
}

std::vector<Command> spec_commands() {
  return {command<Init>(),        command<SpecValidate>(), command<SpecPreflight>(), command<SpecShow>(),
          command<SpecSchema>(),  command<SpecsList>(),    command<SpecsShow>(),     command<SpecsAdd>(),
          command<SpecsRemove>(), command<AgentValidate>()};
}

}  // namespace rig::api
