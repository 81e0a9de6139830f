#include "rig/base/clock.h"

#include <algorithm>
#include <charconv>
#include <ctime>

#include "rig/base/error.h"
#include "rig/base/text.h"

namespace rig {
namespace {

struct Unit {
  std::string_view suffix;
  Duration length;
};
constexpr std::array units{Unit{"d", 24h}, Unit{"h", 1h}, Unit{"m", 1min}, Unit{"s", 1s}, Unit{"ms", 1ms}};
constexpr Duration longest_duration = 24h * 365 * 100;
// A zone could move a time out of the years that have four digits, and it could then not be read back.
constexpr Time first_time = std::chrono::sys_days{std::chrono::year{0} / 1 / 1};
constexpr Time end_of_time = std::chrono::sys_days{std::chrono::year{10000} / 1 / 1};

std::string format_with(Time time, const char* pattern, std::tm* (*convert)(const time_t*, std::tm*)) {
  const time_t seconds = std::chrono::floor<std::chrono::seconds>(time).time_since_epoch().count();
  std::tm parts{};
  std::array<char, 128> text{};
  return {text.data(), std::strftime(text.data(), text.size(), pattern, convert(&seconds, &parts))};
}

}  // namespace

Time now() { return std::chrono::floor<Duration>(std::chrono::system_clock::now()); }

std::string iso8601(Time time) {
  const auto day = std::chrono::floor<std::chrono::days>(time);
  const std::chrono::year_month_day date{day};
  const std::chrono::hh_mm_ss clock{time - day};
  return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}.{:03}Z", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                     clock.hours().count(), clock.minutes().count(), clock.seconds().count(),
                     clock.subseconds().count());
}

std::string format_utc(Time time, const char* pattern) { return format_with(time, pattern, gmtime_r); }
std::string format_local(Time time, const char* pattern) { return format_with(time, pattern, localtime_r); }

Time parse_time(std::string_view text) {
  const std::string whole{trim(text)};
  std::tm parts{};
  const char* rest = nullptr;
  for (const char* pattern :
       {"%Y-%m-%dT%H:%M:%S", "%Y-%m-%d %H:%M:%S", "%Y-%m-%dT%H:%M", "%Y-%m-%d %H:%M", "%Y-%m-%d"}) {
    parts = {};
    rest = strptime(whole.c_str(), pattern, &parts);
    if (rest != nullptr) break;
  }
  double fraction = 0;
  std::tm zone{};
  const char* const end = whole.data() + whole.size();
  if (rest != nullptr && *rest == '.')
    rest = std::from_chars(rest, end, fraction, std::chars_format::fixed).ptr;
  if (rest != nullptr && *rest != '\0') rest = strptime(rest, "%z", &zone);
  const Time time = Time{std::chrono::seconds{timegm(&parts) - zone.tm_gmtoff}} +
                    std::chrono::round<Duration>(std::chrono::duration<double>{fraction});
  if (rest != end || time < first_time || time >= end_of_time) {
    throw Error{Code::usage, fmt::format("'{}' is not a time", one_line(text)),
                "write it as 2027-01-31T18:00:00Z"};
  }
  return time;
}

Duration parse_duration(std::string_view text) {
  const auto wrong = [&] {
    return Error{Code::usage, fmt::format("'{}' is not a duration", one_line(text)),
                 "write it as 90s, 5m, 1h or 2d"};
  };
  const std::string lowered = lowercase(trim(text));
  std::string_view rest = lowered;
  std::chrono::duration<double, std::milli> total{};
  bool first = true;
  do {
    double count = 0;
    const auto [end, failure] = std::from_chars(rest.begin(), rest.end(), count, std::chars_format::fixed);
    if (failure != std::errc{} || !(count >= 0)) throw wrong();
    rest = {end, rest.end()};
    const std::string_view written = rest.substr(0, rest.find_first_of("0123456789"));
    rest.remove_prefix(written.size());
    const std::string_view suffix = first && written.empty() ? "s" : trim(written);
    const auto* unit = std::ranges::find(units, suffix, &Unit::suffix);
    if (unit == units.end()) throw wrong();
    total += count * unit->length;
    first = false;
  } while (!rest.empty());
  if (total > longest_duration) throw wrong();
  return std::chrono::round<Duration>(total);
}

std::string format_duration(Duration duration) {
  for (const Unit& unit : units) {
    if (duration >= unit.length && duration % unit.length == 0ms) {
      return fmt::format("{}{}", duration / unit.length, unit.suffix);
    }
  }
  return "0s";
}

std::string format_age(Duration age) {
  for (const Unit& unit : units) {
    if (age >= unit.length && age >= 1s) return fmt::format("{}{}", age / unit.length, unit.suffix);
  }
  return "0s";
}

}  // namespace rig
