// The stemmer is FTS5's own, used directly, since terms are needed outside the index too.
#include "stemmer.h"

#include <sqlite3.h>

#include <memory>

#include "rig/base/error.h"

namespace rig::brain {
namespace {

class Porter {
 public:
  Porter() {
    sqlite3* connection = nullptr;
    sqlite3_open(":memory:", &connection);
    connection_.reset(connection);
    fts5_api* fts5 = nullptr;
    sqlite3_stmt* statement = nullptr;
    sqlite3_prepare_v2(connection, "SELECT fts5(?)", -1, &statement, nullptr);
    sqlite3_bind_pointer(statement, 1, static_cast<void*>(&fts5), "fts5_api_ptr", nullptr);
    sqlite3_step(statement);
    sqlite3_finalize(statement);
    void* context = nullptr;
    const char* splitter = "ascii";
    if (fts5 == nullptr || fts5->xFindTokenizer(fts5, "porter", &context, &methods_) != SQLITE_OK ||
        methods_.xCreate(context, &splitter, 1, &tokenizer_) != SQLITE_OK) {
      throw Error{Code::unavailable, "this system's SQLite has no FTS5, which search needs",
                  "install an SQLite that was built with it"};
    }
  }
  Porter(const Porter&) = delete;
  Porter& operator=(const Porter&) = delete;
  ~Porter() { methods_.xDelete(tokenizer_); }

  std::string stem(const std::string& word) const {
    std::string result;
    methods_.xTokenize(tokenizer_, &result, FTS5_TOKENIZE_DOCUMENT, word.data(), static_cast<int>(word.size()),
                       [](void* into, int, const char* token, int size, int, int) {
                         static_cast<std::string*>(into)->assign(token, static_cast<size_t>(size));
                         return SQLITE_OK;
                       });
    return result;
  }

 private:
  std::unique_ptr<sqlite3, decltype(&sqlite3_close)> connection_{nullptr, sqlite3_close};
  fts5_tokenizer methods_{};
  Fts5Tokenizer* tokenizer_ = nullptr;
};

}  // namespace

std::string stem_of(const std::string& word) {
  thread_local const Porter porter;
  std::string stem = porter.stem(word);
  // Porter makes "statu" of "status", but "status" of "statuses".
  if (stem.size() > 4 && (stem.ends_with("us") || stem.ends_with("as"))) stem.pop_back();
  return stem;
}

}  // namespace rig::brain
