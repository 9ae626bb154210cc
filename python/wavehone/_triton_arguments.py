"""Turns the arguments of a Triton launch into those of the compiled kernel."""

import ctypes
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from ._errors import InputError
from ._launch import Argument, Struct, View
from ._memory import Memory

_FLOATS = {"fp16": "float16", "fp32": "float32", "f32": "float32", "fp64": "float64"}
_ADDRESS_BYTES = 8


def flatten(name: str, kind: Any, value: Any) -> Iterator[tuple[str, str, Any]]:
    """Expands tuples and tensor descriptors as Triton's launcher does, and drops constants."""
    if isinstance(kind, tuple):
        for index, (each_kind, each) in enumerate(zip(kind, value, strict=True)):
            yield from flatten(f"{name}[{index}]", each_kind, each)
    elif kind.startswith("tensordesc"):
        yield name, "*", value.base
        yield from ((name, "i64", number) for number in (*value.shape, *value.strides))
        yield name, "i1", value.padding == "nan"
        yield from ((name, "i32", number) for number in value.shape)
        yield from ((name, "i64", number) for number in value.strides)
    elif kind != "constexpr":
        yield name, kind, value


def _scalar(kind: str, value: Any) -> bytes:
    if kind == "bf16":  # Triton's launcher truncates.
        return np.float32(value).tobytes()[2:]
    if kind in _FLOATS:
        return np.array(value, _FLOATS[kind]).tobytes()
    bits = max(int(kind[1:]), 8)
    return (int(value) % (1 << bits)).to_bytes(bits // 8, "little")


class Storages:
    """The torch storages that one launch can reach. As on a GPU, a view reaches all its storage.

    A 64-bit integer, as an argument or in a tensor, counts as a pointer if it lies in a storage of
    `exposed`. That is how kernels such as a grouped GEMM receive their tensors.
    """

    def __init__(self, exposed: Mapping[int, Any]) -> None:
        self._exposed = dict(exposed)
        self._by_range: dict[tuple[int, int], Memory] = {}

    def all(self) -> list[Memory]:
        return list(self._by_range.values())

    def argument(self, name: str, kind: str, value: Any) -> Argument:
        if kind.startswith("*") and not isinstance(value, int):
            return None if value is None else self._view(name, getattr(value, "base", value))
        is_address = kind.startswith("*") or kind in ("i64", "u64")
        if is_address and (target := self._pointed_to(name, int(value))):
            view = View(target, int(value) - target.address)
            return view if kind.startswith("*") else Struct(view)
        if kind.startswith("*") and value != 0:
            raise InputError(f"{name} is an address that is in no known tensor")
        return None if kind.startswith("*") else _scalar(kind, value)

    def _view(self, name: str, tensor: Any) -> View:
        if tensor.device.type != "cpu":
            raise InputError(f"{name} is on the device {tensor.device}, not in the CPU's memory")
        memory = self._memory(f"the storage of {name}", tensor.untyped_storage())
        if str(tensor.dtype).endswith("int64") and not memory.pointers:
            memory.pointers.extend(self._find_pointers(name, memory))
        return View(memory, min(tensor.storage_offset() * tensor.element_size(), memory.size))

    def _memory(self, label: str, storage: Any) -> Memory:
        key = (storage.data_ptr(), storage.nbytes())
        return self._by_range.setdefault(key, Memory(*key, label=label, owner=storage))

    def _pointed_to(self, name: str, address: int) -> Memory | None:
        for storage in self._exposed.values():
            if 0 <= address - storage.data_ptr() < storage.nbytes():
                return self._memory(f"a tensor that {name} points to", storage)
        return None

    def _find_pointers(self, name: str, table: Memory) -> list[int]:
        if table.size < _ADDRESS_BYTES:
            return []
        words = np.frombuffer(
            ctypes.string_at(table.address, table.size), np.uint64, table.size // _ADDRESS_BYTES
        )
        is_pointer = np.zeros(len(words), bool)
        for storage in self._exposed.values():
            inside = words - np.uint64(storage.data_ptr()) < storage.nbytes()
            if inside.any():
                self._memory(f"a tensor that {name} points to", storage)
                is_pointer |= inside
        return [int(index) * _ADDRESS_BYTES for index in np.flatnonzero(is_pointer)]
