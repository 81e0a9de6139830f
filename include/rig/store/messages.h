// Messages on their way to seats. Storing one is all it takes: delivery picks it up after the commit, so a
// change and the wake that it causes are never separated.
#pragma once

#include "rig/store/database.h"

namespace rig::store {

// `chat` is what someone sent. A `wake` is rig's own one-line pointer to a row, and a `notice` anything else
// that rig has to say. A `command` is a slash command from a team file's start-up actions, typed with no
// envelope. An `urgent` notice goes before all others, and while a handover or a team's pause holds them.
enum class MessageKind { chat, wake, notice, command, urgent };
constexpr auto names_of(MessageKind) { return std::array{"chat", "wake", "notice", "command", "urgent"}; }

// waiting -> sent (it may have reached the agent) -> taken (receipt) -> settled (its turn is over, so that a
// crash of the agent can no longer lose it).
enum class MessageState { waiting, sent, taken, settled, withdrawn };
constexpr auto names_of(MessageState) { return std::array{"waiting", "sent", "taken", "settled", "withdrawn"}; }

enum class Route { paste, door };
constexpr auto names_of(Route) { return std::array{"paste", "door"}; }

// The `not_before` of a message that waits for a person.
constexpr Time until_released{std::chrono::years{7000}};

struct Message {
  int64_t sequence = 0;
  std::string id;
  std::string seat;
  std::string sender;
  std::string audience;  // The envelope's To, where that is more than `seat`.
  MessageKind kind = MessageKind::chat;
  std::string about;  // A wake's row.
  MessageState state = MessageState::waiting;
  Time created;
  std::optional<Time> not_before;
  Time changed;
  Route route = Route::paste;
  int attempts = 0;
  std::string body;

  bool arrived() const { return state == MessageState::taken || state == MessageState::settled; }
};

// Stores it, cleaned to plain text, and returns its new id. Give `seat`, `sender`, `kind`, `created` and
// `body`.
std::string post_message(Database& database, const Message& message);

// A message from rig itself, as of now.
Message from_rig(MessageKind kind, std::string seat, std::string body, std::string about = {});
inline void post_notice(Database& database, std::string seat, std::string body) {
  post_message(database, from_rig(MessageKind::notice, std::move(seat), std::move(body)));
}

std::optional<Message> find_message(const Database& database, std::string_view id);
// The newest wake for a row, without its body.
std::optional<Message> last_wake_about(const Database& database, std::string_view row);
// A wake that has not gone out by the time its row has moved on would only cost a turn.
void withdraw_wakes_about(Database& database, std::string_view row, Time time);

// Those that are waiting or sent: urgent ones, then the others, each oldest first.
std::vector<Message> outstanding_messages(const Database& database, std::string_view seat, int limit);
std::vector<Message> taken_messages(const Database& database, std::string_view seat);
int count_outstanding(const Database& database, std::string_view seat);
int64_t last_message_sequence(const Database& database);
// The seats that got messages after `sequence`, which is advanced.
std::vector<std::string> seats_with_news(const Database& database, int64_t& sequence);

// Each of these changes only a message whose state allows it, and says whether it did.
bool mark_sent(Database& database, std::string_view id, Route route, Time time);
// `excused` of its attempts no longer count against it.
bool mark_waiting(Database& database, std::string_view id, Time time, int excused = 0);
bool mark_taken(Database& database, std::string_view id, std::string_view seat, Time time);
// One that an agent took, but could not put to its model. What was only for that conversation stays.
bool send_again(Database& database, std::string_view id, std::string_view seat, Time time);
bool withdraw_message(Database& database, std::string_view id, std::string_view actor, Time time);
// Lets the braked messages between `seat` and `other` (anyone, if empty) go. Returns each one's sender and
// seat.
std::vector<std::pair<std::string, std::string>> release_messages(Database& database, std::string_view seat,
                                                                  std::string_view other);
void settle_messages(Database& database, std::string_view seat);

}  // namespace rig::store
