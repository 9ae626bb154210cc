"""The commands, as functions."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias, TypedDict, cast

from . import _results
from ._analysis import Analyzed, read_analyzed
from ._errors import InputError, KernelStoppedError
from ._launch import Argument, Extent, LaunchOptions, c_launch
from ._library import Flag, c_number, c_text, library, new_handle, take
from ._results import Checked, Compared, Fixed, Optimized, Ran, Stats, Verified

if TYPE_CHECKING:
    from typing_extensions import Unpack

Program: TypeAlias = bytes | bytearray | memoryview | str | os.PathLike[str]
"""A file's contents, the text of assembly or MIR, or the `Path` of a file to read."""

Names: TypeAlias = str | Iterable[str]
"""Several names, or one text with commas between them."""


class InputOptions(TypedDict, total=False):
    """What every job takes: --mcpu, --mattr, -I and --defsym."""

    cpu: str
    features: str
    include_folders: Iterable[str | os.PathLike[str]]
    symbols: Mapping[str, int]


def split_names(names: Names) -> tuple[str, ...]:
    return tuple(filter(None, names.split(",")) if isinstance(names, str) else names)


def _c_program(program: Program, name: str | None) -> tuple[bytes, bytes, int]:
    if isinstance(program, os.PathLike):
        name = name or os.fspath(program)
        data = Path(program).read_bytes()
    elif not isinstance(program, str):
        data = memoryview(program).tobytes()
    elif "\n" not in program and os.path.isfile(program):
        raise InputError(f"a str is a program's text; to read a file, give Path({program!r})")
    else:
        data = program.encode(errors="surrogateescape")
    return c_text(name or "<input>"), data, len(data)


@contextmanager
def _c_options(
    given: InputOptions,
    flags: Mapping[Flag, bool] | None = None,
    passes: Names | None = None,
    allow: Names = (),
) -> Iterator[int]:
    for key in given.keys() - InputOptions.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {key!r}")
    folders = given.get("include_folders", ())
    with new_handle("options") as handle:
        library.wavehone_options_set_cpu(handle, c_text(given.get("cpu", "")))
        library.wavehone_options_set_features(handle, c_text(given.get("features", "")))
        for folder in [folders] if isinstance(folders, str | os.PathLike) else folders:
            library.wavehone_options_add_include_folder(handle, c_text(folder))
        for symbol, value in given.get("symbols", {}).items():
            number = c_number(symbol, value, -(2**63), 2**63 - 1)
            library.wavehone_options_define_symbol(handle, c_text(symbol), number)
        for flag, is_on in (flags or {}).items():
            library.wavehone_options_set_flag(handle, flag, is_on)
        if passes is not None:
            listed = ",".join(split_names(passes)) or "none"
            library.wavehone_options_set_passes(handle, c_text(listed))
        for rule in split_names(allow):
            library.wavehone_options_allow_rule(handle, c_text(rule))
        yield handle


def _set_numbers(
    handle: int, numbers: Iterable[tuple[str, int | None, Callable[[int, int], None]]]
) -> None:
    """Each is a keyword, its value, and the option's setter."""
    for keyword, number, setter in numbers:
        if number is not None:
            setter(handle, c_number(keyword, number, 0, 2**32 - 1))


def optimize(
    program: Program,
    *,
    name: str | None = None,
    passes: Names | None = None,
    emit_assembly: bool = False,
    trim_nops: bool = False,
    expand: bool = False,
    verify: bool = True,
    remarks: bool = False,
    diff: bool = False,
    lds: int | None = None,
    block: int | None = None,
    max_occupancy: int | None = None,
    effort: int | None = None,
    **options: Unpack[InputOptions],
) -> Optimized:
    """Gives the same program in a better form, as `wavehone opt` does."""
    flags = {
        Flag.EMIT_ASSEMBLY: emit_assembly,
        Flag.TRIM_NOPS: trim_nops,
        Flag.EXPAND: expand,
        Flag.NO_VERIFY: not verify,
        Flag.REMARKS: remarks,
        Flag.DIFF: diff,
    }
    numbers = (
        ("lds", lds, library.wavehone_options_set_dynamic_lds),
        ("block", block, library.wavehone_options_set_block),
        ("max_occupancy", max_occupancy, library.wavehone_options_set_max_occupancy),
        ("effort", effort, library.wavehone_options_set_effort),
    )
    with _c_options(options, flags, passes) as handle:
        _set_numbers(handle, numbers)
        reply = take(library.wavehone_optimize(*_c_program(program, name), handle))
    return _results.read_optimized(reply)


def check(
    program: Program,
    *,
    name: str | None = None,
    allow: Names = (),
    strict: bool = False,
    allow_unread: bool = False,
    pedantic: bool = False,
    **options: Unpack[InputOptions],
) -> Checked:
    """Finds hazards and missing waits, but for those of the rules in `allow`.

    GPU code that cannot be read fails the check, unless `allow_unread` is set.
    """
    flags = {Flag.STRICT: strict, Flag.ALLOW_UNREAD: allow_unread, Flag.PEDANTIC: pedantic}
    with _c_options(options, flags, allow=allow) as handle:
        reply = take(library.wavehone_check(*_c_program(program, name), handle))
    return _results.read_checked(Checked, reply)


