// `rig brain` and `rig search`.
#include <algorithm>

#include "permissions.h"
#include "rig/base/log.h"
#include "rig/base/text.h"
#include "rig/brain/sight.h"
#include "rig/git/checkout.h"

namespace rig::daemon {
namespace {

using seat::Seat;

constexpr int most_found = 100;
constexpr size_t most_files = 200;
constexpr size_t longest_title = 4 * kibibyte;
// So that a busy team's conversations are read in a few large pieces.
constexpr auto reading_delay = 1min;

size_t checked_limit(int limit, int most) {
  if (limit < 1 || limit > most) throw Error{Code::usage, fmt::format("--limit must be from 1 to {}", most)};
  return static_cast<size_t>(limit);
}

std::string checked_words(const api::Words& words) {
  std::string text = words.text();
  if (trim(text).empty())
    throw Error{Code::usage, "there are no words to look for", "give a question or a name"};
  if (text.size() > api::largest_entry) {
    throw Error{Code::usage, fmt::format("a question can be at most {}", format_size(api::largest_entry)),
                "ask in fewer words"};
  }
  return text;
}

const seat::Team& team_of(const Seat& seat) {
  if (seat.team() == nullptr) throw Error{Code::refused, fmt::format("{} has been removed", seat.address())};
  return *seat.team();
}

// A seat's comes from its team's record, since a request can name any folder.
brain::Place place_for(const Daemon& daemon, const Call& call, const api::BrainRequest& request) {
  if (const Seat* seat = call.caller().seat) {
    if (!request.repository.empty())
      throw Error{Code::refused, "a seat has only the brain of its team's repository",
                  "leave out --repository"};
    return brain::place_of(team_of(*seat).record.repository, seat->spec());
  }
  if (request.repository.empty() && call.request().folder.empty())
    throw Error{Code::not_found, "the folder that you are in has been deleted", "change to the repository"};
  fs::path folder = fs::weakly_canonical(request.repository.empty() ? fs::path{call.request().folder}
                                                                    : fs::path{request.repository});
  if (!folder.has_filename()) folder = folder.parent_path();
  // The brain of a repository that has been moved is still under its old name.
  if (!fs::exists(folder)) return brain::place_of(folder);
  if (const auto top = git::repository_root(folder)) return brain::place_of(*top);
  for (const seat::Team* team : daemon.teams.teams_near({.folder = folder})) {
    if (is_within(folder, team->record.repository)) return brain::place_of(team->record.repository);
  }
  return brain::place_of(folder);
}

std::string checked_file(const brain::Sight& sight, const brain::Place& place, const fs::path& file) {
  const auto path = sight.locate(file);
  if (!path) {
    throw Error{Code::refused, fmt::format("{} is not part of {}", file.native(), place.folder.native()),
                "an entry can rest only on the repository's own files"};
  }
  std::error_code absent;
  if (!fs::is_regular_file(place.folder / *path, absent) && !fs::is_directory(place.folder / *path, absent)) {
    throw Error{Code::not_found, fmt::format("there is no file or folder {}", file.native()),
                "give --file once for each, relative to the folder that you are in"};
  }
  return *path;
}

Task<api::EntryAdded> add(Daemon& daemon, Call& call, const api::BrainAdd& request) {
  if (trim(plain_text(request.text)).empty())
    throw Error{Code::usage, "an entry needs some text", "rig brain add TEXT"};
  if (request.files.size() > most_files)
    throw Error{Code::usage, fmt::format("an entry can rest on at most {} files", most_files),
                "name their folder"};
  if (request.title.size() > longest_title) {
    throw Error{Code::usage, fmt::format("a title can be at most {}", format_size(longest_title)),
                "put the rest in the text"};
  }
  const brain::Place place = place_for(daemon, call, request);
  const Seat* seat = call.caller().seat;
  brain::Draft draft{
      .kind = request.kind,
      .title = request.title,
      .text = request.text,
      .source = {.who = call.caller().address(), .task = seat != nullptr ? seat->spec().task : ""},
      .key = call.key(),
      .supersedes = request.supersedes};
  const brain::Sight sight{place, daemon.home};
  for (const std::string& file : request.files)
    draft.files.push_back(checked_file(sight, place, fs::path{call.request().folder} / file));
  const api::Entry entry = co_await daemon.brain.add(place, draft);
  co_return api::EntryAdded{entry};
}

Task<std::vector<api::Entry>> ask(Daemon& daemon, Call& call, const api::BrainAsk& request) {
  return daemon.brain.ask(place_for(daemon, call, request), checked_words(request.words),
                          checked_limit(request.limit, most_found));
}

Task<api::Entry> show(Daemon& daemon, Call& call, const api::BrainShow& request) {
  return daemon.brain.show(place_for(daemon, call, request), request.id);
}

template <class Shown>
Task<std::vector<Shown>> listed(Daemon& daemon, brain::Place place, api::BrainList filter) {
  std::vector<api::Entry> entries = co_await daemon.brain.list(place, filter);
  std::vector<Shown> shown;
  for (api::Entry& entry : entries) shown.push_back({std::move(entry)});
  co_return shown;
}

Task<std::vector<api::EntryLine>> list(Daemon& daemon, Call& call, const api::BrainList& request) {
  checked_limit(request.limit, most_found * most_found);
  return listed<api::EntryLine>(daemon, place_for(daemon, call, request), request);
}

Task<std::vector<api::EntryExported>> export_all(Daemon& daemon, Call& call, const api::BrainExport& request) {
  api::BrainList filter;
  filter.all = request.all;
  filter.limit = std::numeric_limits<int>::max();
  return listed<api::EntryExported>(daemon, place_for(daemon, call, request), filter);
}

Task<api::EntryForgotten> forget(Daemon& daemon, Call& call, const api::BrainForget& request) {
  const brain::Place place = place_for(daemon, call, request);
  const std::string id = co_await daemon.store.write([&](store::Database& database) {
    return store::once(database, call.key(), now(), [&] {
      return brain::forget_entry(database, place.repository, request.id, call.caller().address()).entry.id;
    });
  });
  co_return api::EntryForgotten{id};
}

// What one seat may find.
class SeatView {
 public:
  SeatView(const Daemon& daemon, const Call& call)
      : daemon_(&daemon), call_(&call), seat_(call.caller().seat), team_(&team_of(*seat_)) {}

