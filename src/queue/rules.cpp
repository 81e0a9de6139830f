#include "rig/queue/rules.h"

#include <algorithm>

#include "rig/base/text.h"

namespace rig::queue {
namespace {

using api::ClosureReason;
using enum api::RowState;

struct States {
  constexpr States(std::initializer_list<RowState> states) {
    for (const RowState state : states) bits |= 1U << static_cast<unsigned>(state);
  }
  constexpr bool has(RowState state) const { return (bits & States{state}.bits) != 0; }
  unsigned bits = 0;
};

constexpr States open{pending, in_progress, blocked};
constexpr States unfinished{pending, in_progress, blocked, failed, denied};
constexpr States closed{done, handed_off, failed, denied, canceled};

// `parties` are the row's owner, its source, the person and rig itself.
enum class Who { owner, parties };

struct Rule {
  Verb verb;
  States from;
  std::optional<RowState> to;  // Nothing: it stays as it is.
  Who who;
};

constexpr std::array rules{
    Rule{Verb::claim, {pending, blocked}, in_progress, Who::owner},
    Rule{Verb::unclaim, {in_progress}, pending, Who::parties},
    Rule{Verb::block, open, blocked, Who::parties},
    Rule{Verb::unblock, {blocked}, pending, Who::parties},
    Rule{Verb::resolve, {blocked}, in_progress, Who::parties},
    Rule{Verb::handoff, unfinished, handed_off, Who::parties},
    Rule{Verb::handoff_and_complete, unfinished, done, Who::parties},
    Rule{Verb::fallback, {pending, in_progress}, pending, Who::parties},
    Rule{Verb::fallback, {blocked}, blocked, Who::parties},
    Rule{Verb::done, unfinished, done, Who::parties},
    Rule{Verb::fail, open, failed, Who::parties},
    Rule{Verb::deny, open, denied, Who::parties},
    Rule{Verb::cancel, unfinished, canceled, Who::parties},
    Rule{Verb::reopen, closed, pending, Who::parties},
    Rule{Verb::note, open, std::nullopt, Who::parties},
    Rule{Verb::note, closed, std::nullopt, Who::parties},
};

Error wrong_state(const api::Row& row, Verb verb) {
  std::string hint = fmt::format("see `rig queue show {}`", row.id);
  const char* name = "qitem_wrong_state";
  if (row.handed_off_to) {
    hint = fmt::format("it went to {}; `rig queue trace {}` shows the row that follows", *row.handed_off_to,
                       row.id);
  } else if (!is_open(row.state) && row.source == api::rig_itself) {
    hint = "there is nothing left to do: rig closes its own rows once their cause is gone";
  } else if (!is_open(row.state)) {
    hint = fmt::format("to open it again: `rig queue update {} --reopen --note WHY`", row.id);
  } else if (verb == Verb::claim) {
    hint = fmt::format("it is yours already: carry on; `rig queue show {}` has the brief", row.id);
  } else if (verb == Verb::resolve) {
    hint = fmt::format("to answer and close it: `rig queue done {} --note ANSWER`", row.id);
  }
  if (!is_open(row.state)) name = "qitem_already_terminal";
  if (verb == Verb::claim) name = "qitem_not_claimable";
  if (verb == Verb::unclaim) name = "qitem_not_in_progress";
  return Error{Code::refused,
               fmt::format("{} is {}, so `{}` does not apply", row.id, name_of(row.state), name_of(verb)), hint}
      .named(name);
}

void check_actor(const api::Row& row, const Rule& rule, std::string_view actor) {
  const bool is_person = actor == api::human;
  if (rule.who == Who::owner && actor != row.destination) {
    throw Error{Code::refused, fmt::format("{} is for {}, so only they can claim it", row.id, row.destination),
                is_person ? fmt::format("add `--as {}` to claim it for them", row.destination)
                          : "`rig queue list --owned` shows your own rows"}
        .named("claim_destination_mismatch");
  }
  if (actor != row.destination && actor != row.source && !is_person && actor != api::rig_itself) {
    throw Error{Code::refused,
                fmt::format("only its owner ({}), its source ({}) or a person may change {}", row.destination,
                            row.source, row.id),
                "ask one of them with `rig send`"}
        .named("qitem_not_yours");
  }
  if (rule.verb == Verb::resolve && row.blocked_on == api::human && !is_person) {
    throw Error{Code::refused, fmt::format("{} waits for a person, so only a person can resolve it", row.id),
                "it is in their inbox; if the answer is no longer needed, its owner can claim it"}
        .named("resolve_needs_person");
  }
}

bool suits(ClosureReason reason, RowState state) {
  switch (reason) {
    case ClosureReason::superseded: return state == canceled;
    case ClosureReason::canceled: return state == done || state == canceled;
    case ClosureReason::denied: return state == done || state == denied;
    case ClosureReason::handed_off_to: return state == done || state == handed_off;
    default: return state == done;
  }
}

bool needs_target(ClosureReason reason) {
  return reason == ClosureReason::handed_off_to || reason == ClosureReason::blocked_on ||
         reason == ClosureReason::escalation || reason == ClosureReason::superseded;
}

}  // namespace

RowState decide(const api::Row& row, Verb verb, std::string_view actor) {
  const auto* rule = std::ranges::find_if(
      rules, [&](const Rule& each) { return each.verb == verb && each.from.has(row.state); });
  // Who is asking comes first, since the advice about a state is for those who may follow it.
  check_actor(row, rule != rules.end() ? *rule : *std::ranges::find(rules, verb, &Rule::verb), actor);
  if (rule == rules.end()) throw wrong_state(row, verb);
  return rule->to.value_or(row.state);
}

Verb verb_towards(RowState from, RowState to) {
  if (to == handed_off) {
    throw Error{Code::refused, "a row is handed off only together with the row that follows it",
                "use `rig queue handoff ROW --to SEAT`"};
  }
  if (from == to && to != blocked) return Verb::note;
  switch (to) {
    case pending: return from == blocked ? Verb::unblock : Verb::unclaim;
    case in_progress: return Verb::claim;
    case blocked: return Verb::block;
    case failed: return Verb::fail;
    case denied: return Verb::deny;
    case canceled: return Verb::cancel;
    default: return Verb::done;
  }
}

Closure closure_for(RowState state, Closure given) {
  if (given.target && trim(*given.target).empty()) given.target.reset();
  if (!given.reason) {
    if (state == done) given.reason = ClosureReason::no_follow_on;
    if (state == denied) given.reason = ClosureReason::denied;
    if (state == canceled) given.reason = ClosureReason::canceled;
  } else if (!suits(*given.reason, state)) {
    throw Error{Code::invalid,
                fmt::format("the closure reason {} does not go with the state {}", name_of(*given.reason),
                            name_of(state)),
                "leave --closure-reason out"}
        .named("invalid_closure_reason");
  }
  const bool wants_target = given.reason && needs_target(*given.reason);
  if (wants_target && !given.target) {
    throw Error{Code::invalid, fmt::format("the closure reason {} needs a target", name_of(*given.reason)),
                "add --closure-target ROW or SEAT"}
        .named("missing_closure_target");
  }
  if (!wants_target && given.target) {
    throw Error{Code::invalid, "--closure-target needs a reason that names something",
                "add --closure-reason handed_off_to, blocked_on, escalation or superseded"}
        .named("missing_closure_reason");
  }
  return given;
}

std::optional<Duration> time_allowed(std::string_view name) {
  const std::string tier = lowercase(trim(name));
  if (tier == "critical") return 15min;
  if (tier == "fast") return 30min;
  if (tier == "routine") return 4h;
  if (tier == "deep") return 24h;
  return std::nullopt;
}

}  // namespace rig::queue
