#include "rig/spec/load.h"

#include "resolve.h"
#include "rig/base/text.h"
#include "rig/spec/library.h"
#include "seat_builder.h"
#include "stock.h"
#include "task_rules.h"

namespace rig::spec {
namespace {

enum class Depth { structure, references };

void require(const Rule& rule, std::string_view what, std::string_view text) {
  if (rule.accepts(text)) return;
  throw Error{Code::invalid, fmt::format("{} cannot be {}", what, quote(text)), std::string{rule.advice}};
}

void adopt_repository_rules(Team& team, const fs::path& folder, Problems& problems) {
  const auto file = rules_file_for(folder);
  if (!file) return;
  try {
    const Position start = problems.start_of(*file);
    Node root = parse_yaml(read_regular_file(*file), start, problems).value_or(Node{});
    keep_rules(root, problems);
    read_task_rules(root, team.tasks, problems);
    if (root["checks"] || root["tasks"])
      problems.warn(start, fmt::format("{} takes its `checks` and `tasks` from this file", team.name));
  } catch (const Error& failure) {
    problems.error({}, failure);
  }
}

Report examine(std::string_view typed, const LoadOptions& options, Depth depth) {
  const Source source = find_source(typed, options);
  Problems problems{options.caller_folder};
  const Position file = problems.start_of(source.built_in() ? fs::path{source.name} : source.file);
  std::string text;
  try {
    text = read_source(source);
  } catch (const Error& failure) {
    problems.error({}, failure);
    return {.findings = problems.findings()};
  }
  Outline outline = read_outline(text, file, problems);
  outline.team.built_in = source.built_in();
  outline.team.source = source.built_in() ? source.name : source.file.native();
  if (depth == Depth::references) {
    if (holds_only_rules(*outline.root)) {
      problems.error(file, "this file has rules for tasks, but no `pods`",
                     "add them, or start a built-in team, which takes those rules: rig up brigade");
    }
    if (source.built_in())
      adopt_repository_rules(outline.team, options.folder.value_or(options.caller_folder), problems);
    const fs::path own_folder = source.built_in() ? options.caller_folder : source.file.parent_path();
    resolve_seats(outline, options.root.value_or(own_folder), options, problems);
  }
  Report report{.team = std::move(outline.team), .findings = problems.findings()};
  for (size_t i = 0; i < outline.declarations.size(); ++i) {
    report.places[report.team.seats[i].logical_id()] =
        located((*outline.declarations[i].member)["runtime"].at, "");
  }
  return report;
}

}  // namespace

Report validate_team(std::string_view source, const LoadOptions& options) {
  return examine(source, options, Depth::structure);
}

Report resolve_team(std::string_view source, const LoadOptions& options) {
  if (options.folder && !is_folder(*options.folder)) {
    throw Error{Code::not_found, fmt::format("there is no folder {}", options.folder->native()),
                "create it, or correct --cwd"};
  }
  return examine(source, options, Depth::references);
}

Loaded load_team(std::string_view source, const LoadOptions& options) {
  Report report = resolve_team(source, options);
  const std::vector<std::string>& errors = report.findings.errors;
  if (errors.empty()) return {std::move(report.team), std::move(report.findings.warnings)};
  throw Error{Code::invalid, fmt::format("the team file cannot be used:\n  {}", join(errors, "\n  ")),
              "correct that, then try again; `rig spec preflight` checks a team without starting it"}
      .named("invalid_spec");
}

Seat stock_seat(const std::string& pod, const std::string& member, const std::string& runtime,
                const fs::path& folder) {
  require(id_rule, "a pod's id", pod);
  require(id_rule, "a member's id", member);
  Seat seat{.pod = pod, .member = member, .runtime = runtime_named(runtime), .folder = folder};
  if (seat.runtime != terminal_runtime) {
    seat.instructions =
        fmt::format("{}{}{}", default_culture(), paragraph_break, trim(stock_text(Stock::role, "generalist")));
  }
  return seat;
}

std::string stock_role(std::string_view name) { return std::string{trim(stock_text(Stock::role, name))}; }

void check_team_name(std::string_view name) { require(team_name_rule, "a team's name", name); }

}  // namespace rig::spec
