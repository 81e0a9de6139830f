"""`rig commit`, for a seat whose sandbox cannot write .git."""
import pytest

SEAT = "dev-a@team"


@pytest.fixture
def commit(rig):
    rig("up", rig.team("a", {"id": "reader", "access": "read"}, {"id": "talker", "access": "talk"}))

    def run(*paths, seat=SEAT, status=0):
        done = rig.run(rig.program, "commit", "--as", seat, "-m", "Add it", *paths, status=status)
        return done.stdout + done.stderr
    return run


def last_commit(rig, **options):
    return rig.git("show", "--name-status", "--format=%an: %s", **options).replace("\t", " ").split("\n")


def test_only_the_named_paths_are_committed(rig, commit):
    for name in ("staged", "untracked", "a, b*", "a, bc", "src/new"):
        rig.write(rig.project / name, "one\n")
    rig.git("add", "staged")
    rig.write(rig.project / "staged", "two\n")
    (rig.project / "README.md").unlink()

    assert "3 files" in commit("a, b*", "src/", "README.md")

    assert last_commit(rig) == ["Test: Add it", "", "D README.md", "A a, b*", "A src/new"]
    assert rig.git("status", "--porcelain").split("\n") == ["AM staged", '?? "a, bc"', "?? untracked"]
    assert rig.git("show", ":staged") == "one"
    rig.git("fsck", "--strict")
    commit("src", status=1)
    assert rig.git("rev-list", "--count", "HEAD") == "2"


def test_it_is_refused_to_seats_that_do_not_write_and_outside_the_repository(rig, commit):
    rig.write(rig.project / "new", "one\n")
    (rig.project / "link").symlink_to(rig.home)
    assert "access: read" in commit("new", seat="reader", status=1)
    assert "access: talk" in commit("new", seat="talker", status=1)
    for path in (rig.home / ".gitconfig", "../home/.gitconfig", "link/.gitconfig"):
        assert "outside your repository" in commit(path, status=1)
    assert rig.git("rev-list", "--count", "HEAD") == "1"


def test_hooks_and_filters_run_confined(rig, commit):
    socket = rig.tmux.show(SEAT, "socket_path")
    attempts = f"""
        touch {rig.home}/made .git/hooks/made .git/made made
        git config core.pager made
        tmux -S {socket} new-session -ds made
        git branch made"""
    rig.write(rig.project / "hooks/commit-msg",
              f'#!/bin/sh{attempts}\necho "On $(git branch --show-current)" >"$1"\n', executable=True)
    rig.write(rig.project / "shout", f"#!/bin/sh\n({attempts}) >&2 </dev/null\ntr a-z A-Z\n", executable=True)
    rig.write(rig.project / ".gitattributes", "new filter=shout\n")
    rig.write(rig.project / "new", "one\n")
    rig.git("config", "core.hooksPath", "hooks")
    rig.git("config", "filter.shout.clean", "./shout")
    rig.git("config", "filter.shout.required", "true")

    commit("new")

    assert last_commit(rig) == ["Test: On main", "", "A new"]
    assert rig.git("cat-file", "blob", "HEAD:new") == "ONE"
    assert list(rig.folder.rglob("made")) == [] and "made" not in rig.tmux.sessions()
    assert "made" not in (rig.project / ".git/config").read_text()


@pytest.mark.parametrize("hook, complaint",
                         [("echo Untidy; exit 1", "Untidy"), ("git add other", "added other")])
def test_a_hook_that_objects_or_adds_a_file_stops_the_commit(rig, commit, hook, complaint):
    rig.write(rig.project / ".git/hooks/pre-commit", f"#!/bin/sh\n{hook}\n", executable=True)
    for name in ("new", "other"):
        rig.write(rig.project / name, "one\n")
    assert complaint in commit("new", status=1)
    assert rig.git("status", "--porcelain").split("\n") == ["?? new", "?? other"]


def test_a_commit_is_signed_if_the_users_settings_say_so(rig, commit):
    signer = rig.write("signer", """#!/bin/sh
cat >/dev/null
printf '\\n[GNUPG:] SIG_CREATED \\n' >&2
printf '%s\\n' '-----BEGIN PGP SIGNATURE-----' Signed '-----END PGP SIGNATURE-----'
""", executable=True)
    rig.write(rig.project / "new", "one\n")
    rig.git("config", "commit.gpgSign", "true")
    rig.git("config", "gpg.program", signer)
    assert "signing program" in commit("new", status=1)

    rig.git("config", "--unset", "gpg.program")
    rig.git("config", "--global", "gpg.program", signer)
    commit("new")
    assert "Signed" in rig.git("cat-file", "commit", "HEAD")


@pytest.mark.parametrize("making", [("worktree", "add", "-b", "side"), ("init", "-b", "side")])
def test_a_linked_worktree_and_a_first_commit(rig, making):
    folder = rig.folder / "side"
    rig.git(*making, folder)
    rig.write(folder / "new", "one\n")
    rig("up", rig.team("a"), "--cwd", folder)

    assert "on side" in rig("commit", "--as", SEAT, "-m", "Add it", "new", cwd=folder)

    assert last_commit(rig, cwd=folder) == ["Test: Add it", "", "A new"]
    assert rig.git("status", "--porcelain", cwd=folder) == ""
    assert rig.git("rev-list", "--count", "main") == "1"


def test_it_writes_through_no_link(rig, commit):
    outside = rig.write("outside", "mine\n")
    (rig.project / ".git/logs/HEAD").unlink()
    (rig.project / ".git/logs/HEAD").symlink_to(outside)
    rig.write(rig.project / "new", "one\n")
    assert "symbolic link" in commit("new", status=1)
    assert outside.read_text() == "mine\n"
