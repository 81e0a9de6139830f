// Two steps: a bounded walk of FTS5's lists names the likely passages, and only those are read and scored.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <span>
#include <tuple>

#include "layout.h"
#include "rig/base/text.h"
#include "rig/brain/terms.h"

namespace rig::brain {
namespace {

constexpr size_t most_words = 32;
constexpr size_t most_stand_ins = 24;
constexpr int64_t postings_walked = 6000;
constexpr size_t fewest_scored = 100;
constexpr size_t most_joined = 6;
constexpr size_t enough_joined = 20;
// Each shelf or aisle that is named to FTS5 costs a look-up for each word.
constexpr size_t most_shelves_named = 8;
constexpr size_t most_aisles_named = 100;
// A shorter list is quicker to walk whole.
constexpr int64_t shortest_narrowed = 1000;

// BM25's usual constants.
constexpr double saturation = 1.2;
constexpr double length_effect = 0.75;
constexpr double heading_weight = 2;
constexpr double neighbour_weight = 0.3;
constexpr double stand_in_weight = 0.6;

struct Term {
  std::string text;
  size_t word = 0;  // Which of the question's it is, or stands in for.
  int64_t passages = 0;
  double worth = 0;
};

int64_t count_of(const store::Database& database, std::string_view term) {
  return database.value<int64_t>("SELECT count FROM counts WHERE term = ?", term).value_or(0);
}

void keep_best(std::vector<Term>& terms, size_t count) {
  std::erase_if(terms, [](const Term& term) { return term.passages == 0; });
  std::ranges::sort(terms, std::greater{}, [](const Term& term) { return std::tie(term.worth, term.text); });
  if (terms.size() > count) terms.resize(count);
}

// For FTS5, so that it leaps over passages that are out of sight. Empty if it would not help.
std::string narrowing(const store::Database& database, const std::vector<double>& weights) {
  std::vector<Shelf> shelves;
  for (Shelf shelf = 0; shelf < weights.size(); ++shelf) {
    if (weights[shelf] > 0) shelves.push_back(shelf);
  }
  if (shelves.size() == weights.size()) return "";
  std::set<std::string> terms;
  for (const Shelf shelf : shelves) {
    terms.insert(shelves.size() <= most_shelves_named ? shelf_term(shelf)
                                                      : aisle_term(aisle_of(database, shelf)));
    if (terms.size() > most_aisles_named) return "";
  }
  const std::vector<std::string> list(terms.begin(), terms.end());
  return fmt::format(R"(AND ("{}"))", join(list, R"(" OR ")"));
}

class Ranking {
 public:
  Ranking(const store::Database& database, const Question& question)
      : database_(&database),
        question_(&question),
        narrowing_(narrowing(database, question.weights)),
        words_(sought_in(question.text)),
        total_(static_cast<double>(count_of(database, all_passages))),
        usual_length_(
            std::max(1.0, static_cast<double>(count_of(database, all_terms)) / std::max(total_, 1.0))) {
    std::vector<Term> stand_ins;
    for (size_t word = 0; word < words_.size(); ++word) {
      const Term& own = terms_.emplace_back(weigh(words_[word].term, word));
      if (!words_[word].is_guess || own.passages > 0) whole_worth_ += own.worth;
      for (const std::string& text : stand_ins_for(words_[word])) {
        Term& other = stand_ins.emplace_back(weigh(text, word));
        other.worth = stand_in_weight * std::min(other.worth, own.worth);
      }
    }
    keep_best(terms_, most_words);
    keep_best(stand_ins, most_stand_ins);
    own_terms_ = terms_.size();
    terms_.insert(terms_.end(), stand_ins.begin(), stand_ins.end());
    for (size_t i = 0; i < terms_.size(); ++i) places_.emplace(terms_[i].text, i);
  }

  std::vector<Match> best() const {
    std::vector<Match> matches;
    for (const int64_t posting : candidates()) matches.push_back(score(posting));
    std::ranges::sort(matches, std::greater{},
                      [](const Match& match) { return std::pair{match.score, match.passage.id}; });
    if (matches.size() > question_->limit) matches.resize(question_->limit);
    for (Match& match : matches) {
      Passage& passage = match.passage;
      auto row = database_->query("SELECT document, text, label FROM passages WHERE id = ?", passage.id);
      if (row.next()) row.into(passage.document, passage.text, passage.label);
    }
    return matches;
  }

 private:
  std::set<std::string> stand_ins_for(const Sought& word) const {
    std::set<std::string> found = word.stand_ins;
    if (word.root.empty()) return found;
    const auto longer = database_->column<std::string>(
        "SELECT term FROM (SELECT * FROM counts WHERE term >= ?1 AND term < ?1 || char(0x10FFFF) LIMIT 100) "
        "WHERE term != ?2 AND length(term) <= length(?1) + 3 ORDER BY count DESC LIMIT 4",
        word.root, word.term);
    found.insert(longer.begin(), longer.end());
    return found;
  }

  Term weigh(const std::string& text, size_t word) const {
    const int64_t passages = count_of(*database_, text);
    const auto held = static_cast<double>(passages);
    return {text, word, passages, words_[word].weight * std::log(1 + ((total_ - held + 0.5) / (held + 0.5)))};
  }

  double weight_of(int64_t posting) const {
    return shelf_in(posting) < question_->weights.size() ? question_->weights[shelf_in(posting)] : 0;
  }

