// A queue in memory, with a team and a clock that the test moves.
#pragma once

#include "rig/queue/for_seats.h"
#include "rig/queue/sweep.h"
#include "rig/queue/verbs.h"
#include "rig/queue/views.h"
#include "support/testing.h"

namespace rig::queue::testing {

using api::SeatState;
using rig::testing::error_from;
using rig::testing::has;
using Names = std::vector<std::string>;

// The chief delegates to the lead, and the lead to the builder and the reviewer.
inline const std::string chief = "ops-chief@t", lead = "dev-lead@t", builder = "dev-build@t",
                         reviewer = "dev-review@t", person = "human";

class World : public Roster {
 public:
  struct Seat {
    SeatState state = SeatState::idle;
    Steady::time_point since;
    std::string parent, escalates_to;
  };

  World() { store::migrate(database); }

  std::optional<SeatFacts> find(const std::string& address) const override {
    const auto seat = seats.find(address);
    if (seat == seats.end()) return std::nullopt;
    return SeatFacts{seat->second.state, std::chrono::floor<Duration>(steady - seat->second.since),
                     team_up_since, seat->second.parent, seat->second.escalates_to};
  }

  void set(const std::string& seat, SeatState state) {
    seats.at(seat).state = state;
    seats.at(seat).since = steady;
  }
  void pass(Duration time) {
    steady += time;
    suspend(time);
  }
  void suspend(Duration time) { uptime.observe(time_now += time, steady); }
  void restart_daemon_after(Duration time) {
    uptime = Uptime{time_now += time, steady += time};
    for (auto& [address, seat] : seats) seat.since = steady;
  }

  Edit as(const std::string& actor) { return {&database, actor, time_now}; }
  Scene scene() const { return {this, &uptime, &settings}; }
  api::Row row(const std::string& id) const {
    return view(database, get_record(database, id), Body::whole, scene());
  }

  std::string give(const std::string& from, const std::string& to, api::RowContent content = {}) {
    if (!content.body) content.body = "the whole brief";
    return create(as(from), {to, content}).row;
  }
  void claim(const std::string& id) { change(as(row(id).destination), Verb::claim, {id}); }
  // A row that its owner has been woken for and has claimed.
  std::string claimed(const std::string& from, const std::string& to, api::RowContent content = {}) {
    const std::string id = give(from, to, std::move(content));
    deliver();
    claim(id);
    return id;
  }
  Outcome end(const std::string& actor, Verb verb, const std::string& id, const std::string& note = "") {
    return close(as(actor), verb, {{id, note}});
  }
  Outcome wait(const std::string& id, const std::string& on, std::optional<Duration> wake_after = {}) {
    api::QueueBlock request{{id}, on};
    request.wake_after = wake_after;
    return block(as(row(id).destination), request);
  }
  Outcome pass_on(const std::string& id, const std::string& to, const std::string& note = "") {
    return hand_off(as(row(id).destination), Verb::handoff, {id, to, note});
  }

  // Hands over every waiting wake, and returns them.
  std::vector<store::Message> deliver(const std::string& only = "") {
    std::vector<store::Message> delivered;
    for (const auto& [address, seat] : seats) {
      if (!only.empty() && address != only) continue;
      for (store::Message& message : store::outstanding_messages(database, address, 1000)) {
        store::mark_sent(database, message.id, store::Route::paste, time_now);
        store::mark_taken(database, message.id, address, time_now);
        delivered.push_back(std::move(message));
      }
      store::settle_messages(database, address);
    }
    return delivered;
  }
  Names woken() {
    Names names;
    for (const store::Message& message : deliver()) names.push_back(message.seat);
    return names;
  }

  // The new findings, each as "KIND to SEAT".
  Names findings() {
    Names found;
    for (const std::string& id : sweep(database, scene())) {
      const api::Row finding = row(id);
      const std::string tag = finding.tags.at(1).substr(std::string_view{"stuck-sweep:"}.size());
      found.push_back(tag.substr(0, tag.find(':')) + " to " + finding.destination);
    }
    return found;
  }
  // Who holds the open finding about a row, or nothing.
  std::string holder(const std::string& id) const {
    const auto finding = open_record_about(database, finding_subject(id));
    return finding ? finding->destination : "";
  }

  Database database{":memory:", Database::Mode::write};
  store::Settings settings;
  Time time_now = parse_time("2027-01-04");
  Steady::time_point steady;
  Uptime uptime{time_now};
  std::optional<Time> team_up_since = time_now;
  std::map<std::string, Seat> seats{
      {chief, {}}, {lead, {.parent = chief}}, {builder, {.parent = lead}}, {reviewer, {.parent = lead}}};
};

inline Names ids_of(const api::RowList& list) {
  Names ids;
  for (const api::Row& row : list.rows) ids.push_back(row.id);
  return ids;
}

}  // namespace rig::queue::testing
