"""Runs `opt` on the kernels in kernels/, and prints the README's headline figures.

With --check it fails unless every kernel keeps the README's promises, and each total reaches its
floor.
"""

import argparse
import json
import re
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from kernels import buffers
from kernels.buffers import Json

KERNELS = Path(__file__).resolve().parent / "kernels"
SETTLED_PASSES = "fold,simplify,dpp,mfma,cse,dce,shrink,hoist,compact,align"


@dataclass(frozen=True)
class Figure:
    key: str  # in `opt`'s JSON
    title: str
    floor: float  # the percentage of the total that the README says `opt` removes
    kernels: str = ""  # a regular expression for their names


MATRIX_ON_GFX9 = r"(gemm|attention|decode).*\.gfx9"

FIGURES = [
    Figure("estimated_cycles_per_trip", "cycles, matrix on gfx9", 13.6, MATRIX_ON_GFX9),
    Figure("estimated_cycles_per_trip", "cycles, all", 8.8),
    Figure("agpr_copies_in_loops", "AGPR copies in loops", 88.4),
    Figure("instructions_in_loops", "instructions in loops", 8.7),
    Figure("bytes", "code bytes", 9.6),
]


@dataclass(frozen=True)
class Outcome:
    name: str
    before: Json
    after: Json
    promises: dict[str, bool]


def reachable(start: int, edges: dict[int, list[int]]) -> set[int]:
    """The nodes at the end of a path of one edge or more."""
    seen: set[int] = set()
    stack = list(edges.get(start, []))
    while stack:
        if (node := stack.pop()) not in seen:
            seen.add(node)
            stack += edges.get(node, [])
    return seen


def instructions_in_loops(assembly: str) -> int:
    """Counts the instructions on a cycle of the control flow graph, in llc's text of one kernel."""
    code: list[list[str]] = []
    labels: dict[str, int] = {}
    for line in assembly.partition(".amdhsa_kernel")[0].splitlines():
        if label := re.match(r"([.\w]+):", line):
            labels[label[1]] = len(code)
        elif re.match(r"\s+[a-z]", line):
            code.append(line.split())

    successors: dict[int, list[int]] = {}
    predecessors: dict[int, list[int]] = {}
    heads = set()
    for index, (mnemonic, *operands) in enumerate(code):
        successors[index] = [] if mnemonic in ("s_branch", "s_endpgm") else [index + 1]
        if mnemonic.startswith(("s_branch", "s_cbranch")):
            target = labels[operands[0]]
            successors[index].append(target)
            if target <= index:
                heads.add(target)
        for successor in successors[index]:
            predecessors.setdefault(successor, []).append(index)
    cycles = (reachable(head, successors) & reachable(head, predecessors) for head in heads)
    return len(set().union(*cycles))


def measure(wavehone: Path, kernel: Path, launch: Json, scratch: Path) -> Outcome:
    def succeeds(*arguments: str | Path) -> bool:
        return subprocess.run([wavehone, *arguments], capture_output=True).returncode == 0

    def optimise(source: Path, output: Path, *flags: str) -> Json:
        flags += (f"--lds={launch['lds']}", f"--block={launch['block']}", "--format=json")
        report = subprocess.check_output([wavehone, "opt", source, "-o", output, *flags])
        function: Json = json.loads(report)["functions"][0]
        return function

    once, twice = scratch / "once.s", scratch / "twice.s"
    function = optimise(kernel, once)
    optimise(once, twice, f"--passes={SETTLED_PASSES}")
    before, after = (
        function[side] | {"instructions_in_loops": instructions_in_loops(path.read_text())}
        for side, path in (("before", kernel), ("after", once))
    )
    outputs = buffers.run(wavehone, kernel, launch, scratch)
    promises = {
        "compute NumPy's answer": buffers.are_expected(launch, outputs),
        "give the same bits after opt": buffers.run(wavehone, once, launch, scratch) == outputs,
        "are proved": succeeds("verify", kernel, once),
        "pass check": succeeds("check", once),
        "lose no occupancy": after["occupancy"] >= before["occupancy"],
        "gain no loop copy or estimated cycle": all(
            after[key] <= before[key]
            for key in ("agpr_copies_in_loops", "estimated_cycles_per_trip")
        ),
        "are unchanged by a second opt, but for the schedule": once.read_bytes()
        == twice.read_bytes(),
    }
    return Outcome(kernel.name, before, after, promises)


def report_figure(figure: Figure, outcomes: list[Outcome]) -> Iterable[str]:
    """Prints a row over the kernels in which the figure is not 0, and returns any failure."""
    chosen = [each for each in outcomes if re.search(figure.kernels, each.name)]
    pairs = [(each.before[figure.key], each.after[figure.key]) for each in chosen]
    pairs = [pair for pair in pairs if pair[0] != 0]
    before, after = map(sum, zip(*pairs, strict=True))
    total = 1 - after / before
    shares = [1 - new / old for old, new in pairs]
    print(
        f"{figure.title:26}{len(pairs):8}{before:9}{after:9}"
        f"{total:8.1%}{statistics.median(shares):8.1%}{max(shares):8.1%}"
    )
    is_short = round(100 * total, 1) < figure.floor
    return [f"{figure.title} fall by {total:.1%}, not {figure.floor}%"] if is_short else []


def report_promise(promise: str, outcomes: list[Outcome]) -> Iterable[str]:
    broken = [each.name for each in outcomes if not each.promises[promise]]
    print(f"{len(outcomes) - len(broken)} of {len(outcomes)} {promise}")
    return [f"{name} is not among the kernels that {promise}" for name in broken]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wavehone", type=Path)
    parser.add_argument("--check", action="store_true", help="fail if a claim does not hold")
    options = parser.parse_args()

    launches = json.loads((KERNELS / "launches.json").read_text())
    with tempfile.TemporaryDirectory() as scratch:
        outcomes = [
            measure(options.wavehone, kernel, launches[kernel.name], Path(scratch))
            for kernel in sorted(KERNELS.glob("*.s"))
        ]

    print(f"{'removed by opt':26}{'kernels':>8}{'before':>9}{'after':>9}   total  median    best")
    failures = [failure for figure in FIGURES for failure in report_figure(figure, outcomes)]
    print()
    for promise in outcomes[0].promises:
        failures += report_promise(promise, outcomes)
    for failure in failures:
        print(f"{'error' if options.check else 'warning'}: {failure}", file=sys.stderr)
    return 1 if failures and options.check else 0


if __name__ == "__main__":
    sys.exit(main())
