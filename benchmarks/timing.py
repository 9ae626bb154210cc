"""Times commands."""

import os
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Cost:
    seconds: float
    peak_bytes: int
    cpu_seconds: float


def run_once(commands: Sequence[Command]) -> Cost:
    """One after another, with their output thrown away. `check` exits with 1 on a finding."""
    peak, cpu_seconds = 0, 0.0
    start = time.perf_counter()
    for command in commands:
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in ((0, 1) if command[1] == "check" else (0,)):
            raise subprocess.CalledProcessError(process.returncode, command)
        peak = max(peak, usage.ru_maxrss * 1024)
        cpu_seconds += usage.ru_utime + usage.ru_stime
    return Cost(time.perf_counter() - start, peak, cpu_seconds)


def race(jobs: Sequence[Sequence[Command]], repeats: int) -> list[Cost]:
    """The best of each job's runs. They take turns, so a busy machine slows all alike."""
    rounds = [[run_once(job) for job in jobs] for _ in range(repeats)]
    return [min(costs, key=lambda cost: cost.seconds) for costs in zip(*rounds, strict=True)]
