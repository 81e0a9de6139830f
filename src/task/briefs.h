// What a task's seats, and whoever gave it, are told.
#pragma once

#include "rig/task/records.h"

namespace rig::task {

// The first message of a worker, scout or verifier. `known` is what the brain has on it.
std::string brief_for_worker(const Job& job, std::span<const std::string> notes, std::string_view known);
std::string brief_for_reviewer(const Job& job, std::string_view patch);
// For a new conversation that takes a task over.
std::string account_of(const Job& job, std::span<const api::Transition> history, std::string_view patch);

// All that a scout is asked, by which the brain knows its answer.
std::string question_of(const Job& job);

std::string reminder_for(const Job& job);
std::string findings_for_worker(const Job& job);
std::string failed_check_for_worker(const Job& job, const api::CheckRun& run, std::string_view log);
std::string conflict_for_worker(const Job& job, std::string_view files);
std::string return_for_worker(const Job& job, std::string_view answer);
// For the delegator of a task that has ended.
std::string outcome_of(const Job& job);

// Its last lines.
std::string tail_of(std::string_view log);

}  // namespace rig::task
