"""Makes the inputs that the benchmarks do not find on disk."""

import re
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

KERNELS = Path(__file__).resolve().parent.parent / "tests/kernels"
TARGET = ["-mtriple=amdgcn-amd-amdhsa", "-mcpu=gfx942"]


def large_mir(llvm: Path, folder: Path, copies: int = 12) -> Path:
    """Renamed copies of the test kernels, as `llc` has them before it folds operands."""
    source = "".join(f'#include "{path}"\n' for path in sorted(KERNELS.glob("*.cl")))
    clang = [str(llvm / "clang"), "--target=amdgcn-amd-amdhsa", "-mcpu=gfx942", "-O2", "-nogpulib"]
    clang += ["-cl-std=CL2.0", "-S", "-emit-llvm", "-x", "cl", "-", "-o", "-"]
    module = subprocess.check_output(clang, input=source, text=True)
    names = "|".join(re.findall(r"^(?:define .*)?@(\w+)[( ]", module, re.MULTILINE))
    parts = [folder / f"copy{number}.ll" for number in range(copies)]
    for part in parts:
        part.write_text(re.sub(rf"@({names})\b", rf"@\1_{part.stem}", module))
    linked, mir = folder / "large.bc", folder / "large.mir"
    subprocess.check_call([llvm / "llvm-link", *parts, "-o", linked])
    llc = [str(llvm / "llc"), *TARGET, "-stop-after=finalize-isel"]
    subprocess.check_call([*llc, linked, "-o", mir], stderr=subprocess.DEVNULL)
    return mir


def work(step: int) -> str:
    """Something for `fold`, `dpp`, `dce` and `shrink`, with a load, its wait and a store."""
    a, b, c = (4 + (3 * step + offset) % 96 for offset in range(3))
    return f"""
  global_load_dword v{a}, v0, s[0:1] offset:{step % 1000 * 4}
  s_waitcnt vmcnt(0)
  v_mov_b32 v{b}, 2.0
  v_mul_f32_e64 v{b}, v{a}, v{b}
  v_mov_b32 v{c}, 0
  s_nop 1
  v_mov_b32_dpp v{c}, v{b} row_shr:1 bound_ctrl:1
  v_add_u32_e64 v{c}, v{c}, v{a}
  v_add_f32_e64 v1, v1, v{c}
  global_store_dword v0, v1, s[2:3]
"""


def straight(steps: int) -> Iterator[str]:
    yield from map(work, range(steps))


def blocks(steps: int) -> Iterator[str]:
    for step in range(steps):
        yield f"  s_cmp_eq_u32 s4, {step % 64}\n  s_cbranch_scc1 .Lskip{step}{work(step)}"
        yield f".Lskip{step}:\n"


def nested_loops(steps: int) -> Iterator[str]:
    for step in range(steps):
        yield f".Lhead{step}:{work(step)}"
    for step in reversed(range(steps)):
        yield f"  s_add_u32 s5, s5, 1\n  s_cmp_lt_u32 s5, s4\n  s_cbranch_scc1 .Lhead{step}\n"


def matrix_loops(steps: int) -> Iterator[str]:
    yield "  global_store_dword v0, v31, s[0:1]\n"  # a function keeps to the registers it names
    for step in range(steps):
        yield f"""
  global_load_dwordx4 a[0:3], v0, s[0:1]
  s_waitcnt vmcnt(0)
.Lloop{step}:
  v_accvgpr_read_b32 v4, a0
  v_add_f32 v4, 1.0, v4
  v_accvgpr_write_b32 a0, v4
  s_sub_u32 s2, s2, 1
  s_nop 0
  v_mfma_f32_4x4x1_16b_f32 a[0:3], v0, v0, a[0:3]
  s_nop 3
  s_cbranch_scc0 .Lloop{step}
  global_store_dwordx4 v0, a[0:3], s[0:1]
"""


def divergent_blocks(steps: int) -> Iterator[str]:
    for step in range(steps):
        yield "  v_cmp_lt_u32 vcc, v1, v0\n  s_and_saveexec_b64 s[6:7], vcc\n"
        yield f"  s_cbranch_execz .Lskip{step}{work(step)}.Lskip{step}:\n"
        yield "  s_or_b64 exec, exec, s[6:7]\n"


Shape = Callable[[int], Iterator[str]]
# With the smaller size of each. A branch reaches 128 KiB, which limits the depth.
SHAPES: dict[str, tuple[Shape, int]] = {
    "straight code": (straight, 2000),
    "blocks": (blocks, 1000),
    "divergent blocks": (divergent_blocks, 1000),
    "MFMA loops": (matrix_loops, 500),
    "loop depth": (nested_loops, 100),
}


