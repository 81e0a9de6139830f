#include "dashboard_parts.h"

#include <algorithm>

#include "rig/base/text.h"
#include "rig/guard/approvals.h"
#include "rig/queue/for_person.h"
#include "rig/queue/search.h"
#include "rig/task/moves.h"

namespace rig::daemon {
namespace {

using api::RowState;

constexpr std::array closed_states{RowState::done, RowState::handed_off, RowState::failed, RowState::denied,
                                   RowState::canceled};
constexpr int open_rows_searched = 50'000;
constexpr int closed_rows_searched = 2'000;
constexpr size_t longest_body = 64 * kibibyte;
constexpr size_t most_links = 20;
constexpr size_t most_changes = 20;
constexpr size_t longest_note = 500;

// `records` holds one more than is shown, if there are more.
api::RowCards open_cards(const std::vector<queue::Record>& records) {
  api::RowCards cards{.has_more = records.size() > api::most_open_cards};
  for (const queue::Record& record : std::span{records}.first(records.size() - (cards.has_more ? 1 : 0)))
    cards.rows.push_back(api::card_of(record));
  return cards;
}

template <class T>
void keep_last(std::vector<T>& items, size_t count) {
  if (items.size() > count) items.erase(items.begin(), items.end() - static_cast<ptrdiff_t>(count));
}

}  // namespace

std::vector<api::TeamCard> team_cards(const Daemon& daemon) {
  std::vector<api::TeamCard> cards;
  for (const seat::Team* team : daemon.teams.all()) {
    api::TeamCard card{.name = team->name(), .folder = team->record.repository};
    for (const seat::Seat* seat : team->seats) card.seats.push_back(seat->address());
    cards.push_back(std::move(card));
  }
  return cards;
}

api::SeatCard seat_card(const seat::Seat& seat) {
  api::SeatCard card{.line = seat.describe()};
  card.since = now() - std::exchange(card.line.in_state, {});
  return card;
}

api::RowCards inbox_cards(const store::Database& database) {
  return open_cards(queue::select_records(database, queue::inbox_filters(), api::most_open_cards + 1));
}

api::RowCards queue_cards(const store::Database& database, const std::string& filter) {
  api::RowCards cards = open_cards(
      queue::search_records(database, api::open_states, filter, api::most_open_cards + 1, open_rows_searched));
  cards.filter = filter;
  for (const queue::Record& record :
       queue::search_records(database, closed_states, filter, api::most_closed_cards, closed_rows_searched)) {
    cards.rows.push_back(api::card_of(record));
  }
  return cards;
}

std::vector<api::TaskCard> task_cards(const store::Database& database) {
  std::map<int64_t, api::TaskCard> by_number;
  for (const auto& jobs :
       {task::live_jobs(database), task::newest_jobs(database, "", api::most_closed_cards)}) {
    for (const task::Job& job : jobs) by_number[job.number] = api::card_of(job);
  }
  std::vector<api::TaskCard> cards;
  cards.reserve(by_number.size());
  for (auto& [number, card] : by_number) cards.push_back(std::move(card));
  return cards;
}

std::optional<api::RowDetail> row_detail(const store::Database& database, const std::string& id) {
  const auto record = queue::find_record(database, id);
  if (!record) return std::nullopt;
  api::RowDetail detail{.row = static_cast<const api::Row&>(*record)};
  detail.row.body = queue::whole_body(database, *record).substr(0, longest_body);
  detail.row.body_truncated = detail.row.body.size() < detail.row.body_bytes;

  std::vector<queue::Record> chain = queue::chain_of(database, *record);
  keep_last(chain, most_links);
  for (const queue::Record& link : chain) {
    api::TracedRow traced{.row = {.id = link.id, .state = link.state, .destination = link.destination},
                          .history = queue::history_of(database, link)};
    keep_last(traced.history, most_changes);
    for (api::Transition& change : traced.history) change.note = one_line(change.note, longest_note);
    detail.chain.push_back(std::move(traced));
  }
  if (const auto job = task::find_job(database, id); job && job->id == id) {
    detail.task = job->view();
    detail.can_land = task::can_land(*job);
    detail.can_retry = job->stage == api::Stage::needs_person && job->interrupted.has_value();
  }
  try {
    if (api::card_of(*record).want == api::Want::approval) detail.held = guard::held_command(database, id);
  } catch (const Error&) {  // A seat can give any row the tag. That one has no command to approve.
  }
  return detail;
}

Task<api::Preview> preview_of(Daemon& daemon, std::string address) {
  api::Preview preview{.seat = std::move(address)};
  seat::Seat* seat = daemon.teams.find_seat(preview.seat);
  if (seat == nullptr || !seat->pane().keeper()) co_return preview;
  try {
    tmux::Capture capture = co_await tmux::capture_screen(daemon.tmux, seat->record().presence.pane);
    preview.screen = std::move(capture.text);
  } catch (const Error&) {  // The pane has just gone, and the seat's state will say so.
  }
  co_return preview;
}

}  // namespace rig::daemon