  bool operator()(const brain::Scope& scope) {
    if (seat_->team() != team_) return false;
    if (scope.kind == api::HitKind::conversation) return sees_conversation(scope);
    return is_own(scope.repository) || is_own(scope.other_repository);
  }

 private:
  bool is_own(const fs::path& checkout) {
    if (checkout.empty()) return false;
    const fs::path& own = team_->record.repository;
    if (checkout == own) return true;
    const auto [known, is_new] = related_.try_emplace(checkout);
    if (is_new) known->second = brain::place_of(checkout).repository == brain::place_of(own).repository;
    return known->second;
  }

  bool sees_conversation(const brain::Scope& scope) {
    if (!is_own(scope.repository)) return false;
    if (scope.giver == seat_->address()) return true;
    if (const Seat* owner = daemon_->teams.find_seat(scope.seat))
      return may(*daemon_, *call_, guard::Deed::observe, *owner);
    // No edge leads to a seat that is gone.
    return scope.team == team_->name() && team_->record.team.edge_policy == spec::EdgePolicy::advise;
  }

  const Daemon* daemon_;
  const Call* call_;
  const Seat* seat_;
  const seat::Team* team_;
  std::map<fs::path, bool> related_;
};

// Conversations outlive their seats and teams, so a whole name need not be in use.
brain::Archive::Filter filter_for(const Daemon& daemon, const Call& call, const api::Search& request) {
  const auto was_known = [&](const std::string& pattern) {
    return daemon.store.read().value<int>(
        "SELECT 1 FROM conversation_log WHERE instr(seat || ' ', ?) ORDER BY id DESC", pattern);
  };
  std::string team = request.team;
  std::string seat = request.seat;
  if (!team.empty() && !was_known('@' + team + ' '))
    team = daemon.teams.resolve_team(team, call.vantage()).name();
  if (!seat.empty() && (!contains(seat, "@") || !was_known(seat + ' ')))
    seat = daemon.teams.resolve_seat(seat, call.vantage()).address();
  brain::Archive::Filter allowed = [](const brain::Scope&) { return true; };
  if (call.caller().seat != nullptr && !call.caller().is_person) allowed = SeatView{daemon, call};
  return [team, seat, allowed, kinds = request.kinds](const brain::Scope& scope) {
    return (team.empty() || scope.team == team || scope.other_team == team) &&
           (seat.empty() || scope.seat == seat) &&
           (kinds.empty() || std::ranges::count(kinds, scope.kind) > 0) && allowed(scope);
  };
}

Task<std::vector<api::Hit>> search(Daemon& daemon, Call& call, const api::Search& request) {
  if (request.show && !request.words.text().empty()) throw Error{Code::usage, "give words or --show, not both"};
  const std::string words = request.show ? "" : checked_words(request.words);
  const size_t limit = checked_limit(request.limit, most_found);
  const brain::Archive::Filter filter = filter_for(daemon, call, request);
  const std::function<void()> explain_wait = [&call, told = false]() mutable {
    if (!std::exchange(told, true)) call.progress("Reading what is new into the search index...");
  };
  co_await daemon.archive.catch_up(explain_wait);
  if (!request.show) co_return co_await daemon.archive.search(words, limit, filter);
  std::vector<api::Hit> hits = co_await daemon.archive.around(*request.show, filter);
  if (hits.empty())
    throw Error{Code::not_found, fmt::format("there is no hit {}", *request.show), "search for it again"};
  co_return hits;
}

}  // namespace

Task<> keep_memory(Daemon& daemon) {
  const Duration delay = reading_delay;
  while (true) {
    co_await daemon.seat_changed.wait();
    co_await daemon.loop.sleep(delay);
    try {
      co_await daemon.brain.take_decisions();
      co_await daemon.archive.catch_up();
    } catch (const std::runtime_error& error) {
      log("cannot bring the search index up to date: {}", error.what());
    }
  }
}

void route_brain(Router& router) {
  router.on<api::BrainAdd>(add);
  router.on<api::BrainAsk>(ask);
  router.on<api::BrainShow>(show);
  router.on<api::BrainList>(list);
  router.on<api::BrainExport>(export_all);
  router.on<api::BrainForget>(forget);
  router.on<api::Search>(search);
}

}  // namespace rig::daemon
