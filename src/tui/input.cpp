#include "rig/tui/input.h"

#include <algorithm>
#include <array>
#include <utility>

#include "rig/base/text.h"

namespace rig::tui {
namespace {

constexpr std::string_view paste_start = "[200~";
constexpr std::string_view paste_end = "\x1b[201~";

// What follows the ESC, on the terminals that descend from the VT100.
Key key_for(std::string_view sequence) {
  using namespace keys;
  static constexpr auto known = std::to_array<std::pair<std::string_view, Key>>({
      {"[A", up},
      {"OA", up},
      {"[B", down},
      {"OB", down},
      {"[C", right},
      {"OC", right},
      {"[D", left},
      {"OD", left},
      {"[H", home},
      {"OH", home},
      {"[1~", home},
      {"[7~", home},
      {"[F", end},
      {"OF", end},
      {"[4~", end},
      {"[8~", end},
      {"[5~", page_up},
      {"[6~", page_down},
      {"[3~", erase},
      {"[Z", back_tab},
      {"[19~", f8},
      {"OM", enter},
      {"b", word_left},
      {"f", word_right},
      {"[1;5D", word_left},
      {"[1;3D", word_left},
      {"[1;5C", word_right},
      {"[1;3C", word_right},
      {"\x7f", control('w')},
  });
  const auto* found = std::ranges::find(known, sequence, &std::pair<std::string_view, Key>::first);
  return found == known.end() ? none : found->second;
}

// The place counts from 1.
Input mouse_input(int button, int column, int row) {
  const Key key = button == 0    ? keys::click
                  : button == 64 ? keys::wheel_up
                  : button == 65 ? keys::wheel_down
                                 : keys::none;
  return {.key = key, .at = {column - 1, row - 1}};
}

Input input_for(std::string_view sequence) {
  if (sequence.starts_with("[M")) {
    const auto value = [&](size_t at) { return static_cast<unsigned char>(sequence[at]) - ' '; };
    return mouse_input(value(2), value(3), value(4));
  }
  if (sequence.starts_with("[<") && sequence.ends_with('M')) {
    const auto parts = split(sequence.substr(2, sequence.size() - 3), ';');
    const auto value = [&](size_t at) {
      return static_cast<int>(std::clamp<int64_t>(parse_integer(parts[at]).value_or(-1), -1, 100'000));
    };
    if (parts.size() == 3) return mouse_input(value(0), value(1), value(2));
  }
  return {.key = key_for(sequence)};
}

// More than there is, if the rest has yet to arrive.
size_t character_length(std::string_view bytes) {
  const auto first = static_cast<unsigned char>(bytes.front());
  const size_t length = first >= 0xF0 ? 4 : first >= 0xE0 ? 3 : first >= 0xC0 ? 2 : 1;
  return std::ranges::all_of(bytes.substr(1, length - 1), continues_character) ? length : 1;
}

// Likewise, for what follows an ESC.
size_t sequence_length(std::string_view rest) {
  if (rest.starts_with("[M")) return 5;
  if (rest.starts_with("[[")) return 3;
  if (rest.starts_with('O')) return 2;
  if (!rest.starts_with('[')) return character_length(rest);
  size_t last = 1;
  while (last < rest.size() && rest[last] >= ' ' && rest[last] < '@' && rest[last] != '$') ++last;
  return last + 1;
}

}  // namespace

std::optional<Input> InputReader::take_paste() {
  const size_t end = bytes_.find(paste_end);
  const size_t certain = end != bytes_.npos ? end : bytes_.size() - std::min(bytes_.size(), paste_end.size());
  paste_->append(bytes_, 0, std::min(certain, longest_input + 1 - paste_->size()));
  bytes_.erase(0, certain);
  if (end == bytes_.npos) return std::nullopt;
  bytes_.erase(0, paste_end.size());
  return Input{.key = keys::paste, .text = *std::exchange(paste_, std::nullopt)};
}

std::optional<Input> InputReader::take_sequence() {
  const std::string_view rest = std::string_view{bytes_}.substr(1);
  if (rest.empty()) return std::nullopt;
  if (rest.front() == keys::escape) return take_escape();
  const size_t length = sequence_length(rest);
  if (length > rest.size()) return std::nullopt;
  const Input input = input_for(rest.substr(0, length));
  if (rest.starts_with(paste_start)) paste_.emplace();
  bytes_.erase(0, length + 1);
  return paste_ ? take_paste() : input;
}

std::optional<Input> InputReader::take() {
  if (paste_) return take_paste();
  if (bytes_.empty()) return std::nullopt;
  if (bytes_.front() == keys::escape) return take_sequence();
  if (character_length(bytes_) > bytes_.size()) return std::nullopt;
  std::string_view rest = bytes_;
  const Key key = take_code_point(rest);
  bytes_.erase(0, bytes_.size() - rest.size());
  return Input{.key = key == '\n' ? keys::enter : key == '\b' ? keys::backspace : key};
}

Input InputReader::take_escape() {
  bytes_.erase(0, 1);
  return {.key = keys::escape};
}

size_t Editor::character_before() const {
  for (size_t at = cursor_; at > 0;) {
    if (continues_character(text_[--at])) continue;
    std::string_view rest = std::string_view{text_}.substr(at);
    if (const char32_t point = take_code_point(rest); point < ' ' || cell_width(point) > 0) return at;
  }
  return 0;
}

size_t Editor::character_after() const {
  std::string_view rest = std::string_view{text_}.substr(cursor_);
  if (!rest.empty()) take_code_point(rest);
  for (std::string_view further = rest; !further.empty(); rest = further) {
    if (const char32_t point = take_code_point(further); point < ' ' || cell_width(point) > 0) break;
  }
  return text_.size() - rest.size();
}

size_t Editor::word_before() const {
  return trim_end(std::string_view{text_}.substr(0, cursor_)).find_last_of(" \n") + 1;
}

size_t Editor::word_after() const {
  return std::min(text_.find_first_of(" \n", text_.find_first_not_of(" \n", cursor_)), text_.size());
}

void Editor::erase_to(size_t position) {
  const size_t from = std::min(cursor_, position);
  text_.erase(from, std::max(cursor_, position) - from);
  cursor_ = from;
}

bool Editor::apply(const Input& input) {
  using namespace keys;
  std::string added = input.text;
  if (input.is_character()) append_code_point(added, input.key);
  if (text_.size() + added.size() > longest_input) return false;
  added = plain_text(added);
  text_.insert(cursor_, added);
  cursor_ += added.size();
  switch (input.key) {
    case left:
    case control('b'): cursor_ = character_before(); break;
    case right:
    case control('f'): cursor_ = character_after(); break;
    case word_left: cursor_ = word_before(); break;
    case word_right: cursor_ = word_after(); break;
    case home:
    case control('a'): cursor_ = 0; break;
    case end:
    case control('e'): cursor_ = text_.size(); break;
    case backspace: erase_to(character_before()); break;
    case erase:
    case control('d'): erase_to(character_after()); break;
    case control('w'): erase_to(word_before()); break;
    case control('u'): erase_to(0); break;
    case control('k'): erase_to(text_.size()); break;
    default: break;
  }
  return true;
}

}  // namespace rig::tui
