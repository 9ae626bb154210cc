"""The C API, through ctypes."""

import ctypes
import json
import operator
import os
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import (
    c_bool,
    c_char_p,
    c_double,
    c_int,
    c_int64,
    c_size_t,
    c_uint32,
    c_uint64,
    c_void_p,
)
from enum import IntEnum
from pathlib import Path
from typing import Any, SupportsIndex

from ._errors import InputError, InternalError
from ._results import Reply, messages_in

PATH = Path(os.environ.get("WAVEHONE_LIBRARY") or Path(__file__).with_name("libwavehone.so.1"))


class Flag(IntEnum):
    EMIT_ASSEMBLY = 1
    TRIM_NOPS = 2
    NO_VERIFY = 3
    REMARKS = 4
    DIFF = 5
    STRICT = 6
    ALLOW_UNREAD = 7
    LISTING = 8
    HTML = 9
    PEDANTIC = 10
    ERRORS_ONLY = 11
    EXPAND = 12


class Status(IntEnum):
    OK = 0
    FAILED = 1
    BAD_INPUT = 2
    OUT_OF_MEMORY = 3


_HANDLE = c_void_p
_PROGRAM = (c_char_p, c_char_p, c_size_t)
_BUFFER = (c_void_p, c_size_t)
_EXTENT = (c_uint32, c_uint32, c_uint32)

# The result's type, then the parameters'.
_SIGNATURES: dict[str, tuple[Any, ...]] = {
    "version": (c_char_p,),
    "options_create": (_HANDLE,),
    "options_destroy": (None, _HANDLE),
    "options_set_cpu": (None, _HANDLE, c_char_p),
    "options_set_features": (None, _HANDLE, c_char_p),
    "options_set_passes": (None, _HANDLE, c_char_p),
    "options_set_flag": (None, _HANDLE, c_int, c_bool),
    "options_add_include_folder": (None, _HANDLE, c_char_p),
    "options_define_symbol": (None, _HANDLE, c_char_p, c_int64),
    "options_allow_rule": (None, _HANDLE, c_char_p),
    "options_set_dynamic_lds": (None, _HANDLE, c_uint32),
    "options_set_block": (None, _HANDLE, c_uint32),
    "options_set_max_occupancy": (None, _HANDLE, c_uint32),
    "options_set_effort": (None, _HANDLE, c_uint32),
    "options_set_kernel": (None, _HANDLE, c_char_p),
    "options_set_waves": (None, _HANDLE, c_uint32),
    "options_set_memory_latency": (None, _HANDLE, c_uint32),
    "options_add_profile": (None, _HANDLE, c_char_p),
    "launch_create": (_HANDLE,),
    "launch_destroy": (None, _HANDLE),
    "launch_set_kernel": (None, _HANDLE, c_char_p),
    "launch_set_grid": (None, _HANDLE, *_EXTENT),
    "launch_set_block": (None, _HANDLE, *_EXTENT),
    "launch_set_dynamic_lds": (None, _HANDLE, c_uint32),
    "launch_set_max_steps": (None, _HANDLE, c_uint64),
    "launch_set_races": (None, _HANDLE, c_bool),
    "launch_set_profile": (None, _HANDLE, c_bool),
    "launch_set_threads": (None, _HANDLE, c_uint32),
    "launch_set_tolerance": (None, _HANDLE, c_double, c_double),
    "launch_select_workgroups": (None, _HANDLE, c_uint32, c_uint32),
    "launch_add_input": (None, _HANDLE, *_BUFFER),
    "launch_add_inout": (None, _HANDLE, *_BUFFER),
    "launch_add_value": (None, _HANDLE, *_BUFFER),
    "launch_add_null": (None, _HANDLE),
    "launch_add_lds": (None, _HANDLE, c_uint32),
    "launch_add_pointer": (None, _HANDLE, c_void_p),
    "launch_add_memory": (None, _HANDLE, c_char_p, *_BUFFER, c_bool),
    "launch_mark_name": (None, _HANDLE, c_char_p),
    "launch_mark_pointer": (None, _HANDLE, c_size_t),
    "launch_mark_floats": (None, _HANDLE, c_int),
    "optimize": (_HANDLE, *_PROGRAM, _HANDLE),
    "check": (_HANDLE, *_PROGRAM, _HANDLE),
    "fix": (_HANDLE, *_PROGRAM, _HANDLE),
    "stats": (_HANDLE, *_PROGRAM, _HANDLE),
    "analyze": (_HANDLE, *_PROGRAM, _HANDLE),
    "analyze_change": (_HANDLE, *_PROGRAM, *_PROGRAM, _HANDLE),
    "verify": (_HANDLE, *_PROGRAM, *_PROGRAM, _HANDLE),
    "run": (_HANDLE, *_PROGRAM, _HANDLE, _HANDLE),
    "compare_runs": (_HANDLE, *_PROGRAM, *_PROGRAM, _HANDLE, _HANDLE),
    "result_destroy": (None, _HANDLE),
    "result_status": (c_int, _HANDLE),
    "result_data": (c_void_p, _HANDLE),
    "result_size": (c_size_t, _HANDLE),
    "result_text": (c_char_p, _HANDLE),
    "result_json": (c_char_p, _HANDLE),
}


def _load() -> ctypes.CDLL:
    try:
        loaded = ctypes.CDLL(str(PATH))
    except OSError as error:
        raise ImportError(
            f"{error}; install wavehone's wheel, or set WAVEHONE_LIBRARY to libwavehone.so"
        ) from error
    for name, (result, *parameters) in _SIGNATURES.items():
        function = getattr(loaded, f"wavehone_{name}")
        function.restype = result
        function.argtypes = parameters
    return loaded


library = _load()


def version() -> str:
    return str(library.wavehone_version().decode())


def c_text(text: str | os.PathLike[str]) -> bytes:
    encoded = os.fsencode(text)
    if b"\0" in encoded:
        raise InputError(f"{text!r} holds a NUL")
    return encoded


def c_number(what: str, number: SupportsIndex, least: int, most: int) -> int:
    """ctypes would cut a number that does not fit, and say nothing."""
    value = operator.index(number)
    if not least <= value <= most:
        raise InputError(f"{what} takes a number from {least} to {most}, not {value}")
    return value


@contextmanager
def new_handle(kind: str) -> Iterator[int]:
    handle = getattr(library, f"wavehone_{kind}_create")()
    if not handle:
        raise MemoryError("out of memory")
    try:
        yield handle
    finally:
        getattr(library, f"wavehone_{kind}_destroy")(handle)


def take(result: int) -> Reply:
    """Copies a job's result, and destroys it. Raises unless the job came to its end."""
    try:
        status = library.wavehone_result_status(result)
        if status == Status.OUT_OF_MEMORY:
            raise MemoryError("out of memory")
        size = library.wavehone_result_size(result)
        reply = Reply(
            ok=status == Status.OK,
            code=(ctypes.c_char * size).from_address(library.wavehone_result_data(result)).raw,
            text=library.wavehone_result_text(result).decode(errors="replace"),
            json=json.loads(library.wavehone_result_json(result)),
        )
    finally:
        library.wavehone_result_destroy(result)
    if status == Status.BAD_INPUT:
        raise InputError(reply.text.rstrip(), messages_in(reply.json["messages"]))
    if status not in (Status.OK, Status.FAILED):
        raise InternalError(reply.text.rstrip())
    return reply
