#include "requests.h"

#include "rig/base/ids.h"

namespace rig::daemon {
namespace {

// Parsed, a value takes some fifty times the two bytes that it can be written in.
constexpr size_t most_values = 100'000;
constexpr size_t longest_id = 200;

bool has_too_many_values(std::string_view json) {
  if (json.size() <= most_values) return false;
  size_t count = 0;
  bool in_text = false;
  for (size_t at = 0; at < json.size() && count <= most_values; ++at) {
    const char c = json[at];
    if (c == '\\') ++at;
    if (c == '"') in_text = !in_text;
    if (!in_text && (c == ',' || c == '[' || c == '{')) ++count;
  }
  return count > most_values;
}

Error malformed(std::string_view cause) {
  return {Code::invalid, fmt::format("the request {}", cause), "send requests with the `rig` program"};
}

}  // namespace

Error request_too_large() {
  return {Code::invalid,
          fmt::format("the request is larger than the limit of {}", format_size(api::largest_request)),
          "shorten it, or keep the bulk in a file and name that"};
}

api::Request read_request_line(std::string_view line) {
  if (line.size() > api::largest_request) throw request_too_large();
  if (has_too_many_values(line)) {
    throw Error{Code::invalid, fmt::format("the request has more values than the limit of {}", most_values),
                "split it into several"};
  }
  const auto json = Json::try_parse(line);
  if (!json || !json->root().is_object()) throw malformed("is not a JSON object");
  const JsonView arguments = (*json)["arguments"];
  if (arguments && !arguments.is_object()) throw malformed("has arguments that are not an object");

  api::Request request;
  decode(json->root(), request);
  // It is stored.
  if (request.id.size() > longest_id)
    throw malformed(fmt::format("has an id of more than {} bytes", longest_id));
  if (request.id.empty()) request.id = random_hex(20);
  if (!arguments) request.arguments.text = "{}";
  return request;
}

}  // namespace rig::daemon
