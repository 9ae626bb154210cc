"""Writes an offload bundle, also with entries that clang-offload-bundler 22 refuses."""

import argparse
import struct
from pathlib import Path

parser = argparse.ArgumentParser()
parser.add_argument("--triple", default="amdgcn-amd-amdhsa-")
parser.add_argument("output", type=Path)
parser.add_argument("entries", nargs="+", metavar="TARGET=FILE")
arguments = parser.parse_args()

TABLE_SIZE = 1024
table = b"__CLANG_OFFLOAD_BUNDLE__" + struct.pack("<Q", len(arguments.entries))
contents = b""
for entry in arguments.entries:
    target, path = entry.split("=")
    name, code = f"hipv4-{arguments.triple}-{target}".encode(), Path(path).read_bytes()
    table += struct.pack("<3Q", TABLE_SIZE + len(contents), len(code), len(name)) + name
    contents += code
arguments.output.write_bytes(table.ljust(TABLE_SIZE, b"\0") + contents)
