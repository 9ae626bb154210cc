"""Runs a command on a terminal, and prints what it shows, with escape sequences spelt out.

If UNTIL is set, the command is ended once it has shown that text.
"""

import contextlib
import os
import pty
import subprocess
import sys

screen, terminal = pty.openpty()
with subprocess.Popen(sys.argv[1:], stdout=terminal, stderr=terminal) as process:
    os.close(terminal)
    shown = b""
    with contextlib.suppress(OSError):  # the way that a terminal ends
        while chunk := os.read(screen, 4096):
            shown += chunk
            if "UNTIL" in os.environ and os.environb[b"UNTIL"] in shown:
                process.kill()
print(shown.decode().replace("\r\n", "\n").replace("\r", "<CR>").replace("\x1b", "<ESC>"))
