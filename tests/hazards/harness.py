"""Targets and tools for the hazard tests."""

import argparse
import subprocess
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).parent

# One chip for each architecture, oldest first.
GFX9 = ["gfx900", "gfx906", "gfx908", "gfx90a", "gfx942", "gfx950"]
RDNA = ["gfx1010", "gfx1030", "gfx1100", "gfx1150", "gfx1200"]
CHIPS = [*GFX9, *RDNA, "gfx1250"]

# The members of each generic target, again one for each architecture.
GENERIC = {
    "gfx9-generic": ["gfx900", "gfx906"],
    "gfx9-4-generic": ["gfx942", "gfx950"],
    "gfx10-1-generic": ["gfx1010"],
    "gfx10-3-generic": ["gfx1030"],
    "gfx11-generic": ["gfx1100", "gfx1150"],
    "gfx12-generic": ["gfx1200"],
}


@dataclass(frozen=True)
class Target:
    chip: str
    wave_size: int

    @property
    def members(self) -> list["Target"]:
        """The chips on which code for this target runs."""
        return [Target(chip, self.wave_size) for chip in GENERIC.get(self.chip, [self.chip])]

    @property
    def flags(self) -> list[str]:
        has_choice = self.members[0].chip in RDNA
        waves = [f"-mattr=+wavefrontsize{self.wave_size}"] if has_choice else []
        return [f"-mcpu={self.chip}", *waves]

    def __str__(self) -> str:
        return f"{self.chip}/wave{self.wave_size}"


TARGETS = [Target(chip, 64) for chip in GFX9 + RDNA]
TARGETS += [Target(chip, 32) for chip in CHIPS if chip not in GFX9]
GENERIC_TARGETS = [
    Target(name, 64 if members[0] in GFX9 else 32) for name, members in GENERIC.items()
]
GFX12_TARGETS = [each for each in TARGETS + GENERIC_TARGETS if each.chip.startswith("gfx12")]


def parse_targets(words: str) -> frozenset[Target]:
    """Reads chips and ranges such as `gfx908 gfx942..gfx950 gfx1100..`, then maybe `wave64`."""
    chips: list[str] = []
    sizes = [32, 64]
    for word in words.split():
        if word.startswith("wave"):
            sizes = [int(word.removeprefix("wave"))]
        elif ".." in word:
            first, last = word.split("..")
            chips += CHIPS[CHIPS.index(first or CHIPS[0]) : CHIPS.index(last or CHIPS[-1]) + 1]
        else:
            chips.append(CHIPS[CHIPS.index(word)])
    return frozenset(each for each in TARGETS if each.chip in chips and each.wave_size in sizes)


def read_lines(name: str) -> list[str]:
    """The lines of a data file, without comments and blank lines."""
    lines = (HERE / name).read_text().splitlines()
    return [line for line in lines if line.strip() and not line.startswith("#")]


def run(command: Iterable[str | Path], text: str = "") -> str:
    """The output of a tool. Status 1 of wavehone means findings, and is no failure."""
    words = [str(word) for word in command]
    done = subprocess.run(words, input=text, capture_output=True, text=True, check=False)
    if done.returncode not in (0, 1) or not done.stdout:
        raise RuntimeError(f"{' '.join(words)}:\n{done.stderr[-4000:]}")
    return done.stdout


def argument_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("wavehone", type=Path)
    return parser


def report(failures: list[str], summary: str) -> int:
    """Prints the outcome, and returns the exit status."""
    print(*failures[:100], f"{summary}; {len(failures)} failures", sep="\n")
    return 1 if failures else 0
