#include "rig/store/database.h"

#include <sqlite3.h>

#include "damage.h"

namespace rig::store {

Rows::~Rows() {
  if (statement_ == nullptr) return;
  if (!cached_) {
    sqlite3_finalize(statement_);
    return;
  }
  sqlite3_reset(statement_);
  sqlite3_clear_bindings(statement_);
}

bool Rows::next() {
  const int result = sqlite3_step(statement_);
  if (result != SQLITE_ROW && result != SQLITE_DONE) database_->fail(result);
  return result == SQLITE_ROW;
}

void Rows::bind_integer(int index, int64_t value) { sqlite3_bind_int64(statement_, index, value); }

void Rows::bind_text(int index, std::string_view value) {
  sqlite3_bind_text64(statement_, index, value.empty() ? "" : value.data(), value.size(), SQLITE_TRANSIENT,
                      SQLITE_UTF8);
}

bool Rows::is_null(int column) const { return sqlite3_column_type(statement_, column) == SQLITE_NULL; }
int64_t Rows::integer(int column) const { return sqlite3_column_int64(statement_, column); }

std::string_view Rows::text(int column) const {
  const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(statement_, column));
  return bytes == nullptr
             ? ""
             : std::string_view{bytes, static_cast<size_t>(sqlite3_column_bytes(statement_, column))};
}

void Rows::damaged() const { database_->fail(SQLITE_CORRUPT); }

Database::Database(fs::path file, Mode mode) : file_(std::move(file)) {
  const int access = mode == Mode::read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
  const int result = sqlite3_open_v2(file_.c_str(), &connection_, access | SQLITE_OPEN_NOMUTEX, nullptr);
  if (result == SQLITE_OK) return;
  sqlite3_close(std::exchange(connection_, nullptr));
  fail(result);
}

Database::~Database() {
  for (const auto& [sql, statement] : statements_) sqlite3_finalize(statement);
  sqlite3_close(connection_);
}

Rows Database::prepare(std::string_view sql) const {
  const auto known = statements_.find(sql);
  const bool is_new = known == statements_.end();
  if (!is_new && sqlite3_stmt_busy(known->second) == 0) return {this, known->second, true};
  sqlite3_stmt* statement = nullptr;
  const int result = sqlite3_prepare_v3(connection_, sql.data(), static_cast<int>(sql.size()),
                                        is_new ? SQLITE_PREPARE_PERSISTENT : 0, &statement, nullptr);
  if (result != SQLITE_OK) fail(result);
  if (is_new) statements_.emplace(sql, statement);
  return {this, statement, is_new};
}

Rows Database::snapshot() const {
  // A read transaction lasts as long as any statement is unfinished.
  Rows rows = query("SELECT 1 FROM sqlite_schema");
  rows.next();
  return rows;
}

void Database::run_script(const std::string& sql) {
  const int result = sqlite3_exec(connection_, sql.c_str(), nullptr, nullptr, nullptr);
  if (result != SQLITE_OK) fail(result);
}

int64_t Database::last_row_id() const { return sqlite3_last_insert_rowid(connection_); }
int Database::changes() const { return sqlite3_changes(connection_); }
bool Database::in_transaction() const { return sqlite3_get_autocommit(connection_) == 0; }

void Database::fail(int result) const {
  const std::string& name = file_.native();
  switch (result & 0xFF) {
    case SQLITE_FULL:
      throw Error{Code::unavailable,
                  fmt::format("the disk that holds {} is full, so nothing was changed", name),
                  "free some disk space, then try again"};
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
    case SQLITE_PERM:
      throw Error{Code::unavailable, fmt::format("cannot write {}: it or its folder is read-only", name),
                  "make both writable, or point RIG_HOME at another folder"};
    case SQLITE_IOERR:
      throw Error{Code::unavailable, fmt::format("the disk failed while using {}", name),
                  "check that the disk is not full, read-only or failing, then try again"};
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB: throw damaged(file_);
    case SQLITE_BUSY:
      throw Error{Code::unavailable,
                  fmt::format("another program holds a lock on {}, so nothing was changed", name),
                  "close that program, then try again"}
          .named(locked_error);
    default:
      throw Error{Code::internal,
                  fmt::format("database error: {}",
                              connection_ != nullptr ? sqlite3_errmsg(connection_) : sqlite3_errstr(result))};
  }
}

}  // namespace rig::store
