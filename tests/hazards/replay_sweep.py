"""Holds gfx1250's `replay-source-overwrite` against llc's `s_wait_xcnt`, on random functions.

`check` must find no error in llc's output. With llc's waits deleted, `fix --pedantic` must leave
no finding. Among stores, it must put back exactly llc's waits. There are two differences. In a
loop, llc keeps a wait that a later one has made redundant. And where one path brings scalar loads
and another vector accesses, llc forgets both at the next access.
"""

import json
import random
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from expert_sweep import module
from harness import Target, argument_parser, report, run
from scalar_sweep import functions_of

TARGET = Target("gfx1250", 32)

# V is a VGPR, and P a pair. No instruction needs the result of a load, so llc adds no other waits.
WRITES_AND_STORES = [
    "V = V_MOV_B32_e32 7 +exec",
    "P = V_MOV_B64_e32 7 +exec",
    "s0 = S_MOV_B32 0",
    "s4 = S_MOV_B32 0",
    "$exec_lo = S_MOV_B32 -1",
    "GLOBAL_STORE_DWORD P, V, 0, 0 +exec",
    "GLOBAL_STORE_DWORD_SADDR V, V, s[0:1], 0, 0 +exec",
    "SCRATCH_STORE_DWORD_SADDR V, s4, 0, 0 +exec +flat_scr",
    "FLAT_STORE_DWORD P, V, 0, 0 +exec +flat_scr",
    "BUFFER_STORE_DWORD_VBUFFER_OFFEN V, V, s[0:3], s4, 0, 0, 0 +exec",
    "DS_WRITE_B32_gfx9 V, V, 0, 0 +exec",
    "GLOBAL_PREFETCH_B8 P, 0, 0 +exec",
    "GLOBAL_WB 8 +exec",
    "TENSOR_LOAD_TO_LDS_D2 s[0:3], s[8:15], 0, 0 =tensorcnt +exec +tensorcnt",
]
LOADS = [
    "V = V_ADD_U32_e32 V, V +exec",
    "V = GLOBAL_LOAD_DWORD P, 0, 0 +exec",
    "V = FLAT_LOAD_DWORD P, 0, 0 +exec +flat_scr",
    "V = GLOBAL_ATOMIC_ADD_RTN P, V, 0, 1 +exec",
    "V = DS_READ_B32_gfx9 V, 0, 0 +exec",
    "s4 = S_LOAD_DWORD_IMM s[0:1], 0, 0",
    "S_PREFETCH_DATA s[0:1], 0, $sgpr_null, 0",
    "GLOBAL_LOAD_ASYNC_TO_LDS_B32 V, P, 0, 0 =asynccnt +exec +asynccnt",
]


def has_loop(code: list[str]) -> bool:
    return any(re.fullmatch(r"s_cbranch.*_1", line) for line in code)


def has_mixed_join(code: list[str]) -> bool:
    return all(
        any(re.match(pattern, line) for line in code)
        for pattern in ("s_cbranch", "s_(load|prefetch)")
    )


def compare(wavehone: Path, llc: Path, text: str, is_exact: bool) -> Iterator[str]:
    def findings(code: str, *options: str) -> list[dict[str, str]]:
        command = [wavehone, "check", "--format=json", *options, *TARGET.flags, "-"]
        found: list[dict[str, str]] = json.loads(run(command, code))["findings"]
        return found

    stage = ["-start-before=si-insert-waitcnts", "-amdgpu-enable-delay-alu=0"]
    theirs = run([llc, "-mtriple=amdgcn", "-x=mir", *TARGET.flags, *stage, "-o", "-"], text)
    functions = functions_of(theirs)
    for each in findings(theirs):
        if each["severity"] == "error" and not has_mixed_join(functions[int(each["function"][1:])]):
            yield f"llc's {each['function']}: {each['message']}"

    bare = re.sub(r"\ts_wait_xcnt .*\n", "", theirs)
    if not any(each["severity"] == "error" for each in findings(bare)):
        yield "no error without llc's waits"
    fix = [wavehone, "fix", "--pedantic", "--allow=tensor-queue", *TARGET.flags, "-", "-o", "-"]
    ours = run(fix, bare)
    for each in findings(ours, "--pedantic", "--allow=tensor-queue"):
        yield f"fix leaves in {each['function']}: {each['message']}"
    for our, their in zip(functions_of(ours), functions, strict=True):
        if is_exact and our != their and not (has_loop(their) and len(our) < len(their)):
            yield "\n  ".join(["wavehone gives", *our, "and llc", *their])


def main() -> int:
    parser = argument_parser(__doc__)
    parser.add_argument("llc", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--functions", type=int, default=300, help="with loads, and without")
    options = parser.parse_args()

    generator = random.Random(options.seed)
    failures: list[str] = []
    for loads in ([], LOADS):
        text = module(generator, TARGET, options.functions, WRITES_AND_STORES + loads)
        failures += compare(options.wavehone, options.llc, text, is_exact=not loads)
    return report(failures, f"{2 * options.functions} functions")


if __name__ == "__main__":
    sys.exit(main())
