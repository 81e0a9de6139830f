#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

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

// The declarations break their lines for a wide terminal.
void write_details(api::Page& page, std::string_view details, const api::Style& style) {
  page.blank();
  std::string sentence;
  for (const std::string_view line : lines_of(details)) {
    const bool is_prose = style.width > 0 && !line.empty() && !line.starts_with(' ');
    if (is_prose) sentence += fmt::format(" {}", line);
    if (!sentence.empty() && (!is_prose || line.ends_with('.') || line.ends_with(':')))
      page.table({}, {{std::exchange(sentence, "")}});
    if (!is_prose) page.text(line);
  }
  if (!sentence.empty()) page.table({}, {{sentence}});
}

std::vector<const api::Doc*> docs_in(size_t group, std::string_view prefix) {
  std::vector<const api::Doc*> docs;
  for (const api::Command& command : api::all_commands()) {
    if (command.doc->group == static_cast<api::Group>(group) && command.doc->name.starts_with(prefix))
      docs.push_back(command.doc);
  }
  return docs;
}

void list_commands(api::Page& page, size_t group, std::string_view prefix, bool with_examples) {
  std::vector<api::TableRow> rows;
  for (const api::Doc* doc : docs_in(group, prefix)) {
    rows.push_back({doc->name, doc->summary});
    if (with_examples) rows.push_back({"", {fmt::format("$ {}", doc->example), api::Tint::faint}});
  }
  if (rows.empty()) return;
  page.blank();
  page.text(group_headings.at(group), api::Tint::strong);
  page.table({}, std::move(rows), 2);
}

// A line of the one-word commands, and one for each family: "config list | get | set".
std::vector<std::string> names_in(size_t group) {
  std::vector<std::string> lines{""};
  for (const api::Doc* doc : docs_in(group, "")) {
    const size_t space = doc->name.find(' ');
    if (space == std::string_view::npos) {
      lines.front() += fmt::format("{}{}", lines.front().empty() ? "" : ", ", doc->name);
      continue;
    }
    const auto family = std::find_if(lines.begin() + 1, lines.end(), [&](const std::string& line) {
      return line.starts_with(doc->name.substr(0, space + 1));
    });
    if (family == lines.end()) {
      lines.emplace_back(doc->name);
    } else {
      *family += fmt::format(" |{}", doc->name.substr(space));
    }
  }
  std::erase(lines, "");
  return lines;
}

// Short enough that the everyday commands do not scroll far away.
std::string overview(const api::Style& style) {
  api::Page page{style};
  page.text("rig runs coding agents as a durable team in tmux.\n\nUsage: rig COMMAND [--json] [--help]");
  list_commands(page, 0, "", true);
  std::vector<api::TableRow> rows;
  for (size_t group = 1; group < group_headings.size(); ++group) {
    std::string_view heading = group_headings.at(group);
    for (const std::string& line : names_in(group))
      rows.push_back({{std::exchange(heading, ""), api::Tint::strong}, line});
  }
  page.blank();
  page.table({}, std::move(rows));
  page.text(
      "\n`rig help COMMAND` explains one, and `rig help all` sums up each.\n"
      "New here? Run `rig up starter` in your repository, or watch `rig demo`.");
  return page.take();
}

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

std::vector<ParamHelp> help_for_params(const api::Command& command) {
  std::vector<ParamHelp> lines;
  const api::Params params = command.params();
  for (const Param& param : params.list()) {
    if (is_internal(param)) continue;
    const std::string letter = param.short_name != 0 ? fmt::format("-{}, ", param.short_name) : "";
    lines.push_back({letter + spelling(param), explanation(param)});
    if (param.has_file_form)
      lines.push_back({fmt::format("--{}-file PATH", param.name), "the same, from a file"});
  }
  return lines;
}

std::string help_for(const api::Command& command, const api::Style& style) {
  api::Page page{style};
  page.table({}, {{fmt::format("{}.", command.doc->summary)}});
  page.line("\nUsage: {}", usage_line(command));
  page.blank();
  std::vector<api::TableRow> rows;
  for (const ParamHelp& param : help_for_params(command))
    rows.push_back({{param.spelling, api::Tint::strong}, param.meaning});
  rows.push_back({{"--json", api::Tint::strong}, "print JSON"});
  if (can_act_for_seat(*command.doc)) {
    rows.push_back({{"--as SEAT", api::Tint::strong}, "act for a seat; only a person may, and it is logged"});
  }
  page.table({}, std::move(rows), 2);
  if (!command.doc->details.empty()) write_details(page, command.doc->details, style);
  if (!command.doc->example.empty()) page.line("\nExample: {}", command.doc->example);
  const std::string name{command.doc->name};
  if (const auto below = words_after(name); !below.empty())
    page.line("\nSee also: rig {} {}", name, join(below, " | "));
  return page.take();
}

std::string help_for_topic(std::string_view topic, const api::Style& style) {
  if (topic.empty()) return overview(style);
  const std::string prefix = topic == every_topic ? "" : fmt::format("{} ", topic);
  api::Page page{style};
  page.line("Usage: rig {}COMMAND [--json] [--help]", prefix);
  for (size_t group = 0; group < group_headings.size(); ++group)
    list_commands(page, group, prefix, !prefix.empty());
  return page.take();
}

}  // namespace rig::cli
