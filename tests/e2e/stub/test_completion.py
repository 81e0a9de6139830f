"""Tab in each real shell, which runs in a pane of a second tmux server."""
import pytest

from harness import processes
from harness.tmux import Tmux
from harness.waiting import wait_for

# Ctrl-T adds the line to a file and empties it. Keys are taken in order, so Tab has finished by then.
BASH = """bind -x '"\\C-t": echo "$READLINE_LINE" >>~/lines; READLINE_LINE=; READLINE_POINT=0'
PS1='ready> '\n"""
ZSH = """keep() { print -r -- $BUFFER >>~/lines; BUFFER= }; zle -N keep; bindkey '^T' keep; PS1='ready> '\n"""
FISH = """set -g fish_autosuggestion_enabled 0; bind \\ct 'commandline >>~/lines; commandline ""'
function fish_prompt; echo 'ready> '; end\n"""
COMPINIT = "autoload -U compinit; compinit -u\n"
SETUPS = {
    "bash": (".bashrc", BASH + 'eval "$(rig completion bash)"', None),
    "zsh": (".zshrc", ZSH + COMPINIT + 'eval "$(rig completion zsh)"', None),
    "zsh from fpath": (".zshrc", ZSH + "fpath+=~/functions\n" + COMPINIT, "functions/_rig"),
    "fish": (".config/fish/config.fish", FISH, ".config/fish/completions/rig.fish"),
}


class Prompt:
    def __init__(self, rig, setup):
        shell = setup.split()[0]
        startup, text, script = SETUPS[setup]
        rig.write(rig.home / startup, text + "\n")
        if script:
            rig.write(rig.home / script, rig("completion", shell))
        # Without this folder, fish sets about reading every man page.
        (rig.home / ".local/share/fish/generated_completions").mkdir(parents=True)
        self.lines = rig.write(rig.home / "lines", "")
        self.tmux = Tmux(rig.environment, "terminal")
        self.pane = self.tmux.open("person", shell, "-i", folder=rig.project)
        self.tmux.wait_for_text(self.pane, "ready>")

    def completed(self, typed):
        self.lines.write_text("")
        self.tmux.type(self.pane, f"{typed}\t\x14")
        wait_for(lambda: self.lines.read_text().endswith("\n"))
        return self.lines.read_text().strip()

    def completes(self, typed, rest):
        """Tab does not wait long for names, so on a busy machine it may take another."""
        try:
            wait_for(lambda: self.completed(typed) == typed + rest)
        except AssertionError:
            assert self.completed(typed) == typed + rest


@pytest.mark.parametrize("setup", SETUPS)
def test_tab(rig, setup):
    prompt = Prompt(rig, setup)
    rig.write(rig.project / "my notes.txt", "")
    prompt.completes("rig up star", "ter")
    assert prompt.completed("rig send dev-") == "rig send dev-"
    assert not processes.named("rigd")

    rig("up", rig.team("build", "review", name="crew"))
    row = rig.json("queue", "create", "--destination", "human", "--body", "a: $(touch marker) `x`")["qitemId"]
    for typed, rest in [
        ("rig transc", "ript"),
        ("rig queue unc", "laim"),
        ("rig ps --nod", "es"),
        ("rig wait build --until wor", "king"),
        ("rig send dev-r", "eview@crew"),
        ("rig send dev-review@c", "rew"),
        ("rig attach bu", "ild"),
        ("rig send --to dev-build@crew,dev-r", "eview@crew"),
        ("rig down cr", "ew"),
        ("rig ps --rig=cr", "ew"),
        ("true; rig queue done --note 'a b' q", row[1:]),
        ("rig answer q", row[1:]),
        ("rig config set sweep.int", "erval"),
        ("rig do --text-file my", "\\ notes.txt"),
        ("rig send build my", ""),
        ("rig nonsense my", ""),
    ]:
        prompt.completes(typed, rest)
    assert not (rig.project / "marker").exists()
