// In a process of its own, with limits: a short expression can make the C library's matcher overflow the stack,
// use up the memory or never return.
#include "rig/base/pattern.h"

#include <algorithm>
#include <vector>

#include "rig/base/error.h"
#include "rig/base/process.h"
#include "rig/base/text.h"

namespace rig {

std::set<size_t> matching(const std::string& expression, std::span<const std::string_view> texts) {
  constexpr auto patience = 20s;
  constexpr int no_match = 1, refused = 2, not_installed = 127;
  std::string input;
  std::vector<int64_t> last_lines;
  int64_t lines = 0;
  for (const std::string_view text : texts) {
    input.append(text) += '\n';
    last_lines.push_back(lines += std::ranges::count(text, '\n') + 1);
  }
  const Program grep{
      .arguments = {"/bin/sh", "-c", R"(ulimit -c 0; ulimit -t 20; ulimit -v 524288; exec grep -anE -e "$1")",
                    "sh", expression},
      // Not our own PATH, which may lead into a folder that a seat can write.
      .environment = {{"PATH", "/usr/bin:/bin"}}};
  const Finished finished = run(grep, input, patience);
  if (finished.status == not_installed)
    throw Error{Code::unavailable, "there is no grep in /usr/bin or /bin", "install it"};
  if (finished.status == refused) {
    throw Error{Code::usage,
                fmt::format("'{}' is not a regular expression that can be used ({})", one_line(expression),
                            one_line(finished.errors)),
                "put a backslash before ( [ { * + or ? to match it as text"};
  }
  if (finished.timed_out || finished.status > no_match) {
    throw Error{Code::usage, fmt::format("grep could not finish the search for '{}'", one_line(expression)),
                "use a simpler expression"};
  }
  std::set<size_t> found;
  for (const std::string_view line : lines_of(finished.output)) {
    const int64_t number = parse_integer(line.substr(0, line.find(':'))).value_or(0);
    found.insert(static_cast<size_t>(std::ranges::lower_bound(last_lines, number) - last_lines.begin()));
  }
  return found;
}

}  // namespace rig
