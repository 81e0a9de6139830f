#include "rig/tmux/control.h"

#include <deque>
#include <map>

#include "rig/base/channel.h"
#include "rig/base/error.h"
#include "rig/base/home.h"
#include "rig/base/ids.h"
#include "rig/base/tether.h"
#include "rig/base/text.h"

namespace rig::tmux {
namespace {

constexpr auto answer_patience = 20s;
constexpr size_t longest_line = 4 * mebibyte;
// A server that is just exiting still accepts a client, and then drops it.
constexpr int connect_attempts = 4;
constexpr auto longest_kept_back = 400ms;
constexpr auto bindings_lifetime = 250ms;

// How many unanswered batches keep a new one back.
size_t most_ahead_of(Urgency urgency) {
  constexpr std::array<size_t, 3> counts{SIZE_MAX, 64, 2};
  return counts.at(static_cast<size_t>(urgency));
}

}  // namespace

// Each batch of commands is followed by a fence: a random word that tmux prints back, and that no screen can
// hold. All lines up to it belong to that batch, however many of its commands ran.
class Control::Connection {
 public:
  Connection(Loop& loop, Program client, std::string hub) : loop_(&loop), hub_(std::move(hub)), greeted_(loop) {
    Pipe in = make_pipe();
    Pipe out = make_pipe();
    // A control client whose reader has died can wait for ever to write its last lines. One that
    // gets SIGKILL while it introduces itself takes the server down (tmux 3.3a), so it gets SIGTERM.
    pid_ =
        spawn_tethered(client, {.input = in.read.get(), .output = out.write.get(), .error = out.write.get()});
    channel_.emplace(loop, std::move(out.read), std::move(in.write), longest_line);
  }

  bool lost() const { return lost_; }
  const std::string& hub() const { return hub_; }
  void drop() { channel_->close(); }
  void own_hub(int pid) {
    if (const auto process = inspect_process(pid)) hub_process_ = process->id;
    if (lost_) end_hub();
  }

  static Task<> read(std::shared_ptr<Connection> self) {
    while (auto line = co_await self->channel_->next_line()) self->take(std::move(*line));
    self->lost_ = true;
    self->channel_->close();
    self->greeted_.notify();
    for (const auto& batch : self->batches_) batch->over.notify();
    for (const auto& [urgency, waiting] : self->unsent_) {
      for (const auto& batch : waiting) batch->over.notify();
    }
    self->end_hub();
    if (const auto client = inspect_process(self->pid_)) send_signal(client->id, SignalKind::kill);
    const int pid = self->pid_;
    co_await self->loop_->offload([pid] { wait_for_exit(pid); });
  }

  // tmux reads commands even before the first has attached the client, and would run them too early.
  Task<> until_attached() {
    co_await greeted_.until([this] { return attached_ || lost_; }, answer_patience);
    if (!attached_ || lost_) throw gone();
  }

  Task<std::vector<std::string>> run(const std::vector<Command>& commands, Urgency urgency = Urgency::now) {
    const auto batch = unsent_[urgency].emplace_back(std::make_shared<Batch>(*loop_));
    batch->fence = fmt::format("{}{}", secret_, ++fences_);
    batch->text = fmt::format("{}display-message -p {}\n", command_line(commands), batch->fence);
    feed();
    const auto is_over = [&] { return batch->done || lost_; };
    if (urgency != Urgency::now) {
      co_await batch->over.until(is_over, longest_kept_back);
      if (!lost_ && std::erase(unsent_[urgency], batch) > 0) send(batch);
    }
    co_await batch->over.until(is_over, answer_patience);
    if (!batch->done) throw gone();

    std::vector<std::string> outputs;
    for (Block& block : read_blocks(batch->lines)) {
      if (block.failed)
        throw Error{Code::unavailable, fmt::format("tmux: {}", trim(block.text))}.named(refused_error);
      outputs.push_back(std::move(block.text));
    }
    if (outputs.size() < commands.size())
      throw Error{Code::unavailable, "tmux gave an answer that rig cannot read"};
    co_return outputs;
  }

 private:
  struct Batch {
    explicit Batch(Loop& loop) : over(loop) {}

    Signal over;
    std::string text, fence;
    std::vector<std::string> lines;
    bool done = false;
  };

  // tmux 3.3a crashes if `destroy-unattached` removes a session that a departing client still points to.
  // It is safe when the session ends with its pane's process, which also watches the daemon.
  void end_hub() const { send_signal(hub_process_, SignalKind::kill); }

  void send(const std::shared_ptr<Batch>& batch) { channel_->send(batches_.emplace_back(batch)->text); }

  void feed() {
    for (auto& [urgency, waiting] : unsent_) {
      while (!waiting.empty() && batches_.size() < most_ahead_of(urgency)) {
        send(waiting.front());
        waiting.pop_front();
      }
    }
  }

  void take(std::string line) {
    if (!attached_) {
      attached_ = line.starts_with("%session-changed ");
      if (!line.starts_with('%')) complaint_ += line + ' ';
      if (attached_) greeted_.notify();
    } else if (!batches_.empty() && line == batches_.front()->fence) {
      batches_.front()->done = true;
      batches_.front()->over.notify();
      batches_.pop_front();
      feed();
    } else if (!batches_.empty()) {
      batches_.front()->lines.push_back(std::move(line));
    }
  }

