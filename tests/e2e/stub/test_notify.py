"""Being told: on every attached terminal and through `notify.command`, once for each cause."""
import json

import pytest

from harness import processes
from harness.rig import WRONG_USAGE
from harness.stubs import Stub, alerts
from harness.terminal import Terminal
from harness.waiting import wait_for

A = "dev-a@team"


class Phone:
    def __init__(self, rig):
        self.rig = rig
        self.file = rig.write("phone", "")
        rig("config", "set", "notify.command", f"cat >>{self.file}")
        rig("config", "set", "notify.gap", "10ms")

    def notifications(self):
        return [json.loads(line) for line in self.file.read_text().split("\n")[:-1]]

    def texts(self):
        return [cause["text"] for notification in self.notifications() for cause in notification["causes"]]

    def all_texts(self):
        """Causes are told in order, so once one more has been, so have all that were due before it."""
        row = ask(self.rig, "That is all.")
        wait_for(lambda: row in self.file.read_text())
        return [text for text in self.texts() if "That is all." not in text]


@pytest.fixture
def phone(rig):
    rig("up", rig.team("a", "b"))
    return Phone(rig)


def ask(rig, text):
    return rig.json("queue", "create", "--as", "a", "--destination", "human", "--body", text)["qitemId"]


def attach(rig, session, term):
    terminal = Terminal(rig, "tmux", "attach", "-t", f"={session}", env={"TERM": term})
    wait_for(lambda: terminal.name in rig.tmux("list-clients", "-F", "#{client_name}").split())
    return terminal


def test_every_terminal_is_told_whichever_session_it_shows(rig, phone):
    rig.tmux.open("mine", "cat", folder=rig.project)
    rig.tmux("set-option", "-g", "bell-action", "none")
    mine, seats = attach(rig, "mine", "xterm-256color"), attach(rig, "dev-b@team", "rxvt-unicode")
    ask(rig, "50%s; #{pane_id} #(touch ~/ran) $(touch ~/ran) \x1b]52;c;eA==\a日本 #[bold]x")
    wait_for(lambda: mine.notifications() and seats.notifications("777;notify;rig;") and phone.texts())
    [told] = mine.notifications()
    assert told.startswith(f"{A} needs you: 50%s, #{{pane_id}} #(touch ~/ran)") and "日本" in told
    assert seats.notifications("777;notify;rig;") == [told] and not seats.notifications()
    mine.wait_for_text(f"rig: {A} needs you: 50%s; #{{pane_id}} #(touch ~/ran)")
    assert "\x1b]52;c;eA" not in mine.text and not (rig.home / "ran").exists()

    assert "osc9" in rig.error("config", "set", "notify.terminal", "osc", status=WRONG_USAGE)
    rig("config", "set", "notify.terminal", "none")
    assert rig.json("notify", "test")["terminals"] == 2
    mine.wait_for_text("rig: this is a test")
    assert mine.notifications() == [told]


def test_each_cause_is_told_once_across_restarts(rig, phone):
    row = Stub(rig, "a").give_row("Choose a licence")
    rig("queue", "block", row, "--as", "a", "--on", "human", "--note", "MIT?")
    wait_for(phone.texts)
    rig("queue", "block", row, "--as", "a", "--on", "human", "--note", "MIT?")
    rig("queue", "block", row, "--as", "a", "--on", "human")
    rig("queue", "update", row, "--as", "a", "--note", "still waiting")
    rig("queue", "create", "--destination", "human", "--body", "A note to myself")
    Stub(rig, "b").play({"dialog": "May I?"})
    wait_for(lambda: len(phone.texts()) == 2)
    before = rig.json("inbox")
    processes.kill(rig.daemon_pid())
    rig.wait_for_state("dev-b@team", "dialog")
    rig("daemon", "stop")
    rig.wait_for_state("dev-b@team", "dialog")
    first, second = phone.all_texts()
    assert first == f"{A} asks: MIT?" and second.startswith("dev-b@team needs you")
    assert {row["qitemId"] for row in before} < {row["qitemId"] for row in rig.json("inbox")}

    rig("answer", row, "Yes")
    rig("queue", "block", row, "--as", "a", "--on", "human", "--note", "And the year?")
    assert phone.all_texts()[2:] == [f"{A} asks: And the year?"]