  // The newest passages in sight that hold all of these terms.
  std::vector<int64_t> walk(std::span<const Term> terms, size_t limit) const {
    std::string expression;
    for (const Term& term : terms) expression += fmt::format("\"{}\" ", term.text);
    if (std::ranges::all_of(terms, [](const Term& term) { return term.passages >= shortest_narrowed; }))
      expression += narrowing_;
    std::vector<int64_t> postings;
    auto rows = database_->query("SELECT rowid FROM postings(?) ORDER BY rowid DESC", expression);
    while (postings.size() < limit && rows.next()) {
      if (weight_of(rows.get<int64_t>(0)) > 0) postings.push_back(rows.get<int64_t>(0));
    }
    return postings;
  }

  std::vector<int64_t> candidates() const {
    std::unordered_map<int64_t, double> promise;
    bool saw_all = true;
    int64_t left = postings_walked;
    double worth_left = 0;
    for (const Term& term : terms_) worth_left += term.worth;
    for (const Term& term : terms_) {
      // A rare term may have more than its share, since its whole list decides the most.
      const auto fair =
          static_cast<size_t>(static_cast<double>(left) * term.worth / std::max(worth_left, term.worth));
      const size_t share = std::max(enough_joined, term.passages < left / 2 ? static_cast<size_t>(left) : fair);
      const std::vector<int64_t> postings = walk({&term, 1}, share);
      for (const int64_t posting : postings) promise[posting] += term.worth * weight_of(posting);
      saw_all = saw_all && postings.size() < share;
      left = std::max<int64_t>(0, left - std::ssize(postings));
      worth_left -= term.worth;
    }
    std::vector<std::pair<double, int64_t>> ordered;
    ordered.reserve(promise.size());
    for (const auto& [posting, value] : promise) ordered.emplace_back(value, posting);
    const size_t kept = std::min(ordered.size(), std::max(fewest_scored, question_->limit));
    std::ranges::partial_sort(ordered, ordered.begin() + static_cast<long>(kept), std::greater{});
    std::vector<int64_t> chosen;
    for (size_t i = 0; i < kept; ++i) chosen.push_back(ordered[i].second);
    if (!saw_all) add_joined(chosen);
    std::ranges::sort(chosen);
    chosen.erase(std::unique(chosen.begin(), chosen.end()), chosen.end());
    return chosen;
  }

  // A passage may be too old for the walk of any one common word, and yet be the only one with all of them.
  void add_joined(std::vector<int64_t>& chosen) const {
    for (size_t joined = std::min(own_terms_, most_joined); joined > 1; --joined) {
      const std::vector<int64_t> postings = walk(std::span{terms_}.first(joined), enough_joined);
      chosen.insert(chosen.end(), postings.begin(), postings.end());
      if (!postings.empty()) return;
    }
  }

  struct Tally {
    double in_heading = 0, in_text = 0;
    bool has_neighbour = false;
  };

  size_t tally(std::string_view text, double Tally::* field, std::vector<Tally>& tallies) const {
    const std::vector<std::string_view> list = split(text, ' ');
    for (size_t i = 0; i < list.size(); ++i) {
      for (auto [place, end] = places_.equal_range(list[i]); place != end; ++place) {
        Tally& counted = tallies[place->second];
        counted.*field += 1;
        if (i + 1 < list.size() &&
            words_[terms_[place->second].word].followers.contains(std::string{list[i + 1]}))
          counted.has_neighbour = true;
      }
    }
    return list.size();
  }

  Match score(int64_t posting) const {
    Match match{.passage = {.id = passage_in(posting), .shelf = shelf_in(posting)}};
    std::string heading, text;
    auto row = database_->query("SELECT heading, terms FROM passages WHERE id = ?", match.passage.id);
    if (row.next()) row.into(heading, text);
    std::vector<Tally> tallies(terms_.size());
    tally(heading, &Tally::in_heading, tallies);
    const auto length = static_cast<double>(tally(text, &Tally::in_text, tallies));
    const double dilution = 1 - length_effect + (length_effect * length / usual_length_);
    std::map<size_t, double> by_word;  // A word and its stand-ins count once.
    for (size_t i = 0; i < terms_.size(); ++i) {
      const double frequency = (heading_weight * tallies[i].in_heading) + (tallies[i].in_text / dilution);
      if (frequency == 0) continue;
      const double strength = frequency * (saturation + 1) / (frequency + saturation);
      double& best = by_word[terms_[i].word];
      best = std::max(best, terms_[i].worth * (strength + (tallies[i].has_neighbour ? neighbour_weight : 0)));
      if (i >= own_terms_) continue;
      match.coverage += terms_[i].worth / whole_worth_;
      match.words += words_[terms_[i].word].weight;
    }
    for (const auto& [word, value] : by_word) match.score += value * weight_of(posting);
    return match;
  }

  const store::Database* database_;
  const Question* question_;
  std::string narrowing_;
  std::vector<Sought> words_;
  double total_;
  double usual_length_;
  // Those that some passage holds: the question's own, best first, and then their stand-ins.
  std::vector<Term> terms_;
  size_t own_terms_ = 0;
  std::unordered_multimap<std::string_view, size_t> places_;
  double whole_worth_ = 0;
};

}  // namespace

std::vector<Match> rank(const store::Database& database, const Question& question) {
  if (std::ranges::none_of(question.weights, [](double weight) { return weight > 0; })) return {};
  return Ranking{database, question}.best();
}

}  // namespace rig::brain
