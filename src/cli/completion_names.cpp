// The names that Tab offers come from the JSON of the commands that list them.
#include "rig/base/json_text.h"
#include "rig/base/text.h"
#include "rig/cli/client.h"
#include "rig/cli/completion.h"

namespace rig::cli {
namespace {

constexpr auto patience = 2s;

struct Listing {
  std::string_view command, arguments, name;
  std::vector<std::string_view> description;
};

Listing listing_of(Names names) {
  constexpr std::string_view every_seat = R"({"nodes":true,"all-rigs":true})";
  switch (names) {
    case Names::seats:
    case Names::agents_or_person: return {"ps", every_seat, "canonicalSessionName", {"logicalId", "state"}};
    case Names::pods: return {"ps", every_seat, "podNamespace", {}};
    case Names::teams: return {"ps", R"({"all-rigs":true})", "name", {"status", "cwd"}};
    case Names::library: return {"specs ls", "", "name", {"summary"}};
    case Names::rows: return {"queue list", R"({"all-rigs":true,"limit":500})", "qitemId", {"state", "body"}};
    case Names::inbox: return {"inbox", R"({"limit":500})", "qitemId", {"summary", "body"}};
    case Names::tasks: return {"task list", "{}", "qitemId", {"stage", "title"}};
    case Names::messages: return {"messages", "{}", "messageId", {"sessionName", "summary"}};
    case Names::grants: return {"grants", "{}", "id", {"command"}};
    case Names::snapshots: return {"snapshot list", "{}", "snapshotId", {"rigName", "kind"}};
    case Names::settings: return {"config list", "{}", "key", {"help"}};
  }
  return {};
}

std::string json_of(const Listing& listing) {
  const api::Command* command = api::find_command(listing.command);
  if (command == nullptr) return "";
  if (command->doc->place == api::Place::daemon) {
    return Client{Home::current()}.peek(*command->doc, std::string{listing.arguments}, {.json = true},
                                        patience);
  }
  Program helper{.arguments = {libexec_program("rig-helper"), "--json"}, .environment = current_environment()};
  for (const std::string_view word : split(listing.command, ' ')) helper.arguments.emplace_back(word);
  return run(helper, {}, patience).output;
}

}  // namespace

std::vector<Candidate> look_up_names(Names names) {
  const Listing listing = listing_of(names);
  const auto json = Json::try_parse(json_of(listing));
  std::vector<Candidate> candidates;
  if (!json) return candidates;
  for (const JsonView entry : json->root().elements()) {
    std::vector<std::string> parts;
    for (const std::string_view field : listing.description) {
      if (std::string part = as_text(entry[field]); !part.empty()) parts.push_back(std::move(part));
    }
    candidates.push_back({as_text(entry[listing.name]), join(parts, ", ")});
  }
  return candidates;
}

}  // namespace rig::cli
