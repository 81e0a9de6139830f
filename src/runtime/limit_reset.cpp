#include "rig/runtime/limit_reset.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <ctime>
#include <span>

#include "rig/base/text.h"

namespace rig::runtime {
namespace {

using Words = std::span<const std::string>;

// Agents leave out the seconds.
constexpr auto rounding = 1min;
// A limit that outlasts its time by this little is not taken to mean tomorrow's.
constexpr auto lateness = 1h;
constexpr auto longest_limit = 24h * 35;

// Runs of letters, runs of digits, and colons.
std::vector<std::string> words_of(std::string_view text) {
  std::vector<std::string> words;
  const auto kind = [](unsigned char c) {
    return std::isdigit(c) != 0 ? '0' : std::isalpha(c) != 0 ? 'a' : ' ';
  };
  char last = ' ';
  for (const char c : text) {
    if (c == ':' || (kind(c) != ' ' && kind(c) != last)) words.emplace_back();
    if (c == ':' || kind(c) != ' ') words.back() += c;
    last = kind(c);
  }
  return words;
}

std::string_view word_at(Words words, size_t index) {
  return index < words.size() ? std::string_view{words[index]} : std::string_view{};
}

std::optional<int> number_at(Words words, size_t index) {
  const std::string_view word = word_at(words, index);
  const auto number = word.size() <= 6 ? parse_integer(word) : std::nullopt;
  return number ? std::optional{static_cast<int>(*number)} : std::nullopt;
}

std::optional<Time> after_a_while(Words words, Time time) {
  constexpr std::array<std::pair<char, Duration>, 4> units{{{'d', 24h}, {'h', 1h}, {'m', 1min}, {'s', 1s}}};
  Duration total{};
  Duration finest{};
  for (size_t at = 0; const auto count = number_at(words, at); at += word_at(words, at + 2) == "and" ? 3 : 2) {
    const auto* unit = std::ranges::find_if(
        units, [&](const auto& each) { return word_at(words, at + 1).starts_with(each.first); });
    if (unit == units.end()) break;
    finest = unit->second;
    total += finest * *count;
  }
  if (finest == 0s) return std::nullopt;
  return time + total + (finest >= rounding ? rounding : 0s);
}

struct NamedTime {
  std::optional<int> month, day, hour;
  int minute = 0;
  bool utc = false;
};

NamedTime read_clock(Words words) {
  constexpr std::array<std::string_view, 12> months{"jan", "feb", "mar", "apr", "may", "jun",
                                                    "jul", "aug", "sep", "oct", "nov", "dec"};
  constexpr size_t longest_date = 8;
  NamedTime said;
  for (size_t at = 0; at < std::min(words.size(), longest_date) && !said.hour; ++at) {
    const auto* month = std::ranges::find(months, word_at(words, at).substr(0, 3));
    if (month != months.end() && number_at(words, at + 1)) {
      said.month = static_cast<int>(month - months.begin());
      said.day = number_at(words, ++at);
      continue;
    }
    const auto hour = number_at(words, at);
    const auto minute = word_at(words, at + 1) == ":" ? number_at(words, at + 2) : std::nullopt;
    const Words rest = words.subspan(at + (minute ? 3 : 1));
    const bool twelve_hours = word_at(rest, 0) == "am" || word_at(rest, 0) == "pm";
    if (!hour || *hour > 23 || minute > 59 || (!minute && !twelve_hours)) continue;
    said.hour = twelve_hours ? *hour % 12 + (rest.front() == "pm" ? 12 : 0) : *hour;
    said.minute = minute.value_or(0);
    said.utc = std::ranges::count(rest.first(std::min<size_t>(rest.size(), 3)), "utc") > 0;
  }
  return said;
}

std::optional<Time> at_a_time(Words words, Time time) {
  const NamedTime said = read_clock(words);
  if (!said.hour) return std::nullopt;
  const std::time_t seconds = std::chrono::system_clock::to_time_t(time - lateness);
  std::tm today{};
  said.utc ? gmtime_r(&seconds, &today) : localtime_r(&seconds, &today);
  // A date with no year is in this year or the next, and a time with no date is today or tomorrow.
  for (const int later : {0, 1}) {
    std::tm parts = today;
    parts.tm_year += said.month ? later : 0;
    parts.tm_mon = said.month.value_or(today.tm_mon);
    parts.tm_mday = said.day.value_or(today.tm_mday + later);
    parts.tm_hour = *said.hour;
    parts.tm_min = said.minute;
    parts.tm_sec = 0;
    parts.tm_isdst = -1;
    const Time named{std::chrono::seconds{said.utc ? timegm(&parts) : std::mktime(&parts)}};
    if (named > time - lateness) return named + rounding;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Time> limit_reset_in(std::string_view notice, Time time) {
  const std::vector<std::string> words = words_of(lowercase(notice));
  for (size_t at = 0; at < words.size(); ++at) {
    if (words[at] != "again" && words[at] != "reset" && words[at] != "resets") continue;
    const Words rest = Words{words}.subspan(at + 1);
    const auto reset = word_at(rest, 0) == "in" ? after_a_while(rest.subspan(1), time) : at_a_time(rest, time);
    if (reset > time && reset < time + longest_limit) return reset;
  }
  return std::nullopt;
}

}  // namespace rig::runtime
