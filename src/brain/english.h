// The word lists in english/. Other languages do without.
#pragma once

#include <span>
#include <string>

namespace rig::brain {

// These two take a word in small letters.
bool is_common(const std::string& word);
// "lose" for "lost". Most words are their own.
const std::string& regular_form(const std::string& word);

// These two take a stem.
bool is_vague(const std::string& term);
std::span<const std::string> related_to(const std::string& term);

}  // namespace rig::brain
