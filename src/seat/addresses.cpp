// From what people type to a team or a seat.
#include "rig/base/text.h"
#include "rig/seat/teams.h"

namespace rig::seat {
namespace {

constexpr size_t most_listed = 12;

std::string listing(std::vector<std::string> names) {
  const size_t total = names.size();
  names.resize(std::min(total, most_listed));
  return join(names, ", ") + (total > most_listed ? fmt::format(" and {} more", total - most_listed) : "");
}

std::string local_part(const Seat& seat) { return seat.address().substr(0, seat.address().find('@')); }

// A match on pod and member hides those on a member alone.
std::vector<Seat*> matches(std::span<Team* const> teams, std::string_view name) {
  std::vector<Seat*> whole;
  std::vector<Seat*> by_member;
  for (const Team* team : teams) {
    for (Seat* seat : team->seats) {
      if (local_part(*seat) == name || seat->spec().logical_id() == name) whole.push_back(seat);
      if (seat->spec().member == name) by_member.push_back(seat);
    }
  }
  return whole.empty() ? by_member : whole;
}

// A stopped team does not make a running one's names ambiguous.
template <class Item, class IsRunning>
std::vector<Item*> prefer_running(std::vector<Item*> items, IsRunning is_running) {
  if (std::ranges::any_of(items, is_running)) std::erase_if(items, std::not_fn(is_running));
  return items;
}

Seat& only(std::vector<Seat*> found, std::string_view text, std::span<Team* const> searched) {
  found = prefer_running(std::move(found), [](const Seat* seat) { return seat->team()->record.running; });
  if (found.size() == 1) return *found.front();
  std::vector<std::string> addresses;
  for (const Seat* seat : found) addresses.push_back(seat->address());
  if (!found.empty()) {
    throw Error{Code::refused, fmt::format("'{}' could mean {}", text, listing(addresses)),
                "give the whole address"}
        .named("ambiguous_seat");
  }
  std::vector<std::string> spellings;
  for (const Team* team : searched) {
    for (const Seat* seat : team->seats) {
      addresses.push_back(seat->address());
      spellings.insert(spellings.end(), {seat->spec().member, local_part(*seat), seat->address()});
    }
  }
  const std::string known = addresses.empty()
                                ? "there is no team yet; `rig up starter` starts one"
                                : fmt::format("the seats are {} (see `rig ps --nodes`)", listing(addresses));
  const std::string close = suggest(text, spellings, "");
  throw Error{Code::not_found, fmt::format("there is no seat '{}'", one_line(text)),
              close.empty() ? known : close + '\n' + known}
      .named("unknown_seat");
}

}  // namespace

std::vector<Team*> Teams::teams_near(const Vantage& vantage) const {
  std::vector<Team*> near;
  size_t depth = 0;
  for (Team* team : all()) {
    if (vantage.team == team) return {team};
    const auto& own = team->record.worktree;
    const bool in_worktree = own && is_within(vantage.folder, own->worktree.folder);
    const fs::path& repository = in_worktree ? own->worktree.folder : team->record.repository;
    if (!is_within(vantage.folder, repository) || repository.native().size() < depth) continue;
    if (std::exchange(depth, repository.native().size()) < depth) near.clear();
    near.push_back(team);
  }
  return near;
}

Seat& Teams::resolve_in(const Team& team, std::string_view text) const {
  if (Seat* seat = find_seat(text); seat != nullptr && seat->team() == &team) return *seat;
  const std::array searched{find_team(team.name())};
  return only(matches(searched, text), text, searched);
}

Seat& Teams::resolve_seat(std::string_view text, const Vantage& vantage) const {
  if (Seat* seat = find_seat(text)) return *seat;
  const std::vector<Team*> everywhere = all();
  if (const size_t at = text.find('@'); at != std::string_view::npos) {
    const std::array team{find_team(text.substr(at + 1))};
    return only(team.front() != nullptr ? matches(team, text.substr(0, at)) : std::vector<Seat*>{}, text,
                everywhere);
  }
  std::vector<Seat*> found = matches(teams_near(vantage), text);
  return only(found.empty() ? matches(everywhere, text) : std::move(found), text, everywhere);
}

Seat& Teams::resolve_seat(std::string_view text, std::string_view team, const Vantage& vantage) const {
  return team.empty() ? resolve_seat(text, vantage) : resolve_in(resolve_team(team, vantage), text);
}

std::vector<Seat*> Teams::select(std::string_view team, std::string_view pod, const Vantage& vantage) const {
  const Team& chosen = resolve_team(team, vantage);
  if (pod.empty()) return chosen.seats;
  std::vector<Seat*> members;
  std::vector<std::string> pods;
  for (Seat* seat : chosen.seats) {
    if (seat->spec().pod == pod) members.push_back(seat);
    if (std::ranges::find(pods, seat->spec().pod) == pods.end()) pods.push_back(seat->spec().pod);
  }
  if (!members.empty()) return members;
  throw Error{Code::not_found, fmt::format("{} has no pod '{}'", chosen.name(), one_line(pod)),
              "its pods are " + listing(pods)};
}

Team& Teams::resolve_team(std::string_view name, const Vantage& vantage) const {
  if (Team* team = find_team(name)) return *team;
  std::vector<Team*> candidates = name.empty() ? teams_near(vantage) : all();
  if (candidates.empty()) candidates = all();
  if (name.empty())
    candidates = prefer_running(std::move(candidates), [](const Team* team) { return team->record.running; });
  if (name.empty() && candidates.size() == 1) return *candidates.front();

  std::vector<std::string> names;
  for (const Team* team : candidates) names.push_back(team->name());
  const std::string known = names.empty() ? "`rig up starter` starts one"
                                          : fmt::format("the teams are {} (see `rig ps`)", listing(names));
  if (!name.empty()) {
    throw Error{Code::not_found, fmt::format("there is no team '{}'", one_line(name)),
                suggest(name, names, known)}
        .named("unknown_rig");
  }
  throw Error{
      names.empty() ? Code::not_found : Code::refused,
      names.empty()
          ? "there is no team yet"
          : "there are several teams, so name the one that you mean (with --rig, where a command has that)",
      known};
}

}  // namespace rig::seat
