import inspect
import time

PATIENCE = 60


def wait_for(condition, patience=PATIENCE):
    """Returns the first true value of condition()."""
    __tracebackhide__ = True
    deadline = time.monotonic() + patience
    pause = 0.005
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"still {value!r} after {patience} s: {inspect.getsource(condition).strip()}")
        time.sleep(pause)
        pause = min(pause * 1.5, 0.2)
    return value
