import os
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
import triton
from kernels import TILE, compile_kernel, hasty, matmul
from triton.backends.compiler import GPUTarget
from triton.backends.nvidia.compiler import CUDABackend
from triton.runtime.autotuner import Autotuner

import wavehone
from wavehone.triton import KernelError, KernelWarning, disable, enable, report

pytestmark = pytest.mark.filterwarnings("error::wavehone.triton.KernelWarning")


@pytest.fixture(autouse=True)
def fresh_triton(tmp_path, monkeypatch):
    monkeypatch.setenv("TRITON_CACHE_DIR", str(tmp_path))
    yield
    disable()


@pytest.fixture
def optimized_names(monkeypatch):
    names = []

    def optimize(program, **options):
        names.extend([options["name"]] if "name" in options else [])
        return wavehone.optimize(program, **options)

    monkeypatch.setattr(wavehone.triton, "optimize", optimize)
    return names


def test_the_kernel_is_smaller_and_still_right():
    plain = compile_kernel(matmul)
    enable()
    honed = compile_kernel(matmul)
    assert report(plain) is None
    (change,) = report(honed).optimized.functions
    (measured,) = wavehone.stats(honed.kernel).functions
    assert measured.bytes == change.after.bytes < wavehone.stats(plain.kernel).functions[0].bytes
    assert measured.agpr_copies_in_loops == 0 < change.before.agpr_copies_in_loops
    assert report(honed).checked.ok
    assert wavehone.verify(plain.kernel, honed.kernel)

    random = np.random.default_rng(1)
    a = random.integers(-4, 5, (TILE, 2 * TILE)).astype(np.float16)
    b = random.integers(-4, 5, (2 * TILE, TILE)).astype(np.float16)
    out = np.zeros((TILE, TILE), np.float32)
    arguments = (a, b, out, np.int32(2 * TILE), None, None)
    wavehone.run(honed.kernel, *arguments, grid=1, block=256, lds=honed.metadata.shared)
    a[:, :TILE] /= 2
    assert (out == a.astype(np.float32) @ b.astype(np.float32)).all()


def test_the_analysis_knows_the_launch_and_the_source():
    plain = compile_kernel(matmul)
    enable()
    honed = compile_kernel(matmul)
    (function,) = report(honed).analyzed.functions
    assert function.occupancy.block == 256
    assert function.occupancy.lds_bytes == honed.metadata.shared > 0
    (loop,) = function.loops
    assert "total = tl.dot(left, right, total * 0.5)" in [each.text for each in loop.lines]
    assert f"{loop.cycles_per_trip} cycles per trip" in str(report(honed))

    compared = wavehone.triton.analyze(plain, honed, html=True)
    assert compared.comparisons[0].after.issue_cycles == loop.issue_cycles
    assert compared.comparisons[0].before.issue_cycles > loop.issue_cycles
    assert compared.html.startswith("<!DOCTYPE html>")
    with pytest.raises(wavehone.InputError, match="launches differ"):
        wavehone.triton.analyze(plain, compile_kernel(matmul, "gfx1100"))


def test_the_cache_key_has_the_build_and_the_options(optimized_names, monkeypatch):
    plain = compile_kernel(matmul)
    enable()
    enable()
    first, cached = compile_kernel(matmul), compile_kernel(matmul)
    assert optimized_names == ["matmul.hsaco"]
    assert (cached.hash, report(cached)) == (first.hash, report(first))

    enable(passes="none")
    untouched = compile_kernel(matmul)
    assert untouched.kernel == plain.kernel != first.kernel
    monkeypatch.setattr(wavehone.triton, "_identify_build", lambda: "another build")
    enable()
    assert len({plain.hash, first.hash, untouched.hash, compile_kernel(matmul).hash}) == 4

    disable()
    again = compile_kernel(matmul)
    assert (again.hash, report(again)) == (plain.hash, None)


def test_the_launch_reaches_opt(monkeypatch):
    calls = []

    def optimize(program, **options):
        calls.append(options)
        return wavehone.optimize(program, **options)

    enable(effort=3)
    monkeypatch.setattr(wavehone.triton, "optimize", optimize)
    kernel = compile_kernel(matmul, num_warps=8, waves_per_eu=2)
    assert kernel.metadata.shared > 0
    wanted = {"lds": kernel.metadata.shared, "block": 512, "max_occupancy": 2, "effort": 3}
    assert wanted.items() <= calls[0].items()
    calls.clear()
    compile_kernel(matmul, "gfx1100")
    assert (calls[0]["block"], calls[0]["max_occupancy"]) == (128, None)


def test_amdgcn_is_the_final_code(tmp_path):
    plain = compile_kernel(matmul)
    enable()
    for kernel in (compile_kernel(matmul), compile_kernel(matmul)):  # the second is cached
        assert kernel.asm["amdgcn_before"] == plain.asm["amdgcn"]
        listed, loaded = wavehone.stats(kernel.asm["amdgcn"]), wavehone.stats(kernel.kernel)
        assert listed.functions[0].bytes == loaded.functions[0].bytes
        assert listed.functions[0].agpr_copies_in_loops == 0
        assert wavehone.verify(kernel.kernel, kernel.asm["amdgcn"])

    # Text that the user puts in its place is linked and optimised.
    (tmp_path / "mine.amdgcn").write_text(plain.asm["amdgcn"])
    assert compile_kernel(matmul, ir_override=str(tmp_path / "mine.amdgcn")).kernel == kernel.kernel


