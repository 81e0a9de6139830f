"""What the package holds and depends on. scripts/test-debian installs it."""
import re

from harness.installing import BUILD, files_in, manual_pages, use


def test_it_holds_a_whole_rig_and_names_all_that_it_needs(rig):
    rig.run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", rig.folder / "out", cwd=rig.folder)
    [package] = (rig.folder / "out").glob("*.deb")

    def field(name):
        return rig.run("dpkg-deb", "--field", package, name).stdout.strip()

    assert (field("Package"), f"rig {field('Version')}\n") == ("rig-teams", rig("--version"))
    for line in rig.run("dpkg-deb", "--contents", package).stdout.splitlines():
        assert re.match(r"(drwxr-xr-x|-rwxr-xr-x|-rw-r--r--) root/root ", line), line

    rig.run("dpkg-deb", "--extract", package, rig.folder / "root")
    prefix = rig.folder / "root/usr"
    assert files_in(prefix) >= manual_pages() | {"share/zsh/vendor-completions/_rig"}

    depends = {entry.split()[0] for entry in field("Depends").split(",")}
    assert depends >= {"tmux", "git", "bubblewrap", "socat"}
    for program in [prefix / "bin/rig", *(prefix / "libexec/rig").iterdir()]:
        for library in re.findall(r"NEEDED.*\[(.+)\]", rig.run("readelf", "--dynamic", program).stdout):
            found = rig.run("dpkg-query", "--search", f"*/{library}").stdout
            owners = re.findall(r"^[^:,]+", found, re.MULTILINE)
            assert depends & set(owners), f"{program.name} needs {library}"

    use(rig, prefix)
    assert "resumed" in rig("demo")
