"""The GPU that `emulate` presents, and the part of `torch.cuda` that launch code asks about."""

import importlib
import re
import weakref
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from dataclasses import dataclass, replace
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

_KIB = 1024
MAX_WORKGROUP_SIZE = 1024


@dataclass(frozen=True)
class Device:
    target: str
    compute_units: int
    lds_bytes: int = 64 * _KIB

    @property
    def wave_size(self) -> int:
        return 64 if self.target.startswith("gfx9") else 32

    @property
    def capability(self) -> tuple[int, int]:
        """HIP reports gfx942 as 9.4, and gfx1100 as 11.0."""
        return int(self.target[3:-2]), int(self.target[-2], 16)


_OTHER_COMPUTE_UNITS = 32
# The best-known product of each target. On RDNA, HIP counts pairs of compute units.
_PRODUCTS = (
    Device("gfx908", 120),  # MI100
    Device("gfx90a", 104),  # MI210
    Device("gfx942", 304),  # MI300X
    Device("gfx950", 256, 160 * _KIB),  # MI355X
    Device("gfx1100", 48),  # RX 7900 XTX
    Device("gfx1201", 32),  # RX 9070 XT
    Device("gfx1250", _OTHER_COMPUTE_UNITS, 320 * _KIB),
)
_MEMORY_BYTES = 16 * _KIB**3


def device_for(target: str, compute_units: int | None) -> Device:
    known = (each for each in _PRODUCTS if each.target == target)
    device = next(known, Device(target, _OTHER_COMPUTE_UNITS))
    return device if compute_units is None else replace(device, compute_units=compute_units)


def _ignore(*_: object, **__: object) -> None:
    pass


def _always(value: object) -> Callable[..., object]:
    return lambda *_, **__: value


class _Stream(nullcontext[None]):
    """A launch is complete when it returns, so there is nothing to order."""

    cuda_stream = 0
    synchronize = wait_stream = wait_event = _ignore

    def __init__(self, *_: object, **__: object) -> None:
        super().__init__()


class _Event:
    __init__ = record = synchronize = wait = _ignore
    query = _always(True)


def _cuda_functions(device: Device) -> dict[str, Any]:
    major, minor = device.capability
    properties = SimpleNamespace(
        name=f"wavehone {device.target}",
        gcnArchName=device.target,
        major=major,
        minor=minor,
        multi_processor_count=device.compute_units,
        max_threads_per_multi_processor=2 * MAX_WORKGROUP_SIZE,
        shared_memory_per_block=device.lds_bytes,
        total_memory=_MEMORY_BYTES,
        warp_size=device.wave_size,
    )
    answers = {
        "is_available": True,
        "is_bf16_supported": True,
        "is_current_stream_capturing": False,
        "device_count": 1,
        "current_device": 0,
        "current_stream": _Stream(),
        "default_stream": _Stream(),
        "get_device_properties": properties,
        "get_device_capability": device.capability,
        "get_device_name": properties.name,
        "stream": nullcontext(),
    }
    ignored = ("set_device", "synchronize", "empty_cache", "manual_seed", "manual_seed_all")
    return (
        {name: _always(answer) for name, answer in answers.items()}
        | dict.fromkeys(ignored, _ignore)
        | {"Stream": _Stream, "Event": _Event, "device": _Stream}
    )


def _on_cpu(device: object) -> object:
    """A bare number is a GPU's index."""
    return "cpu" if type(device) is int or re.fullmatch(r"cuda(:\d+)?", str(device)) else device


def _cuda_as_cpu(torch: Any) -> Any:
    """A torch function mode that places on the CPU whatever is asked for on "cuda"."""

    def dispatch(
        _: object, function: Any, types: object, args: Any = (), kwargs: Any = None
    ) -> Any:
        kwargs = dict(kwargs or {})
        if "device" in kwargs:
            kwargs["device"] = _on_cpu(kwargs["device"])
        if function is torch.Tensor.to and len(args) > 1:
            target = args[1] if isinstance(args[1], torch.Tensor) else _on_cpu(args[1])
            args = (args[0], target, *args[2:])
        return function(*args, **kwargs)

    return type("CudaAsCpu", (torch.overrides.TorchFunctionMode,), {"__torch_function__": dispatch})


@contextmanager
def present_to_torch(device: Device) -> Iterator[weakref.WeakValueDictionary[int, Any]]:
    """Makes CPU tensors pass for tensors on `device`.

    Yields, by address, each live storage whose address `Tensor.data_ptr` has revealed.
    """
    torch = importlib.import_module("torch")
    # This module probes the GPU when it is first imported, which many torch functions cause.
    importlib.import_module("torch._dynamo")
    exposed: weakref.WeakValueDictionary[int, Any] = weakref.WeakValueDictionary()
    mode = _cuda_as_cpu(torch)
    backward = torch.autograd.function.BackwardCFunction
    torchs_data_ptr, torchs_backward = torch.Tensor.data_ptr, backward.apply

    default_device = importlib.import_module("torch.utils._device").DeviceContext
    torchs_init = default_device.__init__

    def init_default_device(context: object, device: object) -> None:
        torchs_init(context, _on_cpu(device))

    def data_ptr(tensor: Any) -> Any:
        address = torchs_data_ptr(tensor)
        storage = tensor.untyped_storage()
        exposed[storage.data_ptr()] = storage
        return address

    def apply_backward(*args: object) -> Any:
        with mode():  # Torch suspends modes while `Tensor.backward` runs.
            return torchs_backward(*args)

    tensor_members: dict[str, Any] = {
        "data_ptr": data_ptr,
        "is_cuda": property(lambda tensor: tensor.device.type == "cpu"),
        "pin_memory": lambda tensor, *_, **__: tensor,
        "cuda": lambda tensor, *_, **__: tensor,
    }
    with ExitStack() as stack:
        stack.enter_context(patch.multiple(torch.cuda, **_cuda_functions(device)))
        stack.enter_context(patch.multiple(torch.Tensor, **tensor_members))
        stack.enter_context(patch.object(torch.version, "hip", torch.version.hip or "7.0.0"))
        stack.enter_context(patch.object(backward, "apply", apply_backward))
        stack.enter_context(patch.object(default_device, "__init__", init_default_device))
        stack.enter_context(mode())
        yield exposed
