import fcntl
import os
import re
import struct
import subprocess
import termios
import threading

from harness.waiting import wait_for


class Terminal:
    """A program on a pseudo-terminal, and every byte that the person's terminal would get."""

    def __init__(self, rig, *command, columns=120, env=None):
        self.master, device = os.openpty()
        fcntl.ioctl(device, termios.TIOCSWINSZ, struct.pack("4H", 30, columns, 0, 0))
        self.name = os.ttyname(device)
        self.process = rig.start("setsid", "--ctty", "env", "--default-signal", *command, env=env,
                                 stdin=device, stdout=device, stderr=subprocess.STDOUT)
        os.close(device)
        self.bytes = b""
        self.reader = threading.Thread(target=self.read, daemon=True)
        self.reader.start()

    def read(self):
        try:
            while chunk := os.read(self.master, 65536):
                self.bytes += chunk
        except OSError:  # Every program on it has ended.
            pass

    @property
    def text(self):
        return self.bytes.decode(errors="replace")

    def type(self, keys):
        os.write(self.master, keys.encode())

    def wait_for_text(self, text):
        __tracebackhide__ = True
        wait_for(lambda: text in self.text)

    def finish(self):
        """Waits for the program to end, and returns its exit status."""
        wait_for(lambda: not self.reader.is_alive())
        return self.process.wait()

    def notifications(self, code="9;rig: "):
        return re.findall(f"\x1b]{code}([^\a]*)\a\a", self.text)
