"""Writes this folder's assembly and launches.json. Needs Triton 3.6 and NumPy, but no GPU.

    tools/python --triton benchmarks/kernels/generate.py build/wavehone [PATTERN]

Each kernel whose name matches is compiled, run by `wavehone run`, and compared in full with NumPy.
"""

import argparse
import json
import random
import re
import tempfile
from pathlib import Path

import buffers
import launches
import numpy as np
import triton
from launches import Buffer, Case, numbers
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource

import kernels

HERE = Path(__file__).resolve().parent

# The file, Triton's options (`waves` is waves_per_eu), and the launch's. `lines` keeps debug data.
CASES = """
gemm-256x256x64.gfx942                warps=8 waves=2 stages=2 nonkdim=16 lines
gemm-256x128x64.gfx950                warps=8 waves=2 stages=3 nonkdim=16
gemm-128x128x64.gfx942                warps=4 waves=0 stages=2 nonkdim=32 rowmajor ragged
gemm-32x64x128.gfx942                 warps=4 waves=4 stages=2 nonkdim=16 kpack=2
gemm-16x32x256.gfx950                 warps=2 waves=2 stages=3 nonkdim=16 ragged
gemm-128x128x32.gfx90a                warps=4 waves=2 stages=2 nonkdim=32 f16
gemm-128x64x32.gfx1100                warps=4 waves=0 stages=2 f16 ragged
block_gemm-128x128x128.gfx942         warps=8 waves=2 stages=2 nonkdim=16 kpack=2
block_gemm-64x128x128.gfx942          warps=4 waves=0 stages=2 nonkdim=32
block_gemm-128x128x128.gfx950         warps=2 waves=1 stages=2 nonkdim=32
block_gemm-16x64x128.gfx950           warps=2 waves=4 stages=2 nonkdim=16
block_gemm-64x64x128.gfx1201          warps=4 waves=2 stages=2
mxfp4_gemm-256x128x256.gfx950         warps=8 waves=1 stages=2 nonkdim=32
mxfp4_gemm-32x64x512.gfx950           warps=4 waves=1 stages=3 nonkdim=16
int4_gemm-64x64x64.gfx942             warps=8 waves=0 stages=2 nonkdim=16 kpack=2
int4_gemm-16x128x64.gfx950            warps=4 waves=2 stages=2 nonkdim=16
moe_gemm-128x256x64.gfx942            warps=8 waves=0 stages=2 nonkdim=16
moe_gemm-256x256x64.gfx950            warps=8 waves=0 stages=2 nonkdim=16
moe_gemm-64x64x128.gfx942             warps=4 waves=0 stages=2 nonkdim=16 kpack=2 fp8
attention-128x64x128.gfx942           warps=4 waves=2 stages=1 nonkdim=32 lines
attention-128x64x128.gfx950           warps=4 waves=2 stages=1 nonkdim=32
attention-128x64x64.gfx942            warps=4 waves=2 stages=1 nonkdim=32 f16
attention-128x32x64.gfx950            warps=4 waves=2 stages=3 nonkdim=16
attention-64x32x128.gfx942            warps=4 waves=1 stages=2 nonkdim=16 kpack=2
attention-128x64x64.gfx90a            warps=4 waves=2 stages=1 nonkdim=32
attention-128x32x64.gfx1100           warps=8 waves=0 stages=1
attention-64x32x128.gfx1201           warps=4 waves=2 stages=1
attention_backward-128x32x128.gfx942  warps=4 waves=1 stages=1 nonkdim=16
attention_backward-128x32x64.gfx950   warps=4 waves=2 stages=1 nonkdim=16
paged_decode-16x32x128.gfx942         warps=2 waves=2 stages=2 nonkdim=16
paged_decode-16x64x128.gfx950         warps=4 waves=0 stages=1 nonkdim=16 lines
paged_decode-16x16x128.gfx942         warps=2 waves=2 stages=2 nonkdim=16 fp8
paged_decode-16x32x64.gfx1100         warps=2 waves=2 stages=1
linear_attention-64x64x32.gfx942      warps=4 waves=0 stages=2 nonkdim=16
linear_attention-32x128x64.gfx950     warps=4 waves=2 stages=1 nonkdim=16
rmsnorm-8192.gfx942                   warps=4 waves=0 stages=2
rmsnorm-4096.gfx1201                  warps=4 waves=0 stages=2 lines
softmax-8192.gfx942                   warps=8 waves=2 stages=2
softmax-4096.gfx950                   warps=4 waves=0 stages=1
rope-32x64.gfx942                     warps=4 waves=0 stages=2
quantise-32x128.gfx950                warps=4 waves=0 stages=1
"""
OPTIONS = {
    "warps": "num_warps",
    "waves": "waves_per_eu",
    "stages": "num_stages",
    "nonkdim": "matrix_instr_nonkdim",
    "kpack": "kpack",
}
TYPES = {"f16": "fp16", "f32": "fp32", "fp8": "fp8e4nv", "fp8_fnuz": "fp8e4b8"}


