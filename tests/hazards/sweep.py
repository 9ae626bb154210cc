"""Compares the waits that `fix` inserts with llc's, on generated code for every target.

Every pair of instructions must agree, but for those in differences.txt. So must random sequences
that hold no such pair. A generic target must wait as long as llc does for any of its members.
"""

import itertools
import random
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from catalogue import matrix_instructions, plain_instructions, wmma_instructions
from harness import (
    GENERIC_TARGETS,
    TARGETS,
    Target,
    argument_parser,
    parse_targets,
    read_lines,
    report,
    run,
)

Names = tuple[str, ...]

# Each of gfx1250's many WMMAs is paired with these alone.
WMMA_PARTNERS = ["valu-read", "valu-write", "wmma", "wmma-factor"]


@dataclass
class Difference:
    targets: frozenset[Target]
    pair: str
    longer: str  # who waits longer
    reason: str
    count: int = 0

    def is_about(self, first: str, second: str) -> bool:
        return bool(re.fullmatch(self.pair, f"{first} > {second}"))


def read_differences() -> list[Difference]:
    lines = read_lines("differences.txt")
    differences = []
    for heading, reason in zip(lines[::2], lines[1::2], strict=True):
        longer, targets, pair = (column.strip() for column in heading.split(";"))
        differences.append(Difference(parse_targets(targets), pair, longer, reason.strip()))
    return differences


def as_function(bodies: list[list[str]]) -> str:
    """One function that holds all bodies. None leads to another."""
    lines = ["---", "name: sweep", "body: |"]
    blocks = itertools.count()
    for body in bodies:
        lines.append(f"  bb.{next(blocks)}:")
        for line in [*body, "S_ENDPGM 0"]:
            if line == "S_BRANCH":
                block = next(blocks)
                lines += [f"    S_BRANCH %bb.{block}", f"  bb.{block}:"]
            else:
                lines.append(f"    {line}")
    return "\n".join([*lines, "...", ""])


def waits_in(output: str) -> list[list[str]]:
    """For each body, its opcodes and its waits, with one `S_NOP` for each wait state."""
    bodies: list[list[str]] = [[]]
    code = output.split("\nbody:")[1]
    for opcode, rest in re.findall(r"^    (?:.* = )?([A-Z]\w+)(.*)", code, re.M):
        if opcode == "S_ENDPGM":
            bodies.append([])
        elif opcode == "S_NOP":
            bodies[-1] += [opcode] * (int(rest) + 1)
        else:
            has_counts = "WAITCNT" in opcode or "DIRECT_LOAD" in opcode
            bodies[-1].append(opcode + (rest if has_counts else ""))
    return bodies[:-1]


def abbreviated(waits: list[str]) -> str:
    runs = ((name, len(list(same))) for name, same in itertools.groupby(waits))
    return "; ".join(name if count == 1 else f"{count} x {name}" for name, count in runs)


@dataclass
class Sweep:
    wavehone: Path
    llc: Path
    generator: random.Random
    sequences: int
    differences: list[Difference]
    total: int = 0
    answers: dict[tuple[Target, Names], list[str]] = field(default_factory=dict)

    def llc_waits(self, chip: Target, bodies: dict[Names, list[str]]) -> list[list[str]]:
        """A generic target asks again for most of what its members have asked for."""
        new = [names for names in bodies if (chip, names) not in self.answers]
        llc = [self.llc, "-mtriple=amdgcn", "-x=mir", *chip.flags, "-run-pass=post-RA-hazard-rec"]
        if new:
            output = run([*llc, "-o", "-"], as_function([bodies[names] for names in new]))
            for names, waits in zip(new, waits_in(output), strict=True):
                self.answers[chip, names] = waits
        return [self.answers[chip, names] for names in bodies]

    def compare(self, target: Target) -> Iterator[str]:
        plain = plain_instructions(target)
        instructions = plain | matrix_instructions(target)
        shapes = wmma_instructions(target)
        pairs = itertools.chain(
            itertools.product(instructions, repeat=2),
            itertools.product(shapes, WMMA_PARTNERS),
            itertools.product(WMMA_PARTNERS, shapes),
        )
        expected = [each for each in self.differences if each.targets & set(target.members)]
        known = {pair: [each for each in expected if each.is_about(*pair)] for pair in pairs}
        cases: list[Names] = [pair for pair in known if is_worthwhile(*pair)]
        for names in self.draw(list(instructions), list(plain)):
            if not any(known[pair] for pair in itertools.combinations(names, 2)):
                cases.append(names)
        instructions |= shapes
        bodies = {names: [instructions[name] for name in names] for names in cases}
        self.total += len(bodies)

        fix = [self.wavehone, "fix", "--pedantic", *target.flags, "-", "-o", "-"]
        ours = waits_in(run(fix, as_function(list(bodies.values()))))
        theirs = (self.llc_waits(member, bodies) for member in target.members)
        for names, our, *answers in zip(bodies, ours, *theirs, strict=True):
            their = max(answers, key=len)
            # Members may wait at different places of a sequence, so neither answer serves both.
            if our == their or (len(names) > 2 and answers[0] != answers[-1]):
                continue
            longer = "wavehone" if len(our) > len(their) else "llvm"
            listed = [each for each in known.get(names, []) if each.longer == longer]
            if listed:
                listed[0].count += 1
            else:
                yield f"{target}: {' > '.join(names)}: {abbreviated(our)} for {abbreviated(their)}"

    def draw(self, names: list[str], plain: list[str]) -> Iterator[Names]:
        """Sequences from a few instructions each, so that they meet more than once."""
        for _ in range(self.sequences):
            filler = self.generator.choice(["valu-other", "branch"])
            pool = [*self.generator.sample(plain, 3), self.generator.choice(names), filler]
            yield tuple(self.generator.choices(pool, k=self.generator.randint(3, 8)))


def is_worthwhile(first: str, second: str) -> bool:
    """No rule starts at an MFMA's srcA, and an overlapping srcC starts nothing new."""
    return not re.fullmatch(r"mfma-.*-(srca|overlap)", first) and not (
        re.fullmatch(r"mfma-.*-srcc", first) and second.startswith("mfma-")
    )


def main() -> int:
    parser = argument_parser(__doc__)
    parser.add_argument("llc", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--sequences", type=int, default=500, help="to draw for each target")
    parser.add_argument("--targets", type=parse_targets, default=frozenset(TARGETS))
    options = parser.parse_args()

    generator = random.Random(options.seed)
    sweep = Sweep(options.wavehone, options.llc, generator, options.sequences, read_differences())
    failures = [
        failure
        for target in TARGETS + GENERIC_TARGETS
        if options.targets.issuperset(target.members)
        for failure in sweep.compare(target)
    ]
    for each in sweep.differences:
        if each.longer == "nobody":
            continue
        print(f"{each.count:6} {each.reason}")
        if each.count == 0 and each.targets <= options.targets:
            failures.append(f"no longer differs: {each.pair}")
    return report(failures, f"{sweep.total} cases")


if __name__ == "__main__":
    sys.exit(main())
