"""A Triton driver whose GPU is the emulator."""

import importlib
import inspect
import linecache
import math
import os
import re
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from typing import Any
from unittest.mock import patch

from ._device import MAX_WORKGROUP_SIZE, Device, device_for, present_to_torch
from ._errors import InputError, KernelStoppedError
from ._jobs import check, run_launch, stats
from ._launch import LaunchOptions, c_launch
from ._results import Ran
from ._triton_arguments import Storages, flatten

# Triton keeps compiled kernels by device number, so each target has its own, beyond any real GPU's.
_FIRST_DEVICE_NUMBER = 1000
_device_numbers: dict[str, int] = {}

_SOURCE_LINE = re.compile(r"\+0x[0-9a-f]+, ([^\n]+?\.py):(\d+)")


@dataclass(frozen=True)
class Launched:
    """One completed launch, with the code object that ran."""

    ran: Ran
    grid: tuple[int, int, int]
    code: bytes = field(repr=False)


@dataclass
class Emulation:
    """What `emulate` yields."""

    launches: list[Launched] = field(default_factory=list)


class _Driver:
    """Has the members of Triton's `HIPDriver` and of its `utils`."""

    def __init__(self, device: Device, options: LaunchOptions, exposed: Mapping[int, Any]) -> None:
        self.utils = self
        self.emulation = Emulation()
        self.only_compiles = False
        self._device = device
        self._options = options
        self._exposed = exposed
        self._number = _device_numbers.setdefault(
            device.target, _FIRST_DEVICE_NUMBER + len(_device_numbers)
        )

    def is_active(self) -> bool:
        return True

    def get_current_target(self) -> Any:
        compiler = importlib.import_module("triton.backends.compiler")
        return compiler.GPUTarget("hip", self._device.target, self._device.wave_size)

    def get_current_device(self) -> int:
        return self._number

    def get_current_stream(self, _device: object = None) -> int:
        return 0

    def get_device_capability(self, _device: object = None) -> tuple[int, int]:
        return self._device.capability

    def get_active_torch_device(self) -> Any:
        return sys.modules["torch"].device("cpu")

    def get_device_interface(self) -> Any:
        return sys.modules["torch"].cuda

    def get_empty_cache_for_benchmark(self) -> None:
        raise InputError("the emulator does not model time, so nothing can be benchmarked")

    def get_device_properties(self, _device: object = None) -> dict[str, object]:
        return {
            "arch": self._device.target,
            "max_num_regs": 65536,
            "max_shared_mem": self._device.lds_bytes,
            "max_threads_per_sm": 2 * MAX_WORKGROUP_SIZE,
            "multiprocessor_count": self._device.compute_units,
            "warpSize": self._device.wave_size,
        }

    def load_binary(
        self, _name: str, code: bytes, *_: object
    ) -> tuple[bytes, bytes, int, int, int]:
        """Gives the module, the function, the registers, the spills and the largest workgroup."""
        (function, *_others) = stats(code).functions
        return code, code, function.vgprs, 0, MAX_WORKGROUP_SIZE

    @staticmethod
    def launcher_cls(source: Any, metadata: Any) -> Callable[..., None]:
        """Triton keeps the launcher with the kernel, so it may serve a later `emulate`."""

        def launch(x: int, y: int, z: int, _stream: int, code: bytes, *rest: Any) -> None:
            _packed, description, on_enter, on_exit, *values = rest
            driver = importlib.import_module("triton.runtime").driver.active
            if not isinstance(driver, _Driver):
                raise InputError(f"{metadata.name} was loaded under emulate, and runs only there")
            if driver.only_compiles or x * y * z == 0:
                return
            if on_enter is not None:
                on_enter(description)
            driver.run(source, metadata, code, (x, y, z), values)
            if on_exit is not None:
                on_exit(description)

        return launch

    def run(
        self, source: Any, metadata: Any, code: bytes, grid: tuple[int, int, int], values: list[Any]
    ) -> None:
        storages = Storages(self._exposed)
        arguments = [
            storages.argument(*flat)
            for (name, kind), value in zip(source.signature.items(), values, strict=True)
            for flat in flatten(str(name), kind, value)
        ]
        arguments += [None, None]  # Triton's global and profiling scratch
        block = metadata.num_warps * metadata.warp_size
        options = self._options.copy()
        options["lds"] = metadata.shared
        try:
            with c_launch(arguments, grid, block, options, storages.all()) as launch:
                ran = run_launch(code, f"{metadata.name}.hsaco", launch, {})
        except KernelStoppedError as error:
            text = str(error) + _python_lines(str(error), getattr(source, "fn", None))
            raise KernelStoppedError(text, error.stop) from None
        self.emulation.launches.append(Launched(ran, grid, code))


