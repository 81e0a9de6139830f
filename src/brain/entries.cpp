#include "rig/brain/entries.h"

#include <algorithm>

#include "rig/base/text.h"
#include "rig/brain/terms.h"

namespace rig::brain {
namespace {

constexpr char id_prefix = 'b';

std::string id_of(int64_t number) { return fmt::format("{}{}", id_prefix, number); }

std::string select(std::string_view rest) {
  return fmt::format(
      "SELECT id, revision, forgotten, kind, title, text, source, files, superseded_by FROM brain "
      "WHERE repository = ? AND {}",
      rest);
}

Record read_record(const store::Rows& row) {
  Record record;
  api::Entry& entry = record.entry;
  std::optional<int64_t> successor;
  row.into(record.number, record.revision, record.forgotten, entry.kind, entry.title, entry.text, entry.source,
           record.hashes, successor);
  entry.id = id_of(record.number);
  for (const auto& [path, hash] : record.hashes) entry.files.push_back(path);
  if (successor) entry.superseded_by = id_of(*successor);
  return record;
}

std::vector<Record> read_records(store::Rows rows) {
  std::vector<Record> records;
  while (rows.next()) records.push_back(read_record(rows));
  return records;
}

// From the clock, so that a database that was put back from a copy never repeats a revision that it lost.
int64_t next_revision(const Database& database, const fs::path& repository) {
  const auto last = database.value<int64_t>("SELECT max(revision) FROM brain WHERE repository = ?", repository);
  return std::max(last.value_or(0) + 1, now().time_since_epoch().count());
}

void set_successor(Database& database, const fs::path& repository, int64_t number,
                   std::optional<int64_t> successor) {
  database.run("UPDATE brain SET superseded_by = ?, revision = ? WHERE id = ?", successor,
               next_revision(database, repository), number);
}

bool may_replace(std::string_view actor, const Record& old) {
  return actor == api::human || old.entry.source.who != api::human;
}

std::vector<Record> replaced_by(const Database& database, const fs::path& repository, const Draft& draft) {
  std::vector<Record> replaced;
  if (draft.kind == api::EntryKind::answer) replaced = answers_to(database, repository, draft.title);
  std::erase_if(replaced, [&](const Record& old) { return !may_replace(draft.source.who, old); });
  if (draft.supersedes.empty()) return replaced;
  const Record& named = replaced.emplace_back(get_entry(database, repository, draft.supersedes));
  if (!may_replace(draft.source.who, named)) {
    throw Error{
        Code::refused, fmt::format("{} is the person's word, which a seat cannot replace", named.entry.id),
        "add yours without --supersedes, or ask them: rig queue create --destination human --body '...'"};
  }
  if (const auto& newer = named.entry.superseded_by) {
    throw Error{Code::refused, fmt::format("{} has already been superseded by {}", named.entry.id, *newer),
                fmt::format("read that one first: rig brain show {}", *newer)};
  }
  return replaced;
}

}  // namespace

Record add_entry(Database& database, const fs::path& repository, const Draft& draft,
                 const std::map<std::string, std::string>& hashes) {
  const auto unless_empty = [](std::string text) { return text.empty() ? std::nullopt : std::optional{text}; };
  const auto earlier = read_records(database.query(select("key = ?"), repository, draft.key));
  if (!earlier.empty()) return earlier.front();
  const std::vector<Record> replaced = replaced_by(database, repository, draft);
  database.run(
      "INSERT INTO brain (repository, revision, key, kind, title, gist, text, source, files) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
      repository, next_revision(database, repository), unless_empty(draft.key), draft.kind, draft.title,
      unless_empty(draft.kind == api::EntryKind::answer ? gist_of(draft.title) : ""), draft.text, draft.source,
      hashes);
  const int64_t number = database.last_row_id();
  for (const Record& old : replaced) set_successor(database, repository, old.number, number);
  return get_entry(database, repository, id_of(number));
}

Record forget_entry(Database& database, const fs::path& repository, std::string_view id,
                    std::string_view actor) {
  Record record = get_entry(database, repository, id);
  if (actor != api::human && actor != record.entry.source.who) {
    throw Error{Code::refused,
                fmt::format("{} is from {}, and a seat can forget only its own entries", record.entry.id,
                            record.entry.source.who),
                fmt::format("correct it: rig brain add TEXT --supersedes {}", record.entry.id)};
  }
  const auto successor = database.value<int64_t>("SELECT superseded_by FROM brain WHERE id = ?", record.number);
  for (const int64_t old :
       database.column<int64_t>("SELECT id FROM brain WHERE superseded_by = ?", record.number))
    set_successor(database, repository, old, successor);
  database.run(
      "UPDATE brain SET forgotten = 1, title = '', gist = NULL, text = '', files = '{}', superseded_by = NULL, "
      "revision = ? WHERE id = ?",
      next_revision(database, repository), record.number);
  return record;
}

std::optional<Record> find_entry(const Database& database, const fs::path& repository, std::string_view id) {
  const auto number = parse_integer(id.substr(id.starts_with(id_prefix) ? 1 : 0));
  auto row = database.query(select("id = ? AND NOT forgotten"), repository, number);
  return row.next() ? std::optional{read_record(row)} : std::nullopt;
}

Record get_entry(const Database& database, const fs::path& repository, std::string_view id) {
  if (auto found = find_entry(database, repository, id)) return *found;
  throw Error{Code::not_found, fmt::format("this repository's brain has no entry '{}'", one_line(id, 40)),
              "see what it has: rig brain list --all"};
}

std::vector<Record> answers_to(const Database& database, const fs::path& repository,
                               std::string_view question) {
  return read_records(database.query(select("gist = ? AND +superseded_by IS NULL ORDER BY id DESC"), repository,
                                     gist_of(question)));
}

void each_entry(const Database& database, const fs::path& repository,
                const std::function<bool(Record)>& visit) {
  auto rows = database.query(select("NOT forgotten ORDER BY id DESC"), repository);
  while (rows.next() && visit(read_record(rows))) {
  }
}

std::vector<Record> entries_changed_after(const Database& database, const fs::path& repository,
                                          int64_t revision, int limit) {
  return read_records(
      database.query(select("revision > ? ORDER BY revision LIMIT ?"), repository, revision, limit));
}

}  // namespace rig::brain