  Error gone() {
    const bool hung = !std::exchange(lost_, true);
    drop();
    if (hung) return {Code::unavailable, "tmux does not answer", "check that `tmux ls` works"};
    if (attached_) return {Code::unavailable, "the connection to tmux was lost", "try again"};
    return {Code::unavailable, fmt::format("cannot connect to tmux: {}", one_line(complaint_, 300)),
            "check that `tmux new-session` works, and that `tmux -V` is 3.2 or later"};
  }

  Loop* loop_;
  std::string hub_;
  int pid_ = 0;
  ProcessId hub_process_;
  std::optional<Channel> channel_;
  std::string secret_ = "rig" + random_hex(16);
  int64_t fences_ = 0;
  std::deque<std::shared_ptr<Batch>> batches_;  // Sent, and not yet answered.
  std::map<Urgency, std::deque<std::shared_ptr<Batch>>> unsent_;
  std::string complaint_;
  bool attached_ = false;
  bool lost_ = false;
  Signal greeted_;
};

Server Server::locate(const Environment& environment, std::string socket) {
  const auto program = find_program("tmux", environment);
  if (!program) {
    throw Error{Code::unavailable, "tmux is not installed, or not on your PATH",
                "install it (on Debian and Ubuntu: sudo apt install tmux), then try again"};
  }
  return {.program = *program, .socket = std::move(socket)};
}

Arguments Server::client() const {
  return {program, "-u", contains(socket, "/") ? "-S" : "-L", socket.empty() ? "default" : socket};
}

Task<> Control::connect(Server server, Environment environment, bool may_start_server) {
  const Loop::Guard turn = co_await connecting_.take();
  environment.erase("TMUX");
  environment.erase("TMUX_PANE");
  for (int attempt = 1; !connection_ || connection_->lost(); ++attempt) {
    const std::string hub = "_rig-" + random_hex(4);
    const std::string target = fmt::format("={}:", hub);
    Program client{.arguments = server.client(), .environment = environment};
    if (!may_start_server) client.arguments.emplace_back("-N");
    const Arguments rest{"-C",    "new-session",
                         "-f",    "no-output,ignore-size",
                         "-s",    hub,
                         "--",    libexec_program("rig-keeper"),
                         "--hub", std::to_string(own_pid())};
    client.arguments.insert(client.arguments.end(), rest.begin(), rest.end());
    const std::vector<Command> setup{{"display-message", "-p", "#{socket_path}"},
                                     {"set-option", "-t", target, "destroy-unattached", "off"},
                                     {"set-option", "-t", target, "@rig_daemon", std::to_string(own_pid())},
                                     {"set-option", "-t", target, "detach-on-destroy", "on"},
                                     {"set-option", "-p", "-t", target, "remain-on-exit", "off"},
                                     {"display-message", "-p", "-t", target, "#{pane_pid}"}};

    const auto fresh = std::make_shared<Connection>(*loop_, std::move(client), hub);
    loop_->spawn(Connection::read(fresh));
    try {
      co_await fresh->until_attached();
      const auto outputs = co_await fresh->run(setup);
      fresh->own_hub(static_cast<int>(parse_integer(trim(outputs.at(setup.size() - 1))).value_or(0)));
      server_.program = server.program;
      server_.socket = trim(outputs.front());
      connection_ = fresh;
      bindings_good_until_ = {};
    } catch (const Error&) {
      fresh->drop();
      if (!may_start_server || attempt == connect_attempts) throw;
    }
  }
}

Task<> Control::open(Server server, Environment environment) {
  return connect(std::move(server), std::move(environment), true);
}

Task<std::vector<std::string>> Control::run(const std::vector<Command>& commands, Urgency urgency) {
  if (!connection_ || connection_->lost()) {
    if (server_.program.empty()) throw Error{Code::unavailable, "there is no connection to tmux"};
    co_await connect(server_, current_environment(), false);
  }
  const auto connection = connection_;
  co_return co_await connection->run(commands, urgency);
}

Task<std::string> Control::key_bindings() {
  const Loop::Guard turn = co_await listing_keys_.take();
  if (Steady::now() >= bindings_good_until_) {
    const std::vector<Command> list{{"list-keys"}};
    const auto outputs = co_await run(list);
    bindings_ = outputs.front();
    bindings_good_until_ = Steady::now() + bindings_lifetime;
  }
  co_return bindings_;
}

Task<> Control::close() {
  const Loop::Guard turn = co_await connecting_.take();
  const auto connection = std::exchange(connection_, nullptr);
  server_ = {};
  if (!connection || connection->lost()) co_return;
  const std::vector<Command> kill{{"kill-session", "-t", "=" + connection->hub()}};
  try {
    co_await connection->run(kill);
  } catch (const Error&) {  // Ending our own session ends the connection too.
  }
  connection->drop();
}

}  // namespace rig::tmux
