#include "rig/brain/terms.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "english.h"
#include "rig/base/letters.h"
#include "rig/base/text.h"
#include "stemmer.h"

namespace rig::brain {
namespace {

constexpr size_t longest_term = 64;  // In bytes. A hash or a blob is found by its start.
constexpr size_t longest_operator = 4;
constexpr size_t passage_size = 1200;
constexpr size_t excerpt_size = 240;

constexpr double vague_weight = 0.3;
// One word is a name that is wanted as it is, and many say enough by themselves.
constexpr size_t fewest_words_loosened = 2;
constexpr size_t most_words_loosened = 30;

// These change nothing about what is asked. "Not", "why" and "before" do.
constexpr std::string_view fillers = "a an the please do does is are exactly currently";
constexpr auto openings =
    std::to_array<std::string_view>({"can you", "could you", "find out", "figure out", "work out", "tell me",
                                     "tell us", "let me know", "find", "check", "explain", "investigate"});
constexpr std::string_view asking_words = "how what when where whether which who why";

struct Character {
  Glyph glyph = Glyph::space;
  std::string_view bytes;
};

bool is_alphanumeric(Glyph glyph) {
  return glyph == Glyph::small || glyph == Glyph::capital || glyph == Glyph::digit;
}

bool is_unspaced(Glyph glyph) { return glyph == Glyph::ideograph || glyph == Glyph::syllable; }

// Punctuation as a term, which FTS5 would otherwise split.
std::string spelled_out(std::string_view punctuation) {
  std::string spelled = "0p";
  for (const char c : punctuation) spelled += fmt::format("{:02x}", static_cast<unsigned char>(c));
  return spelled;
}

class Splitter {
 public:
  explicit Splitter(std::string_view text) : text_(unaccented(text)) {
    for (std::string_view rest = text_; !rest.empty();) {
      const std::string_view before = rest;
      const Glyph glyph = glyph_of(take_code_point(rest));
      characters_.push_back({glyph, before.substr(0, before.size() - rest.size())});
    }
  }

  // Folded, but not stemmed.
  std::vector<std::string> words() {
    while (place_ < characters_.size()) {
      const Glyph glyph = at(place_).glyph;
      if (is_alphanumeric(glyph)) {
        take_identifier();
      } else if (is_unspaced(glyph)) {
        take_unspaced();
      } else if (glyph == Glyph::punctuation) {
        take_punctuation();
      } else {
        if (glyph == Glyph::symbol) words_.emplace_back(at(place_).bytes);
        ++place_;
      }
    }
    return std::move(words_);
  }

 private:
  // A space beyond either end.
  Character at(size_t index) const { return index < characters_.size() ? characters_[index] : Character{}; }

  std::string_view between(size_t first, size_t end) const {
    return {at(first).bytes.begin(), at(end - 1).bytes.end()};
  }

  // parse|Args and HTTP|Server, but not URL|s.
  bool starts_part(size_t index) const {
    if (at(index).glyph != Glyph::capital) return false;
    if (at(index - 1).glyph != Glyph::capital) return true;
    const bool plural = at(index + 1).bytes == "s" && at(index + 2).glyph != Glyph::small;
    return at(index + 1).glyph == Glyph::small && !plural;
  }

  void take_identifier() {
    std::string joined;
    int parts = 0;
    while (is_alphanumeric(at(place_).glyph)) {
      const size_t first = place_++;
      while (is_alphanumeric(at(place_).glyph) && !starts_part(place_)) ++place_;
      joined += words_.emplace_back(case_folded(between(first, place_)));
      ++parts;
      const bool links = at(place_).bytes == "_" || at(place_).bytes == "-";
      if (links && is_alphanumeric(at(place_ + 1).glyph)) ++place_;
    }
    if (parts > 1) words_.push_back(joined);
    // C++ and C# are not C.
    const size_t signs = at(place_).bytes == "#"                                  ? 1
                         : at(place_).bytes == "+" && at(place_ + 1).bytes == "+" ? 2
                                                                                  : 0;
    if (signs > 0 && joined.size() == 1) words_.back() += spelled_out(between(place_, place_ + signs));
  }

  void take_unspaced() {
    const bool follows = is_unspaced(at(place_ - 1).glyph);
    const bool goes_on = is_unspaced(at(place_ + 1).glyph);
    if (at(place_).glyph == Glyph::ideograph || (!follows && !goes_on)) words_.emplace_back(at(place_).bytes);
    if (goes_on) words_.emplace_back(between(place_, place_ + 2));
    ++place_;
  }

  // An operator that stands alone, or in backticks, is a word.
  void take_punctuation() {
    const size_t first = place_;
    while (at(place_).glyph == Glyph::punctuation) ++place_;
    if (at(first - 1).glyph != Glyph::space || at(place_).glyph != Glyph::space) return;
    const std::string run = replace_all(between(first, place_), "`", "");
    if (run.size() > 1 && run.size() <= longest_operator) words_.push_back(spelled_out(run));
  }

