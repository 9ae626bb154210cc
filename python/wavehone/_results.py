"""What the jobs give, read from their JSON reports."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Literal, NamedTuple, TypeVar

Json = dict[str, Any]
_Record = TypeVar("_Record")


class Reply(NamedTuple):
    ok: bool
    code: bytes
    text: str
    json: Json


@dataclass(frozen=True)
class Location:
    """Text has a line and a column, from 1. A binary has a place, such as "kernel+0x40"."""

    file: str
    line: int | None = None
    column: int | None = None
    place: str | None = None
    excerpt: str | None = None


@dataclass(frozen=True)
class Message:
    severity: Literal["note", "warning", "error"]
    message: str
    location: Location


@dataclass(frozen=True)
class Site:
    mnemonic: str
    location: Location


@dataclass(frozen=True)
class Finding:
    """`consumer` comes too soon after `producer`."""

    rule: str
    severity: Literal["warning", "error"]
    message: str
    remedy: str | None
    fixable: bool
    function: str
    target: str
    register: str | None
    consumer: Site
    producer: Site | None
    wait_states_found: int | None
    wait_states_needed: int | None


@dataclass(frozen=True)
class Figures:
    bytes: int
    instructions: int
    wait_states: int
    agpr_copies: int
    agpr_copies_in_loops: int
    mix: Mapping[str, int]
    sgprs: int
    vgprs: int
    agprs: int
    occupancy: int


@dataclass(frozen=True)
class Function:
    file: str
    name: str
    target: str
    wave_size: int
    is_kernel: bool


@dataclass(frozen=True)
class Measurement(Figures, Function):
    pass


@dataclass(frozen=True)
class Change(Function):
    before: Figures
    after: Figures


@dataclass(frozen=True)
class Remark:
    pass_name: str
    is_applied: bool
    message: str
    location: Location


@dataclass(frozen=True)
class Mismatch:
    function: str
    reason: str
    differs: bool
    first: Location
    second: Location


@dataclass(frozen=True)
class Cause:
    """The earlier of a race's two instructions."""

    mnemonic: str
    action: str
    location: Location
    wave: int
    lane: int | None = None


@dataclass(frozen=True)
class Stop:
    mnemonic: str
    reason: str
    location: Location
    workgroup: tuple[int, int, int]
    wave: int
    lane: int | None = None
    cause: Cause | None = None
    missing: str | None = None
    """What would order the cause before the stop, such as a barrier."""


@dataclass(frozen=True)
class _Report:
    """`text` and `json` are the command line's two reports."""

    text: str = field(repr=False)
    json: Json = field(repr=False)

    def __str__(self) -> str:
        return self.text.rstrip()


@dataclass(frozen=True)
class Optimized(_Report):
    code: bytes = field(repr=False)
    functions: tuple[Change, ...]
    messages: tuple[Message, ...]
    remarks: tuple[Remark, ...]
    diff: str = field(repr=False)


@dataclass(frozen=True)
class Checked(_Report):
    """True if there is no error or, for a strict check, no finding."""

    ok: bool
    findings: tuple[Finding, ...]
    messages: tuple[Message, ...]

    def __bool__(self) -> bool:
        return self.ok


@dataclass(frozen=True)
class Fixed(Checked):
    """The repaired program, and the findings that are left in it."""

    code: bytes = field(repr=False)


@dataclass(frozen=True)
class Verified(_Report):
    """True if the proof holds."""

    proved: bool
    functions: int
    mismatch: Mismatch | None
    mismatches: tuple[Mismatch, ...]
    messages: tuple[Message, ...]

    def __bool__(self) -> bool:
        return self.proved


@dataclass(frozen=True)
class Stats(_Report):
    functions: tuple[Measurement, ...]
    messages: tuple[Message, ...]


@dataclass(frozen=True)
class Counts:
    """Sums over all waves."""

    executions: int
    lds_cycles: int
    lds_conflicts: int
    cache_lines: int


@dataclass(frozen=True)
class InstructionCounts(Counts):
    function: str
    offset: int
    text: str
    file: str | None = None
    line: int | None = None
    taken: int | None = None
    """None unless the instruction is a branch."""


