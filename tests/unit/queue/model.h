// The queue and the sweep as the manual describes them, in plain data and with no code of the real ones.
// It ages each clock tick by tick, where the real sweep works backwards from time stamps.
#pragma once

#include "world.h"

namespace rig::queue::testing {

class Model {
 public:
  struct Finding {
    std::string kind, holder;
    int rung = 0;
    bool open = true, dismissed = false, noted_since = false;
    Duration age{};
  };

  struct Row {
    std::string source, owner;
    bool has_deadline = false;
    RowState state = RowState::pending;
    std::string blocked_on;
    std::optional<Time> remind_at;
    bool reminded = false, dangling = false;
    std::string dangles_to;
    bool wake_waits = false;  // For its owner.
    Duration since_move{}, since_change{}, since_wake{};
    std::optional<Finding> finding;  // The latest of this spell.
  };

  explicit Model(const World& world) : world_(&world) {}

  void create(const std::string& id, const std::string& actor, const std::string& to, bool has_deadline) {
    for (auto& [other, row] : rows) row.dangling = row.dangling && row.dangles_to != to;
    wake(rows[id] = {actor, to, has_deadline}, actor);
    order_.push_back(id);
  }

  // `target` is a seat or a blocker. False if the verb must be refused.
  bool allows(Verb verb, const std::string& id, const std::string& actor, const std::string& target) const {
    using enum api::RowState;
    const Row& row = rows.at(id);
    if (actor != row.owner && (verb == Verb::claim || (actor != row.source && actor != person))) return false;
    switch (verb) {
      case Verb::note: return true;
      case Verb::claim: return row.state == pending || row.state == blocked;
      case Verb::unclaim: return row.state == in_progress;
      case Verb::resolve: return row.state == blocked && (row.blocked_on != person || actor == person);
      case Verb::reopen: return !is_open(row.state);
      case Verb::block:
        for (auto link = rows.find(target); link != rows.end(); link = rows.find(link->second.blocked_on)) {
          if (link->first == id || !is_open(link->second.state)) return false;
        }
        return is_open(row.state);
      case Verb::fallback:
      case Verb::fail:
      case Verb::deny: return is_open(row.state);
      default: return is_open(row.state) || row.state == failed || row.state == denied;
    }
  }

  void apply(Verb verb, const std::string& id, const std::string& actor, const std::string& target,
             const std::string& successor = "", std::optional<Time> remind_at = {}) {
    using enum api::RowState;
    Row& row = rows.at(id);
    row.since_change = 0s;
    row.reminded = false;
    if (verb == Verb::note) {
      if (row.finding) row.finding->noted_since = true;
      return;
    }
    const std::map<Verb, RowState> states{
        {Verb::claim, in_progress},  {Verb::resolve, in_progress}, {Verb::block, blocked},
        {Verb::handoff, handed_off}, {Verb::done, done},           {Verb::handoff_and_complete, done},
        {Verb::fail, failed},        {Verb::deny, denied},         {Verb::cancel, canceled}};
    const bool stays_blocked = verb == Verb::fallback && row.state == blocked;
    const bool same_wait = verb == Verb::block && row.state == blocked && row.blocked_on == target;
    if (!stays_blocked) {
      row.state = states.contains(verb) ? states.at(verb) : pending;
      row.blocked_on = verb == Verb::block ? target : "";
      if (remind_at || !same_wait) row.remind_at = remind_at;
    }
    if (verb == Verb::fallback) row.owner = target;
    row.since_move = 0s;
    row.finding.reset();
    row.wake_waits = row.dangling = false;
    if (row.state == pending || verb == Verb::resolve) wake(row, actor);
    if (is_open(row.state)) return;
    for (auto& [other, waiter] : rows) {
      if (waiter.blocked_on != id) continue;
      if (!successor.empty() && waiter.owner != target) {
        apply(Verb::block, other, "rig", successor, "", waiter.remind_at);
      } else {
        apply(Verb::unblock, other, actor, "");
      }
    }
    if (!successor.empty()) create(successor, actor, target, row.has_deadline);
  }

  // The row has just been closed as handed to a seat, with no handoff.
  void name_successor(const std::string& id, const std::string& seat) {
    rows.at(id).dangles_to = seat;
    rows.at(id).dangling = std::none_of(std::ranges::find(order_, id) + 1, order_.end(),
                                        [&](const std::string& later) { return rows.at(later).owner == seat; });
  }

  void dismiss(const std::string& id) {
    Row& row = rows.at(id);
    row.finding->open = row.dangling = false;
    row.finding->dismissed = true;
  }

