"""`rig doctor` and `rig destroy` with the real pi."""
from harness.leaving import assert_resumes_without_rig


def test_doctor_reads_its_screen(rig):
    rig("config", "set", "seat.launch_timeout", "100s")  # For a busy machine.
    [check] = [check for check in rig.json("doctor")["checks"] if check["name"] == "pi"]
    assert check["status"] == "ok" and "input box" in check["message"] and "tested with" not in check["message"]


def test_its_conversation_outlives_rig(rig, models):
    rig("up", rig.team({"id": "a", "runtime": "pi"}))
    assert_resumes_without_rig(rig, models, "dev-a@team")
