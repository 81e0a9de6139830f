#include "rig/cli/completion.h"

#include <algorithm>
#include <set>

#include "rig/base/embedded.h"
#include "rig/base/text.h"
#include "rig/cli/command_line.h"

namespace rig::embedded {
std::span<const EmbeddedFile> completion_scripts();
}

namespace rig::cli {
namespace {

using api::Param;
using api::ParamKind;
using enum Names;

// What a parameter names goes by what it is called. The first line that fits counts.
struct Meaning {
  std::vector<std::string_view> commands;  // With all below them; none means every command.
  std::vector<std::string_view> params;
  std::vector<Names> names;
  bool files = false;
};

const std::vector<Meaning>& meanings() {
  static const std::vector<Meaning> all{
      {{"approve", "deny", "answer"}, {"id"}, {inbox}},
      {{"task", "land", "report", "review"}, {"id"}, {tasks}},
      {{"delegate"}, {"after"}, {tasks}},
      {{"delegate", "report"}, {"files", "changes", "artifacts"}, {}, true},
      {{"messages"}, {"id"}, {messages}},
      {{"grants"}, {"id"}, {grants}},
      {{"queue create", "do", "delegate", "brain"}, {"id"}, {}},
      {{}, {"id"}, {rows}},
      {{}, {"on", "blocked-on", "closure-target"}, {rows, agents_or_person}},
      {{"queue"}, {"to", "source", "destination"}, {agents_or_person}},
      {{"attach", "launch"}, {"seat", "target"}, {seats, teams}},
      {{}, {"fallback"}, {agents_or_person}},
      {{}, {"seat", "seats", "session", "to", "fresh"}, {seats}},
      {{}, {"pod"}, {pods}},
      {{}, {"rig"}, {teams}},
      {{"up"}, {"source"}, {teams, library}, true},
      {{"spec", "init"}, {"source", "from"}, {library}, true},
      {{"specs show", "specs remove"}, {"name"}, {library}},
      {{"agent"}, {"file"}, {}, true},
      {{}, {"snapshot"}, {snapshots}},
      {{"config"}, {"key"}, {settings}},
  };
  return all;
}

const Meaning* meaning_of(std::string_view command, const Param& param) {
  const auto covers = [&](std::string_view name) {
    return command == name || (command.starts_with(name) && command[name.size()] == ' ');
  };
  for (const Meaning& meaning : meanings()) {
    if (std::ranges::count(meaning.params, param.name) > 0 &&
        (meaning.commands.empty() || std::ranges::any_of(meaning.commands, covers))) {
      return &meaning;
    }
  }
  return nullptr;
}

class Completer {
 public:
  Completer(std::string typed, const LookUp& look_up) : typed_(std::move(typed)), look_up_(&look_up) {}

  void offer_commands(const std::string& topic) {
    for (const std::string& word : words_after(topic)) {
      const std::string name = topic.empty() ? word : fmt::format("{} {}", topic, word);
      const api::Command* command = api::find_command(name);
      add(word, command != nullptr ? std::string{command->doc->summary} : join(words_after(name), ", "));
    }
  }

  void offer_options(const api::Command* command) {
    if (command != nullptr) {
      const api::Params params = command->params();
      for (const Param& param : params.list()) {
        if (is_internal(param)) continue;
        if (!param.is_positional) add(fmt::format("--{}", param.name), param.help);
        if (param.has_file_form) add(fmt::format("--{}-file", param.name), "from a file");
      }
      if (can_act_for_seat(*command->doc)) add("--as", "act for a seat");
      add("--json", "print JSON");
    }
    add("--help", "show help");
  }

  void offer_value(std::string_view command, const Param& param) {
    if (param.kind == ParamKind::list && !param.is_path && !param.takes_several)
      keep_through(typed_.rfind(','));
    for (const std::string& choice : param.choices) add(choice, "");
    const Meaning* meaning = param.is_path || !param.choices.empty() ? nullptr : meaning_of(command, param);
    offer_.files = offer_.files || param.is_path || (meaning != nullptr && meaning->files);
    if (meaning == nullptr) return;
    for (const Names names : meaning->names) offer_names(names);
  }

  void offer_names(Names names) {
    const std::vector<Candidate> known = (*look_up_)(names == agents_or_person ? seats : names);
    const size_t before = offer_.candidates.size();
    for (const Candidate& candidate : known) add(candidate.value, candidate.description);
    if (names == agents_or_person) add(api::human, "you");
    if (offer_.candidates.size() > before) return;
    // `build` for dev-build@starter, and `1a2b` for qitem-1a2b.
    const bool is_seat = names == seats || names == agents_or_person;
    if (!is_seat && names != rows && names != inbox && names != tasks) return;
    for (const Candidate& candidate : known) {
      if (is_seat) add(member_of(candidate), candidate.value);
      if (candidate.value.starts_with(row_prefix))
        add(candidate.value.substr(row_prefix.size()), candidate.description);
    }
  }

  void offer_files() { offer_.files = true; }

  // What has been typed up to there stays, and only the rest is completed.
  void keep_through(size_t position) {
    if (position == std::string::npos) return;
    kept_ += typed_.substr(0, position + 1);
    typed_.erase(0, position + 1);
  }

  Offer take() {
    offer_.files = offer_.files && offer_.candidates.empty();
    return std::move(offer_);
  }

