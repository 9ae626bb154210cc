"""The MIR instructions that the sweep draws from."""

import itertools
import re
from collections.abc import Iterator

from harness import Target, parse_targets, read_lines


def rows_for(name: str, target: Target) -> Iterator[list[str]]:
    for line in read_lines(name):
        first, targets, *rest = (column.strip() for column in line.split("|"))
        if parse_targets(targets).issuperset(target.members):
            yield [first, *rest]


def as_mir(text: str, target: Target) -> str:
    def register(found: re.Match[str]) -> str:
        first = int(found[2] or found[3])
        numbers = range(first, int(found[4] or first) + 1)
        return "$" + "_".join(f"{found[1]}gpr{number}" for number in numbers)

    text = text.replace("mask0", "s[0:1]" if target.wave_size == 64 else "s0")
    text = re.sub(r"\b([sva])(?:(\d+)\b|\[(\d+):(\d+)\])", register, text)
    text = re.sub(r" \+(\w)", r", implicit $\1", text)
    text = re.sub(r" =(\w)", r", implicit-def $\1", text)
    return re.sub(r"^(\w+), ", r"\1 ", text)


def matrix(opcode: str, sizes: str, bank: str, starts: tuple[int, int, int]) -> str:
    """An MFMA whose result, srcA and srcC start at these registers of `bank`."""
    d_size, a_size, b_size = map(int, sizes.split())
    result, a, c = (
        f"{bank}[{start}:{start + size - 1}]"
        for start, size in zip(starts, (d_size, a_size, d_size), strict=True)
    )
    b = f"v[56:{55 + b_size}]"
    if "SMFMAC" in opcode:
        return f"{c} = {opcode}_e64 {a}, {b}, v42, 0, 0, {c} +mode +exec"
    formats = "4, 4" if "_f4" in opcode else "0, 0"
    fields = formats if "F8F6F4" in opcode else "0, 0, 0"
    scales = ", v42, v43, 0, 0" if "SCALE" in opcode else ""
    form = "_vgprcd_e64" if bank == "v" else "_e64"
    return f"{result} = {opcode}{form} {a}, {b}, {c}, {fields}{scales} +mode +exec"


def plain_instructions(target: Target) -> dict[str, str]:
    return {name: as_mir(text, target) for name, text in rows_for("instructions.txt", target)}


def matrix_instructions(target: Target) -> dict[str, str]:
    """Each MFMA in each way that it can touch register 0."""
    placings = {"result": (0, 48, 64), "srcc": (96, 48, 0), "overlap": (96, 48, 2)}
    placings |= {"srca": (96, 0, 64)}
    bank = "a" if target.chip == "gfx908" else "v"
    found = {}
    for name, opcode, sizes in rows_for("matrices.txt", target):
        for use, starts in placings.items():
            found[f"mfma-{name}-{use}"] = as_mir(matrix(opcode, sizes, bank, starts), target)
    return found


def expanded(pattern: str) -> Iterator[str]:
    """`A{B,C}` gives `AB` and `AC`."""
    choices = (part.split(",") for part in re.split(r"[{}]", pattern))
    return map("".join, itertools.product(*choices))


def wmma(opcode: str, sizes: str, operands: str, at_zero: str) -> str:
    """A WMMA whose matrix `at_zero` starts at v0. A sparse one has its index in C."""
    formats = re.findall(r"_(f[468])", opcode)
    dwords = dict(zip("DABC", map(int, sizes.split()), strict=True))
    dwords |= {matrix: 2 * int(each[1]) for matrix, each in zip("AB", formats, strict=False)}
    starts = {"D": 64, "A": 80, "B": 96, "C": 112, at_zero: 0}
    names = {name: f"v[{start}:{start + dwords[name] - 1}]" for name, start in starts.items()}
    names["FORMATS"] = ", ".join({"f8": "0", "f6": "2", "f4": "4"}[each] for each in formats)
    form = "twoaddr" if "SWMMAC" in opcode else "threeaddr"
    text = f"early-clobber D = {opcode}_w32_{form} {operands} +exec"
    return re.sub(r"\b([A-D]|FORMATS)\b", lambda found: names[found[0]], text)


def wmma_instructions(target: Target) -> dict[str, str]:
    """Each WMMA with each of its matrices at register 0."""
    return {
        f"shape-{opcode}-{matrix}": as_mir(wmma(opcode, sizes, operands, matrix), target)
        for pattern, sizes, operands in rows_for("wmmas.txt", target)
        for opcode in expanded(pattern)
        for matrix in "DABC"
    }
