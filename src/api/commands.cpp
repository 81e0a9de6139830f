// The one list of commands. Help shows them in this order, within their groups.
#include "rig/api/command.h"

namespace rig::api {

// Each is defined beside its topic's renderers.
std::vector<Command> team_commands();
std::vector<Command> dashboard_commands();
std::vector<Command> message_commands();
std::vector<Command> seat_commands();
std::vector<Command> queue_commands();
std::vector<Command> person_commands();
std::vector<Command> task_commands();
std::vector<Command> long_work_commands();
std::vector<Command> commit_commands();
std::vector<Command> brain_commands();
std::vector<Command> config_commands();
std::vector<Command> event_commands();
std::vector<Command> completion_commands();
std::vector<Command> spec_commands();
std::vector<Command> approval_commands();
std::vector<Command> installation_commands();
std::vector<Command> machine_commands();

const std::vector<Command>& all_commands() {
  static const std::vector<Command> commands = [] {
    std::vector<Command> all;
    const auto add = [&](const std::vector<Command>& topic) {
      all.insert(all.end(), topic.begin(), topic.end());
    };
    add(team_commands());
    add(dashboard_commands());
    add(message_commands());
    add(seat_commands());
    add(queue_commands());
    add(person_commands());
    add(task_commands());
    add(approval_commands());
    add(long_work_commands());
    add(commit_commands());
    add(brain_commands());
    add(event_commands());
    add(config_commands());
    add(completion_commands());

    add(spec_commands());
    add(installation_commands());
    add(machine_commands());
    return all;
  }();
  return commands;
}

}  // namespace rig::api
