"""Where the elements of a NumPy array, a torch tensor or a DLPack tensor lie in memory."""

import ctypes
import sys
from collections.abc import Sequence
from ctypes import c_char_p, c_int32, c_int64, c_uint8, c_uint16, c_uint64, c_void_p
from dataclasses import dataclass, field
from typing import Any, Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from ._errors import InputError


@runtime_checkable
class Tensor(Protocol):
    """Anything that implements DLPack, such as a NumPy array or a torch tensor."""

    def __dlpack_device__(self) -> tuple[Any, int]: ...


@dataclass(frozen=True)
class Memory:
    """The smallest range of bytes that holds all elements of a tensor."""

    address: int
    size: int
    first: int = 0
    """The offset of the first element. It is 0 unless a stride is negative."""
    is_writable: bool = True
    element: str = ""
    """Such as "float32"."""
    label: str = ""
    pointers: list[int] = field(default_factory=list)
    """The offsets of 64-bit addresses that the kernel must see as GPU addresses."""
    owner: object = field(default=None, repr=False)
    """Keeps the bytes alive."""


class _DLTensor(ctypes.Structure):
    _fields_ = (
        ("data", c_void_p),
        ("device_type", c_int32),
        ("device_id", c_int32),
        ("ndim", c_int32),
        ("code", c_uint8),
        ("bits", c_uint8),
        ("lanes", c_uint16),
        ("shape", ctypes.POINTER(c_int64)),
        ("strides", ctypes.POINTER(c_int64)),
        ("byte_offset", c_uint64),
    )


class _DLManagedTensorVersioned(ctypes.Structure):
    _fields_ = (
        ("major", c_int32),
        ("minor", c_int32),
        ("manager_ctx", c_void_p),
        ("deleter", c_void_p),
        ("flags", c_uint64),
        ("tensor", _DLTensor),
    )


_DLPACK_CPU = 1
_DLPACK_READ_ONLY = 1
_DLPACK_COPIED = 2
_DLPACK_FLOATS = {2: "float", 4: "bfloat"}

_capsule_pointer = ctypes.PYFUNCTYPE(c_void_p, ctypes.py_object, c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)
_capsule_name = ctypes.PYFUNCTYPE(c_char_p, ctypes.py_object)(
    ("PyCapsule_GetName", ctypes.pythonapi)
)


def memory_of(what: str, tensor: Any) -> Memory:
    """`what` names the tensor in errors."""
    if isinstance(tensor, Memory):
        return tensor
    if isinstance(tensor, np.ndarray):
        return _of_numpy(what, tensor)
    torch = sys.modules.get("torch")
    if torch is not None and isinstance(tensor, torch.Tensor):
        return _of_torch(what, tensor)
    return _of_dlpack(what, tensor)


def _span(
    first: int, itemsize: int, shape: Sequence[int], strides: Sequence[int]
) -> tuple[int, int, int]:
    """The lowest address, the size and the first element's offset. Strides count bytes."""
    if 0 in shape:
        return first, 0, 0
    reaches = [(count - 1) * stride for count, stride in zip(shape, strides, strict=True)]
    before = -sum(reach for reach in reaches if reach < 0)
    return first - before, sum(map(abs, reaches)) + itemsize, before


def _of_numpy(what: str, array: NDArray[Any]) -> Memory:
    if array.dtype.hasobject or not array.dtype.isnative:
        raise InputError(f"{what} has elements of type {array.dtype}, which a GPU cannot read")
    span = _span(array.ctypes.data, array.itemsize, array.shape, array.strides)
    return Memory(*span, array.flags.writeable, array.dtype.name, owner=array)


def _of_torch(what: str, tensor: Any) -> Memory:
    """Torch's DLPack refuses tensors that need a gradient, and some 8-bit floats."""
    if tensor.device.type != "cpu":
        raise InputError(f"{what} is on the device {tensor.device}, not in the CPU's memory")
    if tensor.is_conj() or tensor.is_neg():
        raise InputError(f"{what} is a lazy conjugate or negation; clone it first")
    itemsize = tensor.element_size()
    strides = [stride * itemsize for stride in tensor.stride()]
    span = _span(tensor.data_ptr(), itemsize, tensor.shape, strides)
    return Memory(*span, element=str(tensor.dtype).removeprefix("torch."), owner=tensor)


def _of_dlpack(what: str, tensor: Any) -> Memory:
    """The capsule is only borrowed, so its own destructor releases the tensor."""
    if tensor.__dlpack_device__()[0] != _DLPACK_CPU:
        raise InputError(f"{what} is not in the CPU's memory")
    try:
        capsule = tensor.__dlpack__(max_version=(1, 0))
    except TypeError:  # a producer from before DLPack 1.0
        capsule = tensor.__dlpack__()
    name = _capsule_name(capsule)
    address = _capsule_pointer(capsule, name)
    if name == b"dltensor_versioned":
        managed = _DLManagedTensorVersioned.from_address(address)
        header, flags = managed.tensor, managed.flags
    else:
        header, flags = _DLTensor.from_address(address), 0
    itemsize, spare_bits = divmod(header.bits * header.lanes, 8)
    if spare_bits:
        raise InputError(f"{what} has elements of {header.bits} bits; view it as bytes")
    shape = header.shape[: header.ndim]
    if header.strides:
        strides = [stride * itemsize for stride in header.strides[: header.ndim]]
    else:
        shape, strides = [int(np.prod(shape))], [itemsize]
    span = _span((header.data or 0) + header.byte_offset, itemsize, shape, strides)
    element = f"{_DLPACK_FLOATS.get(header.code, 'bits')}{header.bits}"
    return Memory(*span, not flags & (_DLPACK_READ_ONLY | _DLPACK_COPIED), element, owner=capsule)
