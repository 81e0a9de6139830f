#include "problems.h"

#include <algorithm>

#include "rig/base/text.h"

namespace rig::spec {
namespace {

constexpr size_t most_entries = 200;
constexpr size_t most_listed = 12;
// Near misses cost an edit distance each, and a file can ask for millions.
constexpr size_t most_comparisons = 20'000;

std::string sentence(std::string_view cause, std::string_view next_step) {
  constexpr size_t longest = 1000;
  return one_line(next_step.empty() ? std::string{cause} : fmt::format("{}; {}", cause, next_step), longest);
}

}  // namespace

std::string located(Position at, std::string_view text) {
  if (at.file == nullptr) return std::string{text};
  if (at.line == 0) return fmt::format("{}: {}", *at.file, text);
  return fmt::format("{}:{}:{}: {}", *at.file, at.line, at.column, text);
}

std::string quote(std::string_view text) {
  constexpr size_t longest = 100;
  return fmt::format("'{}'", one_line(text.substr(0, 8 * longest), longest));
}

Position Problems::start_of(const fs::path& file) {
  const bool near = !folder_.empty() && is_within(file, folder_);
  const fs::path shown = near ? file.lexically_relative(folder_) : file;
  return {.file = &*files_.insert(one_line(shown.native(), 4096)).first};
}

void Problems::error(Position at, std::string_view cause, std::string_view next_step) {
  if (errors_.size() == most_entries) {
    errors_left_off_ = true;
    return;
  }
  std::string text = sentence(cause, next_step);
  // Aliases and shared agents bring the same place up more than once.
  const bool repeated = std::ranges::any_of(errors_, [&](const Entry& entry) {
    return entry.at.file == at.file && entry.at.line == at.line && entry.at.column == at.column &&
           entry.text == text;
  });
  if (!repeated) errors_.push_back({.at = at, .text = std::move(text)});
}

void Problems::warn(Position at, std::string_view cause, std::string_view next_step) {
  if (warnings_.size() == most_entries) {
    warnings_left_off_ = true;
    return;
  }
  const std::string text = sentence(cause, next_step);
  auto entry = std::ranges::find(warnings_, text, &Entry::text);
  if (entry == warnings_.end()) entry = warnings_.insert(entry, {.at = at, .text = text});
  entry->places.emplace(at.line, at.column);
}

std::string Problems::alternatives(std::string_view typed, std::span<const std::string> candidates) {
  if (candidates.empty()) return "there are none";
  const auto listed = candidates.first(std::min(candidates.size(), most_listed));
  std::string all =
      fmt::format("use one of: {}{}", join(listed, ", "), candidates.size() > most_listed ? ", …" : "");
  return is_near_miss(typed, candidates) ? suggest(typed, candidates, {}) : all;
}

bool Problems::is_near_miss(std::string_view typed, std::span<const std::string> candidates) {
  comparisons_ += candidates.size();
  return comparisons_ <= most_comparisons && near_miss(typed, candidates);
}

Findings Problems::findings() const {
  const auto list = [](std::vector<Entry> entries, bool left_off) {
    std::ranges::sort(entries, {}, [](const Entry& entry) {
      const std::string_view file = entry.at.file == nullptr ? std::string_view{} : *entry.at.file;
      return std::tuple{file, entry.at.line, entry.at.column, std::string_view{entry.text}};
    });
    std::vector<std::string> lines;
    for (const Entry& entry : entries) {
      lines.push_back(located(entry.at, entry.text));
      if (entry.places.size() > 1) lines.back() += fmt::format(" ({} places)", entry.places.size());
    }
    if (left_off) lines.push_back(fmt::format("only the first {} are shown", most_entries));
    return lines;
  };
  return {.errors = list(errors_, errors_left_off_), .warnings = list(warnings_, warnings_left_off_)};
}

}  // namespace rig::spec
