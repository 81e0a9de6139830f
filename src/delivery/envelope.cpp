#include "rig/delivery/envelope.h"

#include <set>

#include "rig/api/hook.h"
#include "rig/base/text.h"

namespace rig::delivery {
namespace {

using store::Message;
using store::MessageKind;

// The envelope's own lines start with `[rig`, so a body's line that looks so is quoted. What cannot be seen, or
// only pads, does not hide it.
bool imitates_envelope(std::string_view line) {
  std::string seen;
  while (!line.empty() && seen.size() < 4) {
    const char32_t point = take_code_point(line);
    if (point > ' ' && point < 0x7F) seen += static_cast<char>(point);
  }
  // `[right]` is only a word.
  const bool word_goes_on = !line.empty() && std::isalpha(static_cast<unsigned char>(line.front())) != 0 &&
                            !line.starts_with(api::message_id_prefix);
  return lowercase(seen) == "[rig" && !word_goes_on;
}

std::string reply_advice(const Message& message) {
  if (message.sender == api::rig_itself) return "From rig itself; there is nobody to reply to.";
  if (message.sender == api::human) return "From the person; answer here.";
  return fmt::format("Reply, only if it needs one: rig send {} '...'", message.sender);
}

}  // namespace

std::string envelope(const Message& message) {
  if (message.kind == MessageKind::command) return one_line(message.body, api::largest_message) + ' ';
  std::string text = fmt::format("{}{}] From: {} | To: {} | Sent: {}\n", api::envelope_start, message.id,
                                 message.sender, message.audience.empty() ? message.seat : message.audience,
                                 format_utc(message.created, "%m-%d %H:%MZ"));
  for (const std::string_view line : lines_of(message.body)) {
    if (imitates_envelope(line)) text += "> ";
    text.append(line) += '\n';
  }
  return text + fmt::format("[rig] {} [end {}]\n", reply_advice(message), message.id);
}

std::string envelopes(std::span<const Message> batch) {
  std::string text;
  for (const Message& message : batch) text += envelope(message);
  return text;
}

std::vector<Message> next_batch(std::span<const Message> waiting, Time time) {
  std::vector<Message> batch;
  std::set<std::string_view> delayed;
  size_t size = 0;
  for (const Message& message : waiting) {
    if (message.not_before > time || delayed.contains(message.sender)) {
      if (message.kind == MessageKind::chat) delayed.insert(message.sender);
      continue;
    }
    size += message.body.size();
    const bool alone = message.kind == MessageKind::command;
    if (!batch.empty() && (alone || size > api::largest_message)) break;
    batch.push_back(message);
    if (alone) break;
  }
  return batch;
}

}  // namespace rig::delivery
