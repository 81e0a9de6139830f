// What the readers of all agents' conversation files share.
#pragma once

#include "rig/runtime/runtime.h"

namespace rig::runtime {

// Empty if the folder cannot be read. Later names come first, since agents name their folders by date.
std::vector<fs::path> entries_of(const fs::path& folder);
// A file exactly `depth` folders below `root` whose name is PREFIX, the conversation's id and `.jsonl`, where
// PREFIX ends in `separator`.
std::optional<fs::path> find_dated_transcript(const fs::path& root, int depth, char separator,
                                              std::string_view conversation);

// A string, or the `text` of each block in a list.
std::string text_of(JsonView content);
// The tool's name, with its command or else its arguments.
std::string describe_call(std::string_view tool, JsonView arguments);

// Most lines are long and of no interest, and a search costs far less than parsing them.
std::optional<Json> parse_if_it_has(std::string_view line, std::initializer_list<std::string_view> any_of);
// The line's `timestamp`.
std::optional<Time> time_of(JsonView line);
// A number of tokens; 0 if it is missing or absurd.
int64_t count_of(JsonView value);

// Collects what one line says, at that line's `timestamp`.
class Utterances {
 public:
  explicit Utterances(JsonView line) : at_(time_of(line)) {}
  // Skips empty text.
  Utterances& add(Speaker speaker, std::string text);
  std::vector<Utterance> take() { return std::move(said_); }

 private:
  std::optional<Time> at_;
  std::vector<Utterance> said_;
};

}  // namespace rig::runtime
