"""bundle.py OUTPUT CPU=FILE...: writes an offload bundle with an entry for each file."""

import struct
import sys
from pathlib import Path

PAGE = 4096


def main(output: str, *entries: str) -> None:
    table = b"__CLANG_OFFLOAD_BUNDLE__" + struct.pack("<Q", len(entries))
    contents = b""
    for entry in entries:
        cpu, path = entry.split("=")
        name = f"hipv4-amdgcn-amd-amdhsa--{cpu}".encode()
        member = Path(path).read_bytes()
        contents += bytes(-len(contents) % PAGE)
        table += struct.pack("<3Q", PAGE + len(contents), len(member), len(name)) + name
        contents += member
    Path(output).write_bytes(table.ljust(PAGE, b"\0") + contents)


if __name__ == "__main__":
    main(*sys.argv[1:])