def test_another_question_on_a_blocked_row_is_told_and_keeps_its_place(rig, phone):
    row = Stub(rig, "a").give_row("Tidy up")
    rig("queue", "block", row, "--as", "a", "--on", "human", "--note", "Delete the cache?")
    wait_for(phone.texts)
    rig("queue", "create", "--as", "b", "--destination", "human", "--body", "Tabs?")
    wait_for(lambda: len(phone.texts()) == 2)
    rig("queue", "block", row, "--as", "a", "--on", "human", "--note", "Delete the backups?")
    assert [seat["sessionName"] for seat in rig.json("status")["waiting"]] == [A, "dev-b@team"]
    assert phone.all_texts()[2:] == [f"{A} asks: Delete the backups?"]


def test_a_dialog_at_which_the_person_is_typing_is_told_once_they_stop(rig, phone):
    rig("config", "set", "notify.gap", "1h")
    phone.all_texts()
    terminal = attach(rig, A, "xterm-256color")
    for member in "ab":
        Stub(rig, member).play({"dialog": "Which model?"})
    wait_for(lambda: len(alerts(rig)) == 3)

    def has_typed_since_attaching():
        terminal.type("\x02\x1b[A")  # The prefix and Up, which goes nowhere.
        times = rig.tmux("list-clients", "-t", f"={A}", "-F", "#{client_created} #{client_activity}").split()
        return int(times[1]) > int(times[0]) + 1

    wait_for(has_typed_since_attaching)
    rig("config", "set", "notify.gap", "10s")  # With this gap, a dialog is put off for a minute.
    wait_for(lambda: len(phone.texts()) > 1)
    [text] = phone.texts()[1:]
    assert text.startswith("dev-b@team needs you")

    rig("daemon", "stop")
    rig("config", "set", "notify.gap", "10ms")
    rig.wait_for_state(A, "dialog")
    wait_for(lambda: len(phone.texts()) > 2)
    [late] = phone.all_texts()[1:]
    assert late.startswith(f"{A} needs you")


def test_a_focus_report_only_puts_a_dialog_off(rig, phone):
    rig("config", "set", "notify.gap", "1h")
    phone.all_texts()
    terminal = attach(rig, A, "xterm-256color")
    Stub(rig, "a").play({"dialog": "May I?"})

    def is_listed_after_activity():
        terminal.type("\x1b[O")
        times = rig.tmux("list-clients", "-t", f"={A}", "-F", "#{client_created} #{client_activity}").split()
        return int(times[1]) > int(times[0]) + 1 and len(alerts(rig)) == 2

    wait_for(is_listed_after_activity)
    rig("config", "set", "notify.gap", "10ms")
    wait_for(lambda: len(phone.texts()) == 2)
    [text] = phone.all_texts()
    assert text.startswith(f"{A} needs you")


def test_a_burst_goes_out_together_and_outlasts_the_daemon(rig, phone):
    rig("config", "set", "notify.gap", "1h")
    ask(rig, "first")
    wait_for(phone.texts)
    rows = [ask(rig, f"question {number}") for number in range(6)]
    rig("answer", rows.pop(), "Before it was told")
    assert len(phone.notifications()) == 1
    processes.kill(rig.daemon_pid())
    wait_for(lambda: len(phone.notifications()) == 2)
    burst = phone.notifications()[1]
    assert [cause["qitemId"] for cause in burst["causes"]] == rows
    assert burst["message"] == f"{A} needs you: question 0 (and 4 more for you)"


