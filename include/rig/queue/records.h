// Rows as they are stored. Nothing here checks a rule: changes go through verbs.h.
#pragma once

#include "rig/api/queue_row.h"
#include "rig/store/database.h"

namespace rig::queue {

using store::Database;

constexpr std::string_view id_prefix = "qitem-";
// How much of a body a Record holds, in code points.
constexpr size_t body_start_length = 512;

// Its `body` is only the start, and the fields that are worked out on reading are empty.
struct Record : api::Row {
  int64_t sequence = 0;
  int64_t chain = 0;  // The sequence of the chain's first row.
  // What a row of rig's own is about. Only one open row has each subject.
  std::optional<std::string> subject;
  int64_t revision = 0;  // Counts its real changes, notes among them.
  // The revision, and the time, at which it last changed state or owner.
  int64_t spell = 0;
  Time moved;
  std::optional<Time> reminded;  // When its reminder went out, if nothing has changed since.
  bool dangling = false;         // It closed naming a successor that does not exist.
};

std::optional<Record> find_record(const Database& database, std::string_view id);
// Also takes an id without its prefix. Throws if there is no such row.
Record get_record(const Database& database, std::string_view id);
Record record_at(const Database& database, int64_t sequence);
std::optional<Record> open_record_about(const Database& database, std::string_view subject);
std::vector<Record> dangling_records(const Database& database);
std::vector<Record> records_to_remind(const Database& database, Time now);
std::vector<Record> chain_of(const Database& database, const Record& record);
std::string whole_body(const Database& database, const Record& record);

// Takes a record with its whole body, and leaves it as it would be read.
void insert_record(Database& database, Record& record);
void save_record(Database& database, const Record& record);

void log_transition(Database& database, const Record& record, const api::Transition& transition);
std::vector<api::Transition> history_of(const Database& database, const Record& record);

// A row must meet each condition that is given.
struct Filter {
  std::vector<api::RowState> states{api::open_states.begin(), api::open_states.end()};
  std::optional<std::string> destination, source, blocked_on;
  std::optional<std::string> team;  // That of either end.
};

constexpr int no_limit = -1;

// The rows that meet any of the filters: open ones by priority and then age, then closed ones, newest first.
// The cost follows the limit, not the size of the table.
std::vector<Record> select_records(const Database& database, const std::vector<Filter>& filters,
                                   int limit = no_limit);

}  // namespace rig::queue