def _python_lines(report: str, kernel: Any) -> str:
    """Each source line that the report mentions, as a traceback shows it."""
    places = dict.fromkeys(_SOURCE_LINE.findall(report))
    home = ""
    if kernel is not None:
        # A line table may have paths relative to the kernel's folder. Library code has no lines,
        # so a stop there names the kernel's definition.
        code = kernel.fn.__code__
        home = os.path.dirname(code.co_filename)
        definition = inspect.getsourcelines(code)[0]
        skipped = next(n for n, text in enumerate(definition) if text.lstrip().startswith("def "))
        places = places or {(code.co_filename, code.co_firstlineno + skipped): None}
    text = ""
    for file, line in places:
        path = os.path.join(home, file)
        text += f'\n  File "{path}", line {line}\n    {linecache.getline(path, int(line)).strip()}'
    return text


@contextmanager
def _untimed_autotuning(driver: _Driver, first_config: int) -> Iterator[None]:
    """Autotuners choose the first configuration that compiles and fits, and run no trial."""
    autotuner = importlib.import_module("triton.runtime.autotuner").Autotuner
    tritons_run, tritons_prune = autotuner.run, autotuner.prune_configs
    choices: dict[Any, dict[Any, Any]] = {}

    def prune(tuner: Any, kwargs: Any) -> list[Any]:
        configs = list(tritons_prune(tuner, kwargs))
        start = first_config % len(configs)
        return configs[start:] + configs[:start]

    def run(tuner: Any, *args: Any, **kwargs: Any) -> Any:
        has_chosen = False

        def bench(compile_config: Callable[[], None], **_: object) -> list[float]:
            nonlocal has_chosen
            if has_chosen:
                return [math.inf] * 3
            with patch.object(driver, "only_compiles", True):
                compile_config()
            has_chosen = True
            return [0.0] * 3

        # No choice made here may reach a cache that a real GPU uses.
        cache = choices.setdefault(tuner, {})
        with patch.dict(vars(tuner), cache=cache, cache_results=False, do_bench=bench):
            result = tritons_run(tuner, *args, **kwargs)
            best = tuner.best_config
        tuner.best_config = best
        return result

    with patch.multiple(autotuner, run=run, prune_configs=prune):
        yield


@contextmanager
def emulate(
    target: str,
    *,
    races: bool = True,
    threads: int = 1,
    max_steps: int | None = None,
    profile: bool = False,
    config: int = 0,
    compute_units: int | None = None,
) -> Iterator[Emulation]:
    """Makes `kernel[grid](...)` compile for `target`, and run on CPU tensors in the emulator.

    An autotuner takes its configuration number `config`, or the next one that fits the target.
    A stop raises `KernelStoppedError`. The effect is on the whole process.
    """
    if not re.fullmatch(r"gfx[0-9a-f]+", target):
        raise InputError(f"emulate takes a processor such as 'gfx942', not {target!r}")
    check("s_endpgm\n", cpu=target)  # refuses an unknown target at once
    device = device_for(target, compute_units)
    options = LaunchOptions(races=races, threads=threads, max_steps=max_steps, profile=profile)
    drivers = importlib.import_module("triton.runtime").driver
    with ExitStack() as stack:
        driver = _Driver(device, options, stack.enter_context(present_to_torch(device)))
        stack.enter_context(patch.object(drivers, "_active", driver))
        stack.enter_context(_untimed_autotuning(driver, config))
        yield driver.emulation
