#include "rig/cli/command_line.h"

#include <algorithm>
#include <cctype>

#include "rig/api/teams.h"
#include "rig/base/text.h"

namespace rig::cli {
namespace {

Error unknown_command(const std::string& topic, const std::string& word) {
  const std::string prefix = topic.empty() ? "" : topic + " ";
  std::string hint = fmt::format("see `rig {}--help`", prefix);
  if (const auto close = near_miss(word, words_after(topic)))
    hint = fmt::format("did you mean `rig {}{}`?", prefix, *close);
  for (const api::Command& command : api::all_commands()) {
    if (topic.empty() && command.doc->group != api::Group::hidden && command.doc->name.ends_with(" " + word)) {
      hint = fmt::format("did you mean `rig {}`?", command.doc->name);
      break;
    }
  }
  return {Code::usage, fmt::format("there is no command `rig {}{}`", prefix, word), hint};
}

// An unset variable in a script must not make the command the person's own.
std::string seat_to_act_for(std::string given) {
  if (given.empty()) throw Error{Code::usage, "--as needs a seat", "write --as dev-build"};
  return given;
}

bool takes_value(const api::Command& command, const std::string& word) {
  return word.starts_with('-') && option_with_value(command.params().list(), word) != nullptr;
}

}  // namespace

std::string accepting(std::string_view arguments, const api::Failure& refusal) {
  auto request = api::read_request<api::Up>(Json::parse(arguments).root());
  request.accept = refusal.hint.substr(refusal.hint.rfind(' ') + 1);
  return api::write_request(std::move(request));
}

std::vector<std::string> words_after(const std::string& topic) {
  const std::string prefix = topic.empty() ? "" : topic + " ";
  std::vector<std::string> words;
  for (const api::Command& command : api::all_commands()) {
    if (command.doc->group == api::Group::hidden || !command.doc->name.starts_with(prefix)) continue;
    const std::string_view word = split(command.doc->name.substr(prefix.size()), ' ').front();
    if (std::ranges::count(words, word) == 0) words.emplace_back(word);
  }
  return words;
}

bool looks_like_option(std::string_view word) {
  const std::string_view name = word.substr(0, word.find('='));
  const size_t first = name.find_first_not_of('-');
  return first >= 1 && first <= 2 && std::isalpha(static_cast<unsigned char>(name[first])) != 0 &&
         name.find_first_of(" \t\n") == std::string_view::npos;
}

const api::Param* option_with_value(std::span<const api::Param> params, std::string_view word) {
  const auto found = std::ranges::find_if(params, [&](const api::Param& param) {
    if (param.has_file_form && word == fmt::format("--{}-file", param.name)) return true;
    return !param.is_positional && param.kind != api::ParamKind::flag &&
           (word == fmt::format("--{}", param.name) || word == std::string{'-', param.short_name});
  });
  return found == params.end() ? nullptr : &*found;
}

CommandLine read_command_line(const Arguments& words) {
  CommandLine line;
  for (auto word = words.begin(); word != words.end(); ++word) {
    const std::string longer = line.topic.empty() ? *word : line.topic + " " + *word;
    const api::Command* named = line.rest.empty() ? api::find_command(longer) : nullptr;
    if (*word == "--") {
      line.rest.insert(line.rest.end(), word, words.end());
      break;
    }
    if (*word == "--json") {
      line.json = true;
    } else if (*word == "--help" || *word == "-h" || (*word == "help" && line.command == nullptr)) {
      line.wants_help = true;
    } else if (*word == every_topic && line.wants_help && line.topic.empty()) {
      line.topic = every_topic;
    } else if (*word == "--version" && line.topic.empty()) {
      line.command = api::find_command(line.topic = "version");
    } else if (word->starts_with("--as=")) {
      line.as = seat_to_act_for(word->substr(word->find('=') + 1));
    } else if (*word == "--as") {
      line.as = seat_to_act_for(word + 1 == words.end() ? "" : *++word);
    } else if (named != nullptr || (line.command == nullptr && !words_after(longer).empty())) {
      line.command = named;
      line.topic = longer;
    } else if (line.command == nullptr) {
      throw unknown_command(line.topic, *word);
    } else {
      line.rest.push_back(*word);
      // An option's value stays a value, even if it reads `--help`.
      if (takes_value(*line.command, *word) && word + 1 != words.end()) line.rest.push_back(*++word);
    }
  }
  return line;
}

}  // namespace rig::cli
