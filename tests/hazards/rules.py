"""Holds each row of the rule tables against its cases, and against the manual.

A case in cases/ is read twice. Its short form must give exactly one finding, which `fix` must
repair; its safe form must give none.

    wait N    N wait states in the safe form, one fewer in the short form
    valu N    likewise, N times v_nop
    + LINE    only in the safe form
    - LINE    only in the short form
    MASK      s0 or s[0:1], by wave size
"""

import json
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from harness import (
    CHIPS,
    HERE,
    TARGETS,
    Target,
    argument_parser,
    parse_targets,
    read_lines,
    report,
    run,
)

DOCS = HERE.parents[1] / "docs"
Json = dict[str, Any]


@dataclass
class Case:
    rule: str
    severity: str
    targets: frozenset[Target]
    lines: list[str] = field(default_factory=list)

    def code(self, target: Target, is_safe: bool) -> Iterator[str]:
        for line in self.lines:
            if gap := re.fullmatch(r"  (wait|valu) (\d+)", line):
                filler = "s_nop 0" if gap[1] == "wait" else "v_nop"
                yield from [filler] * (int(gap[2]) - (0 if is_safe else 1))
            elif line[0] != ("-" if is_safe else "+"):
                yield line[1:].replace("MASK", "s[0:1]" if target.wave_size == 64 else "s0")


def read_cases() -> list[Case]:
    cases = []
    files = sorted((HERE / "cases").glob("*.txt"))
    for line in (line for file in files for line in read_lines(f"cases/{file.name}")):
        if heading := re.fullmatch(r"(\S+): (error|warning) on (.*)", line):
            cases.append(Case(heading[1], heading[2], parse_targets(heading[3])))
        else:
            cases[-1].lines.append(line)
    return cases


def program(cases: list[Case], target: Target, is_safe: bool) -> str:
    lines = []
    for number, case in enumerate(cases):
        lines += [f".type case{number},@function", f"case{number}:"]
        lines += [*case.code(target, is_safe), "s_endpgm"]
    return "\n".join(lines) + "\n"


def check_cases(wavehone: Path, cases: list[Case], target: Target) -> Iterator[str]:
    def findings(text: str) -> list[list[Json]]:
        found = json.loads(
            run([wavehone, "check", "--pedantic", "--format=json", *target.flags, "-"], text)
        )
        return [
            [each for each in found["findings"] if each["function"] == f"case{number}"]
            for number in range(len(cases))
        ]

    short = program(cases, target, is_safe=False)
    fixed = run([wavehone, "fix", "--pedantic", *target.flags, "-", "-o", "-"], short)
    safe = program(cases, target, is_safe=True)
    for case, before, after, quiet in zip(
        cases, findings(short), findings(fixed), findings(safe), strict=True
    ):
        name = f"{case.rule} on {target}"
        seen = [(each["rule"], each["severity"]) for each in before]
        if seen != [(case.rule, case.severity)]:
            yield f"{name}: too little gives {seen}"
        elif len(after) != (0 if before[0]["fixable"] else 1):
            yield f"{name}: fix leaves {[each['message'] for each in after]}"
        if quiet:
            yield f"{name}: enough gives {[each['message'] for each in quiet]}"


def check_coverage(rows: list[Json], cases: list[Case]) -> Iterator[str]:
    covered = {(case.rule, target.chip) for case in cases for target in case.targets}
    for row in rows:
        for chip in CHIPS:
            if chip in row["targets"] and (row["rule"], chip) not in covered:
                yield f"{row['rule']} has no case on {chip}"


def table_row(row: Json) -> str:
    later = ["gfx10.1", "gfx10.3", "gfx11.0", "gfx11.5", "gfx12.0", "gfx1250"]
    names = dict(zip(CHIPS, CHIPS[:6] + later, strict=True))
    targets = ", ".join(name for chip, name in names.items() if chip in row["targets"])
    targets = targets.replace(", ".join(CHIPS[:6]), "gfx9")
    severity = row["severity"] + (", unsettled" if row["unsettled"] else "")
    severity += {"never": "", "always": ", pedantic"}.get(
        row["pedantic"], "; pedantic as a warning"
    )
    return f"| `{row['rule']}` | {targets} | {row['needs']} | {severity} | {row['summary']} |"


def check_manual(rows: list[Json]) -> Iterator[str]:
    section = (DOCS / "hazards.md").read_text().split("\n## Rules\n")[1].split("\n#")[0]
    listed = [line for line in section.splitlines() if line.startswith("| `")]
    wanted = [table_row(row) for row in rows]
    yield from (f"hazards.md lacks:\n{line}" for line in wanted if line not in listed)
    yield from (f"hazards.md should not have:\n{line}" for line in listed if line not in wanted)


def write_manual(rows: list[Json]) -> None:
    page = DOCS / "hazards.md"
    before, heading, rest = page.read_text().partition("\n## Rules\n")
    table = "".join(table_row(row) + "\n" for row in rows)
    page.write_text(before + heading + re.sub(r"(?m)(^\| `.*\n)+", lambda _: table, rest, count=1))


def main() -> int:
    parser = argument_parser(__doc__)
    parser.add_argument("--write-manual", action="store_true", help="generate its table of rules")
    options = parser.parse_args()
    wavehone = options.wavehone
    # The rules of counter waits and of mistakes have pages and tests of their own.
    pages = (DOCS / "waits.md").read_text() + (DOCS / "mistakes.md").read_text()
    other_rules = re.findall(r"^\| `([a-z-]+)` \|", pages, re.M)
    rows = json.loads(run([wavehone, "explain", "rules", "--format=json"]))
    rows = [row for row in rows if row["rule"] not in other_rules]
    if options.write_manual:
        write_manual(rows)
    cases = read_cases()
    failures = [*check_coverage(rows, cases), *check_manual(rows)]
    for target in TARGETS:
        if chosen := [case for case in cases if target in case.targets]:
            failures += check_cases(wavehone, chosen, target)
    return report(failures, f"{len(rows)} rows, {len(cases)} cases")


if __name__ == "__main__":
    sys.exit(main())
