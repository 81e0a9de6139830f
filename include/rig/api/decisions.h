// What a team has decided. Every new conversation of its seats is told.
#pragma once

#include "rig/api/wire.h"

namespace rig::api {

constexpr size_t largest_decision = 4 * kibibyte;

struct Decision {
  int64_t id = 0;  // Rises.
  std::string team;
  fs::path repository;
  std::string actor;
  Time at;
  std::string text;
  std::string row;  // The one that it came from, if any.

  void fields(auto& f) {
    f("id", id);
    f("rigName", team);
    f("repository", repository);
    f("actor", actor);
    f("ts", at);
    f("text", text);
    f("qitemId", row);
  }
};
void render(const Decision& decision, Page& page);
void render(const std::vector<Decision>& decisions, Page& page);

struct Decide {
  static constexpr Doc doc{
      .name = "decide",
      .summary = "Record a decision that the team must not forget, or list them",
      .example = "rig decide 'Store times as UTC; convert only for display'",
      .details =
          "Each conversation that takes over from another is given them all. To change one, record the\n"
          "new one: the later wins.",
      .group = Group::memory};
  std::optional<std::string> text;
  std::string rig;

  void describe(Params& p) {
    p.argument("text", text, "what was decided, and why; with none, the decisions are listed")
        .long_text(largest_decision);
    p.option("rig", rig, "the team, if not this repository's");
  }
  using Reply = std::variant<Decision, std::vector<Decision>>;
};

}  // namespace rig::api
