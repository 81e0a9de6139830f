#include "rig/queue/diagnosis.h"

#include <algorithm>

namespace rig::queue {
namespace {

using api::RowState;
using api::SeatState;

// A seat, as the sweep sees it.
class Watched {
 public:
  Watched(const std::string& address, const Scene& scene)
      : facts_(scene.roster->find(address)), uptime_(scene.uptime) {}

  bool is_down() const { return facts_ && !facts_->team_up_since; }
  bool is(SeatState state) const { return facts_ && facts_->state == state; }
  // It will not act until somebody does something about it.
  bool is_gone() const { return !facts_ || is(SeatState::exited) || is(SeatState::stopped); }
  bool is_busy() const { return is(SeatState::working) || is(SeatState::limited) || is(SeatState::starting); }
  // At a dialog it waits for a person, which is not idling.
  bool is_at_rest() const { return !is_busy() && !is(SeatState::dialog); }

  // The time since `then` in which its team was up and rig was watching.
  Duration had_since(Time then) const {
    return uptime_->since(facts_ ? std::max(then, facts_->team_up_since.value_or(then)) : then);
  }
  // Of that, the time for which it has been as it is now.
  Duration unchanged_since(Time then) const {
    return facts_ ? std::min(had_since(then), facts_->in_state_for) : had_since(then);
  }

  std::string parent() const { return facts_ ? facts_->parent : ""; }
  std::string escalates_to() const { return facts_ ? facts_->escalates_to : ""; }

 private:
  std::optional<SeatFacts> facts_;
  const Uptime* uptime_;
};

bool is_swept(const Record& row) { return !row.subject && row.destination != api::human; }

bool has_stalled(Time since, const Watched& owner, const Scene& scene) {
  return owner.is_gone() ||
         (owner.is_at_rest() && owner.unchanged_since(since) >= scene.settings->sweep_stalled_after);
}

std::string first_choice(Stuck kind, const Record& row, const Scene& scene) {
  if (kind == Stuck::overdue_claim || kind == Stuck::dangling_closure) return row.destination;
  if (std::string parent = Watched{row.destination, scene}.parent(); !parent.empty()) return parent;
  return kind == Stuck::unconsumed_wait ? row.source : row.destination;
}

}  // namespace

bool is_undelivered(const std::optional<store::Message>& wake) {
  return wake && (wake->state == store::MessageState::waiting || wake->state == store::MessageState::sent);
}

std::optional<Stuck> diagnose(const Record& row, const std::optional<store::Message>& wake,
                              const Scene& scene) {
  if (!is_swept(row)) return std::nullopt;
  const Watched owner{row.destination, scene};
  if (owner.is_down() || owner.is_busy()) return std::nullopt;
  if (!is_open(row.state)) return row.dangling ? std::optional{Stuck::dangling_closure} : std::nullopt;
  // It is in the person's inbox already.
  if (row.blocked_on == api::human) return std::nullopt;
  if (row.state == RowState::blocked) {
    return row.reminded && has_stalled(*row.reminded, owner, scene) ? std::optional{Stuck::unconsumed_wait}
                                                                    : std::nullopt;
  }
  if (wake && is_undelivered(wake)) {
    const bool is_late = owner.unchanged_since(wake->created) >= scene.settings->sweep_stalled_after;
    if (owner.is_gone() || is_late) return Stuck::undelivered_wake;
  }
  if (row.state == RowState::pending) {
    const bool is_late =
        owner.is_at_rest() && owner.had_since(row.moved) >= scene.settings->sweep_unclaimed_after;
    return owner.is_gone() || is_late ? std::optional{Stuck::unclaimed_obligation} : std::nullopt;
  }
  if (has_stalled(row.updated, owner, scene)) return Stuck::stalled_after_claim;
  if (row.claimed && row.deadline && owner.is_at_rest() &&
      owner.had_since(*row.claimed) >= *row.deadline - *row.claimed) {
    return Stuck::overdue_claim;
  }
  return std::nullopt;
}

bool cause_remains(Stuck kind, int64_t revision, const Record& row, const std::optional<store::Message>& wake,
                   const Record& finding, const Scene& scene) {
  switch (kind) {
    case Stuck::dangling_closure: return row.dangling;
    case Stuck::undelivered_wake: return is_undelivered(wake);
    case Stuck::unconsumed_wait: return row.revision == revision;
    case Stuck::stalled_after_claim:
      // An owner who holds the finding may be working only because it woke them.
      return row.revision == revision && (finding.destination == row.destination ||
                                          !Watched{row.destination, scene}.is(SeatState::working));
    default: return true;  // Until the row moves, which closes the finding at once.
  }
}

std::string recipient(Stuck kind, const Record& row, int rung, const Scene& scene) {
  std::vector<std::string> asked;
  const auto is_new = [&](const std::string& seat) {
    return !seat.empty() && seat != row.destination && std::ranges::find(asked, seat) == asked.end();
  };
  if (rung >= most_rungs) return std::string{api::human};
  for (std::string seat = first_choice(kind, row, scene); !seat.empty() && seat != api::human;) {
    const Watched watched{seat, scene};
    // A seat that got no wake would not get this one.
    const bool is_deaf = kind == Stuck::undelivered_wake && seat == row.destination;
    if (!watched.is_gone() && !watched.is_down() && !is_deaf && rung-- == 0) return seat;
    asked.push_back(seat);
    const std::array above{watched.escalates_to(), watched.parent(),
                           Watched{row.destination, scene}.escalates_to()};
    const auto* next = std::ranges::find_if(above, is_new);
    seat = next == above.end() ? "" : *next;
  }
  return std::string{api::human};
}

bool is_ignored(const Record& finding, int rung, const Scene& scene) {
  if (finding.destination == api::human || finding.state == RowState::blocked) return false;
  const Watched holder{finding.destination, scene};
  if (holder.is_down() || holder.is_busy()) return false;
  return holder.is_gone() || holder.had_since(finding.updated) >=
                                 scene.settings->sweep_escalate_after * (1 << std::min(rung, most_rungs));
}

api::PickupState pickup_of(const Record& row, const Scene& scene) {
  using enum api::PickupState;
  if (!is_open(row.state)) return terminal;
  if (row.state == RowState::pending) return unclaimed;
  if (row.state == RowState::blocked) return parked;
  if (row.destination == api::human) return working;
  const Watched owner{row.destination, scene};
  if (owner.is_down()) return parked;
  if (owner.is(SeatState::dialog) || owner.is(SeatState::limited)) return needs_input;
  return has_stalled(row.updated, owner, scene) ? stalled_after_claim : working;
}

std::optional<api::Waiting> waiting_of(const Record& row, const std::optional<store::Message>& wake) {
  if (!is_open(row.state)) return std::nullopt;
  std::optional<Stuck> net;
  if (row.state == RowState::blocked) {
    if ((row.remind_at || row.reminded) && row.blocked_on != api::human) net = Stuck::unconsumed_wait;
  } else if (is_undelivered(wake)) {
    net = Stuck::undelivered_wake;
  } else {
    net = row.state == RowState::pending ? Stuck::unclaimed_obligation : Stuck::stalled_after_claim;
  }
  api::Waiting waiting{.on = row.blocked_on.value_or(row.destination)};
  if (net && is_swept(row)) waiting.safety_net = name_of(*net);
  return waiting;
}

}  // namespace rig::queue
