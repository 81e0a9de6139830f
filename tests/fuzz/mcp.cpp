// A line of JSON-RPC from a seat's MCP client.
#include "fuzz.h"
#include "rig/base/text.h"
#include "rig/mcp/server.h"

void rig::fuzz::check(std::string_view input) {
  // The server would turn an exception into a reply, so the calls are judged afterwards.
  std::vector<std::pair<api::Doc, std::string>> calls;
  const mcp::Caller call = [&](const api::Doc& doc, std::string arguments) {
    calls.emplace_back(doc, arguments);
    return api::Frame{.text = std::move(arguments)};
  };
  const auto answer = mcp::respond(input, call, api::Audience::anyone);
  for (const auto& [doc, arguments] : calls) {
    require(doc.audience == api::Audience::anyone, "a seat is offered nothing of a person's");
    require(Json::parse(arguments).root().is_object(), "the arguments are an object");
  }
  if (!answer) return require(calls.empty(), "a call is answered");
  require(answer->find('\n') == answer->size() - 1 && *answer == valid_utf8(*answer), "an answer is one line");
  const Json parsed = Json::parse(*answer);
  require(parsed["result"].is_object() != parsed["error"].is_object(), "an answer has a result or an error");
}
