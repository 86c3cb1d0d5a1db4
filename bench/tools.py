"""Runs sigmapi and the baselines that are processes of their own."""

import contextlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np

HERE = Path(__file__).resolve().parent
JAR = HERE.parent / "target" / "sigmapi.jar"
ENCOG = HERE.parent / "target" / "encog"
NOT_CONVERGED = 3


class BenchError(Exception):
    """A part cannot be measured, or its programs did not do the same work."""


class TooSlow(BenchError):
    """A process was stopped because its time was up."""


@dataclass
class Run:
    """The wall time of a process, and the most memory that it held."""

    seconds: float
    bytes: int


@dataclass
class Tools:
    """`cores` holds every process whose CPU speed is measured."""

    command: str
    cores: list[int]

    def sigmapi(self, *arguments, **how):
        return self.clocked(*arguments, **how)[0]

    def clocked(self, *arguments, on_card=False, patience=None, good=(0,)):
        """The report of a command that ends with a good status, and the seconds of its process."""
        start = time.perf_counter()
        words = [*self._limit(not on_card), self.command, *arguments, "--json"]
        return json.loads(_output(words, good, patience)), time.perf_counter() - start

    def warm(self, arguments, folder):
        """The seconds of a command in a JVM that has run it before, under Java's default options."""
        classes = Path(folder, "classes")
        if not classes.exists():
            _output(["javac", "-cp", JAR, "-d", classes, HERE / "Warm.java"])
        words = [*self._limit(True), "java", "-cp", f"{JAR}{os.pathsep}{classes}", "sigmapi.cli.Warm", *arguments]
        return float(_output(words, folder=folder))

    def bench(self, backend, **options):
        """The rows of `sigmapi bench`. A list stands for values with commas between them."""
        words = []
        for name, value in options.items():
            words += ["--" + name.replace("_", "-"), ",".join(map(str, value)) if isinstance(value, list) else value]
        return self.sigmapi("bench", "--backend", backend, *words, on_card=backend == "cuda")["rows"]

    def train(self, patterns, *options):
        """The report of `sigmapi train`, the wrong neurons of its steps, and the seconds of the whole process."""
        with tempfile.TemporaryDirectory() as folder:
            file, log = _save(patterns, folder, "patterns"), Path(folder, "log.csv")
            arguments = ["train", file, "-o", Path(folder, "model"), *options]
            self.sigmapi(*arguments, "--log", log)
            report, seconds = self.clocked(*arguments)
            return report, np.loadtxt(log, int, delimiter=",", skiprows=1, usecols=2).tolist(), seconds

    def race(self, patterns, options, variants):
        """For each variant of `sigmapi train`, its report and best time of two. None if refused or far behind."""
        with tempfile.TemporaryDirectory() as folder:
            words = ["train", _save(patterns, folder, "patterns"), "-o", Path(folder, "model"), *options]
            runs = [None] * len(variants)
            for place in [*range(len(variants))] * 2:
                patience = 0.5 + 2 * min((seconds for _, seconds in filter(None, runs)), default=120)
                try:
                    report, seconds = self.clocked(*words, *variants[place], patience=patience)
                except BenchError:
                    continue
                runs[place] = report, min(seconds, runs[place][1]) if runs[place] else seconds
            return runs

    def timed(self, arguments, folder=None, on_card=False):
        """Runs sigmapi in a folder and drops its results. A training may end at its epoch limit."""
        words = [*self._limit(not on_card), self.command, *arguments]
        with contextlib.suppress(OSError):  # unless it is reset, the process inherits the peak memory of this one
            Path("/proc/self/clear_refs").write_text("5")
        start, quiet = time.perf_counter(), subprocess.DEVNULL
        with subprocess.Popen(
            words, cwd=folder, stdin=quiet, stdout=quiet, stderr=subprocess.PIPE, text=True
        ) as process:
            notes = process.stderr.read()
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in (0, NOT_CONVERGED):
            raise BenchError(f"{' '.join(words)} exits {process.returncode}: {notes.strip()[-500:]}")
        return Run(time.perf_counter() - start, usage.ru_maxrss * 1024)

    def numpy(self, patterns, size):
        with tempfile.TemporaryDirectory() as folder:
            return self._run([sys.executable, HERE / "numpy_rule.py", _save(patterns, folder, "patterns"), size])

    def encog(self, patterns, probes):
        if not (ENCOG / "EncogHebb.class").exists():
            _build_encog()
        with tempfile.TemporaryDirectory() as folder:
            files = _save(patterns, folder, "patterns"), _save(probes, folder, "probes")
            return self._run(["java", "-cp", f"{ENCOG}{os.pathsep}{ENCOG}/*", "EncogHebb", *files])

    def _run(self, words):
        return json.loads(_output([*self._limit(True), *words]))

    def _limit(self, limited):
        return ["taskset", "--cpu-list", ",".join(map(str, self.cores))] if limited else []


def _output(words, good=(0,), patience=None, folder=None):
    words = list(map(str, words))
    try:
        done = subprocess.run(
            words, capture_output=True, text=True, stdin=subprocess.DEVNULL, cwd=folder, timeout=patience
        )
    except subprocess.TimeoutExpired:
        raise TooSlow(f"{' '.join(words)} takes over {patience:g} s") from None
    if done.returncode not in good:
        raise BenchError(f"{' '.join(words)} exits {done.returncode}: {(done.stderr or done.stdout).strip()[-500:]}")
    return done.stdout


def _save(patterns, folder, name):
    path = Path(folder, f"{name}.txt")
    np.savetxt(path, patterns, "%d")
    return path


def _build_encog():
    if not (shutil.which("mvn") and shutil.which("javac")):
        raise BenchError(f"building the Encog baseline needs Maven and a JDK: run it once elsewhere and copy {ENCOG}")
    _output(["mvn", "-B", "-q", "dependency:copy", "-Dartifact=org.encog:encog-core:3.4", f"-DoutputDirectory={ENCOG}"])
    _output(["javac", "--release", "17", "-cp", f"{ENCOG}/*", "-d", ENCOG, HERE / "EncogHebb.java"])
