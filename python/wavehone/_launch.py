"""A kernel's launch: its shape, and Python values as its arguments."""

from __future__ import annotations

import ctypes
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import TypeAlias, TypedDict

import numpy as np

from ._errors import InputError
from ._library import c_number, c_text, library, new_handle
from ._memory import Memory, Tensor, memory_of

LARGEST_DWORD = 2**32 - 1
_POINTER_BYTES = 8
_FLOAT_TYPES = {"float16": 1, "bfloat16": 2, "float32": 3, "float64": 4}


@dataclass(frozen=True)
class Lds:
    """Room for an OpenCL `local` pointer."""

    bytes: int


@dataclass(frozen=True)
class View:
    """Points `offset` bytes after the first element. The kernel may reach the whole tensor."""

    tensor: Tensor | Memory
    offset: int


class Struct:
    """A struct by value, with C's alignment. A tensor, `View` or `Array` in it is a pointer."""

    def __init__(self, *fields: Argument) -> None:
        self.fields = fields


class Array:
    """A read-only buffer of pointers, structs or numbers, laid out like a `Struct`."""

    def __init__(self, elements: Iterable[Argument]) -> None:
        self.elements = tuple(elements)


Argument: TypeAlias = "Tensor | View | Struct | Array | np.generic | bytes | Lds | None"
Extent: TypeAlias = int | Sequence[int]


class LaunchOptions(TypedDict, total=False):
    """What `run` and `compare_runs` take, beside the grid and the block."""

    named: Mapping[str, Argument]
    lds: int
    kernel: str
    max_steps: int | None
    workgroups: Iterable[int | range] | None
    races: bool
    threads: int
    profile: bool


@dataclass
class _Record:
    """The bytes of a value, and the offsets of the addresses in them."""

    data: bytes = b""
    alignment: int = 1
    pointers: list[int] = field(default_factory=list)


class _Arguments:
    """Adds arguments to a launch, and keeps their memory alive."""

    def __init__(self, launch: int) -> None:
        self._launch = launch
        self._kept: list[Memory] = []

    def add(self, what: str, argument: Argument) -> None:
        launch = self._launch
        if argument is None:
            library.wavehone_launch_add_null(launch)
        elif isinstance(argument, Lds):
            size = c_number(what, argument.bytes, 0, LARGEST_DWORD)
            library.wavehone_launch_add_lds(launch, size)
        elif isinstance(argument, Struct | np.generic | bytes):
            record = self._record(what, argument)
            library.wavehone_launch_add_value(launch, record.data, len(record.data))
            self._mark_pointers(record.pointers)
        elif isinstance(argument, View):
            library.wavehone_launch_add_pointer(launch, self._address(what, argument))
        elif (memory := self._memory(what, argument)).first != 0:
            library.wavehone_launch_add_pointer(launch, self._address(what, View(memory, 0)))
        else:
            access = "inout" if memory.is_writable else "input"
            getattr(library, f"wavehone_launch_add_{access}")(launch, memory.address, memory.size)
            self._describe(memory)

    def lend(self, what: str, memory: Memory) -> None:
        """Adds memory that is no argument itself."""
        if any(memory is each for each in self._kept):
            return
        library.wavehone_launch_add_memory(
            self._launch,
            c_text(memory.label or f"a buffer of {what}"),
            memory.address,
            memory.size,
            memory.is_writable,
        )
        self._describe(memory)

    def _describe(self, memory: Memory) -> None:
        self._kept.append(memory)
        self._mark_pointers(memory.pointers)
        if float_type := _FLOAT_TYPES.get(memory.element):
            library.wavehone_launch_mark_floats(self._launch, float_type)

    def _mark_pointers(self, offsets: Iterable[int]) -> None:
        for offset in offsets:
            library.wavehone_launch_mark_pointer(self._launch, offset)

    def _memory(self, what: str, argument: object) -> Memory:
        if isinstance(argument, Array):
            record = self._record(what, Struct(*argument.elements))
            copy = ctypes.create_string_buffer(record.data, len(record.data))
            memory = Memory(ctypes.addressof(copy), len(copy), owner=copy)
            return replace(memory, is_writable=False, pointers=record.pointers)
        if isinstance(argument, Tensor | Memory):
            return memory_of(what, argument)
        raise TypeError(
            f"{what} is of type {type(argument).__name__}; give a tensor, bytes, None, View, "
            "Struct, Array, Lds, or a number with a width, such as np.int32(5) or np.float32(1.5)"
        )

    def _address(self, what: str, argument: object) -> int:
        target, offset = (
            (argument.tensor, argument.offset) if isinstance(argument, View) else (argument, 0)
        )
        memory = self._memory(what, target)
        offset = c_number(f"the view in {what}", offset, -memory.first, memory.size - memory.first)
        if memory.size == 0:
            return 0
        self.lend(what, memory)
        return memory.address + memory.first + offset

    def _record(self, what: str, argument: Argument) -> _Record:
        if isinstance(argument, bytes):
            return _Record(argument)
        if isinstance(argument, np.generic):
            return _Record(argument.tobytes(), argument.dtype.alignment)
        if isinstance(argument, Lds):
            raise InputError(f"{what} has Lds in a struct or array")
        if not isinstance(argument, Struct):
            address = 0 if argument is None else self._address(what, argument)
            return _Record(address.to_bytes(_POINTER_BYTES, "little"), _POINTER_BYTES, [0])
        record = _Record()
        for each in argument.fields:
            member = self._record(what, each)
            record.data += bytes(-len(record.data) % member.alignment)
            record.pointers += [len(record.data) + offset for offset in member.pointers]
            record.data += member.data
            record.alignment = max(record.alignment, member.alignment)
        record.data += bytes(-len(record.data) % record.alignment)
        return record


