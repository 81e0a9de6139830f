#include "rig/store/messages.h"

#include <algorithm>

#include "rig/api/hook.h"
#include "rig/base/ids.h"
#include "rig/base/text.h"
#include "rig/store/events.h"

namespace rig::store {
namespace {

template <class... Values>
std::vector<Message> select(const Database& database, std::string_view rest, const Values&... values) {
  constexpr std::string_view columns =
      "sequence, id, seat, sender, audience, kind, about, state, created, not_before, changed, route, attempts";
  std::vector<Message> found;
  for (Rows rows = database.query(fmt::format("SELECT {}, {}", columns, rest), values...); rows.next();) {
    Message& m = found.emplace_back();
    rows.into(m.sequence, m.id, m.seat, m.sender, m.audience, m.kind, m.about, m.state, m.created, m.not_before,
              m.changed, m.route, m.attempts, m.body);
  }
  return found;
}

std::optional<Message> first(std::vector<Message> found) {
  return found.empty() ? std::nullopt : std::optional{std::move(found.front())};
}

void record(Database& database, api::EventKind kind, std::string_view id, std::string_view seat,
            std::string_view actor, Time time) {
  record_event(database, {.at = time,
                          .kind = kind,
                          .team = api::team_of(seat),
                          .subject = std::string{id},
                          .actor = std::string{actor},
                          .detail = fmt::format("to {}", seat)});
}

// Spelled as the partial index is, so that SQLite uses it.
constexpr std::string_view unsettled = "seat = ? AND state IN ('waiting', 'sent', 'taken')";

}  // namespace

std::string post_message(Database& database, const Message& message) {
  std::string id = std::string{api::message_id_prefix} + random_hex(api::message_id_digits);
  database.run(
      "INSERT INTO messages (id, seat, sender, audience, kind, about, state, created, not_before, changed, "
      "body) "
      "VALUES (?, ?, ?, ?, ?, ?, 'waiting', ?, ?, ?, ?)",
      id, message.seat, message.sender, message.audience, message.kind, message.about, message.created,
      message.not_before, message.created, plain_text(message.body));
  record(database, api::EventKind::message_stored, id, message.seat, message.sender, message.created);
  return id;
}

Message from_rig(MessageKind kind, std::string seat, std::string body, std::string about) {
  return {.seat = std::move(seat),
          .sender = std::string{api::rig_itself},
          .kind = kind,
          .about = std::move(about),
          .created = now(),
          .body = std::move(body)};
}

std::optional<Message> find_message(const Database& database, std::string_view id) {
  return first(select(database, "body FROM messages WHERE id = ?", id));
}

std::optional<Message> last_wake_about(const Database& database, std::string_view row) {
  return first(
      select(database, "'' FROM messages WHERE about = ? AND about != '' ORDER BY sequence DESC LIMIT 1", row));
}

void withdraw_wakes_about(Database& database, std::string_view row, Time time) {
  for (const std::string& id : database.column<std::string>(
           "SELECT id FROM messages WHERE about = ? AND about != '' AND state = 'waiting'", row)) {
    withdraw_message(database, id, api::rig_itself, time);
  }
}

std::vector<Message> outstanding_messages(const Database& database, std::string_view seat, int limit) {
  std::vector<Message> found =
      select(database,
             "body FROM messages WHERE seat = ? AND kind = 'urgent' AND state IN ('waiting', 'sent') "
             "ORDER BY sequence LIMIT ?",
             seat, limit);
  const std::string others = fmt::format(
      "body FROM messages WHERE {} AND state != 'taken' AND kind != 'urgent' ORDER BY sequence LIMIT ?",
      unsettled);
  std::ranges::move(select(database, others, seat, limit - static_cast<int>(found.size())),
                    std::back_inserter(found));
  return found;
}

std::vector<Message> taken_messages(const Database& database, std::string_view seat) {
  return select(database,
                fmt::format("'' FROM messages WHERE {} AND state = 'taken' ORDER BY sequence", unsettled),
                seat);
}

int count_outstanding(const Database& database, std::string_view seat) {
  return database
      .value<int>(fmt::format("SELECT count(*) FROM messages WHERE {} AND state != 'taken'", unsettled), seat)
      .value_or(0);
}

std::vector<std::string> seats_with_news(const Database& database, int64_t& sequence) {
  std::vector<std::string> seats;
  for (Rows rows =
           database.query("SELECT seat, sequence FROM messages WHERE sequence > ? ORDER BY sequence", sequence);
       rows.next();) {
    rows.into(seats.emplace_back(), sequence);
  }
  return seats;
}

bool mark_sent(Database& database, std::string_view id, Route route, Time time) {
  return database.run(
             "UPDATE messages SET state = 'sent', route = ?, changed = ?, attempts = attempts + 1 "
             "WHERE id = ? AND state = 'waiting'",
             route, time, id) > 0;
}

bool mark_waiting(Database& database, std::string_view id, Time time, int excused) {
  return database.run(
             "UPDATE messages SET state = 'waiting', changed = ?, attempts = attempts - ? "
             "WHERE id = ? AND state IN ('sent', 'taken')",
             time, excused, id) > 0;
}

bool send_again(Database& database, std::string_view id, std::string_view seat, Time time) {
  return database.run(
             "UPDATE messages SET state = 'waiting', changed = ?, attempts = 0 "
             "WHERE id = ? AND seat = ? AND state IN ('taken', 'settled') AND kind IN ('chat', 'wake', "
             "'notice')",
             time, id, seat) > 0;
}

bool mark_taken(Database& database, std::string_view id, std::string_view seat, Time time) {
  const bool changed = database.run(
                           "UPDATE messages SET state = 'taken', changed = ? "
                           "WHERE id = ? AND seat = ? AND state IN ('waiting', 'sent') AND attempts > 0",
                           time, id, seat) > 0;
  if (changed) record(database, api::EventKind::message_delivered, id, seat, seat, time);
  return changed;
}

bool withdraw_message(Database& database, std::string_view id, std::string_view actor, Time time) {
  const auto seats = database.column<std::string>(
      "UPDATE messages SET state = 'withdrawn', changed = ? WHERE id = ? AND state IN ('waiting', 'sent') "
      "RETURNING seat",
      time, id);
  for (const std::string& seat : seats)
    record(database, api::EventKind::message_withdrawn, id, seat, actor, time);
  return !seats.empty();
}

std::vector<std::pair<std::string, std::string>> release_messages(Database& database, std::string_view seat,
                                                                  std::string_view other) {
  std::vector<std::pair<std::string, std::string>> released;
  for (Rows rows = database.query("UPDATE messages SET not_before = NULL WHERE state IN ('waiting', 'sent', "
                                  "'taken') AND kind = 'chat' "
                                  "AND not_before IS NOT NULL AND ?1 IN (seat, sender) AND ?2 IN ('', seat, "
                                  "sender) RETURNING sender, seat",
                                  seat, other);
       rows.next();) {
    auto& [sender, receiver] = released.emplace_back();
    rows.into(sender, receiver);
  }
  return released;
}

int64_t last_message_sequence(const Database& database) {
  return database.value<int64_t>("SELECT max(sequence) FROM messages").value_or(0);
}

void settle_messages(Database& database, std::string_view seat) {
  database.run(fmt::format("UPDATE messages SET state = 'settled' WHERE {} AND state = 'taken'", unsettled),
               seat);
}

}  // namespace rig::store
