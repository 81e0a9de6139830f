// What all agents' launch lines share.
#pragma once

#include "rig/runtime/runtime.h"

namespace rig::runtime {

// Longer than `rig hook` waits for the daemon, so that a held dialog is never released by the agent's timeout.
constexpr int hook_timeout_seconds = 15;
// Linux refuses a single argument of 128 KiB.
constexpr size_t largest_argument = 127 * kibibyte;
constexpr std::string_view f9_key = "\x1b[20~";

// Starts with the program, the request's environment and the conversation to resume.
Launch begin_launch(const LaunchRequest& request);
// Does nothing for an empty value.
void add_option(Launch& launch, std::string flag, std::string value);
// Gives the file's full path.
fs::path add_file(Launch& launch, const LaunchRequest& request, const fs::path& name, std::string text);

// For a shell, as agents run their hooks.
std::string hook_command(const LaunchRequest& request);
// The briefing, with the seat's skills listed for an agent that cannot be given them for one launch.
std::string briefing_with_skills(const LaunchRequest& request);
// Tells the person about each of these that the agent goes without.
void note_undelivered(Launch& launch, const Traits& traits, std::string_view kind,
                      std::span<const spec::Resource> resources);

// The folder that the agent's own variable names, or else the one below HOME.
fs::path agent_folder(const Traits& traits, const Environment& environment, const fs::path& below_home,
                      const fs::path& fallback);

}  // namespace rig::runtime
