// For `rig transcript`.
#pragma once

#include <deque>

#include "rig/api/panes.h"
#include "rig/base/pattern.h"
#include "rig/delivery/transcript.h"
#include "rig/seat/records.h"

namespace rig::daemon {

// Of a screen or a transcript, in one answer.
constexpr int most_lines = 100'000;

// Reads a seat's conversation files in order, and remembers how far it has got in each.
class TranscriptReader {
 public:
  TranscriptReader(Home home, const api::Transcript& request)
      : home_(std::move(home)), tail_(static_cast<size_t>(request.tail)), pattern_(request.grep) {
    if (request.after.empty()) return;
    tail_ = most_lines;
    for (const auto& [conversation, offset] : from_json<Offsets>(request.after))
      positions_[conversation].offset = offset;
  }

  std::string bookmark() const {
    Offsets offsets;
    for (const auto& [conversation, position] : positions_) offsets[conversation] = position.offset;
    return to_json(offsets);
  }

  // The last of the entries that are new since the call before. It blocks.
  std::vector<api::TranscriptEntry> read(const std::vector<seat::Conversation>& conversations) {
    for (const seat::Conversation& conversation : conversations) {
      if (conversation.id.empty()) continue;
      const auto runtime = runtime::find_runtime(conversation.runtime, home_);
      Position& position = positions_[conversation.id];
      if (!position.file) position.file = runtime->find_transcript(conversation.config, conversation.id);
      if (!position.file) continue;
      position.offset = delivery::each_line(*position.file, position.offset, [&](std::string_view line) {
        for (runtime::Utterance& said : runtime->read_transcript_line(line)) {
          unsifted_bytes_ += said.text.size();
          unsifted_.push_back(
              {conversation.id, std::string{name_of(said.speaker)}, std::move(said.text), said.at});
          if (pattern_.empty() || unsifted_bytes_ > sifted_at_once) sift();
        }
      });
    }
    // The first time it also checks the pattern.
    if (std::exchange(is_first_, false) || !unsifted_.empty()) sift();
    tail_ = most_lines;
    auto entries = std::exchange(kept_, {});
    return {std::make_move_iterator(entries.begin()), std::make_move_iterator(entries.end())};
  }

 private:
  using Offsets = std::map<std::string, uint64_t>;
  struct Position {
    std::optional<fs::path> file;
    uint64_t offset = 0;
  };

  static constexpr size_t sifted_at_once = 2 * mebibyte;

  void sift() {
    std::vector<std::string_view> texts;
    for (const api::TranscriptEntry& entry : unsifted_) texts.emplace_back(entry.text);
    const auto found = pattern_.empty() ? std::set<size_t>{} : matching(pattern_, texts);
    for (size_t at = 0; at < unsifted_.size(); ++at) {
      if (pattern_.empty() || found.contains(at)) kept_.push_back(std::move(unsifted_[at]));
      if (kept_.size() > tail_) kept_.pop_front();
    }
    unsifted_.clear();
    unsifted_bytes_ = 0;
  }

  Home home_;
  size_t tail_;
  std::string pattern_;
  bool is_first_ = true;
  std::vector<api::TranscriptEntry> unsifted_;
  size_t unsifted_bytes_ = 0;
  std::deque<api::TranscriptEntry> kept_;
  std::map<std::string, Position> positions_;
};

}  // namespace rig::daemon
