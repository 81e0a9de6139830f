// Feeds one dashboard. Each part has a lane of its own, which sleeps until something may have changed it, so
// that a long queue never holds up a seat's state, and nothing runs while nothing happens.
#include "dashboard_parts.h"
#include "rig/queue/search.h"

namespace rig::daemon {
namespace {

// A lane rests this many times as long as it worked, which bounds its share of the loop.
constexpr int rest_factor = 20;
// Some facts follow their signal and have none of their own, such as why a message is held.
constexpr auto settling_time = 300ms;

class Lane {
 public:
  Lane(Loop& loop, Steady::duration least_rest) : least_rest_(least_rest), changed_(loop) {}

  void mark() {
    if (!std::exchange(stale_, true)) changed_.notify();
  }
  // The person waits for this one, so it skips the rest.
  void hurry() {
    hurried_ = stale_ = true;
    changed_.notify();
  }
  void close() {
    closed_ = true;
    hurry();
  }

  // Rests after work that took `worked`, and then waits for more. False once it is closed.
  Task<bool> next(Steady::duration worked) {
    const auto rest = std::max(least_rest_, worked * rest_factor);
    co_await changed_.until([this] { return hurried_; }, rest);
    if (!stale_ && std::exchange(settles_, false)) {
      const bool marked = co_await changed_.until([this] { return stale_; }, settling_time);
      if (!marked) co_return true;
    }
    while (!stale_) co_await changed_.wait();
    stale_ = hurried_ = false;
    settles_ = true;
    co_return !closed_;
  }

 private:
  Steady::duration least_rest_;
  Signal changed_;
  bool stale_ = false, hurried_ = false, closed_ = false, settles_ = false;
};

struct Lanes {
  explicit Lanes(Loop& loop) : states(loop, 15ms), lists(loop, 50ms), detail(loop, 50ms), screen(loop, 60ms) {}

  std::array<Lane*, 4> all() { return {&states, &lists, &detail, &screen}; }

  Lane states, lists, detail, screen;
};

// It outlives the dashboard until the signal next fires.
Task<> relay(Signal* signal, std::weak_ptr<Lanes> weak, std::vector<Lane Lanes::*> affected) {
  for (bool open = true; open;) {
    co_await signal->wait();
    const auto lanes = weak.lock();
    open = lanes != nullptr;
    for (const auto lane : affected) {
      if (open) ((*lanes).*lane).mark();
    }
  }
}

class Watch {
 public:
  Watch(Daemon& daemon, Channel& channel)
      : daemon_(&daemon), channel_(&channel), lanes_(std::make_shared<Lanes>(daemon.loop)) {}

  Task<> run() {
    Loop& loop = daemon_->loop;
    loop.spawn(relay(&daemon_->seat_changed, lanes_, {&Lanes::states, &Lanes::lists, &Lanes::screen}));
    loop.spawn(relay(&daemon_->store.committed(), lanes_, {&Lanes::lists, &Lanes::detail}));
    loop.spawn(relay(&daemon_->activity, lanes_, {&Lanes::screen}));
    std::vector<Task<>> tasks;
    tasks.push_back(follow(lanes_->lists, &Watch::read_lists));
    tasks.push_back(follow(lanes_->states, &Watch::read_states));
    tasks.push_back(follow(lanes_->detail, &Watch::read_detail));
    tasks.push_back(follow(lanes_->screen, &Watch::read_screen));
    tasks.push_back(listen());
    co_await loop.all(std::move(tasks));
  }

 private:
  using Read = Task<api::News> (Watch::*)();

  struct SentSeat {
    std::string json;
    api::SeatState state = api::SeatState::stopped;
    Time since;
  };

  Task<> listen() {
    std::optional<std::string> line = co_await channel_->next_line();
    try {
      while (line) {
        const api::Focus before = std::exchange(focus_, from_json<api::Focus>(*line));
        if (focus_.seat != before.seat) lanes_->screen.hurry();
        if (focus_.row != before.row) lanes_->detail.hurry();
        if (focus_.lists_queue != before.lists_queue || focus_.filter != before.filter) lanes_->lists.hurry();
        line = co_await channel_->next_line();
      }
    } catch (...) {
      fail(current_error());
    }
    for (Lane* lane : lanes_->all()) lane->close();
  }

