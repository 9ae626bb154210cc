import inspect

import pytest
import torch
import triton
import triton.language as tl
from kernels import TILE, matmul
from triton.tools.tensor_descriptor import TensorDescriptor

import wavehone
from wavehone.triton import emulate


@pytest.fixture(autouse=True, scope="module")
def private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TRITON_CACHE_DIR", str(tmp_path_factory.mktemp("triton")))
        yield


@triton.jit
def axpy(x, y, strides, factor, count, BLOCK: tl.constexpr):
    index = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    scaled = factor * tl.load(x + index * strides[0], index < count)
    slot = y + index * strides[1]
    tl.store(slot, scaled + tl.load(slot, index < count), index < count)


@pytest.mark.parametrize("target", ["gfx942", "gfx1100", "gfx1250"])
def test_a_product(target):
    with emulate(target) as emulation:
        a = torch.randint(-4, 5, (TILE, TILE), device="cuda").half()
        b = torch.randint(-4, 5, (TILE, TILE)).to("cuda", torch.half)
        out = torch.empty(TILE, TILE).cuda()
        matmul[(1,)](a, b, out, TILE, TILE)
    assert torch.equal(out, a.float() @ b.float())
    (launch,) = emulation.launches
    assert (launch.ran.target, launch.ran.waves) == (target, 4)


def test_strided_views_of_one_tensor():
    packed = torch.arange(200.0).reshape(100, 2)
    expected = 3 * packed[:, 0] + packed[:, 1]
    with emulate("gfx942", threads=2):
        axpy[(2,)](packed[:, 0], packed[:, 1], (2, 2), 3.0, 100, BLOCK=64, num_warps=1)
        axpy[(0,)](packed[:, 0], packed[:, 1], (2, 2), 3.0, 100, BLOCK=64, num_warps=1)
    assert torch.equal(packed[:, 1], expected)


def test_a_stop_names_the_python_line():
    x, y = torch.ones(99), torch.ones(100)
    with emulate("gfx942"), pytest.raises(wavehone.KernelStoppedError) as caught:
        axpy[(2,)](x, y, (1, 1), 3.0, 100, BLOCK=64, num_warps=1)
    line = inspect.getsourcelines(axpy.fn)[1] + 3
    assert "of the storage of x, which has 396 bytes" in str(caught.value)
    assert f'File "{__file__}", line {line}\n    scaled = factor' in str(caught.value)
    assert (y == 1).all()


@pytest.mark.parametrize(("config", "block"), [(0, 64), (2, 128)])
def test_an_autotuned_kernel_runs_once(config, block):
    too_wide = triton.Config({"BLOCK": 2048}, num_warps=32)
    configs = [too_wide, *(triton.Config({"BLOCK": 64 * n}, num_warps=n) for n in (1, 2))]
    tuned = triton.autotune(configs, key=["count"], cache_results=True)(axpy)
    x, y = torch.ones(100), torch.ones(100)
    with emulate("gfx942", config=config):
        tuned[lambda meta: (triton.cdiv(100, meta["BLOCK"]),)](x, y, (1, 1), 3.0, 100)
    assert (y == 4).all()
    assert (tuned.best_config.kwargs, tuned.cache) == ({"BLOCK": block}, {})


@triton.jit
def gather(table, last, tile, out):
    pointer = tl.load(table + tl.program_id(0)).to(tl.pointer_type(tl.float32))
    tl.store(pointer + 1, tl.load(pointer) + tl.load(last.to(tl.pointer_type(tl.float32))))
    if tl.program_id(0) == 0:
        tl.store(table + 2, 7)
        tl.store(out + tl.arange(0, 4), tile.load([4]))


def test_tables_of_addresses_and_descriptors():
    rows, last, out = [torch.tensor([1.0, 0]), torch.tensor([2.0, 0])], torch.ones(1), torch.ones(4)
    with emulate("gfx942"):
        addresses = [row.data_ptr() for row in rows]
        table = torch.tensor([*addresses, addresses[0]])
        tile = TensorDescriptor.from_tensor(torch.arange(7.0), [4])
        gather[(2,)](table, last.data_ptr(), tile, out)
    assert [row.tolist() for row in rows] == [[1, 2], [2, 3]]
    assert (table.tolist(), out.tolist()) == ([*addresses, 7], [4, 5, 6, 0])


