"""Carries the Triton hook into `torch.compile`, which has its own worker processes and caches."""

import functools
import importlib
import importlib.abc
import importlib.machinery
import importlib.util
import sys
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from types import ModuleType
from typing import Any

_COMPILER = "torch._inductor.async_compile"
_TASK = "_worker_compile_triton"


@dataclass(frozen=True)
class Hook:
    key: str | None
    """What the hook adds to cache keys; None while it is off."""
    install: Callable[[], None]
    """Brings a worker's hook into this state. It must be picklable."""
    complain: Callable[[str], None]


_hook: Hook | None = None


def follow(hook: Hook) -> None:
    """Takes effect now, or else when PyTorch imports its compiler, which takes seconds."""
    global _hook
    _hook = hook
    if compiler := sys.modules.get(_COMPILER):
        _patch(compiler)
    elif _finder not in sys.meta_path:
        sys.meta_path.insert(0, _finder)


class _PatchingFinder(importlib.abc.MetaPathFinder):
    """Lets the other finders import the compiler, and patches it once it has been executed."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> importlib.machinery.ModuleSpec | None:
        if name != _COMPILER:
            return None
        specs = (each.find_spec(name, path, target) for each in sys.meta_path if each is not self)
        spec = next(filter(None, specs), None)
        if spec is not None and spec.loader is not None:
            spec.loader = _PatchingLoader(spec.loader)
        return spec


class _PatchingLoader(importlib.abc.Loader):
    def __init__(self, loader: importlib.abc.Loader) -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: ModuleType) -> None:
        self._loader.exec_module(module)
        _patch(module)


_finder = _PatchingFinder()


def _patch(compiler: ModuleType) -> None:
    assert _hook is not None
    graph_key = getattr(sys.modules.get("torch._inductor.codecache"), "FxGraphHashDetails", None)
    if graph_key is None or not hasattr(compiler, _TASK):
        _hook.complain("torch.compile may skip wavehone in this version of PyTorch")
        return
    # Workers outlive a change of settings, so each task brings its own.
    setattr(compiler, _TASK, functools.partial(_compile_in_worker, _hook.install))
    # PyTorch writes Triton's key into each kernel's source, but asks for it only once.
    importlib.import_module("torch.utils._triton").triton_hash_with_backend.cache_clear()
    if hasattr(graph_key, "wavehone"):
        return
    torchs_init = graph_key.__init__

    # A cached graph holds its kernels' binaries. Every attribute of this object is in its key.
    def init(self: Any, *arguments: Any, **named: Any) -> None:
        torchs_init(self, *arguments, **named)
        if _hook is not None and _hook.key is not None:
            self.wavehone = _hook.key

    graph_key.wavehone = None
    graph_key.__init__ = init


def _compile_in_worker(install: Callable[[], None], *arguments: Any) -> Any:
    install()
    task = getattr(importlib.import_module("torch._inductor.runtime.compile_tasks"), _TASK)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        result = task(*arguments)
    ours = [each.message for each in caught if each.category.__module__.startswith(__package__)]
    return _Warned(result, ours) if ours else result


@dataclass(frozen=True)
class _Warned:
    """A worker's output is discarded. In the parent, this unpickles as `result`, and warns."""

    result: Any
    messages: list[Warning | str]

    def __reduce__(self) -> tuple[Any, ...]:
        return _warn_and_return, (self.result, self.messages)


def _warn_and_return(result: Any, messages: list[Warning | str]) -> Any:
    for message in messages:
        warnings.warn(message, stacklevel=1)
    return result
