#include "rig/tmux/clients.h"

#include "support/testing.h"

using namespace rig;
using namespace rig::tmux;

TEST_CASE("a terminal gets one notification that no text can break out of, and the bell") {
  const Client plain{.term = "xterm-256color"};
  const Client konsole{.term = "xterm-256color", .software = "Konsole 24.08"};
  const Client nested{.term = "tmux-256color", .software = "tmux 3.3a"};
  CHECK(alert_sequence(Alert::automatic, plain, "a;b\ac\nd\u009ce") == "\x1b]9;rig: a,b c d e\a\a");
  CHECK(alert_sequence(Alert::automatic, konsole, "a") == "\x1b]777;notify;rig;a\a\a");
  CHECK(alert_sequence(Alert::osc9, konsole, "a") == "\x1b]9;rig: a\a\a");
  CHECK(alert_sequence(Alert::automatic, nested, "a") == "\x1bPtmux;\x1b\x1b]9;rig: a\a\x1b\\\a");
  CHECK(alert_sequence(Alert::bell, plain, "a") == "\a");
  CHECK(alert_sequence(Alert::none, plain, "a").empty());
}
