"""The commands that `rig destroy` prints bring the real agents' conversations back."""
from harness.leaving import assert_resumes_without_rig
from harness.starter import BUILDER, REVIEWER


def test_claude_code(rig, models):
    rig("up", "starter")
    assert "CLAUDE_CONFIG_DIR" not in assert_resumes_without_rig(rig, models, BUILDER)


def test_codex_with_its_folder_moved(rig, models):
    moved = (rig.home / ".codex").rename(rig.home / "codex's folder")
    rig("up", "starter", env={"CODEX_HOME": moved})
    assert_resumes_without_rig(rig, models, REVIEWER)
