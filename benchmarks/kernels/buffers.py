"""Runs an entry of launches.json with `wavehone run`, and checks its outputs. Needs no NumPy.

An argument is a string for `run`, or a buffer with a `type` and a `count`. A buffer holds its
`values`, one `fill` value, or `random` multiples of `unit` between two bounds. An output also has
`expect`, a list of indices and the values that they must hold within `tolerance`.
"""

import math
import random
import struct
import subprocess
from pathlib import Path
from typing import Any

Json = dict[str, Any]

STRUCT_FORMATS = {"u8": "<B", "i8": "<b", "i32": "<i", "f16": "<e", "f32": "<f"}
FP8_BIAS = {"fp8": 7, "fp8_fnuz": 8}
SIZES = {"u8": 1, "i8": 1, "fp8": 1, "fp8_fnuz": 1, "f16": 2, "bf16": 2, "i32": 4, "f32": 4}
NPY_HEADER_BYTES = 128


def decode(kind: str, data: bytes) -> float:
    if kind in STRUCT_FORMATS:
        return float(struct.unpack(STRUCT_FORMATS[kind], data)[0])
    if kind == "bf16":
        return decode("f32", b"\0\0" + data)
    if data[0] in ((0x7F, 0xFF) if kind == "fp8" else (0x80,)):
        return math.nan
    exponent, fraction = data[0] >> 3 & 15, data[0] & 7
    magnitude = math.ldexp(fraction + 8 * (exponent > 0), max(exponent, 1) - FP8_BIAS[kind] - 3)
    return -magnitude if data[0] >> 7 else magnitude


def encode(kind: str, value: float) -> bytes:
    """The type must hold the value exactly."""
    if kind in STRUCT_FORMATS:
        return struct.pack(STRUCT_FORMATS[kind], value)
    if kind == "bf16":
        return encode("f32", value)[2:]
    return next(bytes([code]) for code in range(256) if decode(kind, bytes([code])) == value)


def contents(buffer: Json) -> bytes:
    kind, count = buffer["type"], int(buffer["count"])
    if "fill" in buffer:
        return encode(kind, buffer["fill"]) * count
    if "values" in buffer:
        return b"".join(encode(kind, value) for value in buffer["values"])
    low, high = buffer["random"]
    codes = [encode(kind, step * buffer["unit"]) for step in range(low, high + 1)] * 256
    return b"".join(map(codes.__getitem__, random.Random(buffer["seed"]).randbytes(count)))


def npy_file(buffer: Json) -> bytes:
    """As unsigned integers, because NumPy has no bf16 or FP8."""
    fields = {"descr": f"<u{SIZES[buffer['type']]}", "fortran_order": False}
    length = NPY_HEADER_BYTES - 10
    header = str(fields | {"shape": (buffer["count"],)}).ljust(length - 1) + "\n"
    return b"\x93NUMPY\x01\x00" + struct.pack("<H", length) + header.encode() + contents(buffer)


def run(wavehone: Path, kernel: Path, launch: Json, scratch: Path) -> list[bytes]:
    """Returns the contents of the outputs. Raises an exception if the kernel stops."""
    grid = ",".join(map(str, launch["grid"]))
    words = [f"--grid={grid}", f"--block={launch['block']}", f"--lds={launch['lds']}"]
    outputs = []
    for index, argument in enumerate(launch["arguments"]):
        if isinstance(argument, str):
            words.append(argument)
            continue
        path = scratch / f"{index}.npy"
        path.write_bytes(npy_file(argument))
        if "expect" in argument:
            outputs.append(path)
        words.append(f"inout:{path}" if "expect" in argument else str(path))
    done = subprocess.run([wavehone, "run", kernel, *words], capture_output=True, text=True)
    if done.returncode != 0:
        raise RuntimeError(done.stderr)
    return [path.read_bytes()[NPY_HEADER_BYTES:] for path in outputs]


def are_expected(launch: Json, outputs: list[bytes]) -> bool:
    def is_close(buffer: Json, data: bytes) -> bool:
        kind, size = buffer["type"], SIZES[buffer["type"]]
        return all(
            abs(decode(kind, data[index * size : (index + 1) * size]) - want) <= buffer["tolerance"]
            for index, want in buffer["expect"]
        )

    buffers = [each for each in launch["arguments"] if isinstance(each, dict) and "expect" in each]
    return all(is_close(buffer, data) for buffer, data in zip(buffers, outputs, strict=True))
