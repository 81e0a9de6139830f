// A plan's own life: its row, its approval and its end. Each runs inside the caller's transaction.
#pragma once

#include "rig/task/outline.h"
#include "rig/task/records.h"

namespace rig::task {

// A task that is not stored yet. It throws for an order that cannot be carried out.
using Drafter = std::function<Job(const api::Delegate&)>;

// Stores it with all its tasks, and returns its id.
std::string open_plan(Database& database, api::PlanView plan, const Outline& outline, const Drafter& draft,
                      bool needs_approval);
// To its present phase, which then gets a verifier that has seen nothing yet.
void add_to_plan(Database& database, const api::PlanView& plan, Job& job, const Drafter& draft);

// The state that the plan should go to, given its rows and its tasks.
api::PlanState next_state(const Database& database, const api::PlanView& plan, bool team_exists);
void move_plan(Database& database, api::PlanView plan, api::PlanState state, const std::string& actor);

}  // namespace rig::task
