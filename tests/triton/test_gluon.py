"""gfx1250's WMMA layouts and asynchronous copies, against Triton's own account of them."""

import pytest
import torch
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.amd import gfx1250

import wavehone
from wavehone.triton import emulate

SIDE = 32


@pytest.fixture(autouse=True)
def private_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TRITON_CACHE_DIR", str(tmp_path))


@gluon.jit
def offsets(rows: gl.constexpr, columns: gl.constexpr, layout: gl.constexpr):
    row = gl.arange(0, rows, layout=gl.SliceLayout(1, layout))
    column = gl.arange(0, columns, layout=gl.SliceLayout(0, layout))
    return row[:, None] * columns + column[None, :]


@gluon.jit
def product(a, b, out, SIDE: gl.constexpr, DEPTH: gl.constexpr, WIDTH: gl.constexpr):
    """B passes through LDS, from which Triton transposes 16-bit elements as it loads them."""
    blocked: gl.constexpr = gl.BlockedLayout([1, 4], [4, 8], [4, 1], [1, 0])
    sums: gl.constexpr = gl.amd.AMDWMMALayout(3, True, [2, 2], [16, 16, DEPTH])
    left = gl.load(a + offsets(SIDE, DEPTH, gl.DotOperandLayout(0, sums, WIDTH)))
    tile = gl.allocate_shared_memory(
        b.dtype.element_ty,
        [DEPTH, SIDE],
        gl.SwizzledSharedLayout(1, 1, 1, [1, 0]),
        gl.load(b + offsets(DEPTH, SIDE, blocked)),
    )
    right = tile.load(gl.DotOperandLayout(1, sums, WIDTH))
    result = gfx1250.wmma(left, right, gl.full([SIDE, SIDE], 1, gl.float32, sums))
    gl.store(out + offsets(SIDE, SIDE, sums), result)


@gluon.jit
def tensor_copy(source, out, rows, columns, SIDE: gl.constexpr, WAITS: gl.constexpr):
    blocked: gl.constexpr = gl.BlockedLayout([1, 4], [4, 8], [4, 1], [1, 0])
    padded: gl.constexpr = gl.PaddedSharedLayout.with_identity_for(
        [[SIDE, 8]], [SIDE, SIDE], [1, 0]
    )
    tensor = gfx1250.tdm.make_tensor_descriptor(
        source, (rows, columns), (columns, 1), (SIDE, SIDE), padded
    )
    tile = gl.allocate_shared_memory(tensor.dtype, tensor.block_shape, tensor.layout)
    gfx1250.tdm.async_load(tensor, [SIDE, SIDE], tile)
    if WAITS:
        gfx1250.tdm.async_wait(0)
    gl.thread_barrier()
    gl.store(out + offsets(SIDE, SIDE, blocked), tile.load(blocked))


@gluon.jit
def lane_copy(source, out, SIDE: gl.constexpr, WAITS: gl.constexpr):
    blocked: gl.constexpr = gl.BlockedLayout([1, 4], [4, 8], [4, 1], [1, 0])
    tile = gl.allocate_shared_memory(
        gl.float32, [SIDE, SIDE], gl.SwizzledSharedLayout(1, 1, 1, [1, 0])
    )
    gfx1250.async_copy.global_to_shared(tile, source + offsets(SIDE, SIDE, blocked))
    gfx1250.async_copy.commit_group()
    if WAITS:
        gfx1250.async_copy.wait_group(0)
    gl.store(out + offsets(SIDE, SIDE, blocked), tile.load(blocked))


@pytest.mark.parametrize(
    ("factors", "depth", "width"),
    [
        (torch.float32, 4, 2),
        (torch.float16, 32, 8),
        (torch.bfloat16, 32, 8),
        (torch.float8_e4m3fn, 64, 8),
        (torch.float8_e5m2, 128, 8),
    ],
)
def test_a_wmma(factors, depth, width):
    a, b = torch.randint(-4, 5, (SIDE, depth)), torch.randint(-4, 5, (depth, SIDE))
    out = torch.empty(SIDE, SIDE)
    with emulate("gfx1250"):
        kernel = product[(1,)](a.to(factors), b.to(factors), out, SIDE, depth, width)
    assert "v_wmma" in kernel.asm["amdgcn"]
    assert torch.equal(out.long(), a @ b + 1)


def test_a_tensor_copy_pads_its_rows_and_fills_with_zeros():
    source, out = torch.rand(50, 60).half(), torch.empty(SIDE, SIDE).half()
    expected = torch.zeros_like(out)
    expected[:18, :28] = source[SIDE:, SIDE:]
    with emulate("gfx1250"):
        tensor_copy[(1,)](source, out, *source.shape, SIDE, WAITS=True)
        assert torch.equal(out, expected)
        with pytest.raises(wavehone.KernelStoppedError, match="a wait for tensorcnt"):
            tensor_copy[(1,)](source, out, *source.shape, SIDE, WAITS=False)


def test_an_asynchronous_copy():
    source, out = torch.rand(SIDE, SIDE), torch.empty(SIDE, SIDE)
    with emulate("gfx1250"):
        lane_copy[(1,)](source, out, SIDE, WAITS=True)
        assert torch.equal(out, source)
        with pytest.raises(wavehone.KernelStoppedError, match="a wait for asynccnt"):
            lane_copy[(1,)](source, out, SIDE, WAITS=False)
