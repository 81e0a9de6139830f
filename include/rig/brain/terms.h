// From text to the terms that it is found by. Documents and questions take the same way, and a term is only
// ever letters and digits, so nothing that someone types is syntax.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace rig::brain {

// In order. Case and accents are gone, and English words are stems. An identifier gives its parts, and then
// all of them joined. Scripts without spaces give overlapping pairs of characters.
std::vector<std::string> terms_of(std::string_view text);

// One word of a question.
struct Sought {
  std::string term;
  double weight = 1;
  bool is_guess = false;            // Two of its words, written as one.
  std::set<std::string> stand_ins;  // Terms that may mean the same.
  std::string root;                 // If it has one, so may terms that are this with a short ending.
  std::set<std::string> followers;  // The terms that come right after it.
};
// Without words such as "the" and "how", unless there are no others.
std::vector<Sought> sought_in(std::string_view question);

// Equal for two questions only if they differ in nothing but courtesies, articles, word endings and form.
std::string gist_of(std::string_view question);

// Pieces of about a paragraph, cut between lines or words where it can be.
std::vector<std::string_view> passages_of(std::string_view text);

// The line or two of `text` that hold the most of the question's terms.
std::string excerpt(std::string_view text, std::string_view question);

}  // namespace rig::brain
