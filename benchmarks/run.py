"""Measures wavehone beside its peers, on two threads, and on growing inputs."""

import argparse
import json
import os
import statistics
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import inputs
from timing import Command, race

TRIPLE = "-triple=amdgcn-amd-amdhsa"
# The rows that compare `opt` with an assembler or a disassembler run no search.
PEEPHOLES = "--passes=fold,dpp,mfma,dce,shrink,align"
ROOT = Path(__file__).resolve().parent.parent


def target_of(assembly: Path) -> str:
    directive = assembly.read_text().partition(".amdgcn_target")[2]
    return directive.split('"')[1].rpartition("--")[2].partition(":")[0]


def report(job: str, figures: str, ratio: float, goal: str, is_met: bool) -> None:
    print(f"{job:38}{figures:38}{ratio:6.2f}x  {goal}{'' if is_met else '  MISSED'}", flush=True)


def report_within(job: str, seconds: float, limit: float) -> None:
    report(job, f"{seconds:7.3f} s of CPU", limit / seconds, f"within {limit} s", seconds <= limit)


@dataclass
class Bench:
    wavehone: Path
    llvm: Path
    scratch: Path
    repeats: int

    def opt(self, path: Path, *flags: str, threads: int = 1) -> Command:
        return [self.wavehone, "opt", path, "-o", "-", f"-j{threads}", *flags]

    def assembler(self, path: Path, output: str | Path) -> Command:
        flags = [TRIPLE, f"-mcpu={target_of(path)}", "-filetype=obj"]
        return [self.llvm / "llvm-mc", *flags, path, "-o", output]

    def assemble(self, path: Path) -> Path:
        output = self.scratch / f"{path.stem}.o"
        subprocess.check_call(self.assembler(path, output))
        return output

    def beside(self, job: str, ours: list[Command], peer: list[Command], goal: float) -> None:
        first, second = (cost.seconds for cost in race([ours, peer], self.repeats))
        figures = f"{first:7.2f} s, {Path(peer[0][0]).name} {second:.2f} s"
        report(job, figures, second / first, f"at least {goal}", second / first >= goal)

    def peers(self, objects: list[Path], assembly: list[Path]) -> None:
        """A peer gets one process for all files exactly where wavehone does."""
        objdump: Command = [self.llvm / "llvm-objdump", "-d"]
        check: Command = [self.wavehone, "check", "-j1", *objects]
        self.beside("check, code objects", [check], [[*objdump, *objects]], 5)
        dumps: list[Command] = [[*objdump, path] for path in objects]
        on_objects = [self.opt(path, PEEPHOLES) for path in objects]
        self.beside("opt, code objects", on_objects, dumps, 1)
        assemblers = [self.assembler(path, "-") for path in assembly]
        on_assembly = [self.opt(path, PEEPHOLES) for path in assembly]
        self.beside("opt, assembly", on_assembly, assemblers, 0.5)

        mir = inputs.large_mir(self.llvm, self.scratch)
        passes = "-run-pass=si-fold-operands,gcn-dpp-combine,si-shrink-instructions"
        llc: Command = [self.llvm / "llc", *inputs.TARGET, passes, mir, "-o", "-"]
        ours = self.opt(mir, "--passes=fold,dpp,shrink", "--no-verify")
        self.beside("opt --no-verify, MIR", [ours], [llc], 8)

    def on_two_threads(self, job: str, command: Command) -> None:
        one, two = race([[[*command, "-j1"]], [[*command, "-j2"]]], self.repeats)
        ratio = one.seconds / two.seconds
        figures = f"{one.seconds:7.2f} s, with -j2 {two.seconds:.2f} s"
        report(job, figures, ratio, "at least 1.7", ratio >= 1.7)

    def threads(self, objects: list[Path], library: Path | None) -> None:
        self.on_two_threads("check, many files", [self.wavehone, "check", *objects])
        mir = inputs.large_mir(self.llvm, self.scratch)
        self.on_two_threads("opt, many functions", [self.wavehone, "opt", mir, "-o", "-"])
        if library:
            self.on_two_threads(
                "opt, a fat binary", [self.wavehone, "opt", library, "-o", "-", PEEPHOLES]
            )

    def with_triton(self, job: str, **environment: str) -> Any:
        script = ROOT / "benchmarks/kernels/timed.py"
        command: Command = [ROOT / "tools/python", "--triton", "-B", script, job, self.scratch]
        return json.loads(subprocess.check_output(command, env=os.environ | environment))

    def emulator(self) -> None:
        """The whole `run` process counts, but only the launch in Triton's interpreter."""
        launches = self.with_triton("prepare", TRITON_INTERPRET="0")
        one_thread = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"}
        rounds = [
            self.with_triton("interpret", TRITON_INTERPRET="1", **one_thread)
            for _ in range(self.repeats)
        ]
        for name, arguments in launches.items():
            command: Command = [self.wavehone, "run", *arguments]
            one, two = race([[[*command, "-j1"]], [[*command, "-j2"]]], self.repeats)
            peer = min(seconds[name] for seconds in rounds)
            figures = f"{one.seconds:7.3f} s, interpreter {peer:.3f} s"
            report(f"run, {name}", figures, peer / one.seconds, "above 1", one.seconds < peer)
            ratio = one.seconds / two.seconds
            figures = f"{one.seconds:7.3f} s, with -j2 {two.seconds:.3f} s"
            report(f"run, {name}", figures, ratio, "at least 1.7", ratio >= 1.7)
        self.with_triton("check")

    def on_tuned_kernels(self, job: str, *flags: str) -> list[float]:
        """The CPU time on each kernel, at its launch."""
        folder = ROOT / "benchmarks/kernels"
        runs: list[list[Command]] = []
        for name, launch in json.loads((folder / "launches.json").read_text()).items():
            sizes = [f"--block={launch['block']}", f"--lds={launch['lds']}"]
            runs.append([[self.wavehone, job, folder / name, *sizes, *flags]])
        return [cost.cpu_seconds for cost in race(runs, self.repeats)]

    def analyzer(self) -> None:
        """For the page, which is the largest report."""
        seconds = self.on_tuned_kernels("analyze", "--format=html")
        report_within("analyze, the slowest kernel", max(seconds), 0.5)

    def scheduler(self) -> None:
        """All passes, with the proof. Triton takes 0.35 s and 2.4 s to compile these two."""
        seconds = self.on_tuned_kernels("opt", "-o", "-", "-j1")
        report_within("opt, the median kernel", statistics.median(seconds), 0.2)
        report_within("opt, the slowest kernel", max(seconds), 1.5)

    def scaling(self, name: str, paths: Sequence[Path], jobs: Sequence[str]) -> None:
        """The second input is ten times the first."""
        arguments = {"opt": ["-o", "-"], "fix": ["-o", "-"]}
        for job in jobs:
            command: Command = [self.wavehone, job, "-j1", "--mcpu=gfx942", *arguments.get(job, [])]
            runs = [[[*command, *[path] * (2 if job == "verify" else 1)]] for path in paths]
            small, large = race(runs, self.repeats)
            time, memory = large.seconds / small.seconds, large.peak_bytes / small.peak_bytes
            figures = f"{large.seconds:7.2f} s, {memory:.1f}x the memory"
            report(f"{job}, 10x {name}", figures, time, "at most 12", max(time, memory) <= 12)

    def growth(self) -> None:
        jobs = ["check", "opt", "fix", "verify", "stats", "analyze"]
        for name, (shape, steps) in inputs.SHAPES.items():
            sizes = (steps, 10 * steps)
            paths = [inputs.grown_function(self.llvm, self.scratch, shape, size) for size in sizes]
            self.scaling(name, paths, ["check", "opt"])
        for name, (shape, steps) in inputs.FILE_SHAPES.items():
            sizes = (steps, 10 * steps)
            files = [inputs.grown_files(self.llvm, self.scratch, shape, size) for size in sizes]
            for pair in zip(*files, strict=True):
                self.scaling(f"{name} ({pair[0].suffix})", pair, jobs)
        for name, (shape, steps) in inputs.MIR_SHAPES.items():
            paths = [inputs.grown_mir(self.scratch, shape, size) for size in (steps, 10 * steps)]
            self.scaling(f"{name} (MIR)", paths, jobs)


