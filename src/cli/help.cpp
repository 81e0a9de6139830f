#include "rig/base/text.h"
#include "rig/cli/command_line.h"

namespace rig::cli {
namespace {

using api::Param;
using api::ParamKind;

std::string capitals(std::string_view name) {
  std::string text{name};
  for (char& c : text) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
  return text;
}

std::string spelling(const Param& param) {
  if (param.is_positional) return capitals(param.name) + (param.kind == ParamKind::list ? "..." : "");
  if (param.takes_several) return fmt::format("--{} WORD...", param.name);
  constexpr std::array values{"", " TEXT", " N", " DURATION", " TIME", " A,B"};
  return fmt::format("--{}{}", param.name,
                     param.is_path ? " PATH" : values.at(static_cast<size_t>(param.kind)));
}

std::string explanation(const Param& param) {
  std::string text{param.help};
  if (!param.choices.empty()) text += ": " + join(param.choices, ", ");
  if (param.text_limit > 0) text += " (- reads standard input)";
  JsonWriter out;
  param.write(out, param.field);
  const std::string preset = replace_all(out.take(), "\"", "");
  const bool is_blank =
      preset.empty() || preset == "null" || preset == "false" || preset == "[]" || preset == "0";
  return is_blank || param.is_required ? text : fmt::format("{} (default {})", text, preset);
}

// Help is never cut to the terminal's width: a wrapped line is better than a missing end.
api::Page help_page(const api::Style& style) { return api::Page{{.colour = style.colour}}; }

}  // namespace

std::string usage_line(const api::Command& command) {
  std::string line = fmt::format("rig {}", command.doc->name);
  const api::Params params = command.params();
  bool has_options = false;
  for (const Param& param : params.list()) {
    if (param.is_required) {
      line += " " + spelling(param);
    } else if (param.is_positional) {
      line += fmt::format(" [{}]", spelling(param));
    } else {
      has_options = true;
    }
  }
  return has_options ? line + " [OPTIONS]" : line;
}

std::string help_for(const api::Command& command, const api::Style& style) {
  api::Page page = help_page(style);
  page.line("{}.\n\nUsage: {}", command.doc->summary, usage_line(command));
  page.blank();
  std::vector<api::TableRow> rows;
  const api::Params params = command.params();
  for (const Param& param : params.list()) {
    const std::string letter = param.short_name != 0 ? fmt::format("-{}, ", param.short_name) : "";
    rows.push_back({{letter + spelling(param), api::Tint::strong}, explanation(param)});
    if (param.has_file_form) {
      rows.push_back({{fmt::format("--{}-file PATH", param.name), api::Tint::strong}, "the same, from a file"});
    }
  }
  rows.push_back({{"--json", api::Tint::strong}, "print JSON"});
  if (command.doc->place == api::Place::daemon && command.doc->audience == api::Audience::anyone) {
    rows.push_back({{"--as SEAT", api::Tint::strong}, "act for a seat; only a person may, and it is logged"});
  }
  page.table({}, std::move(rows), 2);
  if (!command.doc->details.empty()) page.line("\n{}", command.doc->details);
  if (!command.doc->example.empty()) page.line("\nExample: {}", command.doc->example);
  return page.take();
}

std::string help_for_topic(std::string_view topic, const api::Style& style) {
  constexpr std::array headings{"Every day", "Messages",        "The queue",  "Tasks",
                                "Memory",    "Teams and seats", "Team files", "This machine"};
  const std::string prefix = topic.empty() ? "" : fmt::format("{} ", topic);
  api::Page page = help_page(style);
  if (topic.empty()) page.text("rig runs coding agents as a durable team in tmux.\n\n");
  page.line("Usage: rig {}COMMAND [--json] [--help]", prefix);
  for (size_t group = 0; group < headings.size(); ++group) {
    std::vector<api::TableRow> rows;
    for (const api::Command& command : api::all_commands()) {
      if (command.doc->group == static_cast<api::Group>(group) && command.doc->name.starts_with(prefix)) {
        rows.push_back({command.doc->name, command.doc->summary});
      }
    }
    if (rows.empty()) continue;
    page.blank();
    page.text(headings.at(group), api::Tint::strong);
    page.table({}, std::move(rows), 2);
  }
  if (topic.empty()) page.text("\nNew here? Run `rig up starter` in your repository, or watch `rig demo`.");
  return page.take();
}

}  // namespace rig::cli
