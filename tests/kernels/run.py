"""Compiles the OpenCL kernels here, and runs each before and after `opt` against its answer."""

import argparse
import random
import re
import struct
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path

from answers import KERNELS, rounded

SOURCES = sorted(Path(__file__).resolve().parent.glob("*.cl"))

CONFIGURATIONS = [
    f"{chip}/{level}"
    for chip in ["gfx90a/64", "gfx942/64", "gfx1030/32", "gfx1100/32", "gfx1250/32"]
    for level in ["O0", "O2"]
] + [
    "gfx1201/64/O2",
    "gfx9-generic/64/O2",
    "gfx9-4-generic/64/O2",
    "gfx10-1-generic/32/O2",
    "gfx10-3-generic/64/O2",
    "gfx11-generic/64/O2",
    "gfx12-generic/32/O2",
]


def command(*words):
    done = subprocess.run(words, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise RuntimeError(f"{Path(words[0]).name}: {done.stderr.strip()}")


def pack(form, values):
    """Integers wrap, as in C."""
    if form in "efd":
        return b"".join(struct.pack("<" + form, value) for value in values)
    size = struct.calcsize(form)
    return b"".join((value % 256**size).to_bytes(size, "little") for value in values)


def unpack(form, data):
    return [value for (value,) in struct.iter_unpack("<" + form, data)]


def save_bytes(path, data):
    header = f"{{'descr': '|u1', 'fortran_order': False, 'shape': ({len(data)},), }}\n"
    path.write_bytes(b"\x93NUMPY\1\0" + struct.pack("<H", len(header)) + header.encode() + data)


@cache
def input_and_answer(name, wave_size):
    kernel, draw = KERNELS[name], random.Random(name)
    form, answer_form = kernel.formats
    if form in "efd":
        scales = draw.choices([-1, 1, -8, 8, -64, 64], k=kernel.count)
        values = [rounded(draw.uniform(0.02, 2) * scale, form) for scale in scales]
    else:
        values = unpack(form, draw.randbytes(kernel.count * struct.calcsize(form)))
    answer = kernel.answer(values, wave_size) if kernel.takes_wave_size else kernel.answer(values)
    return pack(form, values), pack(answer_form, answer)


def build(options, configuration, folder):
    chip, wave_size, level = configuration.split("/")
    source, compiled, linked = folder / "all.cl", folder / "all.o", folder / "compiled.hsaco"
    source.write_text("".join(f'#include "{path}"\n' for path in SOURCES))
    flags = ["--target=amdgcn-amd-amdhsa", f"-mcpu={chip}", f"-{level}", "-nogpulib"]
    flags += ["-cl-std=CL2.0", "-cl-fp32-correctly-rounded-divide-sqrt"]
    flags += ["-mwavefrontsize64"] if wave_size == "64" else []
    command(options.llvm_tools / "clang", *flags, "-c", source, "-o", compiled)
    command(options.llvm_tools / "ld.lld", "-shared", compiled, "-o", linked)
    return linked


def run(options, program, name, wave_size):
    kernel = KERNELS[name]
    data, answer = input_and_answer(name, wave_size if kernel.takes_wave_size else None)
    source, result = program.with_name("in.npy"), program.with_name("out.npy")
    save_bytes(source, data)
    save_bytes(result, bytes(len(answer)))
    launch = [f"--kernel={name}", f"--grid={kernel.grid}", f"--block={kernel.block}"]
    arguments = [source, f"inout:{result}", f"u32:{kernel.count}"]
    command(options.wavehone, "run", program, *launch, *arguments)
    written = result.read_bytes()[-len(answer) :]
    if written != answer:
        got, wanted = (list(map(repr, unpack(kernel.formats[1], x))) for x in (written, answer))
        at = next(at for at in range(len(got)) if got[at] != wanted[at])
        raise RuntimeError(f"element {at} is {got[at]}, not {wanted[at]}")


def failures_of(options, configuration):
    failures = []
    with tempfile.TemporaryDirectory() as folder:
        compiled = build(options, configuration, Path(folder))
        optimised = compiled.with_stem("optimised")
        command(options.wavehone, "opt", compiled, "-o", optimised)
        if optimised.read_bytes() == compiled.read_bytes():
            failures.append(f"{configuration}: opt changed nothing")
        for name in options.kernel or KERNELS:
            try:
                for program in (compiled, optimised):
                    run(options, program, name, int(configuration.split("/")[1]))
            except RuntimeError as error:
                failures.append(f"{configuration} {name}, {program.stem}: {error}")
    return failures


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wavehone", type=Path)
    parser.add_argument("llvm_tools", type=Path)
    parser.add_argument("configurations", nargs="*", metavar="CHIP/WAVE_SIZE/LEVEL")
    parser.add_argument("--kernel", action="append", choices=KERNELS)
    options = parser.parse_args()

    sources = "".join(path.read_text() for path in SOURCES)
    assert set(re.findall(r"^KERNEL\((\w+)", sources, re.MULTILINE)) == set(KERNELS)
    configurations = options.configurations or CONFIGURATIONS
    with ThreadPoolExecutor(2) as pool:
        failures = sum(pool.map(partial(failures_of, options), configurations), [])
    print(*failures, f"{len(failures)} failed in {len(configurations)} configurations", sep="\n")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
