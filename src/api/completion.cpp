#include "rig/api/completion.h"

namespace rig::api {

std::vector<Command> completion_commands() { return {command<Completion>()}; }

}  // namespace rig::api
