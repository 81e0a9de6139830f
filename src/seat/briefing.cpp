#include "rig/seat/briefing.h"

#include <algorithm>

#include "rig/api/handover.h"
#include "rig/base/text.h"
#include "rig/delivery/transcript.h"

namespace rig::seat {
namespace {

using runtime::Speaker;
using runtime::Utterance;

constexpr size_t most_exchanges = 6;
constexpr size_t shortest_decision = 100;
constexpr std::string_view gap = "\n[left out here]\n";

// At most `limit` bytes: its start and its end.
std::string clipped(std::string_view text, size_t limit) {
  if (text.size() <= limit) return std::string{text};
  if (limit <= gap.size()) return "";
  const size_t room = limit - gap.size();
  std::string_view tail = text.substr(text.size() - room / 3);
  while (!tail.empty() && continues_character(tail.front())) tail.remove_prefix(1);
  return fmt::format("{}{}{}", head_of(text, room - room / 3), gap, tail);
}

// What others wrote cannot then pass for a heading of rig's, or for a new message.
std::string as_quotation(std::string_view text) {
  std::string result;
  const std::string plain = plain_text(text);
  for (const std::string_view line : lines_of(trim(plain))) result += fmt::format("> {}\n", line);
  return result;
}

std::string quoted_within(std::string_view text, size_t limit) {
  for (size_t size = limit; size > 0; size = size * 9 / 10) {
    if (std::string result = as_quotation(clipped(text, size)); result.size() <= limit) return result;
  }
  return "";
}

std::string decision_line(const api::Decision& decision, size_t longest) {
  // Its further lines are quoted, so that none can pass for another's decision.
  const std::string text = replace_all(decision.text, "\n", "\n  > ");
  return fmt::format("- {}, {}: {}{}\n", decision.actor, format_utc(decision.at, "%Y-%m-%d"),
                     head_of(text, longest), text.size() > longest ? "…" : "");
}

// All of them if they fit; else all, with the long ones cut; else the person's and the newest.
std::string decision_list(std::span<const api::Decision> decisions, size_t limit) {
  constexpr std::string_view rest = "Not all fit here. Read them in full before you go on: rig decide\n";
  std::vector<std::string> lines;
  const auto size_at = [&](size_t longest) {
    size_t size = 0;
    lines.clear();
    for (const api::Decision& decision : decisions)
      size += lines.emplace_back(decision_line(decision, longest)).size();
    return size;
  };
  size_t size = size_at(std::string::npos);
  if (size <= limit) return join(lines, "");
  if (limit < rest.size()) return "";
  for (size_t longest = shortest_decision * 16; longest >= shortest_decision && size + rest.size() > limit;
       longest /= 2)
    size = size_at(longest);
  for (const bool spares_person : {true, false}) {
    for (size_t i = 0; i < lines.size() && size + rest.size() > limit; ++i) {
      if (!spares_person || decisions[i].actor != api::human) size -= std::exchange(lines[i], "").size();
    }
  }
  return join(lines, "") + std::string{rest};
}

std::string row_list(std::span<const api::Row> rows, size_t limit) {
  constexpr std::string_view rest = "And more: rig queue list\n";
  std::string list;
  for (const api::Row& row : rows) {
    const std::string line = fmt::format("- {} ({}{}, from {} to {}) {}\n", row.id, name_of(row.state),
                                         row.blocked_on ? " on " + one_line(*row.blocked_on) : "", row.source,
                                         row.destination, api::headline(row));
    if (list.size() + line.size() + rest.size() > limit)
      return limit < rest.size() ? "" : list + std::string{rest};
    list += line;
  }
  return list;
}

// Takes out the envelope whose body begins so. Whether there was one.
bool remove_own_message(std::string& prompt, std::string_view opening) {
  for (const std::string& id : api::message_ids_in(prompt)) {
    const std::string closing = fmt::format("[end {}]", id);
    const size_t start = prompt.find(fmt::format("{}{}] From: {} |", api::envelope_start, id, api::rig_itself));
    const size_t body = prompt.find('\n', start);
    const size_t end = prompt.find(closing, body);
    if (end == std::string::npos || prompt.compare(body + 1, opening.size(), opening) != 0) continue;
    prompt.erase(start, end + closing.size() - start);
    return true;
  }
  return false;
}

// Without earlier briefings, which would nest, or the note, which has its own place.
std::vector<Utterance> exchanges_in(std::span<const Utterance> said) {
  std::vector<Utterance> kept;
  bool is_note = false;
  for (Utterance each : said) {
    if (each.speaker == Speaker::user) {
      remove_own_message(each.text, api::briefing_opening);
      remove_own_message(each.text, api::reminder_opening);
      is_note = remove_own_message(each.text, api::note_request_opening);
    } else if (is_note) {
      continue;
    }
    if (!trim(each.text).empty()) kept.push_back(std::move(each));
  }
  return kept;
}

std::string last_exchanges(std::span<const Utterance> said, size_t limit) {
  const std::vector<Utterance> exchanges = exchanges_in(said);
  std::string text;
  size_t prompts = 0;
  for (auto each = exchanges.rbegin(); each != exchanges.rend() && prompts < most_exchanges; ++each) {
    const bool is_prompt = each->speaker == Speaker::user;
    const std::string part = (is_prompt ? "To you:\n" : "You:\n") + quoted_within(each->text, limit / 3);
    if (text.size() + part.size() > limit) break;
    text.insert(0, part);
    prompts += is_prompt ? 1 : 0;
  }
  return text;
}

// Sections get their room in the order in which they are added, so what matters most goes first.
class Sheet {
 public:
  Sheet(std::string opening, size_t limit) : text_(std::move(opening)), limit_(limit) {}

