// From argv to a request, by way of the command's declaration.
#pragma once

#include <array>

#include "rig/api/wire.h"

namespace rig::cli {

struct CommandLine {
  const api::Command* command = nullptr;  // None: `topic` is a group of commands, or empty for all.
  std::string topic;
  Arguments rest;
  bool wants_help = false;
  bool json = false;
  std::string as;
};

// Finds the command and the options that every command has. Throws a usage error that names a near miss.
CommandLine read_command_line(const Arguments& words);
// The rest as the request's JSON. Reads standard input and files where the arguments say so.
std::string read_arguments(const api::Command& command, const Arguments& rest);

// The arguments of an `up`, with a yes to exactly the list that its refusal showed.
std::string accepting(std::string_view arguments, const api::Failure& refusal);

// The words that may follow `topic`, each once.
std::vector<std::string> words_after(const std::string& topic);
bool looks_like_option(std::string_view word);
// The parameter whose value follows this word, which may be its `-file` form.
const api::Param* option_with_value(std::span<const api::Param> params, std::string_view word);
// One with no help passes only between rig's own programs.
inline bool is_internal(const api::Param& param) { return param.help.empty(); }
inline bool can_act_for_seat(const api::Doc& doc) {
  return doc.place == api::Place::daemon && doc.audience == api::Audience::anyone;
}

// The topic of `rig help all`.
constexpr std::string_view every_topic = "all";

// In the order of api::Group.
inline constexpr std::array group_headings{"Every day", "Messages",        "The queue",  "Tasks",
                                           "Memory",    "Teams and seats", "Team files", "This machine"};

struct ParamHelp {
  std::string spelling, meaning;
};
std::vector<ParamHelp> help_for_params(const api::Command& command);
std::string usage_line(const api::Command& command);
std::string help_for(const api::Command& command, const api::Style& style);
std::string help_for_topic(std::string_view topic, const api::Style& style);

}  // namespace rig::cli
