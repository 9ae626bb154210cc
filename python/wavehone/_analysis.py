"""What `analyze` gives, read from its JSON report. Times are in cycles."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ._results import (
    Function,
    Json,
    Location,
    Message,
    Reply,
    _read,
    _read_reply,
    _Report,
    messages_in,
)


@dataclass(frozen=True)
class LiveRegisters:
    vgprs: int
    agprs: int
    sgprs: int


@dataclass(frozen=True)
class TimedInstruction:
    """`location` is its line in the input, and `source` the line that it was compiled from."""

    text: str
    offset: int | None
    location: Location | None
    source: Location | None
    unit: str | None
    time: int
    issue: int
    stall: int
    cause: str | None
    waits_for: int | None
    """An index into the loop's `listing`."""
    live: LiveRegisters | None
    executions: int | None = None
    lds_conflicts: int | None = None


@dataclass(frozen=True)
class TimedLine:
    """Sums over the instructions of one source line."""

    source: Location | None
    text: str | None
    instructions: int
    issue: int
    stall: int
    cause: str | None
    live: LiveRegisters | None


@dataclass(frozen=True)
class LoopProfile:
    trips_per_wave: float
    trips_per_entry: float
    cycles_per_wave: float
    lds_cycles: int
    lds_conflicts: int


@dataclass(frozen=True)
class Loop:
    label: str
    offset: int | None
    depth: int
    location: Location | None
    source: Location | None
    instructions: int
    cycles_per_trip: int
    issue_cycles: int
    lower_bound: int
    bound_by: str
    summary: str
    is_ping_pong: bool
    utilisation: Mapping[str, float]
    useful_cycles: int
    lost_cycles: Mapping[str, int]
    peak_live: LiveRegisters | None
    profile: LoopProfile | None
    listing: tuple[TimedInstruction, ...] = field(repr=False)
    lines: tuple[TimedLine, ...] = field(repr=False)


@dataclass(frozen=True)
class Occupancy:
    waves: int
    block: int
    vector_registers: int
    sgprs: int
    lds_bytes: int
    limited_by: tuple[str, ...]
    next_step: Mapping[str, int] | None
    """The next number of "waves", and the most that it allows of each limiting resource."""
    summary: str


@dataclass(frozen=True)
class TimedFunction(Function):
    input: int
    """0 in the first program, and 1 in the second."""
    is_validated: bool
    waves: int
    memory_latency: int
    occupancy: Occupancy
    loops: tuple[Loop, ...]


@dataclass(frozen=True)
class LoopChange:
    function: str
    before: Loop
    after: Loop
    speedup: float


@dataclass(frozen=True)
class Analyzed(_Report):
    functions: tuple[TimedFunction, ...]
    comparisons: tuple[LoopChange, ...]
    messages: tuple[Message, ...]
    html: str | None = field(repr=False)


# The keys that hold a record or null. `_read` converts "location" itself.
_RECORDS: dict[str, type] = {
    "source": Location,
    "live": LiveRegisters,
    "peak_live": LiveRegisters,
    "profile": LoopProfile,
}


def _records_in(report: Json) -> dict[str, object]:
    return {key: _read(record, report[key]) for key, record in _RECORDS.items() if report.get(key)}


def _read_loop(report: Json) -> Loop:
    listing = (_read(TimedInstruction, each, **_records_in(each)) for each in report["listing"])
    lines = (_read(TimedLine, each, **_records_in(each)) for each in report["lines"])
    return _read(Loop, report, listing=tuple(listing), lines=tuple(lines), **_records_in(report))


def _read_function(report: Json) -> TimedFunction:
    occupancy = report["occupancy"]
    return _read(
        TimedFunction,
        report,
        occupancy=_read(Occupancy, occupancy, limited_by=tuple(occupancy["limited_by"])),
        loops=tuple(map(_read_loop, report["loops"])),
    )


def read_analyzed(reply: Reply) -> Analyzed:
    functions = tuple(map(_read_function, reply.json["functions"]))

    def read_change(report: Json) -> LoopChange:
        before, after = functions[report["before"]], functions[report["after"]]
        index = report["loop"]
        return LoopChange(before.name, before.loops[index], after.loops[index], report["speedup"])

    return _read_reply(
        Analyzed,
        reply,
        functions=functions,
        comparisons=tuple(map(read_change, reply.json["comparisons"])),
        messages=messages_in(reply.json["messages"]),
        html=reply.code.decode() or None,
    )
