#include "rig/brain/index.h"

#include <algorithm>

#include "layout.h"
#include "rig/base/log.h"
#include "rig/base/text.h"
#include "rig/brain/terms.h"

namespace rig::brain {
namespace {

// Raise it with any change to the tables, or to how text becomes terms.
constexpr int format = 3;

// FTS5 only lists the passages of a term. Its own ranking would score every match, which takes too long.
constexpr const char* schema = R"sql(
CREATE TABLE passages (id INTEGER PRIMARY KEY AUTOINCREMENT, shelf INTEGER NOT NULL, document TEXT NOT NULL,
  heading TEXT NOT NULL, terms TEXT NOT NULL, label TEXT NOT NULL, text TEXT NOT NULL) STRICT;
CREATE INDEX passages_by_document ON passages (document);
CREATE VIRTUAL TABLE postings USING fts5(terms, content='', detail=none, columnsize=0, tokenize=ascii);
INSERT INTO postings (postings, rank) VALUES ('pgsz', 1000);
CREATE TABLE counts (term TEXT PRIMARY KEY, count INTEGER NOT NULL) STRICT, WITHOUT ROWID;
CREATE TABLE shelves (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, aisle INTEGER NOT NULL) STRICT;
CREATE TABLE aisles (name TEXT PRIMARY KEY, id INTEGER NOT NULL) STRICT, WITHOUT ROWID;
CREATE TABLE marks (source TEXT PRIMARY KEY, mark TEXT NOT NULL) STRICT, WITHOUT ROWID;
)sql";

}  // namespace

void Index::open() {
  make_private_folder(file_.parent_path());
  open_for_appending(file_);  // SQLite would let everyone read it.
  database_ = std::make_unique<store::Database>(file_, store::Database::Mode::write);
  ++generation_;
  database_->run_script(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 8388608;"
      "PRAGMA temp_store = MEMORY");
  const int found = database_->value<int>("PRAGMA user_version").value_or(0);
  if (found == 0) {
    database_->run_script(fmt::format("BEGIN; {} PRAGMA user_version = {}; COMMIT", schema, format));
  } else if (found != format) {
    discard();
    open();
  }
}

void Index::discard() {
  database_.reset();
  unstored_counts_.clear();
  for (const char* suffix : {"-wal", "-shm", ""}) fs::remove(file_.native() + suffix);
}

void Index::clear() {
  discard();
  open();
  database_->run("BEGIN");
}

void Index::free_memory() {
  if (database_) database_->run_script("PRAGMA shrink_memory");
  unstored_counts_.rehash(0);
}

void Index::attempt(const std::function<void()>& work) {
  try {
    if (!fs::exists(file_)) discard();
    if (!database_) open();
    database_->run("BEGIN");
    work();
    store_counts();
    database_->run("COMMIT");
  } catch (...) {
    database_.reset();
    unstored_counts_.clear();
    throw;
  }
}

void Index::use(const std::function<void()>& work) {
  try {
    attempt(work);
  } catch (const Error& error) {
    if (error.name() != "database_damaged" && error.code() != Code::internal) throw;
    log("making {} again, since it cannot be used", file_.native());
    discard();
    attempt(work);
  }
}

void Index::count(std::string_view heading, std::string_view terms, int change) {
  std::vector<std::string_view> distinct = split(terms, ' ');
  unstored_counts_[all_passages] += change;
  unstored_counts_[all_terms] += change * std::ssize(distinct);
  for (const std::string_view term : split(heading, ' ')) distinct.push_back(term);
  std::ranges::sort(distinct);
  distinct.erase(std::unique(distinct.begin(), distinct.end()), distinct.end());
  for (const std::string_view term : distinct) unstored_counts_[std::string{term}] += change;
}

void Index::store_counts() {
  for (const auto& [term, change] : unstored_counts_) {
    database_->run("INSERT INTO counts VALUES (?1, ?2) ON CONFLICT DO UPDATE SET count = count + ?2", term,
                   change);
    if (change <= 0) database_->run("DELETE FROM counts WHERE term = ? AND count = 0", term);
  }
  unstored_counts_.clear();
}

std::string Index::posted(Shelf shelf, std::string_view heading, std::string_view terms) const {
  return fmt::format("{} {} {} {}", shelf_term(shelf), aisle_term(aisle_of(*database_, shelf)), heading, terms);
}

void Index::add(const Writing& writing) {
  const std::string heading = join(terms_of(writing.heading), " ");
  for (const std::string_view text : passages_of(writing.text)) {
    const std::string terms = join(terms_of(text), " ");
    database_->run("INSERT INTO passages VALUES (NULL, ?, ?, ?, ?, ?, ?)", writing.shelf, writing.document,
                   heading, terms, writing.label, text);
    database_->run("INSERT INTO postings (rowid, terms) VALUES (?, ?)",
                   posting_of(database_->last_row_id(), writing.shelf), posted(writing.shelf, heading, terms));
    count(heading, terms, 1);
  }
}

void Index::remove(std::string_view document) {
  for (const int64_t id : database_->column<int64_t>("SELECT id FROM passages WHERE document = ?", document)) {
    Shelf shelf = 0;
    std::string heading, terms;
    for (auto row = database_->query("SELECT shelf, heading, terms FROM passages WHERE id = ?", id);
         row.next();)
      row.into(shelf, heading, terms);
    database_->run("INSERT INTO postings (postings, rowid, terms) VALUES ('delete', ?, ?)",
                   posting_of(id, shelf), posted(shelf, heading, terms));
    database_->run("DELETE FROM passages WHERE id = ?", id);
    count(heading, terms, -1);
  }
}

std::vector<Match> Index::find(const Question& question) {
  store_counts();
  return rank(*database_, question);
}

std::vector<Passage> Index::around(int64_t id, int each_side) const {
  std::vector<Passage> passages;
  auto rows = database_->query(
      "WITH own AS (SELECT id FROM passages WHERE document = (SELECT document FROM passages WHERE id = ?1)) "
      "SELECT id, shelf, document, text, label FROM passages "
      "WHERE id IN (SELECT id FROM own WHERE id < ?1 ORDER BY id DESC LIMIT ?2) "
      "OR id IN (SELECT id FROM own WHERE id >= ?1 ORDER BY id LIMIT ?2 + 1) ORDER BY id",
      id, each_side);
  while (rows.next()) {
    Passage& passage = passages.emplace_back();
    rows.into(passage.id, passage.shelf, passage.document, passage.text, passage.label);
  }
  return passages;
}

Shelf Index::shelf_named(std::string_view name, std::string_view aisle) {
  if (const auto known = database_->value<Shelf>("SELECT id FROM shelves WHERE name = ?", name)) return *known;
  const Shelf shelf = database_->value<Shelf>("SELECT coalesce(max(id) + 1, 0) FROM shelves").value_or(0);
  if (passage_in(shelf) != 0) {
    throw Error{Code::refused, fmt::format("the search index holds at most {} shelves", 1 << shelf_bits),
                fmt::format("delete {}", file_.native())};
  }
  database_->run("INSERT OR IGNORE INTO aisles VALUES (?, ?)", aisle, shelf);
  database_->run("INSERT INTO shelves SELECT ?, ?, id FROM aisles WHERE name = ?", shelf, name, aisle);
  return shelf;
}

std::vector<std::string> Index::shelves_from(Shelf first) const {
  return database_->column<std::string>("SELECT name FROM shelves WHERE id >= ? ORDER BY id", first);
}

}  // namespace rig::brain