def function(name: str) -> str:
    return f".type {name},@function\n{name}:\n"


def assembled(llvm: Path, source: Path) -> Path:
    path = source.with_suffix(".o")
    command = [str(llvm / "llvm-mc"), "-triple=amdgcn-amd-amdhsa", "-mcpu=gfx942", "-filetype=obj"]
    subprocess.check_call([*command, source, "-o", path])
    return path


def grown_function(llvm: Path, folder: Path, shape: Shape, steps: int) -> Path:
    """As a code object, so that LLVM's assembler takes no part in the time."""
    source = folder / f"{shape.__name__}{steps}.s"
    source.write_text(function("grown") + "".join(shape(steps)) + "  s_endpgm\n")
    return assembled(llvm, source)


SHRINKS = "  v_add_f32_e64 v1, v1, v2\n"
RETURN = "  s_setpc_b64 s[30:31]\n"


def address_of(symbol: str) -> str:
    return f"""
  s_getpc_b64 s[8:9]
  s_add_u32 s8, s8, {symbol}@rel32@lo+4
  s_addc_u32 s9, s9, {symbol}@rel32@hi+12
"""


def kernel_sections(steps: int) -> Iterator[str]:
    """What clang makes of templates."""
    for step in range(steps):
        yield f'.section .text.k{step},"ax",@progbits\n.globl k{step}\n.protected k{step}\n'
        yield f".p2align 8\n{function(f'k{step}')}{SHRINKS}  ds_write_b32 v0, v1\n  s_endpgm\n"
        yield f".rodata\n.p2align 6\n.amdhsa_kernel k{step}\n.amdhsa_next_free_vgpr 8\n"
        yield ".amdhsa_next_free_sgpr 8\n.amdhsa_accum_offset 8\n.end_amdhsa_kernel\n"


def calls(steps: int, callees_have_sections: bool = False) -> Iterator[str]:
    yield function("caller")
    for step in range(steps):
        yield f"{address_of(f'f{step}')}  s_swappc_b64 s[30:31], s[8:9]\n"
    yield "  s_endpgm\n"
    for step in range(steps):
        if callees_have_sections:
            yield f'.section .text.f{step},"ax",@progbits\n.p2align 2\n'
        yield function(f"f{step}") + SHRINKS + RETURN


def calls_across_sections(steps: int) -> Iterator[str]:
    return calls(steps, callees_have_sections=True)


def call_chain(steps: int) -> Iterator[str]:
    """Each function keeps its return address in lanes of a VGPR while it calls the next."""
    for step in range(steps):
        yield f"{function(f'f{step}')}  v_writelane_b32 v40, s30, 0\n  v_writelane_b32 v40, s31, 1"
        yield f"{address_of(f'f{step + 1}')}  s_swappc_b64 s[30:31], s[8:9]\n{SHRINKS}"
        yield f"  v_readlane_b32 s31, v40, 1\n  v_readlane_b32 s30, v40, 0\n{RETURN}"
    yield function(f"f{steps}") + RETURN


def function_table(steps: int) -> Iterator[str]:
    for step in range(steps):
        yield f".text\n{function(f'f{step}')}{SHRINKS}{RETURN}.data\n.quad f{step}\n"


def long_branches(steps: int) -> Iterator[str]:
    yield function("grown")
    for step in range(steps):
        yield f"""{SHRINKS}  s_getpc_b64 s[8:9]
.Lbase{step}:
  s_add_u32 s8, s8, (.Lfar{step} - .Lbase{step}) & 0xffffffff
  s_addc_u32 s9, s9, (.Lfar{step} - .Lbase{step}) >> 32
  s_setpc_b64 s[8:9]
.Lfar{step}:
"""
    yield "  s_endpgm\n"


def data_in_text(steps: int) -> Iterator[str]:
    for step in range(steps):
        yield f"{function(f'f{step}')}{SHRINKS}{address_of(f'.Ldata{step}')}"
        yield f"  s_load_dword s4, s[8:9], 0\n  s_endpgm\n.Ldata{step}:\n.long 0xffffffff\n"


def labels(steps: int) -> Iterator[str]:
    """Global symbols without a type."""
    for step in range(steps):
        yield f".globl l{step}\nl{step}:\n  s_cbranch_scc1 .Lend{step}\n{SHRINKS}"
        yield f".Lend{step}:\n  s_endpgm\n"


def loops(steps: int) -> Iterator[str]:
    yield function("grown")
    for step in range(steps):
        yield f".Lloop{step}:\n{SHRINKS}  s_sub_u32 s2, s2, 1\n  s_cbranch_scc0 .Lloop{step}\n"
    yield "  s_endpgm\n"


