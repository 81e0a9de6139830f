// What a seat's sandbox, or its lack of one, leaves to be recorded and shown.
#include "rig/ledger/ledger.h"
#include "rig/seat/seat.h"

namespace rig::seat {

Task<> Seat::clear_placeholders() {
  std::vector<ledger::Item> items = ledger::items_of(world_->store.read(), address());
  std::erase_if(items, [](const ledger::Item& item) { return item.kind != api::ItemKind::file; });
  co_await ledger::release(world_->loop, world_->store, world_->tmux, std::move(items));
}

Task<> Seat::record_confinement(const spec::Seat& spec, const runtime::Launch& launch) {
  if (!launch.placeholders.empty()) {
    co_await world_->store.write([&](store::Database& database) {
      for (const fs::path& path : launch.placeholders)
        ledger::record(database,
                       {.owner = address(), .kind = api::ItemKind::file, .recorded = now(), .path = path});
    });
  }

  const bool unconfined = spec.approval == spec::Approval::full;
  if (unconfined)
    notes_.emplace_back("`approval: full`: seats run with no sandbox, and can do all that you can");
  if (unconfined == record_.presence.unconfined) co_return;
  // On the pane's border, which no agent draws over.
  const std::map<std::string, std::string> warning{
      {"pane-border-status", "top"},
      {"pane-border-format", "#[fg=white,bg=red,bold] NO SANDBOX (approval: full) #[default]"}};
  std::vector<tmux::Command> commands;
  for (const auto& [option, value] : warning) {
    commands.push_back({"set-option", unconfined ? "-w" : "-wu", "-t", record_.presence.pane.id, option});
    if (unconfined) commands.back().push_back(value);
  }
  co_await world_->tmux.run(commands);
  record_.presence.unconfined = unconfined;
}

}  // namespace rig::seat
