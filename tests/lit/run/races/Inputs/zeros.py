"""Writes a .npy file of 1024 zero dwords."""

import sys
from pathlib import Path

header = "{'descr': '<u4', 'fortran_order': False, 'shape': (1024,), }"
Path(sys.argv[1]).write_bytes(
    b"\x93NUMPY\x01\x00\x76\x00" + f"{header:117}\n".encode() + bytes(4096)
)
