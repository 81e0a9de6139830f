#include "plan.h"

#include <algorithm>

#include "rig/api/handover.h"
#include "rig/api/hook.h"
#include "rig/base/error.h"
#include "rig/base/text.h"

namespace rig::runtime::stub {
namespace {

// What follows the first `label`, for as long as it is made of letters, digits and `others`.
std::string word_after(std::string_view text, std::string_view label, std::string_view others) {
  const size_t at = text.find(label);
  if (at == std::string_view::npos) return {};
  text.remove_prefix(at + label.size());
  const auto end = std::ranges::find_if_not(text, [&](char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || contains(others, {&c, 1});
  });
  return {text.begin(), end};
}

std::vector<Step> inline_steps(std::string_view text) {
  try {
    // The list ends at the first bracket up to which it is JSON.
    for (size_t end = text.find(']'); end != std::string_view::npos; end = text.find(']', end + 1)) {
      const std::string_view list = text.substr(0, end + 1);
      if (Json::try_parse(list)) return from_json<std::vector<Step>>(list);
    }
    return {{.say = "What follows STUB is not a JSON list."}};
  } catch (const Error& error) {
    return {{.say = fmt::format("I cannot play those steps: {}", error.what())}};
  }
}

Plan plan_for(std::string_view message, const Script& script) {
  constexpr std::string_view row_prefix = "qitem-";
  constexpr std::string_view inline_start = "STUB[";
  // What a briefing quotes is in the past, so only its opening can set anything off.
  const std::string_view body = message.substr(message.find('\n') + 1);
  for (const std::string_view opening :
       {api::briefing_opening, api::reminder_opening, api::note_request_opening}) {
    if (body.starts_with(opening)) message = opening;
  }
  Plan plan{.row = word_after(message, row_prefix, "-_"), .sender = word_after(message, "From: ", "-_.@")};
  if (!plan.row.empty()) plan.row.insert(0, row_prefix);
  if (const size_t at = message.find(inline_start); at != std::string_view::npos) {
    plan.steps = inline_steps(message.substr(at + inline_start.size() - 1));
    // A stub has no sandbox, so it must not lend its shell to a seat that has one.
    if (message.starts_with(api::envelope_start) && plan.sender != api::human) {
      std::erase_if(plan.steps, [](const Step& step) { return step.run != Step{}.run; });
    }
    return plan;
  }
  const auto rule =
      std::ranges::find_if(script.rules, [&](const Rule& r) { return contains(message, r.when); });
  if (rule != script.rules.end()) {
    plan.steps = rule->steps;
  } else if (message == api::note_request_opening) {
    plan.steps.push_back({.say = "A stub has nothing to note."});
  }
  return plan;
}

}  // namespace

std::vector<Plan> plans_for(std::string_view prompt, const Script& script) {
  const std::string next_message = fmt::format("\n{}{}", api::envelope_start, api::message_id_prefix);
  std::vector<Plan> plans;
  while (!prompt.empty()) {
    const std::string_view message = prompt.substr(0, prompt.find(next_message, 1));
    prompt.remove_prefix(message.size());
    if (Plan plan = plan_for(message, script); !plan.steps.empty()) plans.push_back(std::move(plan));
  }
  return plans;
}

}  // namespace rig::runtime::stub
