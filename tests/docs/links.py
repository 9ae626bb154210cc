"""Checks that the manual's links, their anchors, and the source paths that it names exist."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CODE_BLOCK = re.compile(r"^ *```.*?^ *```$", re.MULTILINE | re.DOTALL)
INLINE_CODE = re.compile(r"`[^`]*`")
LINK = re.compile(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)")
SOURCE_PATH = re.compile(r"`((?:\.ci|benchmarks|cmake|examples|src|tests|tools)/[\w./-]*)`")


def prose_of(page: Path) -> str:
    return CODE_BLOCK.sub("", page.read_text())


def anchors_of(page: Path) -> set[str]:
    """As GitHub derives them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def missing_from(page: Path) -> Iterator[str]:
    prose = prose_of(page)
    for name, anchor in LINK.findall(INLINE_CODE.sub("", prose)):
        target = page.parent / name if name else page
        if not target.exists():
            yield name
        elif anchor and anchor not in anchors_of(target):
            yield f"{name}#{anchor}"
    yield from (path for path in SOURCE_PATH.findall(prose) if not (ROOT / path).exists())


def main() -> int:
    pages = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
    errors = [f"{page}: error: there is no {each}" for page in pages for each in missing_from(page)]
    print(*errors, f"{len(pages)} pages, {len(errors)} errors", sep="\n")
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main())
