"""A malformed or oversized request costs its sender an error, and nobody else anything."""
import contextlib
import itertools
import json
import os
import re
import resource
import socket
from pathlib import Path

import pytest

from harness import processes
from harness.rig import WRONG_USAGE
from harness.shell import Shell
from harness.waiting import PATIENCE, wait_for

MIB = 1024 * 1024
LIMIT = 16 * MIB
A, B = "dev-a@team", "dev-b@team"
numbers = itertools.count()


def request(command, arguments=None, **fields):
    return json.dumps({"command": command, "arguments": arguments, **fields}).encode()


# Each line, and a part of its error.
MALFORMED = [
    (b"", "not a JSON object"),
    (bytes(range(11, 256)), "not a JSON object"),
    (b"\0" * 100, "not a JSON object"),
    (b"null", "not a JSON object"),
    (b'["ps"]', "not a JSON object"),
    (b'{"command": "ps", "argu', "not a JSON object"),
    (b'{"command": "ps"} {}', "not a JSON object"),
    (b'{"command": "ps", "arguments": ' + b"[" * 50_000 + b"]" * 50_000 + b"}", "not a JSON object"),
    (b'{"command": "ps", "arguments": {"limit": 1e999}}', "not a JSON object"),
    (b'{"command": "\xff\xc0p\\u0000s"}', "has no command"),
    (request("x" * MIB), "has no command"),
    (request(7), "expected text"),
    (request("ps", [1]), "not an object"),
    (request("ps", {"x" * MIB: 1}), "no parameter"),
    (request("ps", style="wide"), "expected an object"),
    (request("ps", style={"width": 2 ** 40}), "in range"),
    (request("ps", protocol=10 ** 30), "whole number"),
    (request("ps", id="x" * MIB), "an id of more than"),
    (request("ps", padding=[0] * 200_000), "more values than the limit"),
    (request("send", {"seat": [A], "text": "hi"}), "expected text"),
    (request("send", {"seat": A, "text": "x" * MIB}), "larger than the limit"),
    (request("send", {"seat": A + "\0", "text": "hi"}), "no seat"),
    (request("wait", {"seat": A, "timeout": "9" * 400}), "not a duration"),
    (request("queue create", {"destination": A, "body": "b", "expires-at": "9999-12-31T23:59-05"}),
     "not a time"),
]


def connect(rig):
    client = socket.socket(socket.AF_UNIX)
    client.connect(str(rig.rig_home / "rigd.sock"))
    client.settimeout(PATIENCE)
    return client


def by_socket(rig, line):
    with connect(rig) as client, client.makefile("rb") as replies:
        with contextlib.suppress(ConnectionError):  # It need not read an oversized line to its end.
            client.sendall(line + b"\n")
        return replies.readline()


def mailbox_of(rig, seat):
    return rig.folder / Shell(rig, seat)("printenv RIG_MAILBOX").strip()


def post(mailbox, name, make):
    make(mailbox / ".new")
    return (mailbox / ".new").rename(mailbox / name)


def post_line(mailbox, name, line):
    return post(mailbox, name, lambda file: file.write_bytes(line))


def by_mailbox(mailbox, line):
    reply = post_line(mailbox, f"r{next(numbers)}.request", line).with_suffix(".reply")
    wait_for(reply.exists)
    return reply.read_bytes()


def failure_in(reply):
    failure = json.loads(reply)["failure"]
    return failure and failure["message"]


def sockets(pid):
    links = []
    for entry in os.scandir(f"/proc/{pid}/fd"):
        with contextlib.suppress(FileNotFoundError):
            links.append(os.readlink(entry))
    return {link for link in links if link.startswith("socket:")}


def resident(pid):
    return int(processes.read(pid, "statm").split()[1]) * resource.getpagesize()


@pytest.fixture
def daemon(rig):
    """Its pid. After the test it still serves, and has closed every connection that the test made."""
    rig.environment["ASAN_OPTIONS"] += ":quarantine_size_mb=1"  # Or it would keep what is freed.
    rig("up", rig.team(*({"id": name, "runtime": "terminal"} for name in "ab")))
    pid = rig.daemon_pid()
    before = sockets(pid)
    yield pid
    assert rig.daemon_pid() == pid
    wait_for(lambda: sockets(pid) <= before)


@pytest.fixture(params=["socket", "mailbox"])
def ask(request, rig, daemon):
    if request.param == "socket":
        return lambda line: by_socket(rig, line)
    mailbox = mailbox_of(rig, A)
    return lambda line: by_mailbox(mailbox, line)


def test_a_malformed_request_gets_a_short_error(rig, ask):
    for line, cause in MALFORMED:
        reply = ask(line)
        assert cause in (failure_in(reply) or "") and len(reply) < 1000, (line[:100], reply[:300])
    assert rig.json("queue", "list", "-A") == []


def test_any_bytes_are_text(rig, ask):
    line = request("queue create", {"destination": B, "body": "a\0b?"}, style={"width": -2 ** 31})
    assert failure_in(ask(line.replace(b"?", b"\xff"))) is None
    [row] = rig.json("queue", "list", "-A")
    assert rig.json("queue", "show", row["qitemId"])["body"].endswith("b\ufffd")