def _c_extent(what: str, extent: Extent) -> list[int]:
    sizes = list(extent) if isinstance(extent, Sequence) else [extent]
    if not 1 <= len(sizes) <= 3:
        raise InputError(f"{what} takes one to three numbers, not {len(sizes)}")
    return [c_number(what, size, 1, LARGEST_DWORD) for size in [*sizes, 1, 1][:3]]


def _select_workgroups(launch: int, workgroups: Iterable[int | range]) -> None:
    ranges: list[tuple[int, int]] = []
    for each in [workgroups] if isinstance(workgroups, range) else workgroups:
        numbers = each if isinstance(each, range) else range(each, each + 1)
        if numbers and numbers.step == 1:
            ranges.append((numbers[0], numbers[-1]))
        else:
            ranges += [(number, number) for number in numbers]
    if not ranges:
        raise InputError("workgroups is empty")
    for ends in ranges:
        first, last = (c_number("workgroups", end, 0, LARGEST_DWORD) for end in ends)
        library.wavehone_launch_select_workgroups(launch, first, last)


@contextmanager
def c_launch(
    arguments: Iterable[Argument],
    grid: Extent,
    block: Extent,
    options: LaunchOptions,
    reachable: Iterable[Memory] = (),
) -> Iterator[int]:
    """`reachable` is memory that only the `pointers` of other memory lead to."""
    with new_handle("launch") as launch:
        library.wavehone_launch_set_kernel(launch, c_text(options.get("kernel", "")))
        library.wavehone_launch_set_grid(launch, *_c_extent("grid", grid))
        library.wavehone_launch_set_block(launch, *_c_extent("block", block))
        lds = c_number("lds", options.get("lds", 0), 0, LARGEST_DWORD)
        library.wavehone_launch_set_dynamic_lds(launch, lds)
        library.wavehone_launch_set_races(launch, options.get("races", True))
        library.wavehone_launch_set_profile(launch, options.get("profile", False))
        threads = c_number("threads", options.get("threads", 1), 1, LARGEST_DWORD)
        library.wavehone_launch_set_threads(launch, threads)
        if (steps := options.get("max_steps")) is not None:
            steps = c_number("max_steps", steps, 1, 2**64 - 1)
            library.wavehone_launch_set_max_steps(launch, steps)
        if (workgroups := options.get("workgroups")) is not None:
            _select_workgroups(launch, workgroups)
        added = _Arguments(launch)
        for number, argument in enumerate(arguments, 1):
            added.add(f"argument {number}", argument)
        for name, argument in options.get("named", {}).items():
            added.add(f"argument {name}", argument)
            library.wavehone_launch_mark_name(launch, c_text(name))
        for memory in reachable:
            added.lend("the launch", memory)
        yield launch
