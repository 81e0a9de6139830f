#include "rig/api/event_log.h"

#include "rig/base/text.h"

namespace rig::api {

std::vector<Command> event_commands() { return {command<Events>()}; }

// Fixed columns, not a table's, since a log is printed a piece at a time.
void render(const std::vector<Event>& events, Page& page) {
  constexpr size_t longest_detail = 300;
  for (const Event& event : events) {
    std::string line = fmt::format("{}  {:<17}", format_local(event.at, "%b %d %H:%M:%S"), name_of(event.kind));
    const bool names_actor = !event.actor.empty() && event.actor != event.subject;
    for (const std::string& part :
         {event.subject, event.detail, names_actor ? fmt::format("({})", event.actor) : ""}) {
      if (!part.empty()) line += "  " + one_line(part, longest_detail);
    }
    page.text(trim_end(line));
  }
}

Time parse_since(std::string_view text, Time now) {
  try {
    return contains(text, "-") ? parse_time(text) : now - parse_duration(text);
  } catch (const Error&) {
    throw Error{Code::usage, fmt::format("--since: '{}' is neither a duration nor a time", one_line(text)),
                "write it as 90s, 8h or 2027-01-31T18:00:00Z"};
  }
}

}  // namespace rig::api
