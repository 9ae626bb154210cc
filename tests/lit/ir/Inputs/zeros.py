"""Writes an array of 64 zero words."""

import sys

header = b"{'descr': '<u4', 'fortran_order': False, 'shape': (64,), }".ljust(117) + b"\n"
sys.stdout.buffer.write(b"\x93NUMPY\1\0\x76\0" + header + bytes(256))
