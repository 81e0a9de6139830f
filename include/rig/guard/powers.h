// A team file is code. What it would do beyond starting sandboxed agents needs a person's yes, once.
#pragma once

#include "rig/spec/team.h"
#include "rig/store/database.h"

namespace rig::guard {

struct Power {
  std::string text;     // For the person.
  std::string digest;   // Also of the files that it runs.
  bool lasting = true;  // A yes is remembered. One to a loosening is not, since that is about this change.
};

struct Ground {
  fs::path repository;  // Where the person chose to be, by --cwd or by typing the command there.
  fs::path home;
};

// `before` is the team as it is stored, if it is. It reads scripts and plugins, so offload it.
std::vector<Power> powers_of(const spec::Team& team, const spec::Team* before, const Ground& ground);

// Only what one seat runs and loads, which is read again at each launch.
std::vector<Power> commands_of(const spec::Team& team, const spec::Seat& seat);

// Throws the list of those that have had no yes, unless `yes` is set or `accepted` names that very list.
void confirm(const store::Database& database, const spec::Team& team, std::span<const Power> powers, bool yes,
             std::string_view accepted);
std::vector<Power> unconfirmed(const store::Database& database, const spec::Team& team,
                               std::span<const Power> powers);
void remember(store::Database& database, const spec::Team& team, std::span<const Power> powers);

}  // namespace rig::guard
