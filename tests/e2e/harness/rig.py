import json
import os
import shutil
import subprocess
from pathlib import Path

from harness import SOURCE, processes
from harness.tmux import Tmux
from harness.waiting import PATIENCE, wait_for

REFUSED, WRONG_USAGE, WAITING = 1, 2, 3


class Rig:
    """Runs `rig` as a person in their repository. Change `environment` or `home` before the first command."""

    def __init__(self, folder):
        subprocess.run([SOURCE / "tests/bed/furnish", folder], check=True)
        self.folder = folder
        self.home = folder / "home"
        self.project = folder / "project"
        self.rig_home = folder / "rig"
        self.program = Path(shutil.which("rig"))
        self.bin = folder / "bin"  # On PATH. It holds the bed's agents: unlink one to uninstall it.
        bed_agents = Path(os.environ["BED"]) / "agents"
        shutil.copytree(bed_agents, self.bin, symlinks=True)
        self.environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")},
            "PATH": os.environ["PATH"].replace(str(bed_agents), str(self.bin)),
            "HOME": str(self.home),
            "RIG_HOME": str(self.rig_home),
            "XDG_RUNTIME_DIR": str(folder / "run"),
            "TMUX_TMPDIR": str(folder / "run"),
            "TMPDIR": str(folder / "tmp"),
            # Most of rig's processes have no terminal, so reports go to files. Beside ASan, g++'s UBSan
            # ignores log_path: it aborts instead, and ASan reports that.
            "ASAN_OPTIONS": f"log_path={folder}/sanitizer:handle_abort=1",
            "UBSAN_OPTIONS": f"log_path={folder}/sanitizer:abort_on_error=1:print_stacktrace=1",
            "TSAN_OPTIONS": f"log_path={folder}/sanitizer",
        }
        self.tmux = Tmux(self.environment)
        self.already_running = processes.running()

    # Commands

    def start(self, *command, cwd=None, env=None, **options):
        """Starts any program, with pipes. A variable that `env` sets to None is removed."""
        environment = {name: str(value) for name, value in {**self.environment, **(env or {})}.items()
                       if value is not None}
        pipes = {stream: subprocess.PIPE for stream in ("stdin", "stdout", "stderr")}
        return subprocess.Popen(list(map(str, command)), cwd=cwd or self.project, env=environment, text=True,
                                **{**pipes, **options})

    def run(self, *command, status=0, input="", **options):
        """Runs any program, and checks its exit status unless that is None."""
        __tracebackhide__ = True
        process = self.start(*command, **options)
        output, errors = process.communicate(input, timeout=2 * PATIENCE)
        assert status in (None, process.returncode), (
            f"{' '.join(process.args)[:300]}: exit status {process.returncode}, not {status}\n{output}{errors}")
        return subprocess.CompletedProcess(process.args, process.returncode, output, errors)

    def __call__(self, *words, **options):
        """The output of `rig WORDS`. The person says yes to their own team files."""
        __tracebackhide__ = True
        if words[:1] == ("up",):
            words += ("--yes",)
        return self.run(self.program, *words, **options).stdout

    def json(self, *words, **options):
        __tracebackhide__ = True
        return json.loads(self(*words, "--json", **options))

    def error(self, *words, status=REFUSED, **options):
        """What a command that must fail tells the person."""
        __tracebackhide__ = True
        return self.run(self.program, *words, status=status, **options).stderr

    def git(self, *words, **options):
        return self.run("git", *words, **options).stdout.rstrip("\n")

    # Files

    def write(self, name, text, executable=False):
        """Writes a file, outside the repository unless the name is absolute."""
        file = self.folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.unlink(missing_ok=True)  # It may be a link to a real agent.
        file.write_text(text)
        file.chmod(0o755 if executable else 0o644)
        return file

    def repository(self, name):
        """Another git repository, which the agents do not trust yet."""
        self.git("clone", "--quiet", self.project, self.folder / name)
        return self.folder / name

    def team(self, *members, name="team", **fields):
        """Writes a team with the one pod `dev`. A member is a stub's id, or a dict of a member's fields, in
        which `script` is the script itself: {"id": "a", "script": {"start": [{"dialog": "Trust me?"}]}}."""
        members = [{"runtime": "stub", **({"id": member} if isinstance(member, str) else member)}
                   for member in members]
        for member in members:
            if "script" in member:
                script = json.dumps(member["script"], default=str)
                member["script"] = self.write(f"{name}/{member['id']}.json", script)
        team = {"name": name, "pods": [{"id": "dev", "members": members}], **fields}
        return self.write(f"{name}/rig.yaml", json.dumps(team, indent=2, default=str))

    # Seats and processes

    def seats(self):
        return {seat["canonicalSessionName"]: seat for seat in self.json("ps", "--nodes")}

    def wait_for_state(self, seat, state):
        __tracebackhide__ = True
        wait_for(lambda: self.seats()[seat]["state"] == state)

    def daemon_pid(self):
        return self.json("daemon", "status")["pid"]

    def keeper_pid(self, seat):
        return int(self.tmux.show(seat, "pane_pid"))

    def agent_pid(self, seat):
        return wait_for(lambda: processes.children(self.keeper_pid(seat)))[0]

    def processes(self):
        """All that this test has started and that still runs."""
        return {pid: processes.arguments(pid) for pid in processes.running() - self.already_running}

    def reboot(self):
        """Ends every process with no warning, and empties the runtime folder."""
        processes.end_all_but(self.already_running)
        shutil.rmtree(self.folder / "run")
        (self.folder / "run").mkdir(mode=0o700)

    # After a failure

    def sanitizer_reports(self):
        reports = [file.read_text(errors="replace") for file in self.folder.glob("sanitizer.*")]
        # The leak check of a process that is killed as it exits says only this, which is no finding.
        return [report for report in reports
                if any("Unable to get registers" not in line for line in report.splitlines())]

    def evidence(self):
        log = self.rig_home / "rigd.log"
        table = "\n".join(f"{pid} {' '.join(words)[:160]}" for pid, words in sorted(self.processes().items()))
        return [("daemon log", log.read_text(errors="replace")[-4000:] if log.is_file() else "none"),
                ("processes", table), *self.tmux.evidence()]