  std::string text_;
  std::vector<Character> characters_;
  size_t place_ = 0;
  std::vector<std::string> words_;
};

bool is_plain(std::string_view word) {
  return std::ranges::all_of(word, [](char c) { return c >= 'a' && c <= 'z'; });
}

std::vector<std::string> stemmed(std::vector<std::string> words) {
  for (std::string& word : words) {
    word.resize(head_of(word, longest_term).size());
    if (is_plain(word)) word = stem_of(regular_form(word));
  }
  return words;
}

// Other alphabets have no stemmer here, so their last letter or two are taken for an ending.
std::string root_of(std::string_view term) {
  constexpr size_t shortest_english = 5;
  constexpr size_t shortest_other = 3;
  if (is_plain(term)) return std::string{term.size() >= shortest_english ? term : ""};
  std::u32string letters;
  while (!term.empty()) letters += take_code_point(term);
  const auto is_letter = [](char32_t point) { return glyph_of(point) == Glyph::small; };
  if (letters.size() <= shortest_other || !std::ranges::all_of(letters, is_letter)) return "";
  letters.resize(letters.size() - (letters.size() > 2 * shortest_other ? 2 : 1));
  std::string root;
  for (const char32_t letter : letters) append_code_point(root, letter);
  return root;
}

bool is_among(std::string_view list, std::string_view word) {
  return std::ranges::count(split(list, ' '), word) > 0;
}

// Anything but a plain word stays as it is, since -v is not -V, nor get_user get_users.
std::string gist_of_word(std::string_view given, bool is_first) {
  constexpr std::string_view around = "?.,;:`\"'";
  const size_t last = given.find_last_not_of(around);
  if (last == std::string_view::npos) return "";
  given = given.substr(0, last + 1);
  given.remove_prefix(given.find_first_not_of("`\"'"));
  std::string word = lowercase(given);
  if (word.ends_with("'s")) word.resize(word.size() - 2);
  const bool is_name =
      word.size() == 1 ? word != given && !is_first : !given.substr(1).starts_with(word.substr(1));
  if (is_name || !is_plain(word)) return std::string{given};
  if (is_among(fillers, word)) return "";
  // Only a final s goes: stems would also make one word of "general" and "generate".
  if (word.size() > 3 && word.ends_with('s') && !word.ends_with("ss") && word != "https") word.pop_back();
  return word;
}

std::vector<std::string_view> pieces_of(std::string_view text, size_t size) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    std::string_view piece = head_of(text, size);
    for (const std::string_view gap : {"\n", ". ", " ", "。"}) {
      const size_t last = piece.rfind(gap);
      if (piece.size() == text.size() || last == std::string_view::npos || last < size / 2) continue;
      piece = piece.substr(0, last + gap.size());
      break;
    }
    pieces.push_back(piece);
    text.remove_prefix(piece.size());
  }
  return pieces;
}

}  // namespace

std::vector<std::string> terms_of(std::string_view text) { return stemmed(Splitter{text}.words()); }

std::vector<Sought> sought_in(std::string_view question) {
  const std::vector<std::string> words = Splitter{question}.words();
  const std::vector<std::string> terms = stemmed(words);
  const bool all_common = std::ranges::all_of(words, is_common);
  const bool loosens = words.size() >= fewest_words_loosened && words.size() <= most_words_loosened;
  std::map<std::string, Sought> distinct;
  for (size_t i = 0; i < words.size(); ++i) {
    if (is_common(words[i]) && !all_common) continue;
    Sought& sought = distinct[terms[i]];
    sought.term = terms[i];
    sought.weight = is_vague(terms[i]) ? vague_weight : 1;
    if (i + 1 < words.size()) sought.followers.insert(terms[i + 1]);
    if (loosens || !is_plain(terms[i])) sought.root = root_of(terms[i]);
    if (!loosens || all_common) continue;
    for (const std::string& other : related_to(terms[i])) {
      if (std::ranges::count(terms, other) == 0) sought.stand_ins.insert(other);
    }
    // "Back up" may be written "backup".
    if (i + 1 < words.size() && !is_common(words[i + 1])) {
      const std::string joined = stemmed({words[i] + words[i + 1]}).front();
      distinct.try_emplace(joined, Sought{.term = joined, .is_guess = true});
    }
  }
  std::vector<Sought> sought;
  for (auto& [term, each] : distinct) sought.push_back(std::move(each));
  return sought;
}

std::string gist_of(std::string_view question) {
  const std::string line = one_line(composed(question), question.size());
  std::string whole;
  for (const std::string_view given : split(line, ' ')) {
    const std::string word = gist_of_word(given, whole.empty());
    if (!word.empty()) whole += word + ' ';
  }
  std::string_view rest = whole;
  for (const std::string_view opening : openings) {
    if (rest.starts_with(fmt::format("{} ", opening))) rest.remove_prefix(opening.size() + 1);
  }
  // "Find the leak" and "explain the leak" are different requests.
  return std::string{trim(is_among(asking_words, rest.substr(0, rest.find(' '))) ? rest : whole)};
}

std::vector<std::string_view> passages_of(std::string_view text) { return pieces_of(text, passage_size); }

std::string excerpt(std::string_view text, std::string_view question) {
  if (text.size() <= excerpt_size) return one_line(text, excerpt_size);
  std::set<std::string> wanted;
  for (const Sought& sought : sought_in(question)) wanted.insert(sought.term);
  const std::vector<std::string_view> pieces = pieces_of(text, excerpt_size / 2);
  std::vector<std::set<std::string>> found;
  for (const std::string_view piece : pieces) {
    std::set<std::string>& terms = found.emplace_back();
    for (const std::string& term : terms_of(piece)) {
      if (wanted.contains(term)) terms.insert(term);
    }
  }
  size_t best = 0;
  size_t most = 0;
  for (size_t first = 0; first + 1 < pieces.size(); ++first) {
    found[first].insert(found[first + 1].begin(), found[first + 1].end());
    if (found[first].size() > most) best = first;
    most = std::max(most, found[first].size());
  }
  const std::string both = fmt::format("{}{}", pieces[best], pieces[best + 1]);
  return fmt::format("{}{}{}", best > 0 ? "…" : "", one_line(both, excerpt_size),
                     best + 2 < pieces.size() ? "…" : "");
}

}  // namespace rig::brain
