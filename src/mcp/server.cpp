#include "rig/mcp/server.h"

#include <algorithm>

#include "rig/base/socket.h"
#include "rig/base/text.h"

namespace rig::mcp {
namespace {

using api::Param;
using api::ParamKind;

// Newest first.
constexpr std::array<std::string_view, 4> protocol_versions{"2025-11-25", "2025-06-18", "2025-03-26",
                                                            "2024-11-05"};

enum class RpcCode {
  parse_error = -32700,
  invalid_request = -32600,
  unknown_method = -32601,
  invalid_params = -32602
};

struct RpcError : std::runtime_error {
  RpcError(RpcCode kind, const std::string& message) : std::runtime_error(message), code(kind) {}
  RpcCode code;
};

std::string tool_name(const api::Doc& doc) {
  return "rig_" + replace_all(replace_all(doc.name, " ", "_"), "-", "_");
}

bool is_offered(const api::Doc& doc, api::Audience audience) {
  return doc.place == api::Place::daemon && doc.group != api::Group::hidden &&
         (doc.audience == api::Audience::anyone || audience == api::Audience::person);
}

// A tool call has one answer, so it cannot follow anything.
bool is_offered(const Param& param) { return param.name != "follow" && !param.help.empty(); }

void write_schema(JsonWriter& out, const Param& param) {
  constexpr std::array types{"boolean", "string", "integer", "string", "string", "array"};
  std::string help{param.help};
  if (param.kind == ParamKind::duration) help += " (such as 90s, 5m or 1h)";
  out.begin_object().key("description").text(help).key("type").text(types.at(static_cast<size_t>(param.kind)));
  if (param.kind == ParamKind::list) out.key("items").begin_object().key("type").text("string");
  if (!param.choices.empty()) encode(out.key("enum"), param.choices);
  if (param.kind == ParamKind::list) out.end_object();
  out.end_object();
}

void write_tool(JsonWriter& out, const api::Command& command) {
  const api::Doc& doc = *command.doc;
  out.begin_object().key("name").text(tool_name(doc));
  out.key("description").text(trim(fmt::format("{}. {}", doc.summary, replace_all(doc.details, "\n", " "))));
  out.key("inputSchema").begin_object().key("type").text("object").key("properties").begin_object();
  std::vector<std::string> required;
  const api::Params params = command.params();
  for (const Param& param : params.list()) {
    if (is_offered(param)) write_schema(out.key(param.name), param);
    if (param.is_required) required.emplace_back(param.name);
  }
  encode(out.end_object().key("required"), required);
  out.key("additionalProperties").boolean(false).end_object().end_object();
}

// Paths are relative to this process, as they would be on its command line.
void write_paths(JsonWriter& out, JsonView given) {
  if (given.is_array()) {
    out.begin_array();
    for (const JsonView each : given.elements()) write_paths(out, each);
    out.end_array();
  } else {
    out.raw(given.text().empty() ? given.serialize() : to_json(fs::absolute(given.text()).lexically_normal()));
  }
}

std::string arguments_for(const api::Command& command, JsonView given) {
  if (given && !given.is_object()) throw Error{Code::usage, "the arguments are not an object"};
  const api::Params params = command.params();
  JsonWriter out;
  out.begin_object();
  for (const auto& [name, value] : given.members()) {
    const auto param = std::ranges::find(params.list(), name, &Param::name);
    const bool known = param != params.list().end();
    if (known && !is_offered(*param)) throw Error{Code::usage, fmt::format("there is no parameter '{}'", name)};
    // Models give a plan as an object as often as they give its text, and a task's number as a number.
    if (known &&
        ((param->text_limit > 0 && value.is_object()) || (param->kind == ParamKind::text && value.integer()))) {
      out.key(name).text(value.serialize());
    } else if (known && param->is_path) {
      write_paths(out.key(name), value);
    } else {
      out.key(name).raw(value.serialize());
    }
  }
  return out.end_object().take();
}

void call_tool(JsonWriter& out, JsonView params, const Caller& call, api::Audience audience) {
  const auto& commands = api::all_commands();
  const auto command = std::ranges::find_if(commands, [&](const api::Command& each) {
    return is_offered(*each.doc, audience) && tool_name(*each.doc) == params["name"].text();
  });
  if (command == commands.end())
    throw RpcError{RpcCode::invalid_params, fmt::format("there is no tool '{}'", params["name"].text())};
  api::Frame frame;
  try {
    frame = call(*command->doc, arguments_for(*command, params["arguments"]));
  } catch (...) {
    frame = api::failure_frame(current_error());
  }
  const std::string text =
      frame.failure ? fmt::format("{}\n{}", frame.failure->message, frame.failure->hint) : frame.text;
  out.key("content")
      .begin_array()
      .begin_object()
      .key("type")
      .text("text")
      .key("text")
      .text(trim(text))
      .end_object()
      .end_array();
  out.key("isError").boolean(frame.failure || frame.status == static_cast<int>(api::Exit::failed));
}

std::string result_of(JsonView request, const Caller& call, api::Audience audience) {
  const std::string_view method = request["method"].text();
  JsonWriter out;
  out.begin_object();
  if (method == "initialize") {
    const auto* const asked = std::ranges::find(protocol_versions, request["params"]["protocolVersion"].text());
    out.key("protocolVersion").text(asked == protocol_versions.end() ? protocol_versions.front() : *asked);
    out.key("capabilities").raw(R"({"tools":{}})");
    out.key("serverInfo").begin_object().key("name").text("rig").key("version").text(version()).end_object();
  } else if (method == "tools/list") {
    out.key("tools").begin_array();
    for (const api::Command& command : api::all_commands()) {
      if (is_offered(*command.doc, audience)) write_tool(out, command);
    }
    out.end_array();
  } else if (method == "tools/call") {
    call_tool(out, request["params"], call, audience);
  } else if (method != "ping") {
    throw RpcError{method.empty() ? RpcCode::invalid_request : RpcCode::unknown_method,
                   fmt::format("there is no method '{}'", method)};
  }
  return out.end_object().take();
}

}  // namespace

std::optional<std::string> respond(std::string_view line, const Caller& call, api::Audience audience) {
  const auto request = Json::try_parse(line);
  const JsonView id = request ? (*request)["id"] : JsonView{};
  if (trim(line).empty() || (request && request->root().is_object() && !id)) return std::nullopt;
  JsonWriter out;
  out.begin_object().key("jsonrpc").text("2.0").key("id").raw(id.serialize());
  try {
    if (!request) throw RpcError{RpcCode::parse_error, "the line is not JSON"};
    const std::string result = result_of(request->root(), call, audience);
    out.key("result").raw(result);
  } catch (const RpcError& error) {
    out.key("error")
        .begin_object()
        .key("code")
        .integer(static_cast<int>(error.code))
        .key("message")
        .text(error.what())
        .end_object();
  }
  return api::json_line(out.end_object().take());
}

void serve(const Caller& call, api::Audience audience) {
  LineBuffer input;
  while (const auto line = input.read_line(standard_input)) {
    const auto answer = respond(*line, call, audience);
    if (answer && !write_all(standard_output, *answer)) return;
  }
}

}  // namespace rig::mcp
