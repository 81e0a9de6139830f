// `rig events`
#pragma once

#include "rig/api/events.h"
#include "rig/api/following.h"

namespace rig::api {

void render(const std::vector<Event>& events, Page& page);

struct Events {
  static constexpr Doc doc{.name = "events",
                           .summary = "Show the log of what happened",
                           .example = "rig events --since 8h",
                           .details = "With --follow, --json prints one event on each line.",
                           .group = Group::machine};
  bool follow = false;
  std::string since, team, after;
  std::optional<int> limit;

  void describe(Params& p) {
    p.flag("follow", follow, "go on printing events as they happen").letter('f');
    p.option("since", since, "how long ago (8h), or a time (2027-01-31T18:00:00Z)");
    p.option("rig", team, "only this team's");
    p.option("limit", limit, "only the newest of them: 50 unless given, or all with --since");
    p.option(bookmark_param, after, "");
  }
  using Reply = std::vector<Event>;
};

// The time that --since names.
Time parse_since(std::string_view text, Time now);

}  // namespace rig::api
