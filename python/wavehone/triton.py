"""Puts `optimize` and `check` at the end of Triton's AMD pipeline, and exports `emulate`.

Both steps work on the linked code object, so the GPU loads the very bytes that are proved.
"""

import functools
import hashlib
import importlib
import threading
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from . import _library
from ._emulate import Emulation, Launched, emulate
from ._errors import Error
from ._jobs import Names, check, optimize, split_names
from ._results import Checked, Json, Optimized, Reply, read_checked, read_optimized

__all__ = [
    "Emulation",
    "KernelError",
    "KernelWarning",
    "Launched",
    "Report",
    "disable",
    "emulate",
    "enable",
    "report",
]

_Stage = Callable[[bytes, Json], bytes]

# The name of our entry in a kernel's metadata, and of our attribute on Triton's objects.
_KEY = "wavehone"


class KernelWarning(UserWarning):
    """A kernel has a hazard, or wavehone could not process it. It was compiled all the same."""


class KernelError(Error):
    """With `strict`, what would have been a `KernelWarning`."""


@dataclass(frozen=True)
class Report:
    """What wavehone did to one kernel. A step that failed is None, and `errors` says why."""

    optimized: Optimized | None
    checked: Checked | None
    errors: tuple[str, ...]

    def __str__(self) -> str:
        parts = (self.optimized, self.checked, *self.errors)
        return "\n".join(str(part) for part in parts if part is not None)


@dataclass(frozen=True)
class _Settings:
    """Everything that decides a kernel's bytes or its report: its text is the cache key."""

    build: str
    passes: tuple[str, ...] | None
    allow: tuple[str, ...]
    strict: bool


_settings: _Settings | None = None
_lock = threading.Lock()


def enable(*, passes: Names | None = None, allow: Names = (), strict: bool = False) -> None:
    """Optimises and checks each AMD kernel that Triton compiles from now on.

    A kernel that `check` finds an error in, or that wavehone cannot process, gives a
    `KernelWarning`; with `strict`, a `KernelError`. A second call replaces the first one's options.
    """
    global _settings
    settings = _Settings(
        build=_identify_build(),
        passes=None if passes is None else split_names(passes),
        allow=tuple(sorted(set(split_names(allow)))),
        strict=strict,
    )
    # A misspelt name is refused here, and not once for each kernel.
    optimize("s_endpgm\n", cpu="gfx942", passes=settings.passes)
    check("s_endpgm\n", cpu="gfx942", allow=settings.allow)
    with _lock:
        _patch(importlib.import_module("triton.backends.amd.compiler").HIPBackend)
        _settings = settings


def disable() -> None:
    """Gives Triton back its own pipeline and cache key."""
    global _settings
    _settings = None


def report(kernel: Any) -> Report | None:
    """Takes what `triton.compile` or a launch gives, also from Triton's cache.

    Gives None for a kernel that was compiled without wavehone.
    """
    entry = getattr(kernel.metadata, _KEY, None)
    if entry is None:
        return None
    optimized, checked = entry.get("optimized"), entry.get("checked")
    return Report(
        optimized and read_optimized(Reply(True, kernel.asm["hsaco"], **optimized)),
        checked and read_checked(Checked, Reply(code=b"", **checked)),
        tuple(entry["errors"]),
    )


@functools.cache
def _identify_build() -> str:
    """Two builds from a repository may have one version."""
    return f"{_library.version()}+{hashlib.sha256(_library.PATH.read_bytes()).hexdigest()}"


def _patch(backend: Any) -> None:
    """Triton's own hook for stages is one slot for all back ends, and is not in the cache key."""
    if hasattr(backend, _KEY):
        return
    tritons_hash, tritons_add_stages = backend.hash, backend.add_stages

    # A compilation makes a back end and asks for its hash, then for its stages. Both follow the
    # settings of the first moment, whatever another thread changes between them.
    def hash_with_settings(self: Any) -> Any:
        settings = _settings
        setattr(self, _KEY, settings)
        key = tritons_hash(self)
        return key if settings is None else f"{key}-{_KEY}{settings}"

    def add_stages(self: Any, stages: dict[str, _Stage], *rest: Any, **named: Any) -> None:
        tritons_add_stages(self, stages, *rest, **named)
        if (settings := getattr(self, _KEY)) is None:
            return
        if link := stages.get("hsaco"):
            stages["hsaco"] = lambda text, metadata: _hone(link(text, metadata), metadata, settings)
        else:
            _complain("this version of Triton has no hsaco stage, so wavehone is off", settings)

    setattr(backend, _KEY, None)
    backend.add_stages = add_stages
    backend.hash = hash_with_settings


def _hone(code: bytes, metadata: Json, settings: _Settings) -> bytes:
    name = f"{metadata.get('name', 'kernel')}.hsaco"
    errors: list[str] = []
    entry: Json = {"errors": errors}
    metadata[_KEY] = entry
    try:
        optimized = optimize(code, name=name, passes=settings.passes)
        entry["optimized"] = {"text": optimized.text, "json": optimized.json}
        code = optimized.code
    except (Error, MemoryError) as error:
        errors.append(f"{name} stays as Triton made it: {error}")
        _complain(errors[-1], settings)
    try:
        checked = check(code, name=name, allow=settings.allow)
    except (Error, MemoryError) as error:
        errors.append(f"{name} was not checked: {error}")
        _complain(errors[-1], settings)
        return code
    entry["checked"] = {"ok": checked.ok, "text": checked.text, "json": checked.json}
    if not checked.ok:
        _complain(f"{name} may give wrong results:\n{checked}", settings)
    return code


def _complain(text: str, settings: _Settings) -> None:
    if settings.strict:
        raise KernelError(text)
    warnings.warn(text, KernelWarning, stacklevel=1)
