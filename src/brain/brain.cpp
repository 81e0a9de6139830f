#include "rig/brain/brain.h"

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "main_database.h"
#include "rig/base/text.h"
#include "rig/brain/index.h"
#include "rig/brain/index_turns.h"
#include "rig/brain/sight.h"
#include "rig/runtime/digest.h"

namespace rig::brain {
namespace {

constexpr Shelf agents_shelf = 0;
constexpr Shelf persons_shelf = 1;
constexpr double persons_weight = 1.5;
constexpr int entries_per_commit = 5000;
// A long entry has several passages among the matches.
constexpr size_t matches_per_entry = 8;
constexpr size_t longest_heading = 300;
constexpr size_t entries_compared_at_once = 200;

constexpr size_t entries_in_brief = 4;
constexpr double words_in_common = 3;
constexpr double share_in_common = 0.3;
constexpr auto life_without_files = 24h;

std::vector<api::Entry> compared(std::span<const Record> records, Sight& sight) {
  std::vector<std::string> paths;
  for (const Record& record : records)
    paths.insert(paths.end(), record.entry.files.begin(), record.entry.files.end());
  sight.expect(paths);
  std::vector<api::Entry> entries;
  for (const Record& record : records) {
    api::Entry& entry = entries.emplace_back(record.entry);
    for (const auto& [path, hash] : record.hashes) {
      if (sight.hash(path) != hash) entry.changed.push_back(path);
    }
    entry.stale = !entry.changed.empty();
  }
  return entries;
}

std::string cleaned(std::string_view text) {
  std::string clean = plain_text(text);
  if (clean.size() > api::largest_entry) clean = fmt::format("{}…", head_of(clean, api::largest_entry));
  return std::string{trim(clean)};
}

bool had_revision(const Database& database, const fs::path& repository, int64_t revision) {
  return database
      .value<int>(
          "SELECT 1 FROM brain_revisions AS log CROSS JOIN brain ON id = entry "
          "WHERE log.revision = ? AND repository = ?",
          revision, repository)
      .has_value();
}

// True once the index has all of the repository's entries.
bool catch_up(Index& index, const Database& database, const fs::path& repository) {
  auto last = index.mark<int64_t>("entries");
  if (last != 0 && !had_revision(database, repository, last)) {
    index.clear();
    last = 0;
  }
  const auto changed = entries_changed_after(database, repository, last, entries_per_commit);
  for (const Record& record : changed) index.remove(record.entry.id);
  for (const auto& [number, revision, forgotten, entry, hashes] : changed) {
    if (forgotten || entry.superseded_by) continue;
    const std::string heading = one_line(entry.title, longest_heading);
    const bool title_fits = count_code_points(entry.title) <= longest_heading;
    index.add(
        {.shelf = entry.source.who == api::human ? persons_shelf : agents_shelf,
         .document = entry.id,
         .heading = heading,
         .text = fmt::format("{}\n{}\n{}", entry.text, join(entry.files, " "), title_fits ? "" : entry.title)});
  }
  if (!changed.empty()) index.set_mark("entries", changed.back().revision);
  return changed.size() < entries_per_commit;
}

}  // namespace

// One repository's index.
struct Brain::Volume {
  Volume(Loop& loop, const Home& home, const fs::path& repository)
      : index(index_folder(home) / fmt::format("brain-{:.16}.db", runtime::sha256(repository.native()))),
        records(home),
        turns(loop, [this] {
          index.free_memory();
          records.free_memory();
        }) {}

