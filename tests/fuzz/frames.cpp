// The lines that pass between the daemon, its keepers and its clients.
#include <algorithm>

#include "fuzz.h"
#include "rig/api/following.h"
#include "rig/api/keeper.h"
#include "rig/base/socket.h"
#include "rig/base/text.h"

void rig::fuzz::check(std::string_view input) {
  std::vector<std::string> lines;
  LineBuffer buffer;
  for (const std::string_view chunk : chunks_of(input)) {
    buffer.append(chunk);
    while (auto line = buffer.take_line()) lines.push_back(std::move(*line));
  }
  const size_t whole = input.rfind('\n') + 1;
  require(std::ranges::equal(lines, lines_of(input.substr(0, whole))) && buffer.size() == input.size() - whole,
          "the lines are the same however the stream is cut");

  for (const std::string& line : lines) {
    decode_with_round_trip<api::KeeperHello>(line);
    decode_with_round_trip<api::Order>(line);
    decode_with_round_trip<api::Report>(line);
    decode_with_round_trip<api::MarkedFrame>(line);
  }
  const api::Order paste{.kind = api::OrderKind::paste, .bytes = std::string{input}};
  require(from_json<api::Order>(to_json(paste)).bytes == input, "any bytes reach a keeper as they are");
}
