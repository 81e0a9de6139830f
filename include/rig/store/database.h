// One SQLite connection. Values are always bound, never spliced into SQL. A failure is an Error that names the
// cause: a full disk, a read-only folder, a damaged file.
#pragma once

#include <unordered_map>

#include "rig/base/codec.h"
#include "rig/base/files.h"

struct sqlite3;
struct sqlite3_stmt;

namespace rig::store {

class Database;

// A running query. Times and durations are stored as milliseconds, enums by name, structs and lists as JSON.
class Rows {
 public:
  Rows(Rows&& other) noexcept
      : database_(other.database_),
        statement_(std::exchange(other.statement_, nullptr)),
        cached_(other.cached_) {}
  Rows& operator=(Rows&&) = delete;
  ~Rows();

  bool next();

  template <class T>
  T get(int column) const {
    if constexpr (codec::is_a<T, std::optional>) {
      return is_null(column) ? T{} : T{get<typename T::value_type>(column)};
    } else if constexpr (std::is_integral_v<T>) {
      return static_cast<T>(integer(column));
    } else if constexpr (std::is_same_v<T, Time> || std::is_same_v<T, Duration>) {
      return T{Duration{integer(column)}};
    } else if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, fs::path>) {
      return T{text(column)};
    } else if constexpr (NamedEnum<T>) {
      const auto named = enum_named<T>(text(column));
      return named ? *named : (damaged(), T{});
    } else {
      return from_json<T>(text(column));
    }
  }

  // The columns, in order.
  template <class... T>
  void into(T&... fields) const {
    int column = 0;
    ((fields = get<T>(column++)), ...);
  }

 private:
  friend class Database;
  Rows(const Database* database, sqlite3_stmt* statement, bool cached)
      : database_(database), statement_(statement), cached_(cached) {}

  template <class T>
  void bind(int index, const T& value) {
    if constexpr (codec::is_a<T, std::optional>) {
      if (value) bind(index, *value);
    } else if constexpr (std::is_integral_v<T>) {
      bind_integer(index, static_cast<int64_t>(value));
    } else if constexpr (std::is_same_v<T, Time>) {
      bind_integer(index, value.time_since_epoch().count());
    } else if constexpr (std::is_same_v<T, Duration>) {
      bind_integer(index, value.count());
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
      bind_text(index, value);
    } else if constexpr (std::is_same_v<T, fs::path>) {
      bind_text(index, value.native());
    } else if constexpr (NamedEnum<T>) {
      bind_text(index, name_of(value));
    } else {
      bind_text(index, to_json(value));
    }
  }

  void bind_integer(int index, int64_t value);
  void bind_text(int index, std::string_view value);
  bool is_null(int column) const;
  int64_t integer(int column) const;
  std::string_view text(int column) const;
  [[noreturn]] void damaged() const;

  const Database* database_;
  sqlite3_stmt* statement_;
  bool cached_;
};

// Code that only reads takes a `const Database&`.
class Database {
 public:
  enum class Mode { read, write };

  Database(fs::path file, Mode mode);
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;
  ~Database();

  // Each distinct text is prepared once.
  template <class... Values>
  [[nodiscard]] Rows query(std::string_view sql, const Values&... values) const {
    Rows rows = prepare(sql);
    [[maybe_unused]] int index = 0;
    (rows.bind(++index, values), ...);
    return rows;
  }

  // The first column of the first row.
  template <class T, class... Values>
  std::optional<T> value(std::string_view sql, const Values&... values) const {
    Rows rows = query(sql, values...);
    return rows.next() ? rows.get<std::optional<T>>(0) : std::nullopt;
  }

  // The first column of every row.
  template <class T, class... Values>
  std::vector<T> column(std::string_view sql, const Values&... values) const {
    std::vector<T> result;
    for (Rows rows = query(sql, values...); rows.next();) result.push_back(rows.get<T>(0));
    return result;
  }

  // Returns how many rows it changed.
  template <class... Values>
  int run(std::string_view sql, const Values&... values) {
    for (Rows rows = query(sql, values...); rows.next();) {
    }
    return changes();
  }

  // While the result lives, all queries see one state of the database, and share one lock on it.
  [[nodiscard]] Rows snapshot() const;

  void run_script(const std::string& sql);
  int64_t last_row_id() const;
  bool in_transaction() const;
  const fs::path& file() const { return file_; }

 private:
  friend class Rows;
  struct TextHash : std::hash<std::string_view> {
    using is_transparent = void;
  };

  Rows prepare(std::string_view sql) const;
  int changes() const;
  [[noreturn]] void fail(int result) const;

  fs::path file_;
  sqlite3* connection_ = nullptr;
  mutable std::unordered_map<std::string, sqlite3_stmt*, TextHash, std::equal_to<>> statements_;
};

// The name of the Error for a database that another program has locked.
constexpr const char* locked_error = "database_locked";

// Brings the schema up to date, in one transaction. Tests may pass a database opened on ":memory:".
void migrate(Database& database);
// Throws if the file is from a newer release, or is not rig's at all. It only reads.
void check_compatible(const Database& database);

}  // namespace rig::store
