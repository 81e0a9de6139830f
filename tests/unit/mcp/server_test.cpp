#include "rig/mcp/server.h"

#include "support/testing.h"

using namespace rig;

namespace {

// What reaches the daemon; nothing if the call does not get that far.
std::optional<Json> passed_on(std::string_view tool, std::string_view arguments) {
  std::optional<Json> passed;
  const mcp::Caller daemon = [&](const api::Doc& /*doc*/, const std::string& given) {
    passed = Json::parse(given);
    return api::Frame{};
  };
  const std::string request = fmt::format(
      R"({{"id":1,"method":"tools/call","params":{{"name":"{}","arguments":{}}}}})", tool, arguments);
  const Json answer = Json::parse(mcp::respond(request, daemon, api::Audience::person).value());
  CHECK(answer["result"]["isError"].boolean() == !passed);
  return passed;
}

}  // namespace

TEST_CASE("a tool's paths are relative to the server's folder, in a list too") {
  const fs::path here = fs::current_path();
  const Json commit = passed_on("rig_commit", R"({"message":"a","paths":["src/../a, b","/etc/c"]})").value();
  CHECK(commit["paths"].serialize() == to_json(std::vector<fs::path>{here / "a, b", "/etc/c"}));
  CHECK(commit["message"].text() == "a");
  CHECK(passed_on("rig_up", R"({"cwd":"app"})").value()["cwd"].text() == (here / "app").native());
}

TEST_CASE("arguments that are no object are not taken for none") {
  CHECK_FALSE(passed_on("rig_down", R"("{\"rig\":\"other\"}")"));
  CHECK(passed_on("rig_ps", "null"));
}

TEST_CASE("a number that stands for text is passed on as text") {
  CHECK(passed_on("rig_usage", R"({"since":3600})").value()["since"].text() == "3600");
  CHECK(passed_on("rig_inbox", R"({"limit":3})").value()["limit"].integer() == 3);
}
