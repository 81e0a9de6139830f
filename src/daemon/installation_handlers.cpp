// What `rig destroy` needs to know before it removes the state.
#include <algorithm>
#include <map>
#include <set>

#include "rig/api/installation.h"
#include "rig/base/text.h"
#include "rig/daemon/daemon.h"
#include "rig/ledger/ledger.h"
#include "rig/queue/for_seats.h"
#include "rig/runtime/surroundings.h"

namespace rig::daemon {
namespace {

struct Talk {
  fs::path folder;
  seat::Conversation conversation;
};
// By seat, and oldest first.
using Talks = std::multimap<std::string, Talk>;

void add_talks(Talks& talks, const seat::SeatRecord& seat, const fs::path& folder) {
  for (const seat::Conversation& earlier : seat.earlier) talks.emplace(seat.address, Talk{folder, earlier});
  talks.emplace(seat.address, Talk{folder, seat.conversation});
}

// Snapshots know those of deleted teams and removed seats.
Talks all_talks(const Daemon& daemon) {
  Talks talks;
  const auto lines = seat::list_snapshots(daemon.store.read(), "");
  for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
    const seat::Snapshot snapshot =
        seat::find_snapshot(daemon.store.read(), line->id).value_or(seat::Snapshot{});
    for (const spec::Seat& declared : snapshot.team.team.seats) {
      const auto record =
          std::ranges::find(snapshot.seats, declared.address(line->team), &seat::SeatRecord::address);
      if (record != snapshot.seats.end()) add_talks(talks, *record, declared.folder);
    }
  }
  for (const seat::Seat* seat : daemon.teams.seats()) add_talks(talks, seat->record(), seat->spec().folder);

  std::set<std::string> seen{""};
  std::erase_if(talks, [&](const auto& entry) { return !seen.insert(entry.second.conversation.id).second; });
  return talks;
}

// Nothing if the agent could not resume it.
std::optional<std::string> resume_command(const Talk& talk, const Home& home) {
  const seat::Conversation& conversation = talk.conversation;
  const auto agents = runtime::built_in_runtimes();
  const auto agent =
      std::ranges::find(agents, conversation.runtime, [](const auto& each) { return each->traits().name; });
  if (agent == agents.end() || (*agent)->traits().resume_words.empty() ||
      !(*agent)->find_transcript(conversation.config, conversation.id)) {
    return std::nullopt;
  }
  const runtime::Traits& traits = (*agent)->traits();
  // A worktree is about to go, and no agent insists on a conversation's own folder.
  const bool folder_stays = fs::is_directory(talk.folder) && !is_within(fs::weakly_canonical(talk.folder),
                                                                        fs::weakly_canonical(home.worktrees()));
  const bool config_moved =
      conversation.config != runtime::config_folder_of(**agent, {{"HOME", variable("HOME")}}, home);
  return fmt::format(
      "{}{}{} {} {}", folder_stays ? fmt::format("cd {} && ", shell_quote(talk.folder.native())) : "",
      config_moved ? fmt::format("{}={} ", traits.config_variable, shell_quote(conversation.config.native()))
                   : "",
      traits.program, traits.resume_words, shell_quote(conversation.id));
}

Task<api::Holdings> list_holdings(Daemon& daemon, Call& call, const api::ListHoldings& /*request*/) {
  // Refused outright: a person's yes to this question would not be a yes to what follows it.
  if (!call.caller().is_person) {
    throw Error{Code::refused, "only a person may remove rig's state", "ask them to run `rig destroy`"}.named(
        "person_only");
  }
  const store::Database& database = daemon.store.read();
  api::Holdings holdings{
      .running_seats = static_cast<int>(daemon.teams.keepers().size()),
      .open_rows = static_cast<int>(queue::open_rows_of(database, std::string{api::human}).size())};
  for (const seat::Team* team : daemon.teams.all()) holdings.teams.push_back(team->name());
  for (const seat::Seat* seat : daemon.teams.seats())
    holdings.open_rows += static_cast<int>(queue::open_rows_of(database, seat->address()).size());
  for (const ledger::Item& item : ledger::items_of(database, "")) holdings.items.push_back(item.line());

  const Talks talks = all_talks(daemon);
  co_await daemon.loop.offload([&] {
    for (const auto& [seat, talk] : talks) {
      if (auto command = resume_command(talk, daemon.home))
        holdings.conversations.push_back({seat, talk.conversation.id, std::move(*command)});
    }
  });
  co_return holdings;
}

}  // namespace

void route_installation(Router& router) { router.on<api::ListHoldings>(list_holdings); }

}  // namespace rig::daemon
