#include "rig/seat/fullness.h"

#include <algorithm>

namespace rig::seat {
namespace {

// Every request pays for the whole context, so a large window is no reason to fill it.
constexpr int64_t usual_threshold = 150'000;
constexpr int usual_percent = 70;
constexpr int highest_percent = 80;
// Codex compacts at 90%, and Claude Code keeps about a tenth for its answer.
constexpr int brim_percent = 88;

int64_t share_of(const Context& context, int percent) { return context.window * percent / 100; }

}  // namespace

int64_t threshold_of(const spec::HandoverRule& rule, const Context& context) {
  const int64_t highest = share_of(context, highest_percent);
  if (rule.percent) return std::min(share_of(context, *rule.percent), highest);
  if (rule.tokens) return context.window_is_known ? std::min(*rule.tokens, highest) : *rule.tokens;
  return std::min(usual_threshold, share_of(context, usual_percent));
}

Fullness fullness_of(const spec::HandoverRule& rule, const Context& context, bool took_over) {
  const int64_t threshold = threshold_of(rule, context);
  const int64_t brim = share_of(context, brim_percent);
  if (context.used < threshold) return Fullness::roomy;
  if (context.window_is_known && context.used >= brim)
    return !took_over || has_done_work(rule, context) ? Fullness::brimming : Fullness::roomy;
  const int64_t due = took_over ? std::max(threshold, context.first + threshold / 2) : threshold;
  if (context.used < due) return Fullness::roomy;
  const int64_t margin = std::min(due / 10, brim > due ? (brim - due) / 2 : due);
  return context.used >= due + margin ? Fullness::urgent : Fullness::due;
}

bool has_done_work(const spec::HandoverRule& rule, const Context& context) {
  return context.used - context.first >= threshold_of(rule, context) / 10;
}

}  // namespace rig::seat