@dataclass(frozen=True)
class LineCounts(Counts):
    file: str
    line: int


@dataclass(frozen=True)
class Profile:
    instructions: tuple[InstructionCounts, ...]
    lines: tuple[LineCounts, ...]
    total: Counts


@dataclass(frozen=True)
class Ran(_Report):
    kernel: str
    target: str
    wave_size: int
    waves: int
    instructions: int
    profile: Profile | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Difference:
    """The first tensor that differs, and its first differing element. `argument` counts from 1."""

    argument: int
    elements: int
    differing: int
    element: int
    first: str
    second: str


@dataclass(frozen=True)
class Compared(_Report):
    """True if both runs completed with matching results."""

    ok: bool
    difference: Difference | None

    def __bool__(self) -> bool:
        return self.ok


def _read(record: type[_Record], report: Json, /, **given: object) -> _Record:
    """Takes each field that is not given from the key of its name. Reports may gain keys."""
    described: Any = record
    values = {each.name: report[each.name] for each in fields(described) if each.name in report}
    if values.get("location"):
        values["location"] = _read(Location, values["location"])
    return record(**values | given)


def _read_reply(record: type[_Record], reply: Reply, /, **given: object) -> _Record:
    return _read(record, reply.json | reply._asdict(), **given)


def messages_in(reports: Iterable[Json]) -> tuple[Message, ...]:
    return tuple(_read(Message, each) for each in reports)


def _read_finding(report: Json) -> Finding:
    wait_states = report["wait_states"] or {}
    return _read(
        Finding,
        report,
        consumer=_read(Site, report["consumer"]),
        producer=report["producer"] and _read(Site, report["producer"]),
        wait_states_found=wait_states.get("found"),
        wait_states_needed=wait_states.get("needed"),
    )


def _read_change(report: Json) -> Change:
    return _read(
        Change, report, **{key: _read(Figures, report[key]) for key in ("before", "after")}
    )


def read_optimized(reply: Reply) -> Optimized:
    remarks = reply.json.get("remarks", ())
    return _read_reply(
        Optimized,
        reply,
        functions=tuple(map(_read_change, reply.json["functions"])),
        messages=messages_in(reply.json["messages"]),
        remarks=tuple(_read(Remark, each, pass_name=each["pass"]) for each in remarks),
        diff=reply.json.get("diff", ""),
    )


def read_checked(record: type[_Record], reply: Reply) -> _Record:
    return _read_reply(
        record,
        reply,
        findings=tuple(map(_read_finding, reply.json["findings"])),
        messages=messages_in(reply.json["messages"]),
    )


def read_verified(reply: Reply) -> Verified:
    mismatches = tuple(
        _read(Mismatch, each, **{side: _read(Location, each[side]) for side in ("first", "second")})
        for each in reply.json["mismatches"]
    )
    return _read_reply(
        Verified,
        reply,
        mismatch=mismatches[0] if mismatches else None,
        mismatches=mismatches,
        messages=messages_in(reply.json["notes"]),
    )


def read_stats(reply: Reply) -> Stats:
    return _read_reply(
        Stats,
        reply,
        functions=tuple(_read(Measurement, each) for each in reply.json["functions"]),
        messages=messages_in(reply.json["messages"]),
    )


def read_ran(reply: Reply) -> Ran:
    profile = None
    if report := reply.json.get("profile"):
        profile = Profile(
            tuple(_read(InstructionCounts, each) for each in report["instructions"]),
            tuple(_read(LineCounts, each) for each in report["lines"]),
            _read(Counts, report["total"]),
        )
    return _read_reply(Ran, reply, profile=profile)


def read_compared(reply: Reply) -> Compared:
    report = reply.json.get("difference")
    return _read_reply(Compared, reply, difference=report and _read(Difference, report))


def read_stop(reply: Reply) -> Stop:
    report = reply.json["stop"]
    cause = _read(Cause, report["cause"]) if "cause" in report else None
    return _read(Stop, report, workgroup=tuple(report["workgroup"]), cause=cause)
