// A seat that is the user's own shell. Nothing is ever typed into it.
#include "agents.h"
#include "launching.h"
#include "reading.h"
#include "rig/base/text.h"

namespace rig::runtime {
namespace {

class Terminal final : public Runtime {
 public:
  const Traits& traits() const override { return traits_; }

  Launch launch(const LaunchRequest& request) const override {
    Launch launch = begin_launch(request);
    std::string script;
    for (const spec::StartupAction& action : request.seat->actions) {
      if (request.restoring ? action.on_restore : action.on_fresh_start) script += action.text + '\n';
    }
    if (script.empty()) return launch;
    // The shell replaces itself, so an action's `cd` and `export` last. With the trap, Ctrl-C ends the
    // running action and not the seat.
    const std::string shell = shell_quote(request.program.native());
    add_option(launch, "-c", "trap : INT\n" + script + "\nexec " + shell);
    return launch;
  }

  Reading read(const Screen& /*screen*/) const override {
    return boxless_reading(api::SeatState::idle, "it is a shell, and rig never types into one",
                           "the seat's runtime is `terminal`");
  }

  bool holds_only(const Reading& /*reading*/, std::string_view /*pasted*/) const override { return false; }

 private:
  Traits traits_{.name = "terminal",
                 .title = "a terminal",
                 .receipt = Receipt::none,
                 .resumes = false,
                 .keeps_transcript = false};
};

}  // namespace

std::shared_ptr<const Runtime> make_terminal() { return std::make_shared<Terminal>(); }

}  // namespace rig::runtime
