#include "rehearsal.h"

#include <algorithm>

#include "rig/base/text.h"
#include "rig/runtime/surroundings.h"
#include "rig/spec/topology.h"

namespace rig::helper {
namespace {

std::string sentence(const Error& error) {
  return error.hint().empty() ? error.what() : fmt::format("{}; {}", error.what(), error.hint());
}

// Says each thing once, at the first of the seats that it is true of.
class Remarks {
 public:
  explicit Remarks(const spec::Report& report) : report_(&report) {}

  void add(const spec::Seat& seat, const std::string& text) {
    auto remark = std::ranges::find(remarks_, text, &Remark::text);
    if (remark == remarks_.end()) remark = remarks_.insert(remark, {.text = text});
    remark->seats.push_back(seat.logical_id());
  }
  void append_to(std::vector<std::string>& lines) const {
    for (const auto& [text, seats] : remarks_) {
      lines.push_back(
          fmt::format("{}{}: {}", report_->places.at(seats.front()), fit(join(seats, ", "), 200), text));
    }
  }

 private:
  struct Remark {
    std::string text;
    std::vector<std::string> seats;
  };

  const spec::Report* report_;
  std::vector<Remark> remarks_;
};

fs::path program_for(const spec::Seat& seat, const runtime::Runtime& agent, const spec::LoadOptions& options) {
  return runtime::find_agent_program(agent, runtime::with_team_variables(options.environment, seat));
}

runtime::LaunchRequest request_for(const spec::Team& team, const spec::Seat& seat,
                                   const runtime::Runtime& agent, const spec::LoadOptions& options) {
  // The daemon names a seat's folder when it creates the seat.
  const fs::path folder = options.home.seats() / "SEAT";
  runtime::LaunchRequest request{.seat = &seat,
                                 .address = seat.address(team.name),
                                 .briefing = spec::briefing(team, seat),
                                 .program = agent.traits().program,
                                 .rig = options.home.bin() / "rig",
                                 .files = folder / "launch",
                                 .writable = folder / "own",
                                 .environment = runtime::with_team_variables(options.environment, seat),
                                 .home = options.home};
  request.config = runtime::config_folder_of(agent, request.environment, options.home);
  runtime::add_rig_variables(request.environment, options.home, seat, request.address,
                             {request.writable / "tmp", request.writable / "mail"});
  return request;
}

// Making a launch line runs git and bwrap. Nobody has said yes to this file yet, so its variables must not
// steer them.
runtime::Launch rehearse_launch(const runtime::Runtime& agent, runtime::LaunchRequest request,
                                const Environment& caller) {
  const Environment real = request.environment;
  for (const auto& [name, value] : request.seat->environment) {
    request.environment.erase(name);
    if (caller.contains(name)) request.environment[name] = caller.at(name);
  }
  runtime::Launch launch = agent.launch(request);
  for (const auto& [name, value] : request.seat->environment) launch.environment[name] = real.at(name);
  return launch;
}

}  // namespace

void warn_of_unknown_runtimes(spec::Report& report, const Home& home) {
  Remarks unknown{report};
  for (const spec::Seat& seat : report.team.seats) {
    try {
      if (!seat.runtime.empty()) runtime::find_runtime(seat.runtime, home);
    } catch (const Error& error) {
      unknown.add(seat, sentence(error));
    }
  }
  unknown.append_to(report.findings.warnings);
}

void rehearse_team(spec::Report& report, const spec::LoadOptions& options) {
  Remarks errors{report};
  Remarks absent{report};
  Remarks notes{report};
  bool has_an_agent = false;
  for (const spec::Seat& seat : report.team.seats) {
    if (seat.runtime.empty()) continue;
    try {
      const auto agent = runtime::find_runtime(seat.runtime, options.home);
      runtime::LaunchRequest request = request_for(report.team, seat, *agent, options);
      runtime::with_launch_wrapper({}, seat, request.environment);
      request.program = program_for(seat, *agent, options);
      has_an_agent = true;
      if (!report.findings.errors.empty()) continue;
      for (const std::string& note : rehearse_launch(*agent, request, options.environment).notes)
        notes.add(seat, note);
    } catch (const Error& error) {
      (error.code() == Code::unavailable ? absent : errors).add(seat, sentence(error));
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
  try {
    request.program = program_for(seat, *agent, options);
  } catch (const Error& error) {
    warnings.push_back(team.built_in ? fmt::format("{}, so `rig up` will try the other vendor", error.what())
                                     : sentence(error));
  }
  const runtime::Launch launch = rehearse_launch(*agent, request, options.environment);
  std::ranges::copy(launch.notes, std::back_inserter(warnings));

  api::LaunchSketch sketch{
      .address = request.address,
      .briefing = is_shell ? "" : request.briefing,
      .folder = seat.folder,
      .arguments = runtime::with_launch_wrapper(launch.arguments, seat, request.environment)};
  // The caller's own variables may hold secrets.
  for (const auto& [name, value] : launch.environment) {
    const auto inherited = options.environment.find(name);
    if (seat.environment.contains(name) || inherited == options.environment.end() || inherited->second != value)
      sketch.environment[name] = value;
  }
  for (const auto& [name, text] : launch.files) sketch.files[request.files / name] = text;
  for (const auto& [name, target] : launch.links) sketch.links[request.files / name] = target;
  for (const spec::StartupAction& action : seat.actions) {
    if (action.on_fresh_start && !is_shell) sketch.actions.push_back(action.text);
  }
  return sketch;
}

}  // namespace rig::helper
