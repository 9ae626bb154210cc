"""Prints each ALU instruction of a code object with the source line that DWARF gives it."""

import re
import subprocess
import sys

listing = subprocess.check_output(
    ["llvm-objdump", "-d", "-l", sys.argv[1]], text=True, stderr=subprocess.DEVNULL
)
line = None
for text in listing.splitlines():
    if match := re.match(r"; .*k\.hip:(\d+)", text):
        line = match[1]
    elif re.match(r"\s+(v_|s_(?!nop|cbranch))", text):
        print(text.split("//")[0].strip(), "at", line)
