"""Runs `verify` on each case of a test file, and prints the verdicts that are wrong.

A case starts at `--- NAME FLAG...`. Its lines belong to both programs unless they start with a
mark: `-` for the original alone, `+` for a right rewrite, `!` for a wrong one. A line with several
marks, as `+!`, belongs to each. The right rewrite must be proved, and the wrong one refused. If
the case has a line `# because TEXT`, the refusal must say that.
"""

import re
import subprocess
import sys
from pathlib import Path

MIR = "---\nname: k\n{}body: |\n{}...\n"


def program(lines: list[str], mark: str, is_mir: bool) -> str:
    chosen = []
    for line in lines:
        marks, text = re.match(r"([-+!]*)(.*)", line).groups()
        if not marks or mark in marks:
            chosen.append(" " * len(marks) + text + "\n")
    if not is_mir:
        return "k:\n" + "".join(chosen)
    fields = [line[1:] for line in chosen if line.startswith("@")]
    return MIR.format(
        "".join(fields), "".join("  " + line for line in chosen if not line.startswith("@"))
    )


def main(test: Path, scratch: Path) -> int:
    scratch.mkdir(parents=True, exist_ok=True)
    failures = 0
    for case in re.split(r"^--- ", test.read_text(), flags=re.M)[1:]:
        header, *lines = case.splitlines()
        name, *flags = header.split()
        reason = "".join(re.findall(r"^# because (.*)", case, flags=re.M))
        lines = [line for line in lines if line and not line.startswith("#")]
        paths = {
            mark: scratch / f"{name}.{kind}"
            for mark, kind in zip("-+!", ("original", "right", "wrong"), strict=True)
        }
        for mark, path in paths.items():
            path.write_text(program(lines, mark, test.suffix == ".mir"))
        for mark, wanted in (("+", 0), ("!", 1)):
            done = subprocess.run(
                ["wavehone", "verify", paths["-"], paths[mark], *flags],
                capture_output=True,
                text=True,
            )
            said = reason if wanted else "proved"
            if done.returncode != wanted or said not in done.stdout:
                failures += 1
                print(f"{paths[mark].name}: status {done.returncode}; wanted {wanted}, '{said}'")
                print(done.stdout + done.stderr)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), Path(sys.argv[2])))
