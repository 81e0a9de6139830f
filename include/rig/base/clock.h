// Times and durations, and how people write them.
#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace rig {

using namespace std::chrono_literals;

using Duration = std::chrono::milliseconds;
using Time = std::chrono::sys_time<Duration>;

// For deadlines. It stands still while the machine is suspended.
using Steady = std::chrono::steady_clock;

Time now();

// 2027-01-04T09:30:00.000Z
std::string iso8601(Time time);
// With strftime's pattern.
std::string format_utc(Time time, const char* pattern);
std::string format_local(Time time, const char* pattern);
// ISO 8601: a date, or a date and time with an optional zone (UTC if it has none). Throws a usage error.
Time parse_time(std::string_view text);

// `250ms`, `90s`, `5m`, `1h30m`, `2d`; a bare number is seconds. Throws a usage error.
Duration parse_duration(std::string_view text);
// Exact, in the largest unit that divides it; parse_duration reads it back.
std::string format_duration(Duration duration);
// Rounded down to one unit, for a glance: `4s`, `12m`, `3d`.
std::string format_age(Duration age);

}  // namespace rig
