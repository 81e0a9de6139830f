#include "permissions.h"
#include "person.h"
#include "rig/api/panes.h"
#include "rig/base/text.h"
#include "rig/daemon/daemon.h"
#include "rig/spec/topology.h"
#include "transcript_reader.h"
#include "waiting.h"

namespace rig::daemon {
namespace {

using seat::Seat;

constexpr auto follow_interval = 1s;

void require_pane(Seat& seat) {
  if (seat.pane().keeper()) return;
  throw Error{Code::refused, fmt::format("{} is not running, so it has no pane", seat.address()),
              seat.team()->record.running ? fmt::format("start it: rig launch {}", seat.address())
                                          : fmt::format("start its team: rig up {}", seat.team()->name())}
      .named("session_missing");
}

void require_count(std::string_view option, int count) {
  if (count < 1 || count > most_lines)
    throw Error{Code::usage, fmt::format("{} must be from 1 to {}", option, most_lines)};
}

Task<api::Whereabouts> locate(Daemon& daemon, Call& call, const api::Locate& request) {
  Seat* seat = nullptr;
  if (request.seat.empty() || daemon.teams.find_team(request.seat) != nullptr) {
    const seat::Team& team = daemon.teams.resolve_team(request.seat, call.vantage());
    seat = team.seat_with_id(spec::entry_seat(team.record.team));
    if (seat == nullptr && !team.seats.empty()) seat = team.seats.front();
  }
  if (seat == nullptr) seat = &daemon.teams.resolve_seat(request.seat, call.vantage());
  require_pane(*seat);
  co_return whereabouts_of(*seat);
}

Task<api::Capture::Reply> capture(Daemon& daemon, Call& call, const api::Capture& request) {
  require_count("--lines", request.lines);
  if (request.seat.empty() && request.rig.empty() && request.pod.empty())
    throw Error{Code::usage, "the seat is missing"};
  const seat::Teams& teams = daemon.teams;
  std::vector<Seat*> seats;
  if (request.seat.empty()) {
    seats = teams.select(request.rig, request.pod, call.vantage());
  } else {
    seats.push_back(&teams.resolve_seat(request.seat, request.rig, call.vantage()));
    require(daemon, call, guard::Deed::observe, *seats.front());
    require_pane(*seats.front());
  }
  api::Screenfuls screens;
  for (Seat* seat : seats) {
    if (!seat->pane().keeper() || !may(daemon, call, guard::Deed::observe, *seat)) continue;
    const std::string tail =
        co_await tmux::capture_tail(daemon.tmux, seat->record().presence.pane, request.lines);
    screens.results.push_back(
        {.seat = seat->address(), .content = tail, .lines = static_cast<int>(lines_of(tail).size())});
  }
  if (!request.seat.empty()) co_return screens.results.front();
  co_return screens;
}

Task<api::Explanation> inspect(Daemon& daemon, Call& call, const api::Inspect& request) {
  Seat& seat = daemon.teams.resolve_seat(request.seat, call.vantage());
  require(daemon, call, guard::Deed::observe, seat);
  delivery::Pane& pane = seat.pane();
  co_await pane.look();
  const api::SeatLine line = seat.describe();
  api::Explanation explanation{.seat = line.address,
                               .runtime = line.runtime,
                               .state = line.state,
                               .can_type = pane.verdict().can_type && !line.paused && !line.team_paused,
                               .reason = line.reason,
                               .remedy = line.remedy,
                               .evidence = pane.evidence()};
  if (line.paused) {
    explanation.reason = "the seat is paused";
    explanation.remedy = "resume it: rig seat resume " + line.address;
  } else if (line.team_paused) {
    explanation.reason = "the team is paused";
    explanation.remedy = "resume it: rig resume " + line.team;
  }
  if (!line.handover.empty()) explanation.evidence.push_back("handover: it " + line.handover);
  if (line.held > 0)
    explanation.evidence.push_back(fmt::format("messages: {} waiting, since {}", line.held, line.held_reason));
  if (pane.running()) explanation.screen.text = to_json(pane.screen());
  co_return explanation;
}

Task<api::Transcript::Reply> transcript(Daemon& daemon, Call& call, const api::Transcript& request) {
  Seat& seat = daemon.teams.resolve_seat(request.seat, call.vantage());
  require(daemon, call, guard::Deed::observe, seat);
  require_count("--tail", request.tail);
  if (!runtime::find_runtime(seat.spec().runtime, daemon.home)->traits().keeps_transcript) {
    throw Error{Code::refused,
                fmt::format("{} runs {}, which keeps no conversation file that rig can read", seat.address(),
                            seat.spec().runtime),
                fmt::format("see its screen: rig capture {} --lines 200", seat.address())};
  }
  if (request.follow) call.require_stream();
  const auto kept = seat.shared_from_this();
  call.let_go_of_seats();
  TranscriptReader reader{daemon.home, request};
  for (bool is_first = true; !call.abandoned() || !request.follow; is_first = false) {
    std::vector<seat::Conversation> conversations = seat.record().earlier;
    conversations.push_back(seat.record().conversation);
    const auto lane = request.grep.empty() ? Loop::Lane::general : Loop::Lane::slow;
    auto entries = co_await daemon.loop.offload([&] { return reader.read(conversations); }, lane);
    if (!request.follow) co_return entries;
    std::string text;
    for (const api::TranscriptEntry& entry : entries)
      text += api::answer_frame(entry, call.request().style).text;
    if (is_first || !text.empty()) co_await call.stream_text(std::move(text), reader.bookmark());
    co_await seat.pane().changed().wait_until(Steady::now() + follow_interval);
  }
  co_return api::Nothing{};
}

}  // namespace

void route_panes(Router& router) {
  router.on<api::Locate>(locate);
  router.on<api::Capture>(capture);
  router.on<api::Inspect>(inspect);
  router.on<api::Transcript>(transcript);
}

}  // namespace rig::daemon
