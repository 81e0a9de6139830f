"""The bed keeps tests apart from the machine."""
import json
import os

from harness import processes


def test_the_only_network_is_loopback(rig):
    links = json.loads(rig.run("ip", "-json", "link", "show").stdout)
    assert [link["ifname"] for link in links if "UP" in link["flags"]] == ["lo"]


def test_no_agent_is_in_reach_even_from_a_login_shell(rig):
    for agent in ("claude", "codex", "pi"):
        rig.run("bash", "-lc", f'test -x "$(type -P {agent})"', status=1)


def test_home_and_tmux_are_the_tests_own(rig):
    pane = rig.tmux.open("shell", "sh", folder=rig.project)
    rig.tmux.type(pane, 'echo "home is $HOME"\r')
    rig.tmux.wait_for_text(pane, f"home is {rig.home}")
    assert rig.tmux.show(pane, "socket_path").startswith(os.environ["BED"])


def test_a_reboot_ends_even_a_detached_process(rig):
    pid = int(rig.run("sh", "-c", "setsid sleep infinity >/dev/null 2>&1 & echo $!").stdout)
    assert pid in rig.processes()
    rig.reboot()
    assert not processes.is_alive(pid)
