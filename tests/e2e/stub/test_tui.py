"""The dashboard, in real tmux, by keys and captures."""
import json
import os
import re
import shlex
import signal

import pytest

from harness import processes
from harness.dashboard import PANE, Dashboard
from harness.rig import WRONG_USAGE
from harness.seats import run_as, told
from harness.stubs import Stub
from harness.tasks import Task, start
from harness.waiting import wait_for

A, B = "dev-a@team", "dev-b@team"


@pytest.fixture
def team(rig):
    rig("up", rig.team("a", "b"))


@pytest.fixture
def board(rig, team):
    dashboard = Dashboard(rig)
    dashboard.shows(f"stub · idle · {A}")
    return dashboard


def watched(rig):
    clients = rig.tmux("list-clients", "-F", "#{client_control_mode} #{session_name}").splitlines()
    return [client[2:] for client in clients if client.startswith("0 ")]


def hold(rig, command):
    payload = {"hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": {"command": command},
               "cwd": str(rig.project)}
    run_as(rig, A, f"printf %s {shlex.quote(json.dumps(payload))} | rig hook")


def test_bare_rig_opens_it_on_a_terminal_only_and_it_leaves_the_terminal_as_it_was(rig, team):
    assert "Usage" in rig()
    assert "needs a terminal" in rig.error("tui")
    assert "--json" in rig.error("tui", "--json", status=WRONG_USAGE)
    assert "not a seat" in run_as(rig, A, "rig tui", status=1).stderr
    board = Dashboard(rig, "stty -g >../before; rig && stty -g | cmp - ../before")
    board.shows(r"dev-b +idle")
    assert board.tmux.show(PANE, "mouse_any_flag") == "1"
    board.press("q")
    board.shows("^status 0")
    assert [board.tmux.show(PANE, flag) for flag in ("alternate_on", "mouse_any_flag", "cursor_flag")] == [
        "0", "0", "1"]


def test_a_dialog_comes_first_and_one_key_shows_it(rig, board):
    Stub(rig, "b").play({"dialog": "Drop the table?"})
    board.shows(r"Needs you *\n ◆ dev-b +dialog")
    board.press("n")
    board.shows(r"Drop the table\?.*\n.*1\. Yes")
    rig.tmux.press(B, "Enter")
    board.lacks("Needs you")


def test_a_goal_and_a_pasted_message_arrive_as_typed(rig, board):
    board.type("g--fix the 日本語 parser\r")
    wait_for(lambda: [row["body"] for row in rig.json("queue", "list")] == ["--fix the 日本語 parser"])
    board.paste("q\ns\n")  # With no input line, a paste is no run of keys.
    board.type("js")
    board.shows(f"Message to {B}")
    board.paste("first line\nsecond $(line)")
    board.shows(r"first line↵second \$\(line\)")
    board.press("Enter")
    assert "first line\nsecond $(line)" in told(rig, B, "first line")


def test_a_paused_seat_shows_its_held_messages_and_a_team_pauses_too(rig, board):
    board.press("p")
    board.shows("dev-a .*paused")
    board.type("slater\r")
    board.shows(r"dev-a .*paused +1 held(.*\n)+ 1 message held: .*paused")
    board.lacks("Sending")
    board.press("p")
    told(rig, A, "later")
    board.lacks("paused")
    board.type("kp")
    board.shows("^ team +paused")
    board.press("p")
    board.shows("^ team +2 seats")


def test_a_command_is_shown_whole_and_runs_only_after_a_yes(rig, board):
    rig.git("init", "--quiet", "--bare", rig.folder / "remote.git")
    rig.git("remote", "add", "origin", rig.folder / "remote.git")
    hold(rig, "git push origin main && echo " + "long " * 40 + "the-end")
    board.shows("dev-a +approval")
    board.press("n")
    board.shows("a approve")
    board.type("ayes\r")  # Typed ahead, or pasted where the terminal does not mark a paste.
    board.shows(r"the-end(.*\n)+.*type yes")
    board.type("\ry\r")
    board.paste("yes\n")
    board.type("\rmark")
    board.shows("F8: mark")
    assert [row["state"] for row in rig.json("inbox")] == ["pending"]
    board.type("\ryes\r")
    board.shows("Any key goes back")
    assert rig.git("rev-parse", "main", cwd=rig.folder / "remote.git") == rig.git("rev-parse", "HEAD")
    # Keys from before it listens are thrown away, and it says so just before that.
    wait_for(lambda: board.press("C-l") or "Any key" not in board.screen())
    board.shows("dev-b +idle")
    board.lacks("Needs you")


