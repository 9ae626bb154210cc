import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource

TILE = 64


@triton.jit
def matmul(a, b, out, depth, TILE: tl.constexpr):
    """One tile of a product. The sum is halved on each trip, as attention rescales its own."""
    index = tl.arange(0, TILE)
    total = tl.zeros((TILE, TILE), tl.float32)
    for start in range(0, depth, TILE):
        left = tl.load(a + index[:, None] * depth + start + index[None, :])
        right = tl.load(b + (start + index[:, None]) * TILE + index[None, :])
        total = tl.dot(left, right, total * 0.5)
    tl.store(out + index[:, None] * TILE + index[None, :], total)


@triton.jit
def hasty(out, TILE: tl.constexpr):
    """The compiler does not look inside inline assembly, so the DPP move comes too soon."""
    index = tl.arange(0, TILE)
    text: tl.constexpr = "v_mov_b32 $0, $1\nv_mov_b32_dpp $0, $0 row_shr:1"
    tl.store(out + index, tl.inline_asm_elementwise(text, "=v,v", [index], tl.int32, True, 1))


def compile_kernel(kernel, cpu="gfx942", **options):
    types = {"a": "*fp16", "b": "*fp16", "out": "*fp32", "depth": "i32", "TILE": "constexpr"}
    source = ASTSource(kernel, {name: types[name] for name in kernel.arg_names}, {"TILE": TILE})
    target = GPUTarget("hip", cpu, 64 if cpu.startswith("gfx9") else 32)
    return triton.compile(source, target, options)
