"""Puts `optimize` and `check` at the end of Triton's AMD pipeline, and exports `emulate`.

Both steps work on the linked code object, so the GPU loads the very bytes that are proved.
"""

import copy
import functools
import hashlib
import importlib
import threading
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from . import _inductor, _jobs, _library
from ._analysis import Analyzed
from ._emulate import Emulation, Launched, emulate
from ._errors import Error, InputError
from ._jobs import Names, check, optimize, split_names
from ._results import Checked, Json, Optimized, Reply, read_checked, read_optimized

__all__ = [
    "Emulation",
    "KernelError",
    "KernelWarning",
    "Launched",
    "Report",
    "analyze",
    "disable",
    "emulate",
    "enable",
    "report",
]

_Stage = Callable[[Any, Json], Any]

# The name of our entry in a kernel's metadata, of our attribute on Triton's objects, and of the
# option that turns the hook off for one kernel.
_KEY = "wavehone"

# The largest values that `optimize` takes. An autotuner may try more, which no GPU has.
_MAX_LDS = 1 << 20
_MAX_WAVES = 20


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
    analyzed: Analyzed | None = None

    def __str__(self) -> str:
        parts = (self.optimized, self.checked, self.analyzed, *self.errors)
        return "\n".join(str(part) for part in parts if part is not None)


@dataclass(frozen=True)
class _Settings:
    """Everything that decides a kernel's bytes or its report: its text is the cache key."""

    build: str
    passes: tuple[str, ...] | None
    effort: int | None
    allow: tuple[str, ...]
    strict: bool


_settings: _Settings | None = None
_autotunes = False
_lock = threading.Lock()


def enable(
    *,
    passes: Names | None = None,
    effort: int | None = None,
    allow: Names = (),
    strict: bool = False,
    autotune: bool = False,
) -> None:
    """Optimises and checks each AMD kernel that Triton compiles from now on.

    A kernel that `check` finds an error in, or that wavehone cannot process, gives a
    `KernelWarning`; with `strict`, a `KernelError`. With `autotune`, Triton's autotuner times each
    configuration with and without wavehone. A second call replaces the first one's options.
    """
    global _autotunes
    settings = _Settings(
        build=_identify_build(),
        passes=None if passes is None else split_names(passes),
        effort=effort,
        allow=tuple(sorted(set(split_names(allow)))),
        strict=strict,
    )
    # A misspelt name is refused here, and not once for each kernel.
    optimize("s_endpgm\n", cpu="gfx942", passes=settings.passes, effort=effort)
    check("s_endpgm\n", cpu="gfx942", allow=settings.allow)
    _install(settings)
    _autotunes = autotune
    if autotune:
        _patch_autotuner(importlib.import_module("triton.runtime.autotuner").Autotuner)
    _tell_inductor(settings)


def disable() -> None:
    """Gives Triton back its own pipeline and cache key."""
    global _settings
    if _settings is not None:
        _settings = None
        _tell_inductor(None)


def report(kernel: Any) -> Report | None:
    """Takes what `triton.compile` or a launch gives, also from Triton's cache.

    Gives None for a kernel that was compiled without wavehone.
    """
    entry = getattr(kernel.metadata, _KEY, None)
    if not isinstance(entry, dict):
        return None
    optimized, checked = entry.get("optimized"), entry.get("checked")
    errors, analyzed = list(entry["errors"]), None
    try:
        analyzed = analyze(kernel)
    except Error as error:
        errors.append(f"{kernel.name}.hsaco was not analysed: {error}")
    return Report(
        optimized and read_optimized(Reply(True, kernel.asm["hsaco"], **optimized)),
        checked and read_checked(Checked, Reply(code=b"", **checked)),
        tuple(errors),
        analyzed,
    )


def analyze(kernel: Any, changed: Any = None, **options: Any) -> Analyzed:
    """`wavehone.analyze` on a compiled kernel, with its workgroup size and its LDS.

    `changed` is another build of it for the same launch, such as one with wavehone enabled.
    """
    launch = _launch_of(kernel)
    options = {"name": f"{kernel.name}.hsaco", **launch, **options}
    if changed is None:
        return _jobs.analyze(kernel.asm["hsaco"], **options)
    if _launch_of(changed) != launch:
        raise InputError(f"the kernels' launches differ: {launch} and {_launch_of(changed)}")
    options.setdefault("changed_name", f"{changed.name}.changed.hsaco")
    return _jobs.analyze(kernel.asm["hsaco"], changed.asm["hsaco"], **options)


def _launch_of(kernel: Any) -> dict[str, int]:
    metadata = kernel.metadata
    return {"block": metadata.num_warps * metadata.warp_size, "lds": metadata.shared}


@functools.cache
def _identify_build() -> str:
    """Two builds from a repository may have one version."""
    return f"{_library.version()}+{hashlib.sha256(_library.PATH.read_bytes()).hexdigest()}"


