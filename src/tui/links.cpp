#include "links.h"

#include <algorithm>
#include <mutex>
#include <thread>

#include "rig/tui/control.h"

namespace rig::tui {
namespace {

constexpr Steady::duration first_pause = 20ms;
constexpr Steady::duration longest_pause = 1s;

}  // namespace

std::optional<Steady::time_point> Feed::deadline() const {
  return socket_ ? std::nullopt : std::optional{retry_at_};
}

void Feed::connect() {
  pause_ = std::clamp(pause_ * 2, first_pause, longest_pause);
  retry_at_ = Steady::now() + pause_;
  socket_ = connect_to(address_).socket;
  if (!socket_) return;
  set_nonblocking(socket_.get());
  received_ = {};
  told_ = {};
  // With no build it is never the newer one, so it replaces no daemon.
  unsent_ = to_json(api::Request{.command = std::string{api::WatchDashboard::doc.name}}) + '\n';
}

bool Feed::receive(Model& model) {
  Io last = Io::done;
  while (last == Io::done) last = received_.fill(socket_.get());
  while (const auto line = received_.take_line()) {
    const auto frame = from_json<api::Frame>(*line);
    if (frame.failure) throw frame.failure->error();
    if (frame.kind != api::FrameKind::output) continue;
    on_news(model, from_json<api::News>(frame.text));
    pause_ = {};
  }
  return last != Io::closed;
}

void Feed::exchange(Model& model) {
  if (!socket_ && Steady::now() >= retry_at_) connect();
  if (!socket_ || !receive(model)) {
    socket_ = {};
    unsent_.clear();
    return on_link_lost(model);
  }
  // A daemon that is behind gets only the newest focus.
  if (api::Focus focus = focus_of(model); focus != told_ && unsent_.empty()) {
    unsent_ = to_json(focus) + '\n';
    told_ = std::move(focus);
  }
  std::string_view rest = unsent_;
  if (!rest.empty()) write_some(socket_.get(), rest);
  unsent_.erase(0, unsent_.size() - rest.size());
}

struct Jobs::Shared {
  explicit Shared(cli::Client caller) : client(std::move(caller)) { set_nonblocking(bell.read.get()); }

  void post(int job, const api::Frame& frame) {
    const std::scoped_lock lock{mutex};
    if (frames.empty()) write_all(bell.write.get(), "!");
    frames.emplace_back(job, frame);
  }

  const cli::Client client;
  const Pipe bell = make_pipe();
  std::mutex mutex;
  std::vector<std::pair<int, api::Frame>> frames;
};

Jobs::Jobs(const cli::Client& client) : shared_(std::make_shared<Shared>(client)) {}

Wait Jobs::wait() const { return {.fd = shared_->bell.read.get()}; }

void Jobs::start(const Job& job) {
  // Quitting does not wait for it: the daemon finishes what it has been asked.
  std::thread{[shared = shared_, job] {
    const auto post = [&](const api::Frame& frame) { shared->post(job.id, frame); };
    try {
      post(shared->client.call(*job.doc, job.arguments, {.colour = job.wants_colour}, post));
    } catch (...) {
      post(api::failure_frame(current_error()));
    }
  }}.detach();
}

void Jobs::collect(Model& model) {
  const std::scoped_lock lock{shared_->mutex};
  std::string rings;
  read_some(shared_->bell.read.get(), rings);
  for (const auto& [job, frame] : std::exchange(shared_->frames, {})) on_job_frame(model, job, frame);
}

}  // namespace rig::tui
