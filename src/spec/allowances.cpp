#include "allowances.h"

#include <algorithm>

#include "rig/base/text.h"

namespace rig::spec {
namespace {

constexpr int64_t fewest_tokens = 1000;
constexpr int highest_percent = 80;

bool is_digits(std::string_view text) {
  constexpr size_t most = 12;
  return !text.empty() && text.size() <= most && text.find_first_not_of("0123456789") == std::string_view::npos;
}

// `150000`, `150,000`, `150k` or `1.5M`.
std::optional<int64_t> tokens_in(std::string_view written) {
  std::string text = lowercase(written);
  // A comma anywhere else is a decimal one, which must not multiply the figure by ten.
  for (size_t comma = text.find(','); comma != std::string::npos; comma = text.find(',', comma + 1)) {
    if (std::min(text.find_first_not_of("0123456789", comma + 1), text.size()) != comma + 4)
      return std::nullopt;
  }
  std::erase_if(text, [](char c) { return c == ',' || c == '_' || c == ' '; });
  const size_t zeros = text.empty() ? 0 : 3 * (std::string_view{"kmb"}.find(text.back()) + 1);
  if (zeros > 0) text.pop_back();
  const size_t point = std::min(text.find('.'), text.size());
  std::string fraction = text.substr(std::min(point + 1, text.size()));
  if (fraction.size() > zeros || point == 0) return std::nullopt;
  fraction.resize(zeros, '0');
  const std::string digits = text.substr(0, point) + fraction;
  const auto count = is_digits(digits) ? parse_integer(digits) : std::nullopt;
  return count >= fewest_tokens ? count : std::nullopt;
}

std::optional<int> percent_in(std::string_view text) {
  const auto number = text.ends_with('%') ? parse_integer(trim(text.substr(0, text.size() - 1))) : std::nullopt;
  return number >= 1 && number <= highest_percent ? std::optional{static_cast<int>(number.value_or(0))}
                                                  : std::nullopt;
}

const Rule budget_rule{[](std::string_view text) { return tokens_in(text).has_value(); },
                       "^[0-9][0-9,_. ]*[kKmMbB]?$", "give at least 1,000 tokens, such as 500k or 20M"};
const Rule threshold_rule{[](std::string_view text) { return tokens_in(text) || percent_in(text); },
                          "^[0-9][0-9,_. ]*[kKmMbB%]?$",
                          "give at least 1,000 tokens, such as 120k, or up to 80% of the window, such as 60%"};

// The others are OpenRig's names.
constexpr std::array handing_over{"handover", "apprentice-handover", "pod_continuity"};
constexpr std::array compacting{"default-compaction", "managed-compaction", "harness_native"};

}  // namespace

Key budget_key() { return {"budget", line(budget_rule), "Tokens after which the team is paused"}; }

Key handover_at_key() {
  return {"handover_at", line(threshold_rule), "The context at which a new conversation takes over"};
}

Key compaction_strategy_key() {
  Shape shape = choice({handing_over.begin(), handing_over.end()});
  shape.choices.insert(shape.choices.end(), compacting.begin(), compacting.end());
  return {"compaction_strategy", shape, "With default-compaction, the agent compacts and is not handed over"};
}

std::optional<int64_t> read_budget(const Node& root) { return tokens_in(root["budget"].text); }

void read_handover(const Node& layer, HandoverRule& rule) {
  if (const Node& strategy = layer["compaction_strategy"])
    rule.automatic = std::ranges::find(handing_over, strategy.text) != handing_over.end();
  if (const Node& threshold = layer["handover_at"]) {
    rule.tokens = tokens_in(threshold.text);
    rule.percent = percent_in(threshold.text);
  }
}

}  // namespace rig::spec