  Index index;
  MainDatabase records;
  IndexTurns turns;
};

fs::path index_folder(const Home& home) { return home.database().native() + "-index"; }

Brain::Brain(Loop& loop, Home home, store::Store& store)
    : loop_(&loop), home_(std::move(home)), store_(&store) {
  make_private_folder(index_folder(home_));
}

Brain::~Brain() = default;

Task<api::Entry> Brain::add(Place place, Draft draft) {
  draft.title = cleaned(draft.title);
  draft.text = cleaned(draft.text);
  if (draft.source.at == Time{}) draft.source.at = now();
  std::map<std::string, std::string> hashes;
  co_await loop_->offload([&] {
    Sight sight{place, home_};
    sight.expect(draft.files);
    for (const std::string& file : draft.files) {
      if (const auto path = sight.locate(file)) hashes[*path] = sight.hash(*path);
    }
    if (draft.source.commit.empty()) draft.source.commit = head_commit(place);
  });
  const Record added = co_await store_->write(
      [&](Database& database) { return add_entry(database, place.repository, draft, hashes); });
  co_return added.entry;
}

Task<std::vector<api::Entry>> Brain::find(Place place, std::string text, size_t limit, Choice accepts) {
  co_await take_decisions();
  std::vector<api::Entry> entries;
  // No index is made for a folder that has no entries.
  if (!store_->read().value<int>("SELECT 1 FROM brain WHERE repository = ?", place.repository))
    co_return entries;
  std::unique_ptr<Volume>& volume = volumes_[place.repository];
  if (!volume) volume = std::make_unique<Volume>(*loop_, home_, place.repository);
  const Question question{.text = text, .weights = {1, persons_weight}, .limit = limit * matches_per_entry};
  const Loop::Guard turn = co_await volume->turns.take();
  co_await loop_->offload([&] {
    const Database& database = volume->records.open();
    std::vector<Match> matches;
    for (bool current = false; !current;) {
      volume->index.use([&] {
        current = catch_up(volume->index, database, place.repository);
        if (current) matches = volume->index.find(question);
      });
    }
    std::vector<Record> records;
    std::set<std::string> seen;
    for (const Match& match : matches) {
      if (records.size() == limit) break;
      if (!accepts(match) || !seen.insert(match.passage.document).second) continue;
      auto record = find_entry(database, place.repository, match.passage.document);
      if (record && !record->entry.superseded_by) records.push_back(std::move(*record));
    }
    Sight sight{place, home_};
    entries = compared(records, sight);
  });
  co_return entries;
}

Task<std::vector<api::Entry>> Brain::ask(Place place, std::string question, size_t limit) {
  return find(std::move(place), std::move(question), limit, [](const Match&) { return true; });
}

Task<std::vector<api::Entry>> Brain::bearing_on(Place place, std::string text) {
  // Matches come best first.
  const auto bears = [best = 0.0](const Match& match) mutable {
    best = std::max(best, match.score);
    return match.score >= best / 2 && (match.words >= words_in_common || match.coverage >= share_in_common);
  };
  return find(std::move(place), std::move(text), entries_in_brief, bears);
}

Task<std::vector<api::Entry>> Brain::checked(Place place, std::vector<Record> records) {
  std::vector<api::Entry> entries;
  if (records.empty()) co_return entries;
  co_await loop_->offload([&] {
    Sight sight{place, home_};
    entries = compared(records, sight);
  });
  co_return entries;
}

Task<std::optional<api::Entry>> Brain::fresh_answer(Place place, std::string question) {
  std::vector<Record> records = answers_to(store_->read(), place.repository, cleaned(question));
  std::ranges::sort(records, std::greater{}, [](const Record& each) {
    return std::pair{each.entry.source.who == api::human, each.number};
  });
  const std::vector<api::Entry> answers = co_await checked(place, records);
  for (const api::Entry& answer : answers) {
    if (answer.files.empty() ? now() - answer.source.at >= life_without_files : answer.stale) continue;
    if (!answer.files.empty() || answer.source.task.empty()) co_return answer;
    const std::string head = co_await loop_->offload([&] { return head_commit(place); });
    if (head == answer.source.commit) co_return answer;
  }
  co_return std::nullopt;
}

Task<api::Entry> Brain::show(Place place, std::string id) {
  const std::vector<Record> records{get_entry(store_->read(), place.repository, id)};
  const std::vector<api::Entry> entries = co_await checked(place, records);
  co_return entries.front();
}

Task<std::vector<api::Entry>> Brain::list(Place place, api::BrainList filter) {
  co_await take_decisions();
  std::vector<api::Entry> entries;
  co_await loop_->offload([&] {
    const auto limit = static_cast<size_t>(filter.limit);
    Sight sight{place, home_};
    std::vector<Record> batch;
    const auto compare_batch = [&] {
      for (api::Entry& entry : compared(std::exchange(batch, {}), sight)) {
        if ((entry.stale || !filter.stale) && entries.size() < limit) entries.push_back(std::move(entry));
      }
    };
    MainDatabase records{home_};
    each_entry(records.open(), place.repository, [&](Record record) {
      if ((!record.entry.superseded_by || filter.all) && (!filter.kind || filter.kind == record.entry.kind))
        batch.push_back(std::move(record));
      if (batch.size() == std::min(limit, entries_compared_at_once)) compare_batch();
      return entries.size() < limit;
    });
    compare_batch();
  });
  co_return entries;
}

std::string as_briefing(const std::vector<api::Entry>& entries) {
  if (entries.empty()) return "";
  api::Page page{api::Style{}};
  page.text("Already known, from the repository's brain. What is not from the person is an agent's claim.\n\n");
  render(entries, page);
  return page.take();
}

}  // namespace rig::brain
