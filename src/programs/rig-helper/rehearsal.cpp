#include "rehearsal.h"

#include <algorithm>

#include "rig/api/wire.h"
#include "rig/base/text.h"
#include "rig/runtime/runtime.h"
#include "rig/spec/topology.h"

namespace rig::helper {
namespace {

// Says each thing once, with the seats that it is true of.
class Remarks {
 public:
  void add(const spec::Seat& seat, const std::string& text) { seats_[text].push_back(seat.logical_id()); }
  void add(const spec::Seat& seat, const Error& error) {
    add(seat, error.hint().empty() ? error.what() : fmt::format("{}; {}", error.what(), error.hint()));
  }
  void append_to(std::vector<std::string>& lines) const {
    for (const auto& [text, seats] : seats_)
      lines.push_back(fmt::format("{}: {}", fit(join(seats, ", "), 200), text));
  }

 private:
  std::map<std::string, std::vector<std::string>> seats_;
};

runtime::LaunchRequest request_for(const spec::Team& team, const spec::Seat& seat,
                                   const runtime::Runtime& agent, const spec::LoadOptions& options) {
  const std::string address = seat.address(team.name);
  // The daemon names a seat's folder when it creates the seat.
  const fs::path own = options.home.seats() / "SEAT";
  Environment environment = seat.environment;
  environment.insert(options.environment.begin(), options.environment.end());
  return {.seat = &seat,
          .address = address,
          .briefing = spec::briefing(team, seat),
          .program = find_program(agent.traits().program, environment).value_or(agent.traits().program),
          .rig = options.home.bin() / "rig",
          .files = own / "files",
          .writable = own / "own",
          .config = agent.config_folder(environment, options.home.state),
          .environment = environment};
}

void require_wrapper(const spec::Seat& seat, const Environment& environment) {
  if (seat.launch_wrapper.empty() || find_program(seat.launch_wrapper.front(), environment)) return;
  throw Error{Code::not_found,
              fmt::format("`launch_wrapper` names '{}', which is not a program on your PATH",
                          one_line(seat.launch_wrapper.front())),
              "install it, and give each word of the command as an item of its own"};
}

}  // namespace

void rehearse_team(spec::Report& report, const spec::LoadOptions& options) {
  Remarks errors, absent, notes;
  bool has_an_agent = false;
  for (const spec::Seat& seat : report.team.seats) {
    if (seat.runtime.empty()) continue;
    try {
      const auto agent = runtime::find_runtime(seat.runtime, options.home);
      runtime::LaunchRequest request = request_for(report.team, seat, *agent, options);
      require_wrapper(seat, request.environment);
      request.program = runtime::find_agent_program(*agent, request.environment);
      has_an_agent = true;
      if (!report.findings.errors.empty()) continue;
      for (const std::string& note : agent->launch(request).notes) notes.add(seat, note);
    } catch (const Error& error) {
      (error.code() == Code::unavailable ? absent : errors).add(seat, error);
    }
  }
  // A built-in team makes do with one vendor.
  absent.append_to(report.team.built_in && has_an_agent ? report.findings.warnings : report.findings.errors);
  errors.append_to(report.findings.errors);
  notes.append_to(report.findings.warnings);
}

api::LaunchSketch rehearse_seat(const spec::Team& team, const spec::Seat& seat,
                                const spec::LoadOptions& options, std::vector<std::string>& warnings) {
  const auto agent = runtime::find_runtime(seat.runtime, options.home);
  runtime::LaunchRequest request = request_for(team, seat, *agent, options);
  const bool is_shell = agent->traits().receipt == runtime::Receipt::none;
  if (is_shell) request.program = runtime::find_agent_program(*agent, request.environment);
  const runtime::Launch launch = agent->launch(request);
  std::ranges::copy(launch.notes, std::back_inserter(warnings));

  api::LaunchSketch sketch{.address = request.address,
                           .briefing = is_shell ? "" : request.briefing,
                           .folder = seat.folder,
                           .arguments = seat.launch_wrapper,
                           .environment = seat.environment};
  std::ranges::copy(launch.arguments, std::back_inserter(sketch.arguments));
  // The caller's own variables may hold secrets.
  for (const auto& [name, value] : launch.environment) {
    if (!options.environment.contains(name)) sketch.environment[name] = value;
  }
  for (const auto& [name, text] : launch.files) sketch.files[request.files / name] = text;
  for (const auto& [name, target] : launch.links) sketch.links[request.files / name] = target;
  for (const spec::StartupAction& action : seat.actions) {
    if (action.on_fresh_start && !is_shell) sketch.actions.push_back(action.text);
  }
  return sketch;
}

}  // namespace rig::helper
