// The loop that joins the terminal, the daemon and the model. It sleeps until one of them has something.
#include "rig/tui/dashboard.h"

#include <algorithm>
#include <limits>

#include "links.h"
#include "rig/api/machine.h"
#include "rig/base/foreground.h"
#include "rig/base/job_control.h"
#include "rig/tui/control.h"
#include "screen.h"

namespace rig::tui {
namespace {

constexpr auto escape_patience = 30ms;
// The detail of a new selection is usually there by then, and drawing without it would flicker.
constexpr auto detail_patience = 25ms;
// Ages are shown to the minute.
constexpr auto age_step = 1min;
// So that a message sent just before `q` is not cut off.
constexpr auto leaving_patience = 1s;

using Deadline = std::optional<Steady::time_point>;

class Dashboard {
 public:
  Dashboard(const cli::Client& client, std::vector<Offer> offers)
      : model_{.home = variable("HOME"), .offers = std::move(offers)}, feed_(client.home()), jobs_(client) {}

  void run() {
    take_terminal();
    while (!quitting_) {
      model_.now = now();
      jobs_.collect(model_);
      feed_.exchange(model_);
      draw_when_ready();
      wait();
    }
    screen_.leave();
    const auto deadline = Steady::now() + leaving_patience;
    while (!model_.jobs.empty() && wait_until_readable(jobs_.wait().fd, deadline)) jobs_.collect(model_);
  }

 private:
  void take_terminal() {
    const TerminalSize size = screen_.enter();
    on_resize(model_, size.columns, size.rows);
  }

  // How far the person has come in a sheet that asks for a yes, if one is open.
  std::optional<int> question() const {
    const auto& sheet = model_.sheet;
    if (!sheet || !sheet->effect) return std::nullopt;
    return sheet->was_read ? std::numeric_limits<int>::max() : sheet->top;
  }

  void draw_when_ready() {
    if (is_loading(model_) && model_.link != Link::lost) {
      if (!draw_due_) draw_due_ = Steady::now() + detail_patience;
      if (Steady::now() < *draw_due_) return;
    }
    draw_due_.reset();
    screen_.show(draw(model_));
    drawn_question_ = question();
  }

  void wait() {
    std::array waits{Wait{.fd = standard_input}, Wait{.fd = signals_.fd()}, feed_.wait(), feed_.wait_to_send(),
                     jobs_.wait()};
    auto deadline = Steady::now() + age_step;
    for (const Deadline& due : {draw_due_, escape_due_, feed_.deadline()})
      deadline = std::min(deadline, due.value_or(deadline));
    wait_for_any(waits, deadline);
    model_.now = now();
    take_signals();
    if (waits[0].ready) {
      read_keys();
    } else if (escape_due_ && Steady::now() >= *escape_due_) {
      escape_due_.reset();
      handle(reader_.take_escape());
    }
  }

  void take_signals() {
    while (const auto signal = signals_.take()) {
      if (signal == SignalKind::resize || signal == SignalKind::resume) take_terminal();
      // Ctrl-C is a key here, so its signal was meant for a program that had the terminal.
      quitting_ = quitting_ || signal == SignalKind::terminate || signal == SignalKind::hang_up;
    }
  }

  void read_keys() {
    std::string bytes;
    quitting_ = quitting_ || read_some(standard_input, bytes) == Io::closed;
    reader_.feed(bytes);
    for (auto input = reader_.take(); input && !quitting_; input = reader_.take()) handle(*input);
    escape_due_ = reader_.ends_in_escape() ? Deadline{Steady::now() + escape_patience} : std::nullopt;
  }

  void handle(const Input& input) {
    // Keys that came before a question was drawn, typed ahead or in an unmarked paste, are no answer to it.
    if (question() && question() != drawn_question_) return;
    const Effect effect = on_input(model_, input);
    if (!question()) drawn_question_.reset();
    if (const auto* job = std::get_if<Job>(&effect)) return jobs_.start(*job);
    if (const auto* visit = std::get_if<Visit>(&effect)) return go(*visit);
    const Wish wish = std::get<Wish>(effect);
    if (wish == Wish::quit) quitting_ = true;
    if (wish == Wish::suspend) {
      screen_.leave();
      suspend_job();
    }
    if (wish == Wish::suspend || wish == Wish::repaint) take_terminal();
  }

  void go(const Visit& visit) {
    Program program{.arguments = visit.words, .environment = current_environment()};
    program.arguments.insert(program.arguments.begin(), client_program());
    screen_.leave();
    std::string output;
    const int status = run_in_foreground(program, [&](std::string_view bytes) {
      if (visit.shows_output) write_all(standard_output, bytes);
      if (!visit.shows_output) output += bytes;
    });
    if (visit.shows_output) {
      write_all(standard_output, "\nAny key goes back to the dashboard.\n");
      read_key(standard_input);
    }
    // A tmux popup would stay on top of the seat that the person has just gone to.
    const bool in_popup = !variable("TMUX").empty() && variable("TMUX_PANE").empty();
    quitting_ = in_popup && !visit.shows_output && status == 0;
    reader_ = {};
    take_terminal();
    on_visit_end(model_, visit, status, output);
  }

  // First, so that ncurses and the jobs' threads find these signals blocked.
  SignalQueue signals_{SignalKind::resize, SignalKind::resume, SignalKind::terminate, SignalKind::hang_up,
                       SignalKind::interrupt};
  Screen screen_;
  Model model_;
  Feed feed_;
  Jobs jobs_;
  InputReader reader_;
  Deadline draw_due_, escape_due_;
  std::optional<int> drawn_question_;
  bool quitting_ = false;
};

}  // namespace

void run_dashboard(const cli::Client& client, std::vector<Offer> offers) {
  if (client.mailbox())
    throw Error{Code::refused, "the dashboard is for a person, not a seat",
                "see `rig ps` and `rig queue list`"};
  if (!is_terminal(standard_input) || !is_terminal(standard_output))
    throw Error{Code::refused, "the dashboard needs a terminal", "without one, see `rig ps` and `rig inbox`"};
  require_capable_terminal();
  client.ask(api::StartDaemon{});
  Dashboard{client, std::move(offers)}.run();
}

}  // namespace rig::tui