def main() -> None:
    parts = ["peers", "threads", "growth", "run", "analyze", "schedule"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wavehone", type=Path)
    parser.add_argument("--llvm-tools", type=Path, required=True)
    parser.add_argument("--assembly", type=Path, required=True, help="a folder of Triton's .s")
    parser.add_argument("--objects", type=Path, help="a folder of .co files, such as AITER's hsa")
    parser.add_argument("--every", type=int, default=1, help="take every Nth of those")
    parser.add_argument("--library", type=Path, help="a HIP fat binary")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--only", action="append", choices=parts)
    options = parser.parse_args()

    assembly = sorted(options.assembly.glob("*.s"))
    assembly = [path for path in assembly if ".amdgcn_target" in path.read_text()]
    objects = sorted(options.objects.rglob("*.co"))[:: options.every] if options.objects else []
    if not assembly or (options.objects and not objects):
        parser.error("a folder holds no input")
    chosen = options.only or parts
    if "run" in chosen:
        # `run` syncs its output files, which on a disk would measure the disk.
        with tempfile.TemporaryDirectory(dir="/dev/shm") as scratch:
            Bench(options.wavehone, options.llvm_tools, Path(scratch), options.repeats).emulator()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options.wavehone, options.llvm_tools, Path(scratch), options.repeats)
        if "analyze" in chosen:
            bench.analyzer()
        if "schedule" in chosen:
            bench.scheduler()
        if set(chosen) <= {"run", "analyze", "schedule"}:
            return
        if not objects:
            print("note: without --objects, the assembled .s files stand in for AITER's")
            objects = [bench.assemble(path) for path in assembly]
        print(f"{len(objects)} code objects, {len(assembly)} assembly files")
        if "peers" in chosen:
            bench.peers(objects, assembly)
        if "threads" in chosen:
            bench.threads(objects, options.library)
        if "growth" in chosen:
            bench.growth()


if __name__ == "__main__":
    main()
