#include "rig/seat/token_tally.h"

#include <algorithm>

#include "rig/delivery/transcript.h"

namespace rig::seat {
namespace {

using Sums = std::map<std::pair<Time, std::string>, api::Tokens>;

// How much the line adds to what its request was known to have used.
api::Tokens growth(TokenTally::File& file, const runtime::Reckoning& line) {
  if (line.request.empty() || std::exchange(file.request, line.request) != line.request) file.counted = {};
  const api::Tokens more{.input = std::max<int64_t>(line.tokens.input - file.counted.input, 0),
                         .cached = std::max<int64_t>(line.tokens.cached - file.counted.cached, 0),
                         .output = std::max<int64_t>(line.tokens.output - file.counted.output, 0)};
  file.counted += more;
  return more;
}

void count_file(TokenTally& tally, const runtime::Runtime& runtime, const fs::path& path, bool is_main,
                Sums& sums) {
  TokenTally::File& file = tally.files[path.filename()];
  std::error_code missing;
  const uint64_t size = fs::file_size(path, missing);
  if (missing) return;
  file.offset = std::min(file.offset, size);
  if (file.offset == size) return;
  file.offset = delivery::each_line(path, file.offset, [&](std::string_view text) {
    const auto line = runtime.read_usage_line(text);
    if (!line) return;
    if (!line->model.empty()) file.model = line->model;
    const api::Tokens more = growth(file, *line);
    const Time at = line->at.value_or(now());
    if (more.total() > 0 && at >= tally.since)
      sums[{std::chrono::floor<std::chrono::minutes>(at), file.model}] += more;
    if (!is_main) return;
    if (line->window > 0) tally.window = line->window;
    if (!line->context) return;
    tally.model = file.model;
    tally.context = line->context;
    if (!tally.first_context) tally.first_context = line->context;
  });
}

}  // namespace

std::vector<store::Spending> count_on(TokenTally& tally, const runtime::Runtime& runtime,
                                      const fs::path& transcript) {
  Sums sums;
  count_file(tally, runtime, transcript, true, sums);
  for (const fs::path& file : runtime.subagent_transcripts(transcript))
    count_file(tally, runtime, file, false, sums);
  std::vector<store::Spending> spent;
  for (const auto& [key, tokens] : sums)
    spent.push_back({.at = key.first, .model = key.second, .tokens = tokens});
  return spent;
}

}  // namespace rig::seat
