#include "specs.h"

#include "rehearsal.h"
#include "rig/base/text.h"
#include "rig/git/checkout.h"
#include "rig/spec/check.h"
#include "rig/spec/library.h"
#include "rig/spec/proposal.h"
#include "rig/spec/topology.h"

namespace rig::helper {
namespace {

using cli::Invocation;

spec::LoadOptions options_here(const std::string& folder = {}) {
  return {.home = Home::current(),
          .caller_folder = fs::current_path(),
          .folder = folder.empty() ? std::nullopt : std::optional<fs::path>{folder},
          .environment = current_environment()};
}

api::TeamVerdict verdict_on(spec::Report report) {
  return {.valid = report.findings.errors.empty(),
          .name = report.team.name,
          .seats = report.team.seats.size(),
          .edges = report.team.edges.size(),
          .errors = std::move(report.findings.errors),
          .warnings = std::move(report.findings.warnings)};
}

api::TeamVerdict validate(const api::SpecValidate& request, const Invocation& /*invocation*/) {
  const spec::LoadOptions options = options_here();
  spec::Report report = spec::validate_team(request.source, options);
  warn_of_unknown_runtimes(report, options.home);
  return verdict_on(std::move(report));
}

api::TeamVerdict preflight(const api::SpecPreflight& request, const Invocation& /*invocation*/) {
  spec::LoadOptions options = options_here(request.cwd);
  if (!request.root.empty()) options.root = request.root;
  if (options.root && !fs::is_directory(*options.root))
    throw Error{Code::not_found, fmt::format("--rig-root: there is no folder {}", request.root)};
  spec::Report report = spec::resolve_team(request.source, options);
  rehearse_team(report, options);
  return verdict_on(std::move(report));
}

const spec::Seat& seat_named(const spec::Team& team, const std::string& name) {
  const spec::Seat* found = nullptr;
  std::vector<std::string> all, matching;
  for (const spec::Seat& seat : team.seats) {
    all.push_back(seat.logical_id());
    if (name == all.back() || name == seat.member || name == seat.address(team.name) ||
        name + "@" == seat.address("")) {
      found = &seat;
      matching.push_back(all.back());
    }
  }
  if (matching.size() == 1) return *found;
  throw Error{Code::not_found,
              fmt::format("{} seat in {} is called '{}'", matching.empty() ? "no" : "more than one", team.name,
                          one_line(name)),
              "use one of: " + fit(join(matching.empty() ? all : matching, ", "), 400)};
}

api::TeamSketch show(const api::SpecShow& request, const Invocation& /*invocation*/) {
  const spec::LoadOptions options = options_here(request.cwd);
  const auto [team, notes] = spec::load_team(request.source, options);
  api::TeamSketch sketch{.name = team.name,
                         .summary = team.summary,
                         .source = team.source,
                         .entry = spec::entry_seat(team),
                         .edges_enforced = team.edge_policy == spec::EdgePolicy::enforce,
                         .warnings = notes};
  for (const spec::Seat& seat : team.seats) {
    sketch.seats.push_back({seat.logical_id(), seat.address(team.name), seat.runtime, seat.model, seat.label,
                            seat.folder, std::string{name_of(seat.access)},
                            std::string{name_of(seat.approval)}});
  }
  for (const spec::Edge& edge : team.edges)
    sketch.edges.push_back({std::string{name_of(edge.kind)}, edge.from, edge.to});
  for (const spec::Check& check : team.tasks.checks)
    sketch.checks.push_back({check.name, check.command, check.paths, check.limit});
  sketch.tasks = {team.tasks.parallel, team.tasks.review_rounds, team.tasks.copy, team.tasks.setup};
  if (!request.seat.empty())
    sketch.launch = rehearse_seat(team, seat_named(team, request.seat), options, sketch.warnings);
  return sketch;
}

api::Schema schema(const api::SpecSchema& request, const Invocation& /*invocation*/) {
  return {{spec::json_schema(request.agent ? spec::FileKind::agent : spec::FileKind::team)}};
}

api::AgentVerdict validate_agent(const api::AgentValidate& request, const Invocation& /*invocation*/) {
  const auto [name, profiles, findings] = spec::validate_agent(request.file);
  return {findings.errors.empty(), name, profiles, findings.errors, findings.warnings};
}

api::NewTeamFile init(const api::Init& request, const Invocation& /*invocation*/) {
  const spec::LoadOptions options = options_here();
  const fs::path file = options.caller_folder / "rig.yaml";
  if (spec::is_source(".", options) || fs::is_symlink(file)) {
    throw Error{Code::refused, "this folder has a team file already", "edit that one, or move it away first"};
  }
  const std::string name =
      request.name.empty() ? spec::team_name_from(options.caller_folder.filename().native()) : request.name;
  const fs::path top = git::repository_root(options.caller_folder).value_or(options.caller_folder);
  write_file(file, spec::with_proposal(spec::first_team_file(name, request.from, options),
                                       spec::propose_task_rules(spec::read_top_files(top))));
  const spec::Team team = spec::validate_team(file.native(), options).team;
  api::NewTeamFile written{name, file, team.seats.size()};
  for (const spec::Check& check : team.tasks.checks) written.checks.push_back(check.name);
  return written;
}

std::vector<api::LibraryEntry> list(const api::SpecsList& /*request*/, const Invocation& /*invocation*/) {
  const spec::LoadOptions options = options_here();
  std::vector<api::LibraryEntry> entries;
  for (const spec::Source& source : spec::library(options.home)) {
    const spec::Report report = spec::validate_team(source.name, options);
    entries.push_back({source.name, report.team.summary, source.file, source.built_in(),
                       report.findings.errors.empty(), report.team.seats.size()});
  }
  return entries;
}

api::TeamText print(const api::SpecsShow& request, const Invocation& /*invocation*/) {
  const spec::Source source = spec::find_source(request.name, options_here());
  return {source.name, spec::read_source(source), source.file};
}

api::LibraryChange add(const api::SpecsAdd& request, const Invocation& invocation) {
  invocation.require_person("changes the person's library");
  // The seats' folders need not exist until the team starts.
  const spec::LoadOptions options = options_here(fs::current_path());
  const spec::Team team = spec::load_team(request.file, options).team;
  const std::string name = request.name.empty() ? team.name : request.name;
  spec::add_to_library(options.home, name, team.source);
  return {.name = name, .file = team.source, .added = true};
}

api::LibraryChange remove(const api::SpecsRemove& request, const Invocation& invocation) {
  invocation.require_person("changes the person's library");
  return {.name = request.name, .file = spec::remove_from_library(Home::current(), request.name)};
}

}  // namespace

void add_spec_commands(std::vector<cli::LocalCommand>& commands) {
  commands.insert(commands.end(), {cli::local(init), cli::local(validate), cli::local(preflight),
                                   cli::local(show), cli::local(schema), cli::local(list), cli::local(print),
                                   cli::local(add), cli::local(remove), cli::local(validate_agent)});
}

}  // namespace rig::helper