def test_a_profile_by_python_line():
    x, y = torch.ones(64 * 32), torch.ones(64)
    with emulate("gfx942", profile=True) as emulation:
        axpy[(1,)](x, y, (32, 1), 3.0, 64, BLOCK=64, num_warps=1)
    ran = emulation.launches[0].ran
    lines = {each.line: each.cache_lines for each in ran.profile.lines if each.file == __file__}
    assert lines[inspect.getsourcelines(axpy.fn)[1] + 3] == 64
    assert ran.profile.total.executions == ran.instructions


@triton.jit
def reverse(x, out, SYNC: tl.constexpr):
    index = tl.arange(0, 256)
    tl.store(x + index, index)
    if SYNC:
        tl.debug_barrier()
    tl.store(out + index, tl.load(x + 255 - index))


def test_a_race_names_both_python_lines():
    x, out = torch.zeros(2, 256, dtype=torch.int32)
    with emulate("gfx942"):
        with pytest.raises(wavehone.KernelStoppedError, match="barrier") as caught:
            reverse[(1,)](x, out, SYNC=False)
        reverse[(1,)](x, out, SYNC=True)
    assert "    tl.store(x + index, index)" in str(caught.value)
    assert "    tl.store(out + index, tl.load(" in str(caught.value)
    assert torch.equal(out, x.flip(0))


@triton.jit
def count(total, out, IS_SHARED: tl.constexpr):
    before = tl.load(total)
    tl.store(total, before + 1)
    if IS_SHARED:
        tl.store(out + tl.arange(0, 256), before)


@pytest.mark.parametrize("target", ["gfx942", "gfx1100"])
def test_spare_waves_race_only_if_they_use_their_load(target):
    """Every wave loads the one block, and only the first stores it."""
    x, y = torch.ones(64), torch.ones(64)
    total, out = torch.zeros(1), torch.zeros(256)
    with emulate(target):
        axpy[(2,)](x, y, (1, 1), 3.0, 64, BLOCK=32, num_warps=4)
        count[(1,)](total, out, IS_SHARED=False)
        with pytest.raises(wavehone.KernelStoppedError, match="data race"):
            count[(1,)](total, out, IS_SHARED=True)
    assert (y == 4).all() and total == 1


@triton.jit
def chatty(x):
    tl.device_print("x", tl.load(x))


def test_printing_is_explained():
    with emulate("gfx942"), pytest.raises(wavehone.KernelStoppedError) as caught:
        chatty[(1,)](torch.ones(1))
    assert "the kernel calls printf" in str(caught.value)
    assert str(caught.value).endswith("def chatty(x):")


def test_the_device_is_present_only_inside():
    class Doubled(torch.autograd.Function):
        forward = staticmethod(lambda context, x: 2 * x)
        backward = staticmethod(lambda context, g: g * torch.full((1,), 2.0, device="cuda"))

    def state():
        return torch.cuda.is_available, torch.ones(1).is_cuda, triton.runtime.driver._active

    before = state()
    with emulate("gfx950", compute_units=8):
        assert torch.cuda.get_device_properties(0).multi_processor_count == 8
        assert triton.runtime.driver.active.get_current_target().arch == "gfx950"
        x = torch.ones(1, device="cuda:0", requires_grad=True)
        Doubled.apply(x).backward()
        assert x.is_cuda and x.grad == 2
        with torch.device("cuda"):
            assert torch.ones(1).pin_memory().device.type == "cpu"
    assert state() == before
    with pytest.raises(wavehone.InputError, match="gfx1251"), emulate("gfx1251"):
        pass


def test_run_takes_torch_tensors(root):
    values = torch.ones(2, 2, requires_grad=True)
    factor = torch.tensor(3.0).numpy()[()]
    wavehone.run(root / "examples/scale.s", values.T[:, 1], factor, grid=1, block=2)
    assert values.tolist() == [[1, 1], [3, 3]]
