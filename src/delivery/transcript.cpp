#include "rig/delivery/transcript.h"

#include <algorithm>

#include "rig/base/socket.h"
#include "rig/base/text.h"

namespace rig::delivery {

uint64_t each_line(const fs::path& file, uint64_t offset, const std::function<void(std::string_view)>& visit) {
  const Fd fd = open_for_reading(file);
  LineBuffer buffer;
  while (true) {
    const std::string chunk = read_range(fd.get(), offset, 256 * kibibyte);
    if (chunk.empty()) return offset - buffer.size();
    offset += chunk.size();
    buffer.append(chunk);
    while (const auto line = buffer.take_line()) visit(*line);
  }
}

std::set<std::string> messages_in_transcript(const runtime::Runtime& runtime, const fs::path& file,
                                             const std::set<std::string>& ids) {
  std::set<std::string> found;
  const auto is_wanted = [&](const std::string& id) { return ids.contains(id); };
  each_line(file, 0, [&](std::string_view line) {
    if (std::ranges::none_of(api::message_ids_in(line), is_wanted)) return;
    for (const runtime::Utterance& utterance : runtime.read_transcript_line(line)) {
      if (utterance.speaker != runtime::Speaker::user) continue;
      for (const std::string& id : api::message_ids_in(utterance.text)) {
        if (is_wanted(id)) found.insert(id);
      }
    }
  });
  return found;
}

}  // namespace rig::delivery
