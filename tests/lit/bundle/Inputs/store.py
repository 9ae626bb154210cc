"""Wraps a bundle as a compressed one without compressing it, so that any edit makes it smaller."""

import hashlib
import struct
import sys
import zlib

version, codec = int(sys.argv[1]), sys.argv[2]
plain = sys.stdin.buffer.read()
if codec == "zlib":
    stream = zlib.compress(plain, 0)
else:
    last_raw_block = (len(plain) << 3 | 1).to_bytes(3, "little")
    stream = struct.pack("<IBI", 0xFD2FB528, 0xA0, len(plain)) + last_raw_block + plain
sizes = {
    1: struct.pack("<I", len(plain)),
    2: struct.pack("<II", 24 + len(stream), len(plain)),
    3: struct.pack("<QQ", 32 + len(stream), len(plain)),
}[version]
header = b"CCOB" + struct.pack("<HH", version, codec == "zstd") + sizes
sys.stdout.buffer.write(header + hashlib.md5(plain).digest()[:8] + stream)
