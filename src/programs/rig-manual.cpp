// Prints man/commands.md from the commands' declarations. It is not installed.
#include "rig/base/text.h"
#include "rig/cli/command_line.h"

namespace rig {
namespace {

constexpr std::string_view introduction = R"(# Commands

This page is generated from the commands' declarations, and `rig help COMMAND` says the same. New here? Read
[the tutorial](tutorial.md).

Every command takes `--json` and `--help`, and a person may add `--as SEAT` to one that a seat can run.
[Using the command line](command-line.md) has the rules for names, exit statuses and files.
)";

// Help marks code with backticks, and nothing else.
std::string escaped(std::string_view text) {
  std::string markdown;
  bool in_code = false;
  for (const char c : text) {
    if (c == '`') in_code = !in_code;
    if (!in_code && contains("\\*<[", {&c, 1})) markdown += '\\';
    markdown += c;
  }
  return markdown;
}

// Indented lines are an example.
std::string paragraphs(std::string_view details) {
  std::string markdown;
  bool in_example = false;
  for (const std::string_view line : lines_of(details)) {
    if (!line.empty() && std::exchange(in_example, line.starts_with(' ')) != line.starts_with(' '))
      markdown += in_example ? "\n```\n" : "```\n\n";
    markdown += (in_example ? std::string{line} : escaped(line)) + '\n';
  }
  return in_example ? markdown + "```\n" : markdown;
}

std::string section_for(const api::Command& command) {
  const api::Doc& doc = *command.doc;
  std::string text = fmt::format("\n### `{}`\n\n{}.\n", cli::usage_line(command), escaped(doc.summary));
  if (!doc.details.empty()) text += '\n' + paragraphs(doc.details);
  const auto params = cli::help_for_params(command);
  if (!params.empty()) text += '\n';
  for (const cli::ParamHelp& param : params)
    text += fmt::format("- `{}`: {}\n", param.spelling, escaped(param.meaning));
  if (!doc.example.empty() && doc.example != fmt::format("rig {}", doc.name))
    text += fmt::format("\nExample: `{}`\n", doc.example);
  return text;
}

std::string commands_page() {
  std::string page{introduction};
  for (size_t group = 0; group < cli::group_headings.size(); ++group) {
    std::string sections;
    for (const api::Command& command : api::all_commands()) {
      if (command.doc->group == static_cast<api::Group>(group)) sections += section_for(command);
    }
    if (!sections.empty()) page += fmt::format("\n## {}\n{}", cli::group_headings.at(group), sections);
  }
  return page;
}

}  // namespace
}  // namespace rig

int main() { return rig::write_all(rig::standard_output, rig::commands_page()) ? 0 : 1; }
