"""Compiles in torch.compile's worker processes. It needs a process that has not imported torch."""

import itertools
import os
import sys

import kernels
import pytest

import wavehone


class Kernel:
    """Stands in for PyTorch's autotuner, which needs a GPU. A worker compiles and pickles it."""

    autotune_cache_info = None

    def __init__(self, name):
        self.name = name

    def precompile(self, warm_cache_only, **_):
        if warm_cache_only:
            compiled = kernels.compile_kernel(getattr(kernels, self.name))
            self.is_honed = wavehone.triton.report(compiled) is not None
            self.process = os.getpid()

    def ignore(self, *_, **__):
        pass

    prepare_for_pickle = set_compile_info = restore_after_unpickle = ignore


def main():
    wavehone.triton.enable()
    assert "torch._inductor" not in sys.modules

    import torch
    from torch._dynamo.utils import get_metrics_context
    from torch._inductor.async_compile import AsyncCompile
    from torch._inductor.codecache import compiled_fx_graph_hash

    numbers = itertools.count()

    def is_honed_in_worker(name):
        source = f"import inductor\nkernel = inductor.Kernel({name!r})  # {next(numbers)}"
        with get_metrics_context():
            kernel = AsyncCompile().triton("kernel", source).result()
        assert kernel.process != os.getpid()
        return kernel.is_honed

    def graph_key():
        return compiled_fx_graph_hash(torch.fx.symbolic_trace(lambda x: x + 1), [], {}, [])[0]

    AsyncCompile.wait_pool_ready(timeout=600)
    assert is_honed_in_worker("matmul")
    with pytest.warns(wavehone.triton.KernelWarning, match="valu-to-dpp"):
        assert is_honed_in_worker("hasty")
    key = graph_key()

    wavehone.triton.disable()
    assert not any(is_honed_in_worker("matmul") for _ in range(4))
    assert graph_key() != key
    wavehone.triton.enable()
    assert graph_key() == key


if __name__ == "__main__":
    main()
