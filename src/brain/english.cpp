#include "english.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "rig/base/embedded.h"
#include "rig/base/text.h"
#include "stemmer.h"

namespace rig::embedded {
std::span<const EmbeddedFile> english();
}

namespace rig::brain {
namespace {

using Line = std::vector<std::string>;

std::vector<Line> lines_in(std::string_view file) {
  std::vector<Line> lines;
  for (const std::string_view line :
       lines_of(std::ranges::find(embedded::english(), file, &EmbeddedFile::path)->text)) {
    const std::vector<std::string_view> words = split(line, ' ');
    if (!line.starts_with('#')) lines.emplace_back(words.begin(), words.end());
  }
  return lines;
}

struct English {
  English() {
    for (const Line& line : lines_in("common.txt")) common.insert(line.begin(), line.end());
    for (const Line& line : lines_in("irregular.txt")) {
      for (const std::string& form : line) regular[form] = line.front();
    }
    for (const Line& line : lines_in("vague.txt")) {
      for (const std::string& word : line) vague.insert(stem_of(word));
    }
    for (Line& line : lines_in("related.txt")) {
      for (std::string& word : line) word = stem_of(regular.contains(word) ? regular[word] : word);
      for (const std::string& term : line) related[term].insert(related[term].end(), line.begin(), line.end());
    }
  }

  std::unordered_set<std::string> common, vague;
  std::unordered_map<std::string, std::string> regular;
  std::unordered_map<std::string, Line> related;
};

const English& english() {
  static const English lists;
  return lists;
}

}  // namespace

bool is_common(const std::string& word) { return english().common.contains(word); }

const std::string& regular_form(const std::string& word) {
  const auto found = english().regular.find(word);
  return found == english().regular.end() ? word : found->second;
}

bool is_vague(const std::string& term) { return english().vague.contains(term); }

std::span<const std::string> related_to(const std::string& term) {
  const auto found = english().related.find(term);
  return found == english().related.end() ? std::span<const std::string>{} : found->second;
}

}  // namespace rig::brain