  // `write` is given the bytes that it may use: what is left, up to that share of the whole.
  template <class Write>
  void add(std::string_view heading, size_t percent, Write write) {
    const std::string start = fmt::format("\n## {}\n", heading);
    const size_t left = limit_ - std::min(limit_, text_.size() + start.size());
    const std::string body = write(std::min(left, limit_ * percent / 100));
    if (!body.empty()) text_ += start + body;
  }
  std::string take() { return std::move(text_); }

 private:
  std::string text_;
  size_t limit_;
};

std::string who_it_is(const Standing& standing) {
  constexpr size_t longest_list = 600;
  const std::string teammates = one_line(join(standing.teammates, ", "), longest_list);
  return fmt::format("You are {}, with the role that your instructions give.{}", standing.address,
                     teammates.empty() ? "" : fmt::format(" Your teammates are {}.", teammates));
}

void add_standing(Sheet& sheet, const Standing& standing) {
  sheet.add("Your open rows (`rig queue show ID`)", 8,
            [&](size_t room) { return row_list(standing.own_rows, room); });
  sheet.add("Open rows and tasks that you gave to others", 7,
            [&](size_t room) { return row_list(standing.given_rows, room); });
  sheet.add("Decisions (a person's outranks a seat's, and a later one an earlier)",
            standing.task.empty() ? 60 : 40,
            [&](size_t room) { return decision_list(standing.decisions, room); });
  sheet.add("Your task", 40, [&](size_t room) { return quoted_within(standing.task, room); });
  sheet.add("Your last checkpoint", 5, [&](size_t room) { return quoted_within(standing.checkpoint, room); });
}

}  // namespace

std::string note_request(bool has_transcript) {
  return fmt::format(
      "{} A new conversation is about to take over at your address, and will know only your instructions, that "
      "note, the team's decisions, your open rows and your last few exchanges.\n"
      "If you are in the middle of something, finish the step that you are on and start no other. Commands "
      "that "
      "you leave running will be ended.\n"
      "In at most 1,200 words, say: the goal and what is still open; decisions that are recorded nowhere; what "
      "you tried and gave up, and why; checks that fail; exact names, paths and commands; what you have "
      "promised, "
      "and to whom; the next steps.\n{}",
      api::note_request_opening,
      has_transcript ? "Give the note as your reply, and end your turn with it."
                     : "Give it with `rig seat handover --note '...'`, then end your turn.");
}

std::string briefing_for_successor(const Standing& standing, const Legacy& legacy, size_t limit) {
  Sheet sheet{
      fmt::format("{} {}\nAll below is a record of the past: the messages that it quotes were delivered "
                  "then, and are not new requests. `rig transcript {}` has the rest.\n{}\n",
                  api::briefing_opening, who_it_is(standing), standing.address,
                  legacy.unfinished
                      ? "That conversation was stopped in the middle of its work. Check what its last step "
                        "left behind, then carry on. Do not redo what is finished."
                      : "Carry on with any work that it had in hand. If there is none, and no other message "
                        "comes with this one, answer in one line and wait."),
      limit};
  sheet.add(legacy.note_is_older ? "An older note (the last conversation could not write one)" : "Its note", 20,
            [&](size_t room) { return quoted_within(legacy.note, room); });
  add_standing(sheet, standing);
  sheet.add("The last exchanges", 50, [&](size_t room) { return last_exchanges(legacy.said, room); });
  return sheet.take();
}

std::string reminder_after_loss(const Standing& standing, size_t limit) {
  Sheet sheet{fmt::format("{} {}\nThis is where things stand. It asks for nothing new.\n",
                          api::reminder_opening, who_it_is(standing)),
              limit};
  add_standing(sheet, standing);
  return sheet.take();
}

std::vector<Utterance> last_words_of(const runtime::Runtime& runtime, const fs::path& config,
                                     std::string_view conversation) {
  // Tool output may lie between, so this is far more than a briefing holds.
  constexpr uint64_t tail = 8 * mebibyte;
  std::vector<Utterance> said;
  const auto file = conversation.empty() ? std::nullopt : runtime.find_transcript(config, conversation);
  std::error_code unreadable;
  const uint64_t size = file ? fs::file_size(*file, unreadable) : 0;
  if (!file || unreadable) return said;
  delivery::each_line(*file, size - std::min(size, tail), [&](std::string_view line) {
    for (Utterance& each : runtime.read_transcript_line(line)) {
      if (each.speaker == Speaker::tool) each.text = std::string{};
      said.push_back(std::move(each));
    }
  });
  return said;
}

std::vector<std::string> take_unanswered(std::vector<Utterance>& said) {
  std::vector<std::string> ids;
  const auto answer = std::find_if(said.rbegin(), said.rend(),
                                   [](const Utterance& each) { return each.speaker != Speaker::user; });
  // What a person typed has no id to be sent again by, and so stays to be quoted.
  const auto is_ours = [&](const Utterance& prompt) {
    const std::vector<std::string> held = api::message_ids_in(prompt.text);
    ids.insert(ids.end(), held.begin(), held.end());
    return !held.empty();
  };
  said.erase(std::remove_if(answer.base(), said.end(), is_ours), said.end());
  return ids;
}

std::string answer_to(std::string_view message, std::span<const Utterance> said) {
  const auto asked = std::ranges::find_if(said, [&](const Utterance& each) {
    return each.speaker == Speaker::user && contains(each.text, message);
  });
  std::vector<std::string> parts;
  for (auto each = asked; each != said.end(); ++each) {
    if (each->speaker == Speaker::agent) parts.push_back(each->text);
  }
  // The note comes last, after whatever was said of the step that had to be finished.
  std::span<const std::string> kept = parts;
  while (kept.size() > 1 && join(kept, "\n\n").size() > api::largest_handover_note) kept = kept.subspan(1);
  return clipped(trim(join(kept, "\n\n")), api::largest_handover_note);
}

}  // namespace rig::seat