def fix(
    program: Program,
    *,
    name: str | None = None,
    allow: Names = (),
    allow_unread: bool = False,
    pedantic: bool = False,
    errors_only: bool = False,
    emit_assembly: bool = False,
    **options: Unpack[InputOptions],
) -> Fixed:
    """Inserts what `check` asks for, and changes nothing else."""
    flags = {
        Flag.EMIT_ASSEMBLY: emit_assembly,
        Flag.ALLOW_UNREAD: allow_unread,
        Flag.PEDANTIC: pedantic,
        Flag.ERRORS_ONLY: errors_only,
    }
    with _c_options(options, flags, allow=allow) as handle:
        reply = take(library.wavehone_fix(*_c_program(program, name), handle))
    return _results.read_checked(Fixed, reply)


def verify(
    first: Program,
    second: Program,
    *,
    names: tuple[str | None, str | None] = (None, None),
    **options: Unpack[InputOptions],
) -> Verified:
    """Proves that `second` does what `first` does, or gives the first place where it may not."""
    programs = (*_c_program(first, names[0]), *_c_program(second, names[1]))
    with _c_options(options) as handle:
        return _results.read_verified(take(library.wavehone_verify(*programs, handle)))


def stats(program: Program, *, name: str | None = None, **options: Unpack[InputOptions]) -> Stats:
    """Gives each function's bytes, instruction mix, registers and occupancy."""
    with _c_options(options) as handle:
        return _results.read_stats(take(library.wavehone_stats(*_c_program(program, name), handle)))


def analyze(
    program: Program,
    changed: Program | None = None,
    *,
    name: str | None = None,
    changed_name: str | None = None,
    kernel: str = "",
    waves: int | None = None,
    block: int | None = None,
    lds: int | None = None,
    memory_latency: int | None = None,
    profile: Ran | Iterable[Ran] = (),
    listing: bool = False,
    html: bool = False,
    **options: Unpack[InputOptions],
) -> Analyzed:
    """Shows where each loop's time goes, and compares it with the same loop in `changed`.

    `profile` has, for each program, the result of `run` with `profile=True`.
    """
    numbers = [
        ("waves", waves, library.wavehone_options_set_waves),
        ("block", block, library.wavehone_options_set_block),
        ("lds", lds, library.wavehone_options_set_dynamic_lds),
        ("memory_latency", memory_latency, library.wavehone_options_set_memory_latency),
    ]
    first = _c_program(program, name)
    with _c_options(options, {Flag.LISTING: listing, Flag.HTML: html}) as handle:
        library.wavehone_options_set_kernel(handle, c_text(kernel))
        _set_numbers(handle, numbers)
        for ran in [profile] if isinstance(profile, Ran) else profile:
            library.wavehone_options_add_profile(handle, c_text(json.dumps(ran.json)))
        if changed is None:
            return read_analyzed(take(library.wavehone_analyze(*first, handle)))
        second = _c_program(changed, changed_name)
        return read_analyzed(take(library.wavehone_analyze_change(*first, *second, handle)))


class RunOptions(InputOptions, LaunchOptions, total=False):
    """The keywords of `run` and `compare_runs`."""


def _input_options(options: RunOptions) -> InputOptions:
    rest = {k: v for k, v in options.items() if k not in LaunchOptions.__optional_keys__}
    return cast(InputOptions, rest)


def run(
    program: Program,
    *arguments: Argument,
    grid: Extent,
    block: Extent,
    name: str | None = None,
    **options: Unpack[RunOptions],
) -> Ran:
    """Executes a kernel on the CPU, in `grid` workgroups of `block` work-items.

    The kernel may write each tensor that is writeable. If it stops, none is changed, and
    `KernelStoppedError` is raised.
    """
    with c_launch(arguments, grid, block, options) as launch:
        return run_launch(program, name, launch, _input_options(options))


def run_launch(program: Program, name: str | None, launch: int, options: InputOptions) -> Ran:
    with _c_options(options) as handle:
        reply = take(library.wavehone_run(*_c_program(program, name), launch, handle))
    if not reply.ok:
        raise KernelStoppedError(reply.text.rstrip(), _results.read_stop(reply))
    return _results.read_ran(reply)


def compare_runs(
    first: Program,
    second: Program,
    *arguments: Argument,
    grid: Extent,
    block: Extent,
    atol: float | None = None,
    rtol: float | None = None,
    names: tuple[str | None, str | None] = (None, None),
    **options: Unpack[RunOptions],
) -> Compared:
    """Runs both programs and compares the writeable tensors, as `verify --run` does.

    No tensor is changed. Without `atol` and `rtol`, all bits must be equal.
    """
    programs = (*_c_program(first, names[0]), *_c_program(second, names[1]))
    with (
        _c_options(_input_options(options)) as handle,
        c_launch(arguments, grid, block, options) as launch,
    ):
        if atol is not None or rtol is not None:
            library.wavehone_launch_set_tolerance(launch, atol or 0, rtol or 0)
        reply = take(library.wavehone_compare_runs(*programs, launch, handle))
    return _results.read_compared(reply)
