// The daemon's commands as MCP tools, over JSON-RPC lines. Names, descriptions and schemas all come from the
// commands' declarations.
#pragma once

#include "rig/api/wire.h"

namespace rig::mcp {

using Caller = std::function<api::Frame(const api::Doc& doc, std::string arguments)>;

// The answer to one line; nothing for a notification. A seat is not offered what only a person may do.
std::optional<std::string> respond(std::string_view line, const Caller& call, api::Audience audience);
// On standard input and output, until the input ends.
void serve(const Caller& call, api::Audience audience);

}  // namespace rig::mcp
