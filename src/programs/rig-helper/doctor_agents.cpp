// Each agent is started as a real seat, in a team that is thrown away, and so is judged as `rig up` would.
#include <algorithm>

#include "doctor.h"
#include "rig/api/config.h"
#include "rig/api/seats.h"
#include "rig/base/text.h"
#include "rig/runtime/runtime.h"
#include "throwaway.h"

namespace rig::helper {
namespace {

using api::Finding;
using api::Health;

struct Candidate {
  Finding finding;
  runtime::Traits traits;
  bool is_installed = false;
};

void worsen(Finding& finding, Health health, std::string_view text, std::string fix) {
  finding.text += fmt::format("\n{}", text);
  if (health < finding.health) return;
  finding.health = health;
  finding.fix = std::move(fix);
}

Candidate look_for(const std::string& name, const Home& home) {
  Candidate candidate{.finding = {.subject = name}};
  Finding& finding = candidate.finding;
  try {
    const runtime::Traits& traits = candidate.traits = runtime::find_runtime(name, home)->traits();
    const auto program = find_program(traits.program, current_environment());
    if (!program) {
      finding.health = Health::absent;
      finding.text = fmt::format("`{}` is not on your PATH; {}", traits.program, traits.install_hint);
      return candidate;
    }
    finding.text = "at " + program->native();
    // A program that the person has defined may take `--version` for a prompt.
    if (!traits.tested_version.empty()) {
      const Release release = Release::of(*program, "--version");
      finding.text = fmt::format("{}, {}", release.text, finding.text);
      if (release.text != traits.tested_version)
        finding.text += "; rig is tested with " + traits.tested_version;
      if (release.is_before(traits.tested_version))
        worsen(finding, Health::warning, "An older one may lack options that rig uses", traits.install_hint);
    }
    candidate.is_installed = true;
  } catch (const Error& error) {
    finding = {.subject = name, .health = Health::problem, .text = error.what(), .fix = error.hint()};
  }
  return candidate;
}

std::string team_of(const std::vector<Candidate*>& candidates) {
  std::vector<std::string> members;
  members.reserve(candidates.size());
  for (const Candidate* candidate : candidates) {
    members.push_back(
        fmt::format(R"({{"id": "a{}", "runtime": {}}})", members.size(), to_json(candidate->traits.name)));
  }
  return fmt::format(R"({{"name": "doctor", "pods": [{{"id": "check", "members": [{}]}}]}})",
                     join(members, ", "));
}

void judge(Candidate& candidate, const api::Node& node, const api::SeatLine& seat) {
  Finding& finding = candidate.finding;
  const std::string& program = candidate.traits.program;
  if (seat.state == api::SeatState::idle) {
    finding.text += "\nIt starts, and rig reads its input box";
  } else if (seat.state == api::SeatState::dialog || seat.state == api::SeatState::limited) {
    worsen(finding, Health::warning, "It starts, and rig reads its screen: " + seat.reason,
           fmt::format("run `{}` here once, and see to that", program));
  } else if (node.status == api::LaunchStatus::failed) {
    worsen(finding, Health::problem,
           trim(fmt::format("It does not start: {}\n{}", node.reason, node.last_output)),
           fmt::format("see that `{}` runs here by itself; if it does, {}", program,
                       candidate.traits.install_hint));
  } else {
    worsen(finding, Health::problem, "It starts, but rig cannot read its screen: " + seat.reason,
           fmt::format("run `{}` here once, and answer what it asks; if this stays, {}", program,
                       candidate.traits.tested_version.empty()
                           ? "correct `box` in its definition"
                           : "install version " + candidate.traits.tested_version));
  }
}

template <class Reply>
Reply ask(const Throwaway& place, Arguments words) {
  words.emplace_back("--json");
  const std::string output = place.output_of(client_program(), std::move(words), fs::current_path());
  const Json json = Json::parse(output);
  if (json["ok"].boolean() == false) throw from_json<api::Failure>(output).error();
  return from_json<Reply>(output);
}

void launch(const std::vector<Candidate*>& candidates, const Home& home, Duration timeout) {
  Throwaway place{"check"};
  make_private_folder(place.home());
  if (fs::exists(home.config / "runtimes")) point_link(place.home() / "runtimes", home.config / "runtimes");
  write_file(place.folder() / "rig.yaml", team_of(candidates));
  // Without the person's tmux.conf, whose plugins may restore their sessions here, or save these over them.
  place.execute(find_program("tmux", place.environment()).value_or("tmux"),
                {"-S", place.tmux_socket(), "-f", "/dev/null", "start-server", ";", "set-option", "-s",
                 "exit-empty", "off"});
  ask<api::Setting>(place, {"config", "set", "tmux.socket", place.tmux_socket()});
  ask<api::Setting>(place, {"config", "set", "seat.launch_timeout", fmt::format("{}ms", timeout / 1ms)});

  const auto launched = ask<api::Launched>(place, {"up", place.folder() / "rig.yaml", "--yes"});
  const auto seats = ask<std::vector<api::SeatLine>>(place, {"ps", "--nodes"});
  for (const api::Node& node : launched.nodes) {
    const auto candidate =
        std::ranges::find(candidates, node.runtime, [](const Candidate* each) { return each->traits.name; });
    const auto seat = std::ranges::find(seats, node.address, &api::SeatLine::address);
    if (candidate != candidates.end() && seat != seats.end()) judge(**candidate, node, *seat);
  }
}

}  // namespace

std::vector<Finding> examine_agents(const Home& home, std::optional<Duration> launch_timeout) {
  std::vector<Candidate> candidates;
  for (const std::string& name : runtime::runtime_names(home)) {
    if (name != "terminal" && name != "stub") candidates.push_back(look_for(name, home));
  }
  std::vector<Candidate*> installed;
  for (Candidate& candidate : candidates) {
    if (candidate.is_installed) installed.push_back(&candidate);
  }
  if (launch_timeout && !installed.empty()) launch(installed, home, *launch_timeout);

  std::vector<Finding> findings;
  findings.reserve(candidates.size() + 1);
  for (Candidate& candidate : candidates) findings.push_back(std::move(candidate.finding));
  if (std::ranges::all_of(findings, [](const Finding& finding) { return finding.health == Health::absent; })) {
    findings.push_back({.subject = "agents",
                        .health = Health::problem,
                        .text = "none is installed",
                        .fix = "install one of those above. `rig demo` needs none"});
  }
  return findings;
}

}  // namespace rig::helper