def reversed_blocks(steps: int) -> Iterator[str]:
    """Control runs from the last block to the first. A branch reaches 128 KiB."""
    yield f"{function('grown')}  v_mov_b32 v2, 1.0\n  s_branch .L{steps}\n.L0:\n  s_endpgm\n"
    for step in range(steps):
        yield f".L{step + 1}:\n{SHRINKS}  s_branch .L{step}\n"


FILE_SHAPES: dict[str, tuple[Shape, int]] = {
    "sections": (kernel_sections, 400),
    "calls": (calls, 500),
    "called sections": (calls_across_sections, 500),
    "call depth": (call_chain, 500),
    "relocations": (function_table, 1000),
    "long branches": (long_branches, 500),
    "data in .text": (data_in_text, 500),
    "labels": (labels, 1000),
    "loops": (loops, 1000),
    "reversed blocks": (reversed_blocks, 500),
}


def grown_files(llvm: Path, folder: Path, shape: Shape, steps: int) -> list[Path]:
    """As assembly, as a relocatable object, and linked."""
    source = folder / f"{shape.__name__}{steps}.s"
    source.write_text('.amdgcn_target "amdgcn-amd-amdhsa--gfx942"\n' + "".join(shape(steps)))
    relocatable, linked = assembled(llvm, source), source.with_suffix(".so")
    subprocess.check_call([llvm / "ld.lld", "-shared", relocatable, "-o", linked])
    return [source, relocatable, linked]


def mir_work(step: int) -> str:
    """From register 2 * step to register 2 * step + 2, with a constant for `fold`."""
    old, constant, new = (f"%{2 * step + offset}" for offset in range(3))
    return f"""\
    {constant}:vgpr_32 = V_MOV_B32_e32 {step + 100}, implicit $exec
    {new}:vgpr_32 = V_XOR_B32_e64 {constant}, {old}, implicit $exec
"""


def mir_registers(steps: int) -> Iterator[str]:
    yield from map(mir_work, range(steps))


def mir_blocks(steps: int) -> Iterator[str]:
    for step in range(steps):
        yield f"  bb.{step + 1}:\n{mir_work(step)}"


def mir_loops(steps: int) -> Iterator[str]:
    for step in range(steps):
        yield f"  bb.{step + 1}:\n{mir_work(step)}"
        yield f"    S_CBRANCH_SCC1 %bb.{step + 1}, implicit undef $scc\n"
    yield f"  bb.{steps + 1}:\n"


def mir_branches(steps: int) -> Iterator[str]:
    for step in range(steps):
        yield f"{mir_work(step)}    S_CBRANCH_SCC1 %bb.{2 * step + 2}, implicit undef $scc\n"
        yield f"  bb.{2 * step + 1}:\n    S_NOP 0\n  bb.{2 * step + 2}:\n"


def mir_debug_values(steps: int) -> Iterator[str]:
    for step in range(steps):
        yield f"{mir_work(step)}    DBG_VALUE %{2 * step + 1}, $noreg\n"


def mir_carries(steps: int) -> Iterator[str]:
    yield "    %k:sreg_32 = S_MOV_B32 12345\n"
    for step in range(steps):
        results = f"%{2 * step + 2}:vgpr_32, %{2 * step + 1}:sreg_64"
        yield f"    {results} = V_ADD_CO_U32_e64 %k, %{2 * step}, 0, implicit $exec\n"
        yield f"    S_NOP 0, implicit %{2 * step + 1}\n"


def mir_findings(steps: int) -> Iterator[str]:
    for step in range(steps):
        yield f"{mir_work(step)}    $vgpr0 = V_MOV_B32_e32 0, implicit $exec\n"
        yield "    $sgpr0 = V_READLANE_B32 $vgpr0, 0\n"


MIR_SHAPES: dict[str, tuple[Shape, int]] = {
    "virtual registers": (mir_registers, 2000),
    "blocks": (mir_blocks, 800),
    "loops": (mir_loops, 800),
    "branches": (mir_branches, 800),
    "debug values": (mir_debug_values, 2000),
    "carries": (mir_carries, 2000),
    "findings": (mir_findings, 1000),
}


def grown_mir(folder: Path, shape: Shape, steps: int) -> Path:
    path = folder / f"{shape.__name__}{steps}.mir"
    head = "---\nname: grown\ntracksRegLiveness: true\nbody: |\n  bb.0:\n    liveins: $vgpr0\n"
    body = "    %0:vgpr_32 = COPY $vgpr0\n" + "".join(shape(steps))
    path.write_text(f"{head}{body}    S_ENDPGM 0, implicit %{2 * steps}\n...\n")
    return path
