"""Holds the rules of gfx12's scheduling mode 2 against llc, on random functions.

`check` must find no error in llc's output, and `opt` must add no finding to it. With llc's waits
for `va_vdst` and `vm_vsrc` deleted, `fix` must leave no finding, and must need no wait in a
function where llc had none.
"""

import json
import random
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from catalogue import as_mir, wmma
from harness import GFX12_TARGETS, Target, argument_parser, report, run

# V is a VGPR, and P a pair.
TEMPLATES = [
    "V = V_MOV_B32_e32 V +exec",
    "V = V_MOV_B32_e32 7 +exec",
    "V = V_ADD_U32_e32 V, V +exec",
    "V = V_RCP_F32_e32 V +mode +exec",
    "P = V_TRUNC_F64_e32 P +mode +exec",
    "P = V_ADD_F64_pseudo_e32 P, P +mode +exec",
    "V = GLOBAL_LOAD_DWORD P, 0, 0 +exec",
    "GLOBAL_STORE_DWORD P, V, 0, 0 +exec",
    "V = DS_READ_B32_gfx9 V, 0, 0 +exec",
    "DS_WRITE_B32_gfx9 V, V, 0, 0 +exec",
    "BUFFER_STORE_DWORD_VBUFFER_OFFEN V, V, s[0:3], s4, 0, 0, 0 +exec",
]
# Without asynchronous copies: llc 22 takes one for a VALU instruction (llvm-project pull 203292).
GFX1250_TEMPLATES = [
    "V = V_TANH_F32_e32 V +mode +exec",
    "v2, v5 = V_DUAL_MOV_B32_e32_X_MOV_B32_e32_gfx1250 v0, v7 +exec",
    wmma("V_WMMA_F32_16X16X4_F32", "8 2 2 8", "8, A, 8, B, 8, C, 0, 0, 0, 0", "D"),
    wmma("V_WMMA_F32_16X16X32_F16", "8 8 8 8", "8, A, 8, B, 8, C, 0, 0, 0, 0", "D"),
    wmma("V_WMMA_SCALE_F32_32X16X128_F4", "16 16 8 16", "A, B, 8, C, v48, v50" + ", 0" * 8, "D"),
    "V = CLUSTER_LOAD_B32 P, 0, 0 +m0 +exec",
    "GLOBAL_PREFETCH_B8 P, 0, 0 +exec",
]
REGISTERS = {"V": [f"v{each}" for each in range(8)], "P": ["v[0:1]", "v[2:3]", "v[4:5]", "v[6:7]"]}
COUNT = r" depctr_(va_vdst|vm_vsrc)\(\d+\)"
OMITTED_BY_LLVM = "expert-valu-source"


def module(generator: random.Random, target: Target, count: int, templates: list[str]) -> str:
    """Shaders, each with a block that may be skipped or repeated."""

    def instruction() -> str:
        template = generator.choice(templates)
        text = re.sub(r"\b[VP]\b", lambda found: generator.choice(REGISTERS[found[0]]), template)
        return "    " + as_mir(text, target)

    lines = ["--- |", *(f"  define amdgpu_cs void @f{n}() {{ ret void }}" for n in range(count))]
    lines.append("...")
    skip, repeat = (f"S_CBRANCH_SCC0 %bb.{block}, implicit $scc" for block in (2, 1))
    for number in range(count):
        lines += ["---", f"name: f{number}", "body: |"]
        ends = [*generator.choice([["", ""], [skip, ""], ["", repeat]]), "S_ENDPGM 0"]
        for block, end in enumerate(ends):
            lines.append(f"  bb.{block}:")
            lines += [instruction() for _ in range(generator.randint(1, 5))]
            lines.append(f"    {end}")
        lines.append("...")
    return "\n".join([*lines, ""])


def compare(wavehone: Path, llc: Path, target: Target, text: str) -> Iterator[str]:
    def findings(code: str) -> Counter[tuple[str, str, str]]:
        check = [wavehone, "check", "--format=json", "--allow=wmma-to-valu", *target.flags, "-"]
        found = json.loads(run(check, code))  # sweep.py lists where llc breaks that rule
        return Counter((e["function"], e["rule"], e["severity"]) for e in found["findings"])

    def rewritten(code: str, *command: str) -> str:
        return run([wavehone, *command, *target.flags, "-", "-o", "-"], code)

    def waiting_functions(code: str) -> set[str]:
        bodies = re.findall(r"^(f\d+):(.*?)^\.Lfunc_end", code, re.M | re.S)
        return {name for name, body in bodies if re.search(r"va_vdst|vm_vsrc", body)}

    stage = ["-start-before=si-insert-waitcnts", "-amdgpu-expert-scheduling-mode"]
    theirs = run([llc, "-mtriple=amdgcn", "-x=mir", *target.flags, *stage, "-o", "-"], text)
    known = findings(theirs)
    yield from (f"{target}: llc's {each}" for each in known if each[2] == "error")

    optimised = rewritten(theirs, "opt")
    if optimised == theirs:
        yield f"{target}: opt changed nothing"
    yield from (f"{target}: opt adds {each}" for each in findings(optimised) - known)

    bare = re.sub(r"\ts_wait_alu\n", "", re.sub(COUNT, "", theirs))
    if not any(severity == "error" for _, _, severity in findings(bare)):
        yield f"{target}: no error without llc's waits"
    yield from (f"{target}: fix leaves {each}" for each in findings(rewritten(bare, "fix")))
    ours = rewritten(bare, "fix", f"--allow={OMITTED_BY_LLVM}")
    doubted = {function for function, rule, _ in known if rule != OMITTED_BY_LLVM}
    needless = waiting_functions(ours) - waiting_functions(theirs) - doubted
    yield from (f"{target}: only fix waits in {each}" for each in sorted(needless))


def main() -> int:
    parser = argument_parser(__doc__)
    parser.add_argument("llc", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--functions", type=int, default=300, help="for each target")
    options = parser.parse_args()

    generator = random.Random(options.seed)
    failures: list[str] = []
    for target in GFX12_TARGETS:
        templates = TEMPLATES + (GFX1250_TEMPLATES if target.chip == "gfx1250" else [])
        text = module(generator, target, options.functions, templates)
        failures += compare(options.wavehone, options.llc, target, text)
    return report(failures, f"{len(GFX12_TARGETS) * options.functions} functions")


if __name__ == "__main__":
    sys.exit(main())
