// Two steps: a bounded walk of FTS5's lists names the likely passages, and only those are read and scored.
#include <algorithm>
#include <cmath>
#include <ranges>
#include <span>

#include "layout.h"
#include "rig/base/text.h"
#include "rig/brain/terms.h"

namespace rig::brain {
namespace {

constexpr size_t most_terms = 32;
constexpr int64_t postings_walked = 6000;
constexpr size_t fewest_scored = 100;
constexpr size_t most_joined = 6;
constexpr size_t enough_joined = 20;

// BM25's usual constants.
constexpr double saturation = 1.2;
constexpr double length_effect = 0.75;
constexpr double heading_weight = 2;
constexpr double neighbour_weight = 0.3;

struct Term {
  std::string text;
  int64_t passages = 0;
  double rarity = 0;
  std::vector<std::string> followers;  // In the question.
};

int64_t count_of(const store::Database& database, std::string_view term) {
  return database.value<int64_t>("SELECT count FROM counts WHERE term = ?", term).value_or(0);
}

class Ranking {
 public:
  Ranking(const store::Database& database, const Question& question)
      : database_(&database), question_(&question) {
    const auto total = static_cast<double>(count_of(database, all_passages));
    usual_length_ = std::max(1.0, static_cast<double>(count_of(database, all_terms)) / std::max(total, 1.0));
    const std::vector<std::string> asked = telling_terms(question.text);
    std::map<std::string, std::vector<std::string>> followers;
    for (size_t i = 0; i < asked.size(); ++i) {
      std::vector<std::string>& after = followers[asked[i]];
      if (i + 1 < asked.size()) after.push_back(asked[i + 1]);
    }
    for (auto& [text, after] : followers) {
      const int64_t passages = count_of(database, text);
      const auto held = static_cast<double>(passages);
      const double rarity = std::log(1 + ((total - held + 0.5) / (held + 0.5)));
      whole_rarity_ += rarity;
      if (passages > 0) terms_.push_back({text, passages, rarity, std::move(after)});
    }
    std::ranges::stable_sort(terms_, {}, &Term::passages);
    if (terms_.size() > most_terms) terms_.resize(most_terms);
  }

  std::vector<Match> best() {
    std::vector<Match> matches;
    for (const int64_t posting : candidates()) matches.push_back(score(posting));
    std::ranges::sort(matches, std::greater{},
                      [](const Match& match) { return std::pair{match.score, match.passage.id}; });
    if (matches.size() > question_->limit) matches.resize(question_->limit);
    for (Match& match : matches) {
      Passage& passage = match.passage;
      for (auto row = database_->query("SELECT document, text, label FROM passages WHERE id = ?", passage.id);
           row.next();)
        row.into(passage.document, passage.text, passage.label);
    }
    return matches;
  }

 private:
  double weight_of(int64_t posting) const {
    return shelf_in(posting) < question_->weights.size() ? question_->weights[shelf_in(posting)] : 0;
  }

  // The newest passages in sight that hold all of these terms.
  std::vector<int64_t> walk(std::span<const Term> terms, size_t limit) const {
    std::string expression;
    for (const Term& term : terms) expression += fmt::format("\"{}\" ", term.text);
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
    for (size_t i = 0; i < terms_.size(); ++i) {
      // A rare term is worth more than its even share, since its whole list decides the most.
      const int64_t even = left / static_cast<int64_t>(terms_.size() - i);
      const auto share = static_cast<size_t>(terms_[i].passages < left / 2 ? left / 2 : even);
      const std::vector<int64_t> postings = walk({&terms_[i], 1}, share);
      for (const int64_t posting : postings) promise[posting] += terms_[i].rarity * weight_of(posting);
      saw_all = saw_all && postings.size() < share;
      left -= std::ssize(postings);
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
    for (size_t joined = std::min(terms_.size(), most_joined); joined > 1; --joined) {
      const std::vector<int64_t> postings = walk(std::span{terms_}.first(joined), enough_joined);
      chosen.insert(chosen.end(), postings.begin(), postings.end());
      if (!postings.empty()) return;
    }
  }

  struct Tally {
    double in_heading = 0, in_text = 0;
    bool has_neighbour = false;
  };

  size_t tally(std::string_view words, double Tally::* field, std::vector<Tally>& tallies) const {
    const std::vector<std::string_view> list = split(words, ' ');
    for (size_t i = 0; i < list.size(); ++i) {
      const auto term = std::ranges::find(terms_, list[i], &Term::text);
      if (term == terms_.end()) continue;
      Tally& counted = tallies[static_cast<size_t>(term - terms_.begin())];
      counted.*field += 1;
      if (i + 1 < list.size() && std::ranges::count(term->followers, list[i + 1]) > 0)
        counted.has_neighbour = true;
    }
    return list.size();
  }

  Match score(int64_t posting) const {
    Match match{.passage = {.id = passage_in(posting), .shelf = shelf_in(posting)}};
    std::string heading, words;
    for (auto row = database_->query("SELECT heading, terms FROM passages WHERE id = ?", match.passage.id);
         row.next();)
      row.into(heading, words);
    std::vector<Tally> tallies(terms_.size());
    tally(heading, &Tally::in_heading, tallies);
    const auto length = static_cast<double>(tally(words, &Tally::in_text, tallies));
    const double dilution = 1 - length_effect + (length_effect * length / usual_length_);
    for (size_t i = 0; i < terms_.size(); ++i) {
      const double frequency = (heading_weight * tallies[i].in_heading) + (tallies[i].in_text / dilution);
      if (frequency == 0) continue;
      const double strength = frequency * (saturation + 1) / (frequency + saturation);
      match.score += terms_[i].rarity * (strength + (tallies[i].has_neighbour ? neighbour_weight : 0));
      match.coverage += terms_[i].rarity / whole_rarity_;
      ++match.terms;
    }
    match.score *= weight_of(posting);
    return match;
  }

  const store::Database* database_;
  const Question* question_;
  std::vector<Term> terms_;  // Those that some passage holds, rarest first.
  double whole_rarity_ = 0;
  double usual_length_ = 1;
};

}  // namespace

std::vector<Match> rank(const store::Database& database, const Question& question) {
  return Ranking{database, question}.best();
}

}  // namespace rig::brain
