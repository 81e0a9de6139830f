// From a line that anybody may have sent to a request.
#pragma once

#include "rig/api/wire.h"

namespace rig::daemon {

// Throws for a line that is no request.
api::Request read_request_line(std::string_view line);
Error request_too_large();

}  // namespace rig::daemon
