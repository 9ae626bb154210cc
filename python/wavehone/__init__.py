"""Optimise, check, repair, prove, measure and run AMD GPU machine code."""

from . import triton as triton
from ._errors import Error, InputError, InternalError, KernelStoppedError
from ._jobs import Program, check, compare_runs, fix, optimize, run, stats, verify
from ._launch import Argument, Array, Lds, Struct, View
from ._library import version as _version
from ._results import (
    Change,
    Checked,
    Compared,
    Difference,
    Figures,
    Finding,
    Fixed,
    Function,
    Location,
    Measurement,
    Message,
    Mismatch,
    Optimized,
    Ran,
    Remark,
    Site,
    Stats,
    Stop,
    Verified,
)

__version__ = _version()

__all__ = [
    "Argument",
    "Array",
    "Change",
    "Checked",
    "Compared",
    "Difference",
    "Error",
    "Figures",
    "Finding",
    "Fixed",
    "Function",
    "InputError",
    "InternalError",
    "KernelStoppedError",
    "Lds",
    "Location",
    "Measurement",
    "Message",
    "Mismatch",
    "Optimized",
    "Program",
    "Ran",
    "Remark",
    "Site",
    "Stats",
    "Stop",
    "Struct",
    "Verified",
    "View",
    "check",
    "compare_runs",
    "fix",
    "optimize",
    "run",
    "stats",
    "verify",
]