def _install(settings: _Settings | None) -> None:
    global _settings
    with _lock:
        _patch(importlib.import_module("triton.backends.amd.compiler").HIPBackend)
        _settings = settings


def _tell_inductor(settings: _Settings | None) -> None:
    def complain(text: str) -> None:
        if settings is not None:
            _complain(text, settings)

    key = None if settings is None else str(settings)
    _inductor.follow(_inductor.Hook(key, functools.partial(_install, settings), complain))


def _patch(backend: Any) -> None:
    """Triton's own hook for stages is one slot for all back ends, and is not in the cache key."""
    if hasattr(backend, _KEY):
        return
    tritons_hash, tritons_add_stages = backend.hash, backend.add_stages
    tritons_parse_options = backend.parse_options

    # A compilation makes a back end and asks for its hash, then for its stages. Both follow the
    # settings of the first moment, whatever another thread changes between them.
    def hash_with_settings(self: Any) -> Any:
        settings = _settings
        setattr(self, _KEY, settings)
        key = tritons_hash(self)
        return key if settings is None else f"{key}-{_KEY}{settings}"

    # Every attribute of the options is in the keys of Triton's caches, in memory and on disk.
    def parse_options(self: Any, given: Json) -> Any:
        options = tritons_parse_options(self, given)
        if _KEY in given:
            vars(options)[_KEY] = bool(given[_KEY])
        return options

    def add_stages(
        self: Any, stages: dict[str, _Stage], options: Any, *rest: Any, **named: Any
    ) -> None:
        tritons_add_stages(self, stages, options, *rest, **named)
        if (settings := getattr(self, _KEY)) is None or not getattr(options, _KEY, True):
            return
        if list(stages)[-2:] == ["amdgcn", "hsaco"]:
            _add_stages(stages, settings)
        else:
            _complain("Triton's last stages are not amdgcn and hsaco, so wavehone is off", settings)

    setattr(backend, _KEY, None)
    backend.parse_options = parse_options
    backend.add_stages = add_stages
    backend.hash = hash_with_settings


def _patch_autotuner(autotuner: Any) -> None:
    tritons_prune = autotuner.prune_configs
    if hasattr(tritons_prune, _KEY):
        return

    # The twins come after pruning, so that a user's pruning sees only the user's configurations.
    def prune_configs(self: Any, arguments: Json) -> Any:
        configs = tritons_prune(self, arguments)
        if _settings is None or not _autotunes or _KEY in arguments:
            return configs
        driver = importlib.import_module("triton.runtime").driver.active
        if driver.get_current_target().backend != "hip":
            return configs
        return list(dict.fromkeys([*configs, *map(_without_wavehone, configs)]))

    setattr(prune_configs, _KEY, True)
    autotuner.prune_configs = prune_configs


def _without_wavehone(config: Any) -> Any:
    """A configuration that states the option keeps it."""
    twin = copy.copy(config)
    twin.kwargs = {**config.kwargs, _KEY: config.kwargs.get(_KEY, False)}
    return twin


def _add_stages(stages: dict[str, _Stage], settings: _Settings) -> None:
    """Triton stores a stage's output at once, so the final code must be known in `amdgcn`."""
    link = stages.pop("hsaco")
    stages["amdgcn_before"] = stages.pop("amdgcn")
    finished: dict[str, bytes] = {}

    def make_amdgcn(text: str, metadata: Json) -> str:
        linked = link(text, metadata)
        code = _hone(linked, metadata, settings)
        if code != linked:
            text = _listing(code, metadata)
        finished[text] = code
        return text

    # The text is another if the user overrides it, or compiles an .amdgcn file.
    def make_hsaco(text: str, metadata: Json) -> bytes:
        return finished.get(text) or _hone(link(text, metadata), metadata, settings)

    stages.update(amdgcn=make_amdgcn, hsaco=make_hsaco)


def _listing(code: bytes, metadata: Json) -> str:
    try:
        return optimize(code, emit_assembly=True).code.decode()
    except (Error, MemoryError) as error:
        metadata[_KEY]["errors"].append(f"the final code has no listing: {error}")
        return "; wavehone could not list the final code; see its report\n"


def _hone(code: bytes, metadata: Json, settings: _Settings) -> bytes:
    name = f"{metadata.get('name', 'kernel')}.hsaco"
    errors: list[str] = []
    entry: Json = {"errors": errors}
    metadata[_KEY] = entry
    try:
        optimized = optimize(
            code,
            name=name,
            passes=settings.passes,
            effort=settings.effort,
            lds=min(metadata["shared"], _MAX_LDS) if "shared" in metadata else None,
            block=metadata["num_warps"] * metadata["warp_size"],
            max_occupancy=min(metadata["waves_per_eu"], _MAX_WAVES) or None,
        )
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
