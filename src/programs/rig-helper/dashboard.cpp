#include "dashboard.h"

#include "rig/spec/check.h"
#include "rig/spec/library.h"
#include "rig/tui/dashboard.h"

namespace rig::helper {
namespace {

// This repository's own team comes first, and then the one for beginners.
std::vector<tui::Offer> offers_here(const Home& home) {
  std::error_code deleted;
  const spec::LoadOptions options{
      .home = home, .caller_folder = fs::current_path(deleted), .environment = current_environment()};
  std::vector<tui::Offer> offers;
  for (const spec::Source& source : spec::library(home)) {
    const spec::Report report = spec::validate_team(source.name, options);
    if (!report.findings.errors.empty()) continue;
    offers.insert(source.name == "starter" ? offers.begin() : offers.end(),
                  {source.name, report.team.summary, source.name});
  }
  if (spec::is_source("", options))
    offers.insert(offers.begin(), {"rig.yaml", "This repository's own team.", ""});
  return offers;
}

}  // namespace

api::Nothing dashboard(const api::Tui& /*request*/, const cli::Invocation& invocation) {
  if (invocation.style.json) throw Error{Code::usage, "the dashboard has no --json", "see `rig ps --json`"};
  tui::run_dashboard(invocation.client, offers_here(invocation.client.home()));
  return {};
}

}  // namespace rig::helper
