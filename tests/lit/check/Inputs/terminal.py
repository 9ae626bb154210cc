"""Runs a command on a terminal, and prints what it shows, with escape sequences spelt out."""

import contextlib
import os
import pty
import subprocess
import sys

screen, terminal = pty.openpty()
with subprocess.Popen(sys.argv[1:], stdout=terminal, stderr=terminal):
    os.close(terminal)
    shown = b""
    with contextlib.suppress(OSError):  # the way that a terminal ends
        while chunk := os.read(screen, 4096):
            shown += chunk
print(shown.decode().replace("\r\n", "\n").replace("\r", "<CR>").replace("\x1b", "<ESC>"))
