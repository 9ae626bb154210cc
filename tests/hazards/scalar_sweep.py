"""Compares gfx12's `s_wait_alu` with llc's: deleted from its assembly, `fix` must put them back.

There is one difference. Where one path brings a VALU write of VCC and another a scalar write, and a
scalar instruction reads it, LLVM forgets the scalar write.
"""

import random
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from catalogue import as_mir
from harness import GFX12_TARGETS, Target, argument_parser, report, run

# S is an SGPR, and P a pair.
TEMPLATES = [
    "S = S_MOV_B32 S",
    "S = S_MOV_B32 0",
    "P = S_MOV_B64 P",
    "v40 = V_MOV_B32_e32 S +exec",
    "v[40:41] = V_LSHLREV_B64_pseudo_e64 0, P +exec",
    "S = V_READFIRSTLANE_B32 v42 +exec",
    "MASK = V_CMP_EQ_U32_e64 v42, v43 +exec",
    "v40 = V_CNDMASK_B32_e64 0, v42, 0, v43, MASK +exec",
    "V_CMP_EQ_U32_e32 v42, v43 =vcc +exec",
    "v40 = V_CNDMASK_B32_e32 v42, v43 +vcc +exec",
    "s44 = S_LOAD_DWORD_IMM s[42:43], 0, 0",
    "GLOBAL_STORE_DWORD_SADDR v42, v43, P, 0, 0 +exec",
]


def instruction(generator: random.Random, target: Target) -> str:
    choices = {"S": ["s0", "s1", "s2", "$vcc_lo"], "P": ["s[0:1]", "s[2:3]", "$vcc"]}
    choices["MASK"] = choices["P" if target.wave_size == 64 else "S"]
    template = generator.choice(TEMPLATES)
    text = re.sub(r"\b(S|P|MASK)\b", lambda found: generator.choice(choices[found[1]]), template)
    return "    " + as_mir(text, target)


def module(generator: random.Random, target: Target, count: int) -> str:
    """Shaders and callable functions in turn, each with a block that may be skipped or repeated."""
    declarations, functions = ["--- |"], []
    for number in range(count):
        is_shader = number % 2 == 0
        convention = "amdgpu_cs" if is_shader else ""
        declarations.append(f"  define {convention} void @f{number}() {{ ret void }}")
        skip, repeat = (f"S_CBRANCH_SCC0 %bb.{block}, implicit $scc" for block in (2, 1))
        ends = generator.choice([["", ""], [skip, ""], ["", repeat]])
        ends.append("S_ENDPGM 0" if is_shader else "S_SETPC_B64 $sgpr30_sgpr31")
        functions += ["---", f"name: f{number}", "body: |"]
        for block, end in enumerate(ends):
            functions.append(f"  bb.{block}:")
            functions += [instruction(generator, target) for _ in range(generator.randint(1, 4))]
            functions.append(f"    {end}")
        functions.append("...")
    return "\n".join([*declarations, "...", *functions, ""])


def functions_of(assembly: str) -> list[list[str]]:
    bodies = re.findall(r"^f\d+:(.*?)^\.Lfunc_end", assembly, re.M | re.S)
    return [re.findall(r"^\s+([a-z]\w+.*?)\s*$", body, re.M) for body in bodies]


def has_mixed_join(code: list[str]) -> bool:
    """Whether a function has all the ingredients of the known difference."""
    patterns = [r"s_cbranch", r"s_mov\w+ vcc", r"v_(cmp|readfirstlane)\w+ vcc", r"s_mov.*, vcc"]
    return all(any(re.match(pattern, line) for line in code) for pattern in patterns)


def compare(wavehone: Path, llc: Path, target: Target, text: str) -> Iterator[str]:
    stage = ["-start-before=amdgpu-wait-sgpr-hazards", "-amdgpu-enable-delay-alu=0"]
    theirs = run([llc, "-mtriple=amdgcn", "-x=mir", *target.flags, *stage, "-o", "-"], text)
    bare = re.sub(r"\ts_wait_alu .*\n", "", theirs)
    if (bare == theirs) != (target.chip == "gfx1250"):
        yield f"{target}: llc must insert s_wait_alu on every target but gfx1250"
    loads = "--allow=load-to-read,load-to-overwrite,load-to-return,replay-source-overwrite"
    ours = run([wavehone, "fix", "--pedantic", *target.flags, loads, "-", "-o", "-"], bare)
    for our, their in zip(functions_of(ours), functions_of(theirs), strict=True):
        if our != their and not has_mixed_join(their):
            yield "\n  ".join([f"{target}: wavehone gives", *our, "and llc", *their])


def main() -> int:
    parser = argument_parser(__doc__)
    parser.add_argument("llc", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--functions", type=int, default=400, help="for each target")
    options = parser.parse_args()

    generator = random.Random(options.seed)
    failures: list[str] = []
    for target in GFX12_TARGETS:
        text = module(generator, target, options.functions)
        failures += compare(options.wavehone, options.llc, target, text)
    return report(failures, f"{len(GFX12_TARGETS) * options.functions} functions")


if __name__ == "__main__":
    sys.exit(main())
