// A full-text index, in a database of its own. It holds nothing that cannot be made again. Everything here
// blocks, and is for one thread at a time.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <unordered_map>

#include "rig/store/database.h"

namespace rig::brain {

// Passages on one shelf are found by the same people, and count for the same.
using Shelf = uint32_t;

struct Passage {
  int64_t id = 0;
  Shelf shelf = 0;
  std::string document;
  std::string text;
  std::string label;  // The caller's own.
};

struct Writing {
  Shelf shelf = 0;
  std::string document;
  std::string heading;  // Its words count for more, in each passage of the text.
  std::string text;
  std::string label;
};

struct Question {
  std::string text;
  std::vector<double> weights;  // By shelf. One that has none, or 0, is left out.
  size_t limit = 0;
};

struct Match {
  Passage passage;
  double score = 0;
  double coverage = 0;  // The share of the question that it holds, with rare words counting for more.
  double words = 0;     // How many of the question's words it holds, with vague ones counting for less.
};

class Index {
 public:
  explicit Index(fs::path file) : file_(std::move(file)) {}

  // Everything else is called inside this, and its changes are one transaction. If the file turns out to be
  // damaged, `work` runs again on an empty one.
  void use(const std::function<void()>& work);
  void clear();
  // Outside `use`. It touches no file.
  void free_memory();

  // A document may be written in several goes.
  void add(const Writing& writing);
  void remove(std::string_view document);

  // Best first. Its cost has a bound that no number of passages, and no common word, moves much.
  std::vector<Match> find(const Question& question);
  // The passage between its document's neighbouring ones; empty if there is no such passage.
  std::vector<Passage> around(int64_t id, int each_side) const;

  // Numbers the names from 0. An aisle is of shelves that are usually found, or left out, together.
  Shelf shelf_named(std::string_view name, std::string_view aisle);
  std::vector<std::string> shelves_from(Shelf first) const;

  // How far each source has been read.
  template <class Mark>
  Mark mark(std::string_view source) const {
    const auto text = database_->value<std::string>("SELECT mark FROM marks WHERE source = ?", source);
    return text ? from_json<Mark>(*text) : Mark{};
  }
  template <class Mark>
  void set_mark(std::string_view source, const Mark& mark) {
    database_->run("REPLACE INTO marks VALUES (?, ?)", source, to_json(mark));
  }
  // Changes whenever the file is opened, or begun again. What was remembered about it is then void.
  int generation() const { return generation_; }

 private:
  void open();
  void discard();
  void attempt(const std::function<void()>& work);
  void count(std::string_view heading, std::string_view terms, int change);
  void store_counts();
  std::string posted(Shelf shelf, std::string_view heading, std::string_view terms) const;

  fs::path file_;
  std::unique_ptr<store::Database> database_;
  std::unordered_map<std::string, int64_t> unstored_counts_;
  int generation_ = 0;
};

}  // namespace rig::brain
