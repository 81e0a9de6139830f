#include "project.h"
#include "rig/spec/topology.h"

using namespace rig;
using namespace rig::testing;
using spec::Access;
using spec::Approval;
using Hosts = std::vector<std::string>;

namespace {

spec::Seat seat_of(std::string_view member, std::string_view team = "") {
  return Project{}.load(one_seat(member, team, "codex")).team.seats.front();
}

}  // namespace

TEST_CASE("a seat writes in a sandbox unless its file says otherwise") {
  const spec::Team team = Project{}.load(one_seat("label: x")).team;
  CHECK(team.edge_policy == spec::EdgePolicy::advise);
  CHECK(team.seats[0].access == Access::write);
  CHECK(team.seats[0].approval == Approval::automatic);
  CHECK(team.seats[0].sandbox == spec::Sandbox{});
}

TEST_CASE("the member wins over the team, and writable paths add up") {
  const Project project;
  const spec::Team team =
      project
          .load(one_seat("access: read, approval: ask, sandbox: {network: [], writable: [~/x]}",
                         "edge_policy: enforce\napproval: full\n"
                         "sandbox: {network: ['*.example.org'], writable: [/out]}"))
          .team;
  CHECK(team.seats[0].approval == Approval::ask);
  CHECK(team.seats[0].sandbox == spec::Sandbox{Hosts{}, {"/out", project.path() / "user/x"}});
  CHECK(has(spec::briefing(team, team.seats[0]), "approves each plan"));

  const spec::Team again = project.load(spec::export_team(team)).team;
  CHECK(again.seats == team.seats);
  CHECK(again.edge_policy == spec::EdgePolicy::enforce);
}

TEST_CASE("full never lifts a narrower access") {
  CHECK(seat_of("access: read", "approval: full").approval == Approval::automatic);
  CHECK(seat_of("access: talk, approval: full").approval == Approval::automatic);
}

TEST_CASE("OpenRig's permissions are never read more loosely") {
  const std::map<std::string, Approval> policies{
      {"builtin:yolo", Approval::full},      {"builtin:auto", Approval::automatic},
      {"builtin:open", Approval::automatic}, {"builtin:standard", Approval::automatic},
      {"builtin:locked", Approval::ask},     {"none", Approval::ask},
      {"policies/mine.md", Approval::ask}};
  for (const auto& [policy, approval] : policies) {
    const spec::Seat seat = seat_of("label: x", "permission_policy: " + policy);
    CHECK(seat.approval == approval);
    CHECK((seat.sandbox.network == Hosts{}) == (approval == Approval::ask));
  }
  CHECK(seat_of("approval: full, permission_policy: 'builtin:locked'").approval == Approval::ask);
  CHECK(seat_of("approval: ask, permission_policy: 'builtin:yolo'").approval == Approval::ask);
  CHECK(seat_of("codex_permissions: {sandbox: read-only}").access == Access::read);
  CHECK(seat_of("codex_permissions: {approval: never}", "approval: full").approval == Approval::automatic);
  CHECK(seat_of("codex_permissions: {writable_roots: [/out]}").sandbox == spec::Sandbox{Hosts{}, {"/out"}});
  CHECK(seat_of("codex_permissions: {filesystem: {/a: write, /a/b: read, /c: write}}").sandbox.writable ==
        std::vector<fs::path>{"/c"});
}

TEST_CASE("permissions that cannot be kept to are errors") {
  const Project project;
  CHECK(has(project.only_error(one_seat("permission_policy: yolo")), "builtin:yolo"));
  CHECK(has(project.only_error(one_seat("sandbox: {network: ['https://example.org/']}")), "no scheme"));
  CHECK(has(project.only_error(one_seat("codex_permissions: {filesystem: {/a: deny}}", "", "codex")), "hide"));
}

TEST_CASE("a plain no to the network closes it") {
  const std::string word = GENERATE("false", "No", "off", "none");
  CHECK(seat_of(fmt::format("sandbox: {{network: {}}}", word)).sandbox.network == Hosts{});
}

TEST_CASE("each of many writable paths is granted once, unless a path within it is only to be read") {
  constexpr size_t count = 3000;
  std::string entries =
      "/a: write, /a-b: read, /c: write, /c/d/e: read, /f/: write, /f/.: read, /g: read, /g/h: write";
  for (size_t i = 0; i < count; ++i) entries += fmt::format(", /x/{}: {}", i, i % 2 == 0 ? "read" : "write");
  const std::vector<fs::path> writable =
      seat_of(
          fmt::format("sandbox: {{writable: [/a, /a]}}, codex_permissions: {{filesystem: {{{}}}}}", entries))
          .sandbox.writable;
  REQUIRE(writable.size() == 2 + (count / 2));
  CHECK(std::vector(writable.begin(), writable.begin() + 4) ==
        std::vector<fs::path>{"/a", "/g/h", "/x/1", "/x/3"});
}