  Task<> follow(Lane& lane, Read read) {
    const std::string no_news = to_json(api::News{});
    try {
      for (bool open = true; open;) {
        const auto began = Steady::now();
        const api::News news = co_await (this->*read)();
        api::Frame frame{.kind = api::FrameKind::output, .text = to_json(news)};
        if (frame.text != no_news) channel_->send(to_json(frame) + '\n');
        const auto worked = Steady::now() - began;
        // A dashboard that is not reading, as while the person is attached to a seat, gets no more.
        for (bool taken = false; !taken;) taken = co_await channel_->flush(24h);
        open = co_await lane.next(std::min<Steady::duration>(worked, 100ms));
      }
    } catch (...) {
      fail(current_error());
    }
  }

  // The dashboard hangs up when it reads this, which ends the other lanes.
  void fail(const Error& error) { channel_->send(to_json(api::failure_frame(error)) + '\n'); }

  template <class Part>
  void offer(std::optional<Part>& slot, Part part, std::string_view name) {
    std::string json = to_json(part);
    if (json == sent_[name]) return;
    sent_[name] = std::move(json);
    slot = std::move(part);
  }

  void offer_seat(api::News& news, const seat::Seat& seat) {
    api::SeatCard card = seat_card(seat);
    SentSeat sent{.json = to_json(card.line), .state = card.line.state, .since = card.since};
    SentSeat& before = sent_seats_[seat.address()];
    if (sent.json == before.json && std::chrono::abs(sent.since - before.since) < 1s) return;
    before = std::move(sent);
    news.seats.push_back(std::move(card));
  }

  Task<api::News> read_states() {
    api::News news;
    for (const seat::Seat* seat : daemon_->teams.seats()) {
      const auto sent = sent_seats_.find(seat->address());
      if (sent != sent_seats_.end() && sent->second.state != seat->state()) offer_seat(news, *seat);
    }
    co_return news;
  }

  Task<api::News> read_lists() {
    const store::Database& database = daemon_->store.read();
    const store::Rows snapshot = database.snapshot();
    api::News news;
    offer(news.teams, team_cards(*daemon_), "teams");
    // The dashboard forgets a seat that has left its team, and the same one may come back.
    if (news.teams) sent_seats_.clear();
    for (const seat::Seat* seat : daemon_->teams.seats()) offer_seat(news, *seat);
    offer(news.inbox, inbox_cards(database), "inbox");
    offer(news.open_rows, queue::count_open_rows(database), "open rows");
    offer(news.tasks, task_cards(database), "tasks");
    if (focus_.lists_queue) offer(news.queue, queue_cards(database, focus_.filter), "queue");
    co_return news;
  }

  Task<api::News> read_detail() {
    api::News news;
    if (auto detail = row_detail(daemon_->store.read(), focus_.row)) offer(news.row, std::move(*detail), "row");
    co_return news;
  }

  Task<api::News> read_screen() {
    api::News news;
    if (focus_.seat.empty()) co_return news;
    api::Preview preview = co_await preview_of(*daemon_, focus_.seat);
    offer(news.preview, std::move(preview), "preview");
    co_return news;
  }

  Daemon* daemon_;
  Channel* channel_;
  std::shared_ptr<Lanes> lanes_;
  api::Focus focus_;
  std::map<std::string_view, std::string> sent_;
  std::map<std::string, SentSeat> sent_seats_;
};

Task<api::Nothing> watch_dashboard(Daemon& daemon, Call& call, const api::WatchDashboard& /*request*/) {
  call.let_go_of_seats();
  Watch watch{daemon, call.channel()};
  co_await watch.run();
  co_return api::Nothing{};
}

}  // namespace

void route_dashboard(Router& router) { router.on<api::WatchDashboard>(watch_dashboard); }

}  // namespace rig::daemon