  void deliver(const std::string& seat) {
    for (auto& [id, row] : rows) row.wake_waits = row.wake_waits && row.owner != seat;
  }

  void pass(Duration time) {
    each_clock([&](Duration& clock) { clock += time; });
  }
  void restart_clocks() {
    each_clock([](Duration& clock) { clock = 0s; });
  }

  void remind() {
    for (auto& [id, row] : rows) {
      if (!row.remind_at || *row.remind_at > world_->time_now) continue;
      row.remind_at.reset();
      row.reminded = true;
      row.since_wake = 0s;
    }
  }

  void sweep() {
    for (auto& [id, row] : rows) {
      if (row.finding && row.finding->open) review(row, *row.finding);
      const std::string kind = trouble(row);
      const auto& earlier = row.finding;
      if (kind.empty() || (earlier && earlier->open)) continue;
      if (earlier && earlier->dismissed && earlier->kind == kind && !earlier->noted_since) continue;
      const int rung = earlier ? earlier->rung + 1 : 0;
      row.finding = Finding{kind, ladder(row, kind, rung), rung};
    }
  }

  std::map<std::string, Row> rows;

 private:
  static void wake(Row& row, const std::string& actor) {
    row.wake_waits = row.owner != actor && row.owner != person;
    row.since_wake = 0s;
  }

  template <class Change>
  void each_clock(Change change) {
    for (auto& [id, row] : rows) {
      for (Duration* clock : {&row.since_move, &row.since_change, &row.since_wake}) change(*clock);
      if (row.finding) change(row.finding->age);
    }
  }

  SeatState state_of(const std::string& seat) const { return world_->seats.at(seat).state; }
  bool is_gone(const std::string& seat) const { return state_of(seat) == SeatState::exited; }
  bool is_left_alone(const std::string& seat) const {
    return seat == person || !world_->team_up_since || state_of(seat) == SeatState::working ||
           state_of(seat) == SeatState::limited;
  }

  std::string trouble(const Row& row) const {
    if (is_left_alone(row.owner)) return "";
    const bool gone = is_gone(row.owner), idle = state_of(row.owner) == SeatState::idle;
    const bool settled = world_->find(row.owner)->in_state_for >= 3min;
    const auto stalled = [&](Duration clock) { return gone || (idle && settled && clock >= 3min); };
    if (!is_open(row.state)) return row.dangling ? "dangling-closure" : "";
    if (row.state == RowState::blocked)
      return row.reminded && row.blocked_on != person && stalled(row.since_wake) ? "unconsumed-wait" : "";
    if (row.wake_waits && (gone || (settled && row.since_wake >= 3min))) return "undelivered-wake";
    if (row.state == RowState::pending)
      return gone || (idle && row.since_move >= 1h) ? "unclaimed-obligation" : "";
    if (stalled(row.since_change)) return "stalled-after-claim";
    return idle && row.has_deadline && row.since_move >= 15min ? "overdue-claim" : "";
  }

  std::string ladder(const Row& row, const std::string& kind, int rung) const {
    std::string seat = world_->seats.at(row.owner).parent;
    if (seat.empty()) seat = kind == "unconsumed-wait" ? row.source : row.owner;
    if (kind == "overdue-claim" || kind == "dangling-closure") seat = row.owner;
    Names able;
    for (bool first = true; !seat.empty() && seat != person && (first || seat != row.owner); first = false) {
      if (!is_gone(seat) && !(kind == "undelivered-wake" && seat == row.owner)) able.push_back(seat);
      seat = world_->seats.at(seat).parent;
    }
    return std::cmp_less(rung, able.size()) ? able.at(static_cast<size_t>(rung)) : person;
  }

  void review(const Row& row, Finding& finding) const {
    if (finding.kind == "dangling-closure") finding.open = row.dangling;
    if (finding.kind == "undelivered-wake") finding.open = row.wake_waits;
    if (finding.kind == "unconsumed-wait") finding.open = !finding.noted_since;
    if (finding.kind == "stalled-after-claim") {
      finding.open =
          !finding.noted_since && (finding.holder == row.owner || state_of(row.owner) != SeatState::working);
    }
    if (!finding.open || is_left_alone(finding.holder)) return;
    if (!is_gone(finding.holder) && finding.age < 15min * (1 << finding.rung)) return;
    for (const std::string before = finding.holder; finding.holder == before;) {
      finding.holder = ladder(row, finding.kind, ++finding.rung);
    }
    finding.age = 0s;
  }

  const World* world_;
  Names order_;
};

}  // namespace rig::queue::testing
