#include "rig/api/command.h"

#include <algorithm>

#include "rig/base/error.h"
#include "rig/base/files.h"
#include "rig/base/text.h"

namespace rig::api {
namespace {

std::string spelling(const Param& param) {
  return param.is_positional ? fmt::format("the {}", param.name) : fmt::format("--{}", param.name);
}

}  // namespace

void Params::read(JsonView arguments) const {
  for (const auto& [name, value] : arguments.members()) {
    if (std::ranges::find(list_, name, &Param::name) != list_.end()) continue;
    std::vector<std::string> names;
    for (const Param& param : list_) names.emplace_back(param.name);
    throw Error{Code::usage, fmt::format("there is no parameter '{}'", one_line(name)),
                suggest(name, names, "")};
  }
  for (const Param& param : list_) {
    const JsonView value = arguments[param.name];
    if (!value && param.is_required) throw Error{Code::usage, fmt::format("{} is missing", spelling(param))};
    if (param.text_limit > 0 && value.text().size() > param.text_limit) {
      throw Error{
          Code::invalid,
          fmt::format("{} is larger than the limit of {}", spelling(param), format_size(param.text_limit)),
          "shorten it, or keep the bulk in a file and name that"};
    }
    try {
      param.read(value, param.field);
    } catch (const Error& error) {
      throw Error{Code::usage, fmt::format("{}: {}", spelling(param), error.what()), error.hint()};
    }
  }
}

std::string Params::write() const {
  JsonWriter out;
  out.begin_object();
  for (const Param& param : list_) param.write(out.key(param.name), param.field);
  return out.end_object().take();
}

const Command* find_command(std::string_view name) {
  const auto& commands = all_commands();
  const auto found = std::ranges::find(commands, name, [](const Command& each) { return each.doc->name; });
  return found == commands.end() ? nullptr : &*found;
}

}  // namespace rig::api
