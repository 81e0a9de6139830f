#include "rig/seat/pausing.h"

#include "rig/queue/for_seats.h"
#include "rig/seat/succession.h"
#include "rig/store/events.h"

namespace rig::seat {
namespace {

std::string budget_key(const Team& team) { return "budget:" + team.name(); }

void log_hold(store::Database& database, const Team& team, bool paused, std::string_view actor,
              std::string why) {
  store::record_event(database, {.at = now(),
                                 .kind = paused ? api::EventKind::team_paused : api::EventKind::team_resumed,
                                 .team = team.name(),
                                 .subject = team.name(),
                                 .actor = std::string{actor},
                                 .detail = std::move(why)});
}

// One turn can run for hours, so holding wakes alone would not stop the spending.
void ask_to_stop(store::Database& database, const Team& team, const Seat& seat) {
  constexpr const char* stop =
      "The team has used up its token budget. Finish the step that you are on, and end "
      "your turn. You will be told when to carry on.";
  store::post_message(database,
                      store::from_rig(store::MessageKind::urgent, seat.address(), stop, budget_key(team)));
  store::post_notice(database, seat.address(),
                     "The team has been resumed. If you stopped for the budget, carry on from where you were.");
}

}  // namespace

Task<> set_team_paused(World& world, Team& team, bool paused, std::string actor) {
  co_await world.store.write([&](store::Database& database) {
    TeamHold hold = load_hold(database, team.name());
    if (std::exchange(hold.paused, paused) != paused) log_hold(database, team, paused, actor, "");
    if (!paused) {
      if (hold.spent >= team.record.team.budget) hold.spent = 0;
      queue::clear_alert(database, budget_key(team), now());
      store::withdraw_wakes_about(database, budget_key(team), now());
    }
    save(database, team.name(), hold);
  });
  follow_hold(world, team);
  // What was being typed at that moment is finished first.
  const std::vector<Seat*> seats = team.seats;
  for (Seat* seat : seats) {
    const Loop::Guard turn = co_await seat->pane().typing().take();
  }
}

bool charge_budget(store::Database& database, const Team& team, int64_t tokens) {
  const auto budget = team.record.team.budget;
  if (!budget) return false;
  TeamHold hold = load_hold(database, team.name());
  // Turns go on while a person has paused the team, and can use the budget up then.
  const bool had_some_left = hold.spent < *budget;
  hold.spent += tokens;
  const bool pauses = hold.spent >= *budget && (!std::exchange(hold.paused, true) || had_some_left);
  save(database, team.name(), hold);
  if (!pauses) return false;
  const std::string cause = fmt::format("it has used {} tokens, and its budget is {}",
                                        api::format_tokens(hold.spent), api::format_tokens(*budget));
  log_hold(database, team, true, api::rig_itself, cause);
  queue::raise_alert(
      database, budget_key(team), team.name(), fmt::format("{} is paused: {}", team.name(), cause),
      fmt::format("{0} is paused: {1}. Its messages wait.\nWhere they went: rig usage --rig {0}\n"
                  "To give it the same budget again: rig resume {0}",
                  team.name(), cause),
      now());
  for (const Seat* seat : team.seats) {
    if (seat->record().mid_turn && seat->state() == api::SeatState::working) ask_to_stop(database, team, *seat);
  }
  return true;
}

void follow_hold(World& world, Team& team) {
  team.paused = load_hold(world.store.read(), team.name()).paused;
  for (Seat* seat : team.seats) {
    seat->courier().wake();
    seat->succession().consider();
  }
  world.seat_changed.notify();
}

}  // namespace rig::seat
