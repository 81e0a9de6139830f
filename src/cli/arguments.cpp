#include <CLI/CLI.hpp>
#include <algorithm>

#include "rig/base/saved_text.h"
#include "rig/base/text.h"
#include "rig/cli/command_line.h"

namespace rig::cli {
namespace {

using api::Param;
using api::ParamKind;
using Values = std::map<std::string, std::vector<std::string>, std::less<>>;

// CLI11 takes "-x is broken" for an option and "[a,b]" for a list. A word that starts with this byte, which no
// real argument can hold, is plain text to it.
constexpr char shield = '\0';

std::string file_option(const Param& param) { return fmt::format("{}-file", param.name); }

// A question may well be about an option, of rig's or of another program.
bool takes_question(const api::Command& command) {
  return command.doc->name == "search" || command.doc->name == "brain ask";
}

// Reversed, as CLI11 wants them.
Arguments shielded(const Arguments& words, const CLI::App& app, std::span<const Param> params,
                   bool is_question) {
  Arguments result;
  bool options_over = false;
  bool value_due = false;
  std::string repeating;
  for (const std::string& word : words) {
    if (!value_due && !repeating.empty() && word != "--" && !looks_like_option(word))
      result.push_back(repeating);
    if (std::exchange(value_due, false) || options_over || (word != "--" && !looks_like_option(word))) {
      result.push_back(shield + word);
      continue;
    }
    repeating.clear();
    options_over = word == "--";
    if (options_over) continue;
    const size_t equals = word.find('=');
    const CLI::Option* option = app.get_option_no_throw(word.substr(0, equals));
    if (option == nullptr && is_question) {
      result.push_back(shield + word);
      continue;
    }
    const bool has_value = option != nullptr && option->get_items_expected_max() > 0;
    // CLI11 would take `--yes=` for `--yes`.
    if (option != nullptr && !has_value && word.ends_with('='))
      throw Error{Code::usage, fmt::format("{} is neither true nor false", word)};
    value_due = has_value && equals == std::string::npos;
    result.push_back(has_value ? word.substr(0, equals) : word);
    const auto param = std::ranges::find(params, std::string_view{result.back()}.substr(2), &Param::name);
    if (param != params.end() && param->takes_several) repeating = result.back();
    if (has_value && !value_due) result.push_back(shield + word.substr(equals + 1));
  }
  std::ranges::reverse(result);
  return result;
}

void place_positionals(std::span<const Param> params, std::span<const std::string> words, Values& values) {
  auto required = static_cast<size_t>(std::ranges::count_if(
      params, [](const Param& param) { return param.is_positional && param.is_required; }));
  for (const Param& param : params) {
    if (!param.is_positional) continue;
    if (param.is_required) --required;
    const size_t spare = words.size() - std::min(required, words.size());
    const size_t wanted = param.kind == ParamKind::list ? spare : std::min<size_t>(spare, 1);
    const size_t count = std::min(std::max<size_t>(wanted, param.is_required ? 1 : 0), words.size());
    if (count > 0)
      values[std::string{param.name}].assign(words.begin(), words.begin() + static_cast<long>(count));
    words = words.subspan(count);
  }
  if (!words.empty()) {
    throw Error{Code::usage, fmt::format("'{}' is one argument too many", one_line(words.front(), 40)),
                "put quotes around text that has spaces"};
  }
}

Values parse(std::span<const Param> params, const Arguments& words, bool is_question) {
  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  std::vector<std::string> names;
  const auto add = [&](const std::string& name, const Param& param) {
    const std::string spellings =
        param.short_name != 0 ? fmt::format("-{},--{}", param.short_name, name) : "--" + name;
    CLI::Option* option = param.kind == ParamKind::flag ? app.add_flag(spellings) : app.add_option(spellings);
    option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    names.push_back("--" + name);
  };
  for (const Param& param : params) {
    if (!param.is_positional) add(std::string{param.name}, param);
    if (param.has_file_form) add(file_option(param), param);
  }
  try {
    app.parse(shielded(words, app, params, is_question));
  } catch (const CLI::ParseError& error) {
    throw Error{Code::usage, error.what()};
  }

  Values values;
  for (const CLI::Option* option : app.get_options()) {
    for (const std::string& value : option->results()) {
      values[option->get_lnames().front()].push_back(value.substr(value.starts_with(shield) ? 1 : 0));
    }
  }
  std::vector<std::string> positionals;
  for (const std::string& word : app.remaining()) {
    if (!word.starts_with(shield)) {
      throw Error{Code::usage, fmt::format("there is no option {}", word),
                  suggest(word.substr(0, word.find('=')), names, "")};
    }
    positionals.push_back(word.substr(1));
  }
  place_positionals(params, positionals, values);
  return values;
}

std::string read_text(const Param& param, const std::string& file) {
  const std::string text = file == "-"
                               ? read_all(standard_input, param.text_limit, "the text on standard input")
                               : read_file(file, param.text_limit);
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    throw Error{Code::invalid, fmt::format("{} is UTF-16", file == "-" ? "the text" : file),
                "save it as UTF-8"};
  }
  return std::string{without_byte_order_mark(text)};
}

// `--yes=no` must never mean yes.
bool read_flag(const Param& param, const std::string& given) {
  const std::string value = lowercase(given);
  if (value == "true" || value == "yes" || value == "on" || value == "1") return true;
  if (value == "false" || value == "no" || value == "off" || value == "0") return false;
  throw Error{Code::usage,
              fmt::format("--{}: '{}' is neither true nor false", param.name, one_line(given, 40))};
}

const std::string& only_value(std::string_view option, const std::vector<std::string>& given) {
  if (given.size() > 1) throw Error{Code::usage, fmt::format("--{} is given more than once", option)};
  return given.front();
}

// The first would get all of it, and the second nothing.
void require_one_reader_of_input(std::span<const Param> params, const Values& values) {
  std::vector<std::string> readers;
  for (const Param& param : params) {
    if (param.text_limit == 0) continue;
    for (const std::string& name : {std::string{param.name}, file_option(param)}) {
      const auto given = values.find(name);
      if (given != values.end() && given->second.front() == "-") readers.push_back(name);
    }
  }
  if (readers.size() < 2) return;
  throw Error{Code::usage, fmt::format("only one of {} can read standard input", join(readers, " and "))};
}

void write_value(JsonWriter& out, const Param& param, const std::vector<std::string>& given) {
  const auto as_text = [&](std::string_view value) {
    return param.is_path && !value.empty() ? fs::absolute(value).lexically_normal().string()
                                           : std::string{value};
  };
  if (param.kind == ParamKind::list) {
    const bool is_whole = param.is_path || param.takes_several;
    out.begin_array();
    for (const std::string& value : given) {
      for (const std::string_view part : is_whole ? std::vector<std::string_view>{value} : split(value, ',')) {
        if (!trim(part).empty()) out.text(as_text(is_whole ? part : trim(part)));
      }
    }
    out.end_array();
  } else if (param.kind == ParamKind::flag) {
    out.boolean(read_flag(param, given.back()));
  } else if (const auto number = parse_integer(only_value(param.name, given));
             number && param.kind == ParamKind::number) {
    out.integer(*number);
  } else {
    out.text(param.text_limit > 0 && given.front() == "-" ? read_text(param, "-") : as_text(given.front()));
  }
}

}  // namespace

std::string read_arguments(const api::Command& command, const Arguments& rest) {
  const api::Params params = command.params();
  Values values;
  if (!rest.empty()) values = parse(params.list(), rest, takes_question(command));
  require_one_reader_of_input(params.list(), values);

  JsonWriter out;
  out.begin_object();
  for (const Param& param : params.list()) {
    const auto given = values.find(param.name);
    const auto file = param.has_file_form ? values.find(file_option(param)) : values.end();
    if (given != values.end() && file != values.end()) {
      throw Error{Code::usage, fmt::format("give {} or --{}, not both", param.name, file_option(param))};
    }
    if (given != values.end()) write_value(out.key(param.name), param, given->second);
    if (file != values.end()) out.key(param.name).text(read_text(param, only_value(file->first, file->second)));
  }
  std::string arguments = out.end_object().take();
  // The daemon checks too, but a slip of the keyboard should not start it.
  params.read(Json::parse(arguments).root());
  return arguments;
}

}  // namespace rig::cli