def test_a_question_is_answered_and_a_command_denied(rig, board):
    row = Stub(rig, "b").give_row("Choose a licence")
    rig("queue", "block", row, "--on", "human", "--note", "MIT or Apache?", "--as", B)
    board.shows(r"dev-b +question +\w+ +MIT or Apache\?")
    board.type("nrtake MIT\r")
    wait_for(lambda: rig.json("queue", "show", row)["resolution"] == "take MIT")
    hold(rig, "git push origin main")
    board.shows("dev-a +approval")
    board.type("ndnot today\r")
    told(rig, A, "Denied: not today")


def test_a_request_in_words_is_approved_without_leaving(rig, board):
    rig("question", "--approval", "May the old flag go?", "--as", B)
    board.shows("dev-b +approval")
    board.press("n")
    board.shows("a approve")
    board.press("a")
    board.shows(r"May the old flag go\?(.*\n)+ To approve it")
    board.press("F8")
    told(rig, B, "Approved.")
    board.shows("Enter attach")


def test_the_queue_shows_a_rows_chain_and_searches_past_what_it_lists(rig, board):
    first = Stub(rig, "a").give_row("Round the total")
    rig("queue", "handoff", first, "--to", B, "--note", "Check the rounding", "--as", A)
    board.click("Queue")
    board.shows(r"dev-b +pending +\w+ +Check the rounding")
    board.press("Enter")
    board.shows(r"○ dev-a +handed-off(.*\n)+.*handed off to dev-b(.*\n)+ ● dev-b +pending")

    calls = ({"jsonrpc": "2.0", "id": number, "method": "tools/call",
              "params": {"name": "rig_queue_create",
                         "arguments": {"destination": A, "body": f"chore number{number}", "no-nudge": True}}}
             for number in range(320))
    rig("mcp", "serve", input="".join(json.dumps(call) + "\n" for call in calls))
    board.shows("Queue 321")
    board.type("\rG")
    board.shows("There are more")
    board.type("/NUMBER319\r")
    board.shows(r"dev-a +pending +\w+ +chore number319")


def test_a_task_is_read_sent_back_and_landed(rig):
    start(rig, checks={"greets": "grep hello hello.txt"})
    board = Dashboard(rig)
    task = Task.given(rig).approved()
    board.shows(r"task 1 +to land +\w+ +Add a greeting")
    board.press("3")
    board.shows(r"summary +Did it(.*\n)+ checks +greets passed.*\n review +approved")
    board.type("rsay it twice\r")
    task.told("say it twice")
    task.hand_in("again.txt", "hello again\n", "--changes", "hello.txt").review("--approve")
    board.shows(r"Task 1 · ready-to-land(.*\n)+ changes .*again\.txt")
    board.press("v")
    board.shows(r"\+hello again")
    assert "\x1b[32m+hello again" in board.screen("-e")
    board.press("q")
    board.shows("L land")
    board.press("L")
    board.shows(r"on your branch main(.*\n)+.*To land it, type yes")
    board.type("\ry\rmark")
    board.shows("F8: mark")
    assert task["stage"] == "ready-to-land"
    board.type("\ryes\r")
    board.shows(r"✓ 1 +landed")
    assert (rig.project / "again.txt").read_text() == "hello again\n"


def test_a_stopped_task_is_offered_only_the_keys_that_work(rig):
    rig.git("config", "--global", "commit.gpgSign", "true")
    rig.git("config", "--global", "gpg.program", "false")
    start(rig, tasks={"review_rounds": 1})
    task = Task.given(rig).hand_in().reaches("needs-person")
    board = Dashboard(rig)
    board.press("3")
    assert "L land" not in board.shows("^.*t retry.*")[0]
    rig.git("config", "--global", "commit.gpgSign", "false")
    board.press("t")
    task.review("--findings", "too short")
    assert "t retry" not in board.shows("^.*L land.*")[0]


def test_attach_from_outside_tmux_comes_back(rig, board):
    board.type("j\r")
    wait_for(lambda: watched(rig) == [B])
    board.resize(100, 30)
    board.press("C-b", "d")
    board.shows(r"^─{100}\n.*team")
    board.type("s")
    board.shows(f"Message to {B}")


def test_attach_from_inside_tmux_switches_and_the_dashboard_stays(rig, team):
    rig.tmux.open("mine", "rig tui", folder=rig.project)
    board = Dashboard(rig, "tmux attach -t mine")
    board.shows("Enter attach")
    board.press("Enter")
    wait_for(lambda: watched(rig) == [A])
    board.press("C-b", "L")
    wait_for(lambda: watched(rig) == ["mine"])
    board.type("js")
    board.shows(f"Message to {B}")