def compile_kernel(kernel, cpu, words, tiles, arguments):
    """Specialises as Triton's launcher does: on ones, multiples of 16, and buffers under 2 GB."""
    names = [name for name in kernel.arg_names if name.isupper()]
    constants = {
        **{name: name.lower() in words for name in names},
        **dict(zip(names, tiles, strict=False)),
    }
    signature, hints = {}, {}
    for index, (name, argument) in enumerate(zip(kernel.arg_names, arguments, strict=False)):
        if isinstance(argument, Buffer):
            signature[name] = "*" + TYPES.get(argument.entry["type"], argument.entry["type"])
            hints[index,] = [["tt.divisibility", 16], ["tt.pointer_range", 32]]
        elif isinstance(argument, float):
            signature[name] = "fp32"
        elif argument == 1:
            constants[name] = 1
        else:
            signature[name], hints[index,] = "i32", [["tt.divisibility", 16]] * (argument % 16 == 0)
    signature = {name: signature.get(name, "constexpr") for name in kernel.arg_names}
    options = {OPTIONS[word]: int(value) for word, value in words.items() if word in OPTIONS}
    target = GPUTarget("hip", cpu, 64 if cpu.startswith("gfx9") else 32)
    return triton.compile(ASTSource(kernel, signature, constants, hints), target, options)


def without_paths(text, keep_lines):
    if not keep_lines:
        text = re.sub(
            r"^\t\.section\t\.debug_(?!line).*?(?=^\t\.section\t\"?\.note)",
            "",
            text,
            flags=re.M | re.S,
        )
        text = re.sub(
            r"^(\t\.(loc|file|cfi_\w+)\b|\t\.section\t\.debug_line|\.L(tmp|line_table_start)\d+:).*\n",
            "",
            text,
            flags=re.M,
        )
    text = re.sub(r'"/[^"\s]*"', '"."', re.sub(r" *; string offset=.*", "", text))
    return re.sub(r"(?<=[\s\[])/[^\s:]*/(?=\w+\.py)", "", text)


def described(argument):
    """An argument's entry in launches.json. An output samples 24 results and 8 untouched values."""
    if not isinstance(argument, Buffer):
        return f"{'f32' if isinstance(argument, float) else 'i32'}:{argument}"
    if not hasattr(argument, "error"):
        return argument.entry
    answer, source = argument.data.ravel(), random.Random(1)
    written, kept = (
        np.flatnonzero((answer != argument.entry["fill"]) == changed).tolist()
        for changed in (True, False)
    )
    samples = sorted(
        source.sample(written, min(24, len(written))) + source.sample(kept, min(8, len(kept)))
    )
    return {
        **argument.entry,
        "tolerance": float(f"{argument.error * abs(answer[written]).max():.3g}"),
        "expect": [[index, float(f"{answer[index]:.6g}")] for index in samples],
    }


def make(wavehone, name, words):
    """Writes one file of assembly, and returns its launch."""
    family, tiles, cpu = re.split(r"[-.]", name)
    tiles = [int(tile) for tile in tiles.split("x")]
    words = dict(word.partition("=")[::2] for word in words)
    grid, arguments = getattr(launches, f"{family}_launch")(Case(cpu, words), *tiles)
    built = compile_kernel(getattr(kernels, family), cpu, words, tiles, arguments)
    path = HERE / f"{name}.s"
    path.write_text(without_paths(built.asm["amdgcn"], "lines" in words))

    passed = [each for each in arguments if not (isinstance(each, int) and each == 1)]
    launch = {
        "target": cpu,
        "grid": grid,
        "block": built.metadata.num_warps * built.metadata.warp_size,
        "lds": built.metadata.shared,
        "arguments": [*map(described, passed), "null", "null"],
    }
    with tempfile.TemporaryDirectory() as scratch:
        results = buffers.run(wavehone, path, launch, Path(scratch))
    outputs = [each for each in passed if hasattr(each, "error")]
    for out, data in zip(outputs, results, strict=True):
        error = abs(numbers(out.entry["type"], data) - out.data.ravel()).max()
        assert error <= described(out)["tolerance"], f"{name} is off by {error}"
    return launch


def save(path, table):
    """Writes JSON with a line for each argument."""

    def spelled(value):
        is_long = isinstance(value, list) and any(isinstance(item, dict) for item in value)
        return (
            "[\n   " + ",\n   ".join(map(json.dumps, value)) + "]" if is_long else json.dumps(value)
        )

    entries = (
        f' "{name}": {{\n'
        + ",\n".join(f'  "{key}": {spelled(value)}' for key, value in launch.items())
        + "}"
        for name, launch in sorted(table.items())
    )
    path.write_text("{\n" + ",\n".join(entries) + "\n}\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("wavehone", type=Path)
    parser.add_argument("pattern", nargs="?", default="", help="a regular expression")
    options = parser.parse_args()

    path = HERE / "launches.json"
    table = json.loads(path.read_text())
    for name, *words in map(str.split, CASES.strip().splitlines()):
        if re.search(options.pattern, name):
            table[f"{name}.s"] = make(options.wavehone, name, words)
    save(path, table)


if __name__ == "__main__":
    main()
