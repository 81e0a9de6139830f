#include "project.h"

namespace rig::spec {

using testing::one_seat;
using testing::Project;

TEST_CASE("tokens are read as people write them") {
  const Project project;
  for (const char* written : {"1500000", "1,500,000", "1_500_000", "1500k", "1.5M", "1.5 m"}) {
    CAPTURE(written);
    CHECK(project.load(one_seat("", fmt::format("budget: {}", written))).team.budget == 1'500'000);
  }
  for (const char* written :
       {"0", "20", "-5k", "1,5M", "1.500", "lots", "k", "$50", "50%", "99999999999999999999"}) {
    CAPTURE(written);
    CHECK(testing::has(project.only_error(one_seat("", fmt::format("budget: {}", written))), "500k or 20M"));
  }
  CHECK(testing::has(project.only_error(one_seat("handover_at: 95%")), "up to 80%"));
}

TEST_CASE("a member's rule for handovers wins over its team's") {
  const auto rule = [](std::string_view member, std::string_view team) {
    return Project{}.load(one_seat(member, team)).team.seats.front().handover;
  };
  CHECK(rule("", "") == HandoverRule{});
  CHECK(rule("", "handover_at: 60%") == HandoverRule{.percent = 60});
  CHECK(rule("handover_at: 90k", "handover_at: 60%") == HandoverRule{.tokens = 90'000});
  CHECK(rule("", "compaction_strategy: default_compaction") == HandoverRule{.automatic = false});
  CHECK(rule("compaction_strategy: pod_continuity", "compaction_strategy: harness_native") == HandoverRule{});
}

}  // namespace rig::spec
