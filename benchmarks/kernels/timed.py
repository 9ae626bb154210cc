"""The launches on which `make bench` compares `wavehone run` with Triton's interpreter.

    timed.py prepare FOLDER     writes code objects and buffers, and prints the arguments of `run`
    timed.py check FOLDER       compares the outputs that `run` wrote there with NumPy's answers
    timed.py interpret          prints the interpreter's seconds; needs TRITON_INTERPRET=1

Needs Triton 3.6 and NumPy, but no GPU and no PyTorch.
"""

import argparse
import json
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import triton.language as tl
from generate import compile_kernel
from launches import Buffer, weights
from triton.runtime import interpreter

import kernels


@dataclass
class Launch:
    kernel: object
    grid: tuple
    arguments: list
    tiles: dict
    options: dict
    answers: dict  # by the index of an output argument


def noise(seed, dtype, *shape):
    return np.random.default_rng(seed).standard_normal(shape).astype(dtype)


def gemm():
    m, n, k = 512, 512, 1024
    a, b, bias = noise(1, np.float16, m, k), noise(2, np.float16, n, k), noise(3, np.float16, n)
    return Launch(
        kernels.gemm,
        (m // 128 * n // 128,),
        [a, b, bias, np.zeros((m, n), np.float16), m, n, k, k, 1, k, n],
        {"ROWS": 128, "COLUMNS": 128, "DEPTH": 64, "RAGGED": False},
        {"warps": 4, "stages": 2},
        {3: a.astype(float) @ b.astype(float).T + bias},
    )


def attention():
    heads, tokens, width = 4, 512, 128
    q, k, v = (noise(seed, np.float16, heads, tokens, width) for seed in (1, 2, 3))
    scores = q.astype(float) @ k.astype(float).swapaxes(1, 2) * width**-0.5
    weight, log_sums = weights(scores, np.tri(tokens, dtype=bool))
    outputs = [np.zeros_like(q), np.zeros((heads, tokens), np.float32)]
    return Launch(
        kernels.attention,
        (tokens // 128, heads),
        [q, k, v, *outputs, width**-0.5, tokens, tokens, 1, *[width, tokens * width] * 4],
        {"ROWS": 128, "KEYS": 64, "WIDTH": width},
        {"warps": 4, "stages": 1},
        {3: weight @ v.astype(float), 4: log_sums},
    )


def softmax():
    rows, width = 256, 16384
    x = noise(1, np.float32, rows, width)
    return Launch(
        kernels.softmax,
        (rows,),
        [x, np.zeros_like(x), width, width, width],
        {"STEP": 8192},
        {"warps": 8, "stages": 2},
        {1: weights(x.astype(float))[0]},
    )


LAUNCHES = {"GEMM": gemm, "attention": attention, "softmax": softmax}
TOLERANCES = {2: 2e-3, 4: 1e-5}  # by the bytes of an element, as a share of the largest answer


def verify(name, result, answer):
    error = abs(result - answer).max() / abs(answer).max()
    if not error <= TOLERANCES[result.itemsize]:
        raise SystemExit(f"error: {name} is off by {error:.2g} of its largest answer")


def prepare(name, launch, folder):
    """Returns the arguments of `wavehone run`."""
    described, words = [], []
    for index, argument in enumerate(launch.arguments):
        if isinstance(argument, np.ndarray):
            path = folder / f"{name}-{index}.npy"
            np.save(path, argument)
            described.append(Buffer(f"f{8 * argument.itemsize}", (1,), fill=0))
            words.append(f"inout:{path}" if index in launch.answers else str(path))
            continue
        described.append(argument)
        if argument != 1:  # Triton compiles a 1 into the kernel
            words.append(f"{'f32' if isinstance(argument, float) else 'i32'}:{argument}")
    tiles = launch.tiles.values()
    built = compile_kernel(launch.kernel, "gfx942", launch.options, tiles, described)
    code = folder / f"{name}.hsaco"
    code.write_bytes(built.asm["hsaco"])
    return [
        str(code),
        f"--grid={','.join(map(str, launch.grid))}",
        f"--block={built.metadata.num_warps * built.metadata.warp_size}",
        f"--lds={built.metadata.shared}",
        *words,
        "null",
        "null",
    ]


def check(name, launch, folder):
    for index, answer in launch.answers.items():
        verify(name, np.load(folder / f"{name}-{index}.npy"), answer)


def allow_recent_numpy():
    """The interpreter calls `int` on arrays of one element, which recent NumPy refuses."""
    patch = interpreter._patch_lang_tensor

    def patch_with_item(tensor, scope):
        patch(tensor, scope)
        scope.set_attr(tensor, "__index__", lambda self: self.handle.data.item())

    interpreter._patch_lang_tensor = patch_with_item


def as_pointer(array):
    """What the interpreter makes of a PyTorch tensor."""
    kind = tl.pointer_type(tl.float16 if array.dtype == np.float16 else tl.float32)
    return tl.tensor(interpreter.TensorHandle(np.array([array.ctypes.data], np.uint64), kind), kind)


def interpret(name, launch):
    """Returns the seconds of the launch alone, without Python's start-up."""
    arguments = [
        as_pointer(each) if isinstance(each, np.ndarray) else each for each in launch.arguments
    ]
    start = time.perf_counter()
    launch.kernel[launch.grid](*arguments, **launch.tiles)
    seconds = time.perf_counter() - start
    for index, answer in launch.answers.items():
        verify(f"the interpreter's {name}", launch.arguments[index], answer)
    return seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("job", choices=["prepare", "check", "interpret"])
    parser.add_argument("folder", type=Path, nargs="?", default=Path())
    options = parser.parse_args()

    allow_recent_numpy()
    jobs = {
        "prepare": lambda name, launch: prepare(name, launch, options.folder),
        "check": lambda name, launch: check(name, launch, options.folder),
        "interpret": interpret,
    }
    print(json.dumps({name: jobs[options.job](name, make()) for name, make in LAUNCHES.items()}))


if __name__ == "__main__":
    main()