def test_a_goal_is_done_at_the_end_of_its_chain(rig, phone):
    goal = rig.json("do", "Add a flag")["qitemId"]
    errand = rig.json("queue", "create", "--as", "a", "--destination", "b", "--body", "An errand")["qitemId"]
    rig("queue", "done", errand, "--as", "b")
    review = rig.json("queue", "handoff-and-complete", goal, "--as", "a", "--to", "b")["created"]["qitemId"]
    assert phone.all_texts() == []
    rig("queue", "done", review, "--as", "b")
    assert phone.all_texts() == ["team has finished: Add a flag"]
    rig("queue", "update", review, "--as", "b", "--note", "An afterthought")
    assert len(phone.all_texts()) == 1


def test_a_goal_that_comes_to_nothing_reaches_the_inbox(rig, phone):
    for verb, ending in [("fail", "failed"), ("deny", "denied"), ("cancel", "canceled"),
                         ("done --closure-reason denied", "denied")]:
        goal = rig.json("do", "Add a flag")["qitemId"]
        last = rig.json("queue", "handoff", goal, "--as", "a", "--to", "b")["created"]["qitemId"]
        rig("queue", *verb.split(), last, "--as", "b", "--note", "There is no parser")
        [row] = rig.json("inbox", "--full")
        assert row["summary"] == f"dev-b@team {ending} your goal: Add a flag" and "no parser" in row["body"]
        wait_for(lambda: row["qitemId"] in phone.file.read_text())
        rig("queue", "update", last, "--reopen", "--note", "There is now")
        rig("queue", "cancel", last)
        assert alerts(rig) == []


def test_a_command_that_fails_once_is_given_the_message_again(rig, phone):
    rig("config", "set", "notify.command", f"mkdir tried 2>/dev/null && exit 7; cat >>{phone.file}")
    ask(rig, "Anyone?")
    wait_for(lambda: phone.texts() and len(alerts(rig)) == 1)
    [retry] = phone.notifications()
    assert retry["message"] == f"Not sent: {A} needs you: Anyone? (notify.command exited with 7)"


def test_what_a_failing_command_lost_goes_with_its_next_success(rig, phone):
    tries = rig.write("tries", "")
    rig("config", "set", "notify.command", f"cat >>{tries}; echo no network >&2; exit 7")
    complaint = "notify.command exited with 7: no network"
    for question, others in [("Anyone?", ""), ("Hello?", " (and 1 more for you)")]:
        ask(rig, question)
        summary = f"Not sent: {A} needs you: {question}{others} ({complaint})"
        wait_for(lambda: summary in tries.read_text())
        assert [text for text in alerts(rig) if complaint in text] == [summary]
    [body] = [row["body"] for row in rig.json("inbox", "--full") if row["summary"] == summary]
    assert "Anyone?" in body and "Hello?" in body
    assert complaint in rig("notify", "test", status=1)
    rig("config", "set", "notify.command", f"cat >>{phone.file}")
    ask(rig, "Now?")
    wait_for(lambda: summary not in alerts(rig))
    assert summary in phone.texts()


@pytest.mark.parametrize("ending", ["stop", "kill"])
def test_a_slow_command_holds_up_no_terminal_and_ends_with_the_daemon(rig, phone, ending):
    terminal = attach(rig, "dev-b@team", "xterm-256color")
    started = rig.write("started", "")
    rig("config", "set", "notify.command", f"trap '' TERM; sleep 600 & echo $$ $! >>{started}; wait")
    ask(rig, "first")
    pids = [int(pid) for pid in wait_for(lambda: started.read_text().split())]
    ask(rig, "second")
    wait_for(lambda: len(terminal.notifications()) == 2)
    assert all(map(processes.is_alive, pids))

    rig("config", "set", "notify.command", f"cat >>{phone.file}")
    if ending == "stop":
        rig("daemon", "stop")
    else:
        processes.kill(rig.daemon_pid())
    wait_for(lambda: not any(map(processes.is_alive, pids)))
    assert phone.all_texts() == [f"{A} needs you: second"]
