// A request's line, and each command's arguments.
#include "fuzz.h"
#include "rig/api/wire.h"

namespace rig::fuzz {
namespace {

void read_arguments(const api::Command& command, std::string_view arguments) {
  const api::Params params = command.params();
  if (!accepts([&] { params.read(Json::parse(arguments).root()); })) return;
  const api::Params again = command.params();
  again.read(Json::parse(params.write()).root());
  require(again.write() == params.write(), "the daemon reads the arguments that a client wrote");
}

// A fuzzer could not guess all the names. So a list stands for the parameters' values, in their order.
std::string named(const api::Command& command, const std::vector<JsonView>& values) {
  const api::Params params = command.params();
  JsonWriter out;
  out.begin_object();
  for (size_t at = 0; at < std::min(values.size(), params.list().size()); ++at)
    out.key(params.list()[at].name).raw(values[at].serialize());
  return out.end_object().take();
}

}  // namespace

void check(std::string_view input) {
  api::Request request;
  if (!accepts([&] { request = from_json<api::Request>(input); })) return;
  const Json arguments = Json::parse(request.arguments.text);
  if (const api::Command* command = api::find_command(request.command)) {
    read_arguments(*command, request.arguments.text);
  } else if (arguments.root().is_array()) {
    const auto& commands = api::all_commands();
    const api::Command& chosen = commands[static_cast<size_t>(request.protocol) % commands.size()];
    read_arguments(chosen, named(chosen, arguments.root().elements()));
  }
  api::Page page{request.style};
  page.table({}, {{request.command, request.id}, {request.as, request.arguments.text}}, 2);
  require(page.take().ends_with('\n'), "a reply can be shown in any style");
}

}  // namespace rig::fuzz
