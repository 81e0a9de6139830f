#include "rig/api/approvals.h"

#include "rig/base/json_text.h"
#include "rig/base/spelling.h"
#include "rig/base/text.h"

namespace rig::api {
namespace {

constexpr size_t short_commit = 12;

}  // namespace

std::string describe(const HeldCommand& held) {
  if (held.command.empty())
    return plain_text(
        fmt::format("{} asks:\n{}\n", held.seat, held.subject.substr(0, held.subject.rfind("\n\nFor yes:"))));
  std::string text =
      fmt::format("{} wants to run:\n\n    {}\n\nin {}", held.seat,
                  replace_all(spelled_out(held.command), "\n", "\n    "), one_line(held.folder.native(), 1000));
  if (!held.target.empty() && held.target != held.folder)
    text += "\nacting on " + one_line(held.target.native(), 1000);
  if (const auto head = held.commits.find("HEAD"); head != held.commits.end()) {
    text += fmt::format("\nat {} {}({})", head->second.substr(0, short_commit),
                        held.branch.empty() ? "" : "on " + spelled_out(held.branch) + ' ',
                        one_line(held.subject, 70));
  }
  if (!held.in_own_repository)
    text += "\nThat may not be the seat's own repository: its hooks and settings may be of the seat's making.";
  return text + '\n';
}

std::string advice_for(const Withheld& withheld) {
  if (!withheld.awaits_person) {
    return fmt::format(
        "The person has a standing grant for this command, so rig is running it outside your sandbox ({}). "
        "You will get the result as a message. Do not run it again; carry on.",
        withheld.row);
  }
  return fmt::format(
      "This needs the person's approval, so no part of it has run. It waits in their inbox{}, and you will get "
      "the result as a message. Do not try it another way. Carry on with other work, or wait for it with "
      "`rig queue block YOUR-ROW --on {}`.",
      withheld.row.empty() ? "" : " as " + withheld.row, withheld.row.empty() ? "human" : withheld.row);
}

void render(const Approved& approved, Page& page) {
  page.text(approved.status == 0
                ? fmt::format("Done. {} is told.", approved.seat)
                : fmt::format("It failed with status {}. {} is told.", approved.status, approved.seat),
            approved.status == 0 ? Tint::good : Tint::bad);
}

void render(const Answered& answered, Page& page) {
  page.line("{} is {}.{}", answered.row.id, name_of(answered.row.state),
            answered.told.empty() ? "" : " " + answered.told + " is told.");
}

void render(const std::vector<Grant>& grants, Page& page) {
  if (grants.empty()) return page.text("There are no standing grants: every outward command waits for you.");
  std::vector<TableRow> rows;
  for (const Grant& grant : grants)
    rows.push_back({std::to_string(grant.id), grant.folder.native(), grant.command});
  page.table({"ID", "FOLDER", "COMMAND"}, std::move(rows));
}

std::string command_line_for(const Command& command, JsonView arguments) {
  std::string options;
  std::string positionals;
  bool needs_separator = false;
  const Params params = command.params();
  params.read(arguments);
  for (const Param& param : params.list()) {
    const JsonView value = arguments[param.name];
    if (!value || param.name == "yes" || param.name == "accept") continue;
    for (const JsonView each : value.is_array() ? value.elements() : std::vector{value}) {
      const std::string text = as_text(each);
      if (param.is_positional) {
        needs_separator = needs_separator || text.starts_with('-');
        positionals += ' ' + shell_quote(text);
      } else if (param.kind != ParamKind::flag) {
        options += fmt::format(" --{} {}", param.name, shell_quote(text));
      } else if (each.boolean() == true) {
        options += fmt::format(" --{}", param.name);
      }
    }
  }
  return fmt::format("rig {}{}", command.doc->name,
                     needs_separator ? options + " --" + positionals : positionals + options);
}

std::vector<Command> approval_commands() {
  return {command<Approve>(),    command<Deny>(),        command<Answer>(),
          command<ListGrants>(), command<RevokeGrant>(), command<Hold>(),
          command<ReadHeld>(),   command<BeginHeld>(),   command<FinishHeld>()};
}

}  // namespace rig::api