 private:
  static constexpr std::string_view row_prefix = "qitem-";

  // A seat's description starts with its logical id, since a pod's name may hold a hyphen too.
  static std::string member_of(const Candidate& seat) {
    const std::string id = seat.description.substr(0, seat.description.find(','));
    return id.substr(id.find('.') + 1);
  }

  void add(std::string_view value, std::string_view description) {
    if (value.starts_with(typed_) && shell_quote(value) == value && seen_.emplace(value).second) {
      offer_.candidates.push_back({kept_ + std::string{value}, one_line(description, 80)});
    }
  }

  std::string kept_, typed_;
  const LookUp* look_up_;
  std::set<std::string> seen_;
  Offer offer_;
};

size_t count_positionals(std::span<const Param> params, const Arguments& rest) {
  size_t count = 0;
  for (auto word = rest.begin(); word != rest.end(); ++word) {
    if (*word == "--") return count + static_cast<size_t>(rest.end() - word) - 1;
    if (option_with_value(params, *word) != nullptr && word + 1 != rest.end()) {
      ++word;
    } else if (!looks_like_option(*word)) {
      ++count;
    }
  }
  return count;
}

void offer_positional(Completer& completer, const CommandLine& line, std::span<const Param> params) {
  std::vector<const Param*> places;
  for (const Param& param : params) {
    if (param.is_positional) places.push_back(&param);
  }
  size_t place = count_positionals(params, line.rest);
  if (!places.empty() && places.back()->kind == ParamKind::list) place = std::min(place, places.size() - 1);
  if (place >= places.size()) return;
  completer.offer_value(line.topic, *places[place]);
  // An optional argument gives way to a required one.
  if (!places[place]->is_required && place + 1 < places.size() && places[place + 1]->is_required) {
    completer.offer_value(line.topic, *places[place + 1]);
  }
}

}  // namespace

Arguments words_so_far(std::string_view line) {
  Arguments words{""};
  bool begun = false;
  bool escaped = false;
  char quote = 0;
  for (const char c : line) {
    const bool is_gap = !escaped && quote == 0 && (c == ' ' || c == '\t' || c == '\n');
    if (is_gap) {
      if (begun) words.emplace_back();
    } else if (std::exchange(escaped, false)) {
      if (c == '\n') continue;
      words.back() += c;
    } else if (c == '\\' && quote != '\'') {
      escaped = true;
      continue;
    } else if (c == quote || (quote == 0 && (c == '\'' || c == '"'))) {
      quote = quote == 0 ? c : '\0';
    } else {
      words.back() += c;
    }
    begun = !is_gap;
  }
  return words;
}

Offer complete(Arguments words, const LookUp& look_up) {
  const std::string typed = words.back();
  words.pop_back();
  Completer completer{typed, look_up};
  const bool options_over = std::ranges::count(words, "--") > 0;
  std::string option = words.empty() || options_over ? "" : words.back();
  if (!options_over && typed.starts_with("--") && contains(typed, "=")) {
    option = typed.substr(0, typed.find('='));
    completer.keep_through(typed.find('='));
  }
  if (option == "--as") {
    completer.offer_names(seats);
    return completer.take();
  }

  const CommandLine line = read_command_line(words);
  const api::Params params = line.command != nullptr ? line.command->params() : api::Params{};
  // Such an option takes each word up to the next option.
  const auto last = std::find_if(words.rbegin(), words.rend(), looks_like_option);
  if (last != words.rend() && !options_over && !typed.starts_with('-')) {
    const Param* earlier = option_with_value(params.list(), *last);
    if (earlier != nullptr && earlier->takes_several) option = *last;
  }
  if (const Param* param = option_with_value(params.list(), option)) {
    if (option.starts_with("--") && option.substr(2) != param->name) {
      completer.offer_files();
    } else {
      completer.offer_value(line.topic, *param);
    }
  } else if (typed.starts_with('-') && !options_over) {
    completer.offer_options(line.command);
  } else {
    if (line.rest.empty()) completer.offer_commands(line.topic);
    if (!line.wants_help) offer_positional(completer, line, params.list());
  }
  return completer.take();
}

std::string_view completion_script(api::Shell shell) {
  const std::string name = fmt::format("rig.{}", name_of(shell));
  return std::ranges::find(embedded::completion_scripts(), name, &EmbeddedFile::path)->text;
}

void print_completions(std::span<const std::string> arguments) {
  if (arguments.size() < 2) return;
  Arguments words = words_so_far(arguments[1]);
  words.erase(words.begin());
  if (words.empty()) return;
  const size_t typed = words.back().size();
  Offer offer;
  try {
    offer = complete(std::move(words), look_up_names);
  } catch (const Error&) {  // A line that makes no sense has no completions.
    return;
  }
  std::string out = offer.files ? ":files\n" : "";
  for (const auto& [value, description] : offer.candidates) {
    if (arguments[0] == name_of(api::Shell::bash)) {
      out += value.substr(typed - std::min(typed, arguments.back().size()));
    } else if (arguments[0] == name_of(api::Shell::zsh)) {
      out += replace_all(value, ":", "\\:") + (description.empty() ? "" : ":" + description);
    } else {
      out += value + (description.empty() ? "" : "\t" + description);
    }
    out += '\n';
  }
  write_all(standard_output, out);
}

}  // namespace rig::cli
