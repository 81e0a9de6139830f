#include "permissions.h"
#include "rig/base/text.h"
#include "rig/daemon/daemon.h"
#include "rig/queue/for_seats.h"
#include "waiting.h"

namespace rig::daemon {
namespace {

using delivery::Brake;
using seat::Seat;

constexpr int most_listed = 1000;

struct Letter {
  std::string text;
  std::string audience;
  std::optional<Duration> wait_for_idle;
};

// When the message may go, if the brake has a say.
std::optional<Time> apply_brake(Daemon& daemon, store::Database& database, const std::string& from,
                                const std::string& to) {
  const int64_t progress = queue::last_change_by(database, from) + queue::last_change_by(database, to);
  const Brake::Judgement judgement = daemon.brake.on_message(from, to, progress, now(), daemon.settings);
  const std::string key = delivery::loop_alert_key(from, to);
  if (judgement.recovered) {
    store::release_messages(database, from, to);
    queue::clear_alert(database, key, now());
  }
  if (judgement.pace == Brake::Pace::free) return std::nullopt;
  if (judgement.pace == Brake::Pace::slowed) return now() + daemon.settings.brake_delay;
  const std::string summary = fmt::format("{} and {} keep answering each other", from, to);
  queue::raise_alert(database, key, api::team_of(from), summary,
                     fmt::format("{0}, with no change in the queue, so their messages to each other are held.\n"
                                 "Read them: rig messages {1}\nLet them go: rig seat resume {1}\n"
                                 "Drop one: rig messages withdraw ID",
                                 summary, to),
                     now());
  return store::until_released;
}

Task<> send_one(Daemon& daemon, const Call& call, Seat& seat, const Letter& letter, api::Delivery& result) {
  result.seat = seat.address();
  if (!seat.takes_messages()) {
    result.reason = "it is a plain shell, and rig never types into one";
    co_return;
  }
  const std::vector<api::SeatState> idle{api::SeatState::idle};
  bool in_time = true;
  if (letter.wait_for_idle) in_time = co_await wait_for_state(call, seat, idle, letter.wait_for_idle);
  if (!in_time) {
    result.reason = fmt::format("it was still {} after {}", name_of(seat.state()),
                                format_duration(letter.wait_for_idle.value_or(0s)));
    co_return;
  }
  const std::string sender = call.caller().address();
  const std::string id = co_await daemon.store.write([&](store::Database& database) {
    return store::once(database, call.key() + '/' + seat.address(), now(), [&] {
      store::Message message{.seat = seat.address(),
                             .sender = sender,
                             .audience = letter.audience,
                             .created = now(),
                             .body = letter.text};
      if (!call.caller().is_person) message.not_before = apply_brake(daemon, database, sender, seat.address());
      return store::post_message(database, message);
    });
  });
  // The brake may have let go of messages in the other direction.
  if (Seat* own = call.caller().seat; own != nullptr && own->courier().has_work()) own->courier().wake();
  result = co_await daemon.delivery_of(id, seat.address());
}

Task<api::Deliveries> send_all(Daemon& daemon, const Call& call, const std::vector<Seat*>& seats,
                               const Letter& letter) {
  if (trim(plain_text(letter.text)).empty()) throw Error{Code::usage, "the message is empty"};
  if (seats.empty()) throw Error{Code::not_found, "there is no other running agent to send to", "see `rig ps`"};
  api::Deliveries deliveries;
  deliveries.results.resize(seats.size());
  std::vector<Task<>> sends;
  for (size_t i = 0; i < seats.size(); ++i)
    sends.push_back(send_one(daemon, call, *seats[i], letter, deliveries.results[i]));
  co_await daemon.loop.all(std::move(sends));
  co_return deliveries;
}

std::vector<Seat*> listeners(const Daemon& daemon, std::vector<Seat*> seats, const Call& call) {
  std::erase_if(seats, [&](const Seat* seat) {
    return seat == call.caller().seat || !seat->takes_messages() || !seat->has_pane() ||
           !may(daemon, call, guard::Deed::message, *seat);
  });
  return seats;
}

std::string crowd(std::string_view scope, size_t seats) {
  return fmt::format("broadcast to {} ({})", scope, counted(seats, "seat"));
}

Task<api::Send::Reply> send(Daemon& daemon, Call& call, const api::Send& request) {
  std::vector<std::string> names = request.to;
  if (!request.seat.empty()) names.insert(names.begin(), request.seat);
  if (names.empty() && request.rig.empty() && request.pod.empty())
    throw Error{Code::usage, "say who gets it, and what: a seat, then the text"};
  if (!names.empty() && !request.pod.empty()) throw Error{Code::usage, "give seats or --pod, not both"};

  Letter letter{.text = request.text, .wait_for_idle = request.wait_for_idle};
  std::vector<Seat*> seats;
  std::vector<std::string> addresses;
  for (const std::string& name : names) {
    if (name == api::human) {
      throw Error{Code::refused, "the person has no pane to type into",
                  "ask through the queue: rig queue create --destination human --body '...'"};
    }
    Seat* seat = &daemon.teams.resolve_seat(name, request.rig, call.vantage());
    if (std::ranges::find(seats, seat) != seats.end()) continue;
    require(daemon, call, guard::Deed::message, *seat);
    seats.push_back(seat);
    addresses.push_back(seat->address());
  }
  if (names.empty()) {
    seats = listeners(daemon, daemon.teams.select(request.rig, request.pod, call.vantage()), call);
    if (!seats.empty())
      letter.audience =
          crowd(request.pod.empty() ? seats.front()->team()->name() : "pod " + seats.front()->spec().pod,
                seats.size());
  } else if (seats.size() > 1) {
    letter.audience = join(addresses, ", ");
  }
  api::Deliveries deliveries = co_await send_all(daemon, call, seats, letter);
  if (request.to.empty() && !request.seat.empty()) co_return deliveries.results.front();
  co_return deliveries;
}

Task<api::Deliveries> broadcast(Daemon& daemon, Call& call, const api::Broadcast& request) {
  const bool everyone = request.rig.empty() && request.pod.empty() && call.caller().seat == nullptr;
  const std::vector<Seat*> seats = listeners(
      daemon, everyone ? daemon.teams.seats() : daemon.teams.select(request.rig, request.pod, call.vantage()),
      call);
  const Letter letter{
      .text = request.text,
      .audience = crowd(everyone || seats.empty() ? "all teams" : seats.front()->team()->name(), seats.size())};
  co_return co_await send_all(daemon, call, seats, letter);
}

Task<std::vector<api::HeldMessage>> list(Daemon& daemon, Call& call, const api::ListMessages& request) {
  std::vector<Seat*> seats = daemon.teams.seats();
  if (!request.seat.empty()) seats = {&daemon.teams.resolve_seat(request.seat, call.vantage())};
  std::vector<api::HeldMessage> held;
  for (Seat* seat : seats) {
    if (!seat->courier().has_work()) continue;
    for (const store::Message& message :
         store::outstanding_messages(daemon.store.read(), seat->address(), most_listed)) {
      if (message.sender != call.caller().address() && !may(daemon, call, guard::Deed::observe, *seat))
        continue;
      held.push_back({.id = message.id,
                      .seat = message.seat,
                      .sender = message.sender,
                      .created = message.created,
                      .in_flight = message.state == store::MessageState::sent,
                      .reason = seat->courier().reason_for(message),
                      .summary = one_line(message.body)});
    }
  }
  co_return held;
}

Task<api::Withdrawn> withdraw(Daemon& daemon, Call& call, const api::Withdraw& request) {
  std::string address;
  const api::Withdrawn withdrawn = co_await daemon.store.write([&](store::Database& database) {
    const auto message = store::find_message(database, request.id);
    if (!message)
      throw Error{Code::not_found, fmt::format("there is no message '{}'", one_line(request.id)),
                  "see `rig messages`"};
    if (!call.caller().is_person && message->sender != call.caller().address()) {
      throw Error{Code::refused,
                  fmt::format("only {} or a person may withdraw {}", message->sender, message->id)};
    }
    if (message->arrived())
      throw Error{Code::refused, fmt::format("{} has been delivered already", message->id),
                  "send another that corrects it"};
    address = message->seat;
    store::withdraw_message(database, message->id, call.caller().address(), now());
    return api::Withdrawn{.id = message->id, .in_flight = message->state == store::MessageState::sent};
  });
  if (Seat* seat = daemon.teams.find_seat(address)) seat->courier().wake();
  co_return withdrawn;
}

}  // namespace

void route_messages(Router& router) {
  router.on<api::Send>(send);
  router.on<api::Broadcast>(broadcast);
  router.on<api::ListMessages>(list);
  router.on<api::Withdraw>(withdraw);
}

}  // namespace rig::daemon
