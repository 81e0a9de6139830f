"""Any tmux.conf, shell and locale, and people who do what they like to panes."""
import pytest

from harness import processes
from harness.listener import Listener
from harness.rig import WAITING
from harness.waiting import wait_for

CONFIGURATIONS = {
    "numbers and keys": """
        set -g base-index 5
        set -g pane-base-index 3
        set -g renumber-windows on
        set -g prefix F9
        bind -n Enter kill-pane
        set -s extended-keys always
        set -s escape-time 2000
        set -g mouse on
        set -g default-terminal screen""",
    "things that go away": """
        set -g destroy-unattached on
        set -g detach-on-destroy off
        set -g remain-on-exit on
        set -g history-limit 0
        set -s buffer-limit 1""",
    "hooks that split and rename": """
        set-hook -g after-new-session 'split-window -h cat ; rename-window other'
        set -gw synchronize-panes on
        set -g pane-border-status top""",
    "hooks that talk": """
        set-hook -g after-capture-pane 'display-message -p noise'
        set-hook -g after-set-option 'display-message -p noise'
        set-hook -g after-new-session 'display-message -p noise'
        set-hook -g client-session-changed 'run-shell "echo noise"'""",
    "looks": """
        set -g window-style bg=colour236,dim
        set -gw alternate-screen off
        set -gw aggressive-resize on
        set -g window-size smallest
        set -g default-size 10x3
        set -g status 5""",
    "a shell that rejects everything": """
        set -g default-shell /bin/false
        set -g default-command 'sleep 1000'""",
    "errors, and a session of its own": """
        set -g no-such-option on
        frobnicate
        new-session -s mine cat""",
}


def takes_a_message(seat, text="héllo 日本語\tworld."):
    seat.send(text)
    return seat.counts(text) == [1]


@pytest.mark.parametrize("configuration", CONFIGURATIONS)
def test_any_configuration(rig, configuration):
    rig.write(rig.home / ".tmux.conf", CONFIGURATIONS[configuration] + "\n")
    seat = Listener(rig).up()
    assert takes_a_message(seat)
    processes.kill(rig.daemon_pid())
    assert takes_a_message(seat, "after adoption")
    rig("down", "team")
    wait_for(lambda: not processes.named("rig-stub") and not processes.named("rig-keeper"))


def test_the_servers_settings_and_buffers_stay_as_they_were(rig):
    rig.write(rig.home / ".tmux.conf", CONFIGURATIONS["numbers and keys"] + "\n")
    rig.tmux.open("mine", "cat", folder=rig.project)
    rig.tmux("set-buffer", "my clipboard")
    before = rig.tmux.global_settings(), rig.tmux("list-buffers")
    assert takes_a_message(Listener(rig).up())
    assert (rig.tmux.global_settings(), rig.tmux("list-buffers")) == before
    rig("down", "team")
    assert rig.tmux.global_settings() == before[0] and rig.tmux.sessions() == ["mine"]


@pytest.mark.parametrize("deed", [
    "split-window -h -t PANE cat", "split-window -b -t PANE cat ; resize-pane -Z", "new-window cat",
    "resize-window -t PANE -x 30 -y 8", "resize-window -t PANE -x 400 -y 150",
    "rename-session -t PANE other ; rename-window -t PANE other ; select-pane -t PANE -T other",
    "new-session -ds mine cat ; join-pane -s PANE -t mine:", "select-pane -d -t PANE",
    "split-window -t PANE cat ; set -w -t PANE synchronize-panes on",
    "copy-mode -u -t PANE", "clock-mode -t PANE", "choose-tree -t PANE", "detach-client -a ; detach-client",
])
def test_whatever_a_person_does_to_the_pane(rig, deed):
    seat = Listener(rig).up()
    pane = seat.status()["paneId"]
    rig.tmux(*deed.replace("PANE", pane).split())
    mode = rig.tmux.show(pane, "pane_mode")
    assert takes_a_message(seat, "for the agent")
    assert rig.tmux.show(pane, "pane_mode") == mode
    for other in set(rig.tmux("list-panes", "-aF", "#{pane_id}").split()) - {pane}:
        assert "for the agent" not in rig.tmux.screen(other)


def test_the_server_outlives_rigs_connection_however_that_ends(rig):
    seat = Listener(rig).up()
    server = rig.tmux.pid()
    for turn in range(12):
        if turn % 2:
            processes.kill(rig.daemon_pid())
        else:
            rig.tmux("detach-client", "-a", ";", "detach-client")
        assert rig.tmux.pid() == server
        assert takes_a_message(seat, f"turn {turn}")
    wait_for(lambda: len(rig.tmux.sessions()) == 2)
    rig("down", "team")
    wait_for(lambda: not rig.tmux.sessions())


@pytest.mark.parametrize("deed", ["kill-pane -t PANE", "kill-server", "respawn-pane -k -t PANE sh"])
def test_a_pane_that_was_killed_is_a_state(rig, deed):
    seat = Listener(rig).up()
    rig.tmux(*deed.replace("PANE", seat.status()["paneId"]).split())
    seat.wait_until("stopped")
    assert "rig launch" in seat.send("\ntouch marker\n", status=WAITING)["remedy"]
    rig("launch", "a")
    assert seat.counts("touch marker") == [1] and not (rig.project / "marker").exists()
    rig("down", "team")


@pytest.mark.parametrize("locale", [None, "C", "xx_XX.ISO-8859-1"])
def test_any_locale(rig, locale):
    del rig.environment["LANG"]
    rig.environment.update({"LC_ALL": locale} if locale else {})
    assert takes_a_message(Listener(rig).up())


def test_a_slow_login_shell_an_awkward_folder_and_long_texts(rig):
    for name in (".bashrc", ".profile"):
        rig.write(rig.home / name, "sleep 1000")
    folder = rig.repository("it's a \"#{folder}\"; $x")
    rig.environment.update({f"LARGE_{number}": "x" * 50_000 for number in range(4)})
    rig("up", rig.team({"id": "a", "instructions": "A long role. " * 5000}), cwd=folder)
    seat = Listener(rig)
    seat.play({"run": 'echo "${#LARGE_3} in $PWD"'})
    wait_for(lambda: f"50000 in {folder}\n" in seat.stub_entries("tool"))
    assert takes_a_message(seat, "long " * 20_000)
