// Noticing what is due, and giving each task's steps and commands their turns.
#include "rig/task/foreman.h"

#include "briefs.h"
#include "rig/base/log.h"
#include "rig/base/text.h"
#include "rig/queue/for_seats.h"
#include "rows.h"

namespace rig::task {
namespace {

// A busy queue commits far more often than tasks need looking at.
constexpr auto look_spacing = 20ms;
constexpr auto pause_after_failure = 10s;

SeatFacts facts_about(seat::Seat* seat, const Database& database) {
  if (seat == nullptr) return {};
  const bool rests = seat->state() == api::SeatState::idle && !seat->record().mid_turn &&
                     seat->record().handover.stage == seat::HandoverStage::none;
  return {.has_run = seat->record().ever_ran,
          .has_finished_turn = rests && store::count_outstanding(database, seat->address()) == 0 &&
                               store::taken_messages(database, seat->address()).empty(),
          .is_limited = seat->state() == api::SeatState::limited};
}

}  // namespace

Foreman::Foreman(seat::World& world, seat::Teams& teams, brain::Brain& brain)
    : world_(&world), teams_(&teams), brain_(&brain), wake_(world.loop), changed_(world.loop) {
  for (Job& job : live_jobs(world.store.read())) {
    const int64_t number = job.number;
    live_[number] = std::make_shared<Live>(world.loop, std::move(job));
  }
  for (api::PlanView& plan : open_plans(world.store.read())) {
    const std::string id = plan.id;
    plans_[id] = std::move(plan);
  }
  newest_ = next_number(world.store.read()) - 1;
  world.task_briefing = [this](const seat::Seat& seat) {
    return brief_successor(seat.spec().task, seat.address());
  };
}

void Foreman::start() {
  remove_passing_scratch(world_->home);
  world_->loop.spawn(watch(world_->store.committed()));
  world_->loop.spawn(watch(world_->seat_changed));
  world_->loop.spawn(keep_looking());
}

Task<> Foreman::watch(Signal& signal) {
  while (true) {
    co_await signal.wait();
    if (!live_.empty() || !plans_.empty()) look_soon();
  }
}

void Foreman::look_soon() {
  look_again_ = true;
  wake_.notify();
}

Task<> Foreman::keep_looking() {
  while (true) {
    while (!std::exchange(look_again_, false)) co_await wake_.wait();
    Duration pause = look_spacing;
    try {
      catch_up();
      co_await move_plans();
      if (std::exchange(board_changed_, false)) schedule();
      // A copy, since a step may finish a task off before it first waits.
      const auto entries = live_;
      for (const auto& [number, live] : entries) {
        if (live->busy && is_open(live->job.stage) && !facts_of(*live).row_is_ours) live->stop.request_stop();
        if (!live->busy && !live->stuck && live->wanted == 0 &&
            next_move(live->job, facts_of(*live)) != Move::none)
          world_->loop.spawn(advance(live), teams_->keep_seats());
      }
    } catch (const std::exception& error) {
      log("cannot look after the tasks: {}", error.what());
      look_again_ = board_changed_ = true;
      pause = pause_after_failure;
    }
    co_await world_->loop.sleep(pause);
  }
}

Facts Foreman::facts_of(const Live& live) const {
  const Job& job = live.job;
  if (!is_open(job.stage)) return {};
  const Database& database = world_->store.read();
  const queue::Record row = queue::get_record(database, job.id);
  Facts facts{.row_is_ours =
                  is_open(row.state) && row.destination == job.worker && teams_->find_team(job.team) != nullptr,
              .row_is_blocked = row.state == api::RowState::blocked,
              .row_waits_for_person = row.blocked_on == api::human,
              .can_run = environment_of(job.team) != nullptr ||
                         (!live.lent.empty() && job.stage == Stage::checking) ||
                         // A landing that was cut short has left the checkout locked.
                         job.stage == Stage::landing,
              .is_paused = is_paused(job),
              .obstacle = live.obstacle};
  // Until it has been scheduled.
  if (job.stage == Stage::waiting) facts.can_run = facts.can_run && live.admitted;
  if (job.stage == Stage::waiting) return facts;
  facts.has_spare_reviewer = !spare_reviewers(job).empty();
  if (job.stage == Stage::working) facts.worker = facts_about(teams_->find_seat(job.worker), database);
  if (const api::ReviewRound* round = job.pending_review()) {
    const queue::Record review = queue::get_record(database, round->row);
    facts.review_row_is_open = is_open(review.state) && review.destination == round->reviewer;
    facts.reviewer = facts_about(teams_->find_seat(round->reviewer), database);
    if (review.state == api::RowState::blocked) facts.reviewer.has_finished_turn = false;
  }
  return facts;
}

Task<> Foreman::make(Move move, Entry entry) {
  Live& live = *entry;
  Edit edit;
  switch (move) {
    case Move::none: break;
    case Move::abandon: co_return co_await abandon(live);
    case Move::note_pause: co_return co_await note_pause(live);
    case Move::admit: co_return co_await admit(live);
    case Move::prepare: co_return co_await prepare(entry);
    case Move::check: co_return co_await check(entry);
    case Move::call_reviewer: co_return co_await call_reviewer(entry);
    case Move::note_limit: co_return co_await note_limit(live);
    case Move::dismiss_reviewer: co_return co_await dismiss(spare_reviewers(live.job), parting_grace);
    case Move::land: co_return co_await try_landing(entry);
    case Move::resume: co_return co_await resume(live);
    case Move::tidy: co_return co_await tidy(entry);
    case Move::note_wait: edit = [&](Change& change) { change.job.reason = live.obstacle.reason; }; break;
    case Move::remind:
      edit = [](Change& change) {
        const api::ReviewRound* round = change.job.pending_review();
        change.job.reminded = true;
        change.tell(round != nullptr ? round->reviewer : change.job.worker, reminder_for(change.job));
      };
      break;
    case Move::drop_review:
      edit = [](Change& change) {
        const std::string why = last_note(change.database, change.job.reviews.back().row);
        change.close_review(api::Verdict::withdrawn, why);
        change.interrupt("its review ended with no verdict: " + one_line(why, 400));
      };
      break;
  }
  if (edit) co_await store(live, edit);
}

Task<> Foreman::advance(Entry live) {
  live->busy = true;
  const Loop::Guard turn = co_await live->turn.take();
  live->stop = {};
  std::optional<Error> failure;
  try {
    co_await make(next_move(live->job, facts_of(*live)), live);
  } catch (...) {
    failure = current_error();
  }
  if (failure) co_await stop_for_person(*live, *failure);
  live->busy = false;
  announce(*live, "");
  if (!live->job.is_live()) live_.erase(live->job.number);
  look_soon();
}

Task<> Foreman::stop_for_person(Live& live, Error error) {
  const std::string cause = fmt::format("{}{}{}", error.what(), error.hint().empty() ? "" : "\n", error.hint());
  const Edit edit = [&](Change& change) {
    const Job& job = change.job;
    if (is_open(job.stage)) return change.interrupt(cause);
    queue::raise_alert(change.database, tidy_alert(job), job.team,
                       fmt::format("Task {} could not be cleared away", job.number),
                       fmt::format("{}\nIts work is still in {}.\nTo try again: rig task retry {}", cause,
                                   job.worktree.value_or("").native(), job.number),
                       now());
  };
  log("task {}: {}", live.job.number, error.what());
  // Such a step would only fail again at once.
  const bool repeats = live.job.stage == Stage::needs_person || live.job.stage == Stage::waiting;
  try {
    if (!repeats) co_await store(live, edit);
    live.stuck = !is_open(live.job.stage);
    if (!repeats) co_return;
  } catch (const Error& second) {
    log("task {}: {}", live.job.number, second.what());
  }
  co_await world_->loop.sleep(pause_after_failure);
}

Task<> Foreman::store(Live& live, const Edit& edit, const Asker* asker) {
  Job job = live.job;
  co_await world_->store.write([&](Database& database) {
    Change change{database, job, asker != nullptr ? asker->actor : std::string{api::rig_itself}};
    edit(change);
    save(database, job);
    if (asker != nullptr) store::once(database, asker->key, now(), [] { return true; });
  });
  board_changed_ = board_changed_ || job.stage != live.job.stage;
  if (job.plan && is_open(job.stage) != is_open(live.job.stage)) outdated_plans_.insert(*job.plan);
  live.job = std::move(job);
  if (live.job.stage != Stage::checking && live.job.stage != Stage::landing && is_open(live.job.stage))
    live.lent.clear();
  changed_.notify();
}

void Foreman::announce(Live& live, std::string doing) {
  live.doing = std::move(doing);
  changed_.notify();
}

Foreman::Entry Foreman::entry_of(const Job& job) {
  take_in_new_tasks();
  const auto found = live_.find(job.number);
  return found == live_.end() ? nullptr : found->second;
}

Task<Loop::Guard> Foreman::take_turn(Entry live, bool interrupts) {
  ++live->wanted;
  if (interrupts) live->stop.request_stop();
  Loop::Guard turn = co_await live->turn.take();
  const auto release = [this, live, turn](void* /*nothing*/) mutable {
    turn = nullptr;
    --live->wanted;
    look_soon();
  };
  co_return Loop::Guard{this, release};
}

Task<> Foreman::follow(const Asker& asker, Entry live, std::function<bool(const Live&)> is_over) {
  std::string shown;
  while (!is_over(*live)) {
    if (!live->doing.empty() && live->doing != shown) asker.progress(shown = live->doing);
    // A team that goes down changes no task.
    co_await changed_.wait_until(Steady::now() + 1s);
  }
}

Task<> Foreman::until_cleared(api::Stopped& stopped) {
  std::vector<Entry> entries;
  for (const auto& [number, live] : live_) {
    if (live->job.team == stopped.team) entries.push_back(live);
  }
  const Asker nobody;
  const std::function<bool(const Live&)> is_over = [&](const Live& live) {
    return !live.job.is_live() || live.stuck || teams_->find_team(stopped.team) != nullptr;
  };
  // The team left the records only after the commit that deleted it.
  look_soon();
  for (const Entry& live : entries) {
    co_await follow(nobody, live, is_over);
    const Job& job = live->job;
    if (live->stuck)
      stopped.errors.push_back(fmt::format("task {} could not be cleared away: see `rig inbox`", job.number));
    if (job.saved)
      stopped.notes.push_back(fmt::format("The work of task {} is saved on {}.", job.number, *job.saved));
  }
}

const Environment* Foreman::environment_of(const std::string& team) const {
  const seat::Team* found = teams_->find_team(team);
  if (found == nullptr || !found->record.running) return nullptr;
  for (const seat::Seat* seat : found->seats) {
    if (!seat->inherited_environment().empty()) return &seat->inherited_environment();
  }
  return nullptr;
}

bool Foreman::is_paused(const Job& job) const {
  const seat::Team* team = teams_->find_team(job.team);
  const bool is_persons = job.cleared && (job.stage == Stage::checking || job.stage == Stage::landing);
  return team != nullptr && team->paused && !is_persons;
}

git::Tools Foreman::tools_for(const Live& live) const {
  const Environment* known = live.lent.empty() ? environment_of(live.job.team) : &live.lent;
  return {.environment = known != nullptr ? *known : current_environment(),
          .scratch = Places{world_->home, live.job}.scratch,
          .hidden = world_->home.state};
}

}  // namespace rig::task