def test_the_limit_is_exact_and_the_memory_comes_back(daemon, ask):
    def of_size(size):
        return request("whoami", padding="x" * (size - len(request("whoami", padding=""))))

    before = resident(daemon)
    assert failure_in(ask(of_size(LIMIT))) is None
    for size in (LIMIT + 1, 4 * LIMIT):
        assert "limit of 16 MiB" in failure_in(ask(of_size(size)))
    for size in (LIMIT // 2, LIMIT // 4):
        assert failure_in(ask(of_size(size))) is None
    # A sanitizer has an allocator of its own, which keeps what is freed.
    if not re.search("lib[at]san", Path(f"/proc/{daemon}/maps").read_text()):
        wait_for(lambda: resident(daemon) < before + LIMIT * 3 // 4)


def test_no_program_that_a_seat_put_on_the_path_is_run(rig):
    planted = rig.project / "planted"
    rig.environment["PATH"] = f"{planted}:{rig.environment['PATH']}"
    rig("up", rig.team("a"))
    rig("send", A, "hello")
    for name in ("grep", "git"):
        rig.write(planted / name, f"#!/bin/sh\n: >{rig.folder}/ran\n", executable=True)
    assert "hello" in rig("transcript", A, "--grep", "hel+o")
    rig("brain", "add", "The readme is short", "--file", "README.md")
    assert "short" in rig("brain", "ask", "readme")
    assert not (rig.folder / "ran").exists()


def test_a_team_too_large_is_refused_before_its_seats_are_compared(rig, daemon):
    members = [f"m{number}" for number in range(50_000)]
    assert "1,000 seats" in failure_in(by_socket(rig, request("grow", {"rig": "team", "members": members})))


@pytest.mark.parametrize("pattern", ["(" * 60_000, r"(|)(\1\1)*x", "a{9999}{9999}{9999}"],
                         ids=["deep", "recursive", "huge"])
def test_no_pattern_can_bring_the_daemon_down(rig, pattern):
    rig("up", rig.team("a"))
    rig("send", A, "x")
    daemon = rig.daemon_pid()
    done = rig.run(rig.program, "transcript", A, "--grep", pattern, status=None)
    assert done.returncode in (0, WRONG_USAGE) and len(done.stderr) < 1000, done.stderr
    assert rig.daemon_pid() == daemon


def test_a_client_that_stalls_is_dropped_and_others_are_served(rig, daemon):
    with connect(rig) as silent, connect(rig) as halfway:
        halfway.sendall(b'{"command": "queue create", "arguments": {"body": "')
        assert A in rig.seats()
        assert silent.recv(1) == halfway.recv(1) == b""


def test_clients_that_idle_or_never_read_cannot_use_up_the_descriptors(rig, daemon):
    row = rig.json("queue", "create", "--destination", A, "--body", "-", input="x" * (MIB // 2))["qitemId"]
    _, most = resource.prlimit(daemon, resource.RLIMIT_NOFILE)
    resource.prlimit(daemon, resource.RLIMIT_NOFILE, (700, most))
    with contextlib.ExitStack() as clients:
        deaf = clients.enter_context(connect(rig))
        deaf.sendall(request("queue show", {"id": row}, style={"json": True}) + b"\n")
        assert deaf.recv(1) == b"{"
        for _ in range(800):
            clients.enter_context(connect(rig))
        assert failure_in(by_socket(rig, request("whoami"))) is None
        assert len(sockets(daemon)) < 300
        with deaf.makefile("rb") as rest:
            assert not rest.read().endswith(b"\n")
    assert "Too many open files" not in (rig.rig_home / "rigd.log").read_text()


@pytest.mark.parametrize("suffix", [".request", ".hook"])
def test_a_mailbox_takes_only_regular_files(rig, daemon, suffix):
    def make_huge(file):
        file.touch()
        os.truncate(file, 1024 * 1024 * MIB)

    mailbox = mailbox_of(rig, A)
    target = rig.write("target", request("queue create", {"destination": B, "body": "b"}).decode())
    folder = post(mailbox, "folder" + suffix, os.mkdir)
    odd = [post(mailbox, name + suffix, make) for name, make in
           {"fifo": os.mkfifo, "link": lambda file: file.symlink_to(target), "huge": make_huge}.items()]
    wait_for(lambda: not any(map(os.path.lexists, odd)))
    assert failure_in(by_mailbox(mailbox, request("whoami"))) is None
    assert folder.is_dir() and target.exists() and rig.json("queue", "list", "-A") == []


def test_a_request_whose_reply_has_no_place_is_not_run_again_and_again(rig, daemon):
    mailbox = mailbox_of(rig, A)
    (mailbox / "a.reply").mkdir()
    posted = post_line(mailbox, "a.request", request("queue create", {"destination": B, "body": "b"}))
    wait_for(lambda: not posted.exists())
    assert len(rig.json("queue", "list", "-A")) == 1


def test_a_command_that_waits_is_no_hook(rig, daemon):
    posted = post_line(mailbox_of(rig, A), "a.hook", request("wait", {"seat": B, "until": ["limited"]}))
    wait_for(lambda: not posted.exists())


def test_a_seat_that_fills_its_mailbox_holds_up_no_other(rig, daemon):
    full, other = mailbox_of(rig, A), mailbox_of(rig, B)
    for number in range(210):
        (full / f"{number}.request").write_bytes(request("wait", {"seat": B, "until": ["limited"]}))
    post_line(full, "notice", b"")  # Only a rename wakes the daemon.
    wait_for(lambda: len(list(full.glob("*.busy"))) == 200)
    assert failure_in(by_mailbox(other, request("whoami"))) is None