def test_in_a_popup_it_gets_out_of_the_way(rig, team):
    rig.tmux.open("mine", "sh", folder=rig.project)
    board = Dashboard(rig, r"tmux attach -t mine \; display-popup -E -w 90% -h 90% rig")
    board.shows("Enter attach")
    board.press("Enter")
    wait_for(lambda: watched(rig) == [A])
    board.lacks("Enter attach")


def test_it_follows_a_new_daemon_and_starts_none_unasked(rig, board):
    processes.kill(rig.daemon_pid())
    Stub(rig, "a").send("after the crash")
    board.shows("after the crash")

    rig("daemon", "stop")
    board.shows("The daemon is not running")
    board.type("j?")
    board.shows("Looking")
    assert not rig.json("daemon", "status", status=1)["running"]
    board.type("qu")
    board.lacks("The daemon is not running")
    board.shows(f"stub · idle · {B}")


def test_a_daemon_that_does_not_answer_freezes_nothing(rig, board):
    daemon = rig.daemon_pid()
    os.kill(daemon, signal.SIGSTOP)
    board.type("spatience\r?")
    board.shows(f"Looking(.*\n)+ Sending to {A}")
    os.kill(daemon, signal.SIGCONT)
    told(rig, A, "patience")
    board.lacks("Sending")


def test_with_no_team_it_offers_one_and_asks_what_up_asks(rig):
    file = rig.team({"id": "a", "script": {"start": [{"run": "true"}]}})
    rig.write(rig.project / "rig.yaml", file.read_text())
    board = Dashboard(rig)
    board.shows(r"no team yet.*\n +rig\.yaml.*\n +starter")
    board.press("Enter")
    board.shows(r"needs\s+your\s+yes(.*\n)+.*type yes")
    assert rig.json("ps") == []
    board.press("F8")
    board.shows("dev-a +idle")
    board.type("\x1b[HD")
    board.shows("To stop it")
    board.type("yes\r")
    board.shows("1 seat, stopped")


def test_wide_characters_keep_the_columns_at_any_size(rig, board):
    row = Stub(rig, "a").give_row("日本語 e\u0301 " * 30)
    rig("queue", "claim", row, "--as", A)
    for columns, rows in (170, 30), (61, 20), (30, 6), (2, 2), (80, 24):
        board.resize(columns, rows)
        if columns == 170:
            board.shows(r"^ . dev-a .*日本語 e\u0301.*… *│")
        elif columns > 2:
            board.shows(rf"\A(.*\n){{{rows - 1}}} .*\? help\Z")
            board.shows(r"^ . dev-a .*… *.?\n . dev-b +idle")


def test_a_preview_passes_colours_and_nothing_else(rig):
    rig("up", rig.team({"id": "a", "runtime": "terminal"}))
    board = Dashboard(rig)
    board.tmux("set-option", "-s", "set-clipboard", "on")
    title = board.tmux.show(PANE, "pane_title")
    pattern = r"\033]2;taken\007\033]52;c;aGk=\007\033[38;5;208m%s\033[m\n"
    rig.tmux.type(A, f"printf '{pattern}' orange-$((6*7))\r")
    board.shows("orange-42")
    assert "\x1b[38;5;208morange-42" in board.screen("-e")
    assert board.tmux.show(PANE, "pane_title") == title and board.tmux("list-buffers") == ""


def test_no_color_and_an_ascii_locale(rig, team):
    board = Dashboard(rig, "NO_COLOR=1 LANG=C rig tui")
    board.shows(r"^ o dev-b +idle")
    board.type("sgrüße\r")
    told(rig, A, "grüße")
    board.shows(r"gr\?\?e")
    assert board.screen().isascii()
    assert not re.search(r"\x1b\[(\d+;)*(3[0-8]|4[0-8]|9\d)[;m]", board.screen("-e"))


def test_a_terminal_that_cannot_show_it_is_named(rig):
    board = Dashboard(rig, "TERM=unheard-of rig tui", ready="^status 1")
    assert "terminfo entry for the terminal 'unheard-of'" in board.screen()
    board.type("clear; TERM=dumb rig tui\r")
    board.shows("'dumb' cannot move its cursor")


def test_it_suspends_and_ends_with_its_terminal(rig, team):
    # LeakSanitizer stops a process to check it, and waits for ever if a hang-up's SIGCONT comes just then.
    board = Dashboard(rig, "ASAN_OPTIONS=$ASAN_OPTIONS:detect_leaks=0 rig tui", ready="Enter attach")
    pid = board.pid()
    board.press("C-z")
    board.shows("Stopped")
    board.type("fg\r")
    board.shows(r"\? help")
    board.type("js")
    board.shows(f"Message to {B}")
    board.tmux("kill-server")
    wait_for(lambda: not processes.is_alive(pid))