def test_one_kernel_can_go_without():
    plain = compile_kernel(matmul)
    enable()
    without, honed = compile_kernel(matmul, wavehone=False), compile_kernel(matmul)
    assert (without.kernel, report(without)) == (plain.kernel, None)
    assert honed.kernel != plain.kernel and honed.hash != without.hash


@pytest.mark.parametrize("is_faster", [True, False])
def test_the_autotuner_keeps_the_faster_build(is_faster, monkeypatch):
    """The emulator's driver stands in for a GPU, and a made-up clock for its time."""
    enable(autotune=True)
    tritons = {"run": Autotuner.run, "prune_configs": Autotuner.prune_configs}
    trials = []

    def tuner():
        def clock(launch, quantiles):
            launch()
            trials.append(emulation.launches[-1].code)
            is_honed = wavehone.stats(trials[-1]).functions[0].agpr_copies_in_loops == 0
            return [1.0 if is_honed == is_faster else 2.0] * 3

        configs = [triton.Config({"TILE": TILE}, num_stages=stages) for stages in (2, 1)]
        prune = {"early_config_prune": lambda configs, *_, **__: configs[:1]}
        options = {"prune_configs_by": prune, "do_bench": clock, "cache_results": True}
        return triton.autotune(configs, ["depth"], **options)(triton.jit(matmul.fn))

    a, out = torch.ones(TILE, TILE, dtype=torch.float16), torch.zeros(TILE, TILE)
    with wavehone.triton.emulate("gfx942") as emulation, monkeypatch.context() as timed:
        for name, method in tritons.items():
            timed.setattr(Autotuner, name, method)
        for _ in range(2):  # the second tuner reads the first one's choice from the disk
            kernel = tuner()[(1,)](a, a, out, TILE)
            assert (report(kernel) is not None) == is_faster
            assert len(set(trials)) == len(trials) == 2
        enable()
        assert report(tuner()[(1,)](a, a, out, TILE)) is not None
        assert len(trials) == 3
    assert (out == TILE).all()


def test_torch_compile_follows_the_hook(root, output_of, tmp_path):
    here = Path(__file__).parent
    paths = os.pathsep.join(map(str, [root / "python", here]))
    variables = {"TORCHINDUCTOR_CACHE_DIR": tmp_path, "TORCHINDUCTOR_COMPILE_THREADS": 2}
    output_of(sys.executable, "-B", here / "inductor.py", PYTHONPATH=paths, **variables)


def test_a_hazard_warns_or_raises_unless_allowed():
    enable()
    with pytest.warns(KernelWarning, match="valu-to-dpp"):
        kernel = compile_kernel(hasty)
    assert [each.rule for each in report(kernel).checked.findings] == ["valu-to-dpp"]
    enable(strict=True)
    for _ in range(2):
        with pytest.raises(KernelError, match="valu-to-dpp"):
            compile_kernel(hasty)
    enable(strict=True, allow=["valu-to-dpp"])
    assert report(compile_kernel(hasty)).checked.ok


def test_a_refused_kernel_keeps_tritons_code_and_says_so(monkeypatch):
    def refuse(program, **options):
        return wavehone.optimize(program, **options, cpu="gfx1251")

    plain = compile_kernel(matmul)
    enable()
    monkeypatch.setattr(wavehone.triton, "optimize", refuse)
    with pytest.warns(KernelWarning, match="gfx1251"):
        kernel = compile_kernel(matmul)
    assert kernel.kernel == plain.kernel
    assert report(kernel).optimized is None
    assert "stays as Triton made it" in report(kernel).errors[0]


def test_bad_options_are_refused_at_once():
    with pytest.raises(wavehone.InputError, match="shrunk"):
        enable(passes=["shrunk"])
    with pytest.raises(wavehone.InputError, match="from 0 to 1000"):
        enable(effort=1001)
    with pytest.raises(wavehone.InputError, match="valu-to-dpp"):
        enable(allow="valu-to-dp")
    assert report(compile_kernel(hasty)) is None


def test_other_back_ends_and_hooks_are_left_alone(monkeypatch):
    hooked = []
    hook = lambda backend, stages, *rest: hooked.extend(stages)  # noqa: E731
    monkeypatch.setattr(triton.knobs.runtime, "add_stages_inspection_hook", hook)
    enable()
    assert report(compile_kernel(matmul, "gfx1100")).checked.ok
    assert "hsaco" in hooked
    cuda = triton.compiler.make_backend(GPUTarget("cuda", 90, 32))
    assert cuda.add_stages.__module__ == cuda.hash.__module__ == CUDABackend.__module__


def test_the_manuals_examples(build, run_page):
    run_page("triton.md", build / "wavehone")
